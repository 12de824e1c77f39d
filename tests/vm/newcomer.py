"""A newcomer's way about a 320x240 canvas, by reading it, with whatever is in their hands."""

from harness import wait_until
from reading import find
from sights import canvas_of

# A game then ends in seconds for a player who does nothing: soonest, Evade under rules 1.
SETTINGS = "[game]\nlives = 1\ndifficulty = hard\n"
PAUSE_BUTTON = 12, 70


class Hands:
    def __init__(self, screen, name):
        self.screen, self.name = screen, name

    def see(self, words):
        """Waits for the words, and returns where they are on the canvas."""
        return find(self.screen.wait_for_picture(lambda picture: find(picture, words),
                                                 f"{self.name} {words}"), words)


class Buttons(Hands):
    """`press` takes "up", "down", "left", "right", "fire", "missile" or "pause"."""

    def __init__(self, screen, name, press):
        super().__init__(screen, name)
        self.press = press

    def choose(self, row):
        def bar():
            return bar_line(self.screen.screenshot())
        _, line = self.see(row)
        while abs((before := wait_until(bar, "the cursor")) - line) > 4:
            self.press("down" if before < line else "up")
            wait_until(lambda: bar() != before, "the cursor to move")
        self.press("fire")


class Pointer(Hands):
    """`click` takes a place on the canvas."""

    def __init__(self, screen, name, click):
        super().__init__(screen, name)
        self.click = click

    def choose(self, row):
        self.click(*self.see(row))

    def pause(self):
        self.click(*PAUSE_BUTTON)


def bar_line(picture):
    """The middle of a menu's maroon bar, or None."""
    canvas = canvas_of(picture)

    def is_bar(y):
        line = canvas.crop(100, y, 120, 1)
        return len(line.where(lambda r, g, b: 90 < r < 140 and g < 30 and b < 70)) > 100
    lines = [y for y in range(canvas.height) if is_bar(y)]
    return (lines[0] + lines[-1]) // 2 if lines else None


def has_sight(picture, x, y):
    canvas = canvas_of(picture)
    return all(min(canvas.pixel(x + dx, y + dy)) > 240
               for dx, dy in [(-5, 0), (5, 0), (0, -5), (0, 5)])

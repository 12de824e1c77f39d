"""A newcomer's way about a 320x240 canvas, by reading it, with whatever is in their hands."""

import struct
import time
import zlib

from harness import wait_until
from reading import find
from sights import canvas_of

# Raid and Evade then end in seconds, and with a score, for a player who does nothing.
SETTINGS = "[game]\nlives = 1\ndifficulty = hard\n"
PAUSE_BUTTON = 12, 70
INITIALS_GRID_TOP = 100
AMBER = 0xFF, 0xB3, 0x36
ROWS_MAX = 16
MORE_DROP = 30  # pixels from a game's name in the main menu down to its MORE
BAR_WIDTH_MIN = 40


def saved_data(name, body=b""):
    """A save of one record. See the format in src/machine/data/saved.c."""
    data = b"HLSV" + struct.pack("<HB", 2, len(name)) + name.encode()
    data += struct.pack("<H", len(body)) + body
    return data + struct.pack("<I", zlib.crc32(data))


# A tournament has no scores to beat, so even the least score is signed.
TOURNAMENT = saved_data("tournament")


class Hands:
    def __init__(self, screen, name):
        self.screen, self.name = screen, name

    def see(self, words, below=0):
        """Waits for the words, and returns where they are on the canvas."""
        return find(self.screen.wait_for_picture(lambda picture: find(picture, words, below),
                                                 f"{self.name} {words}"), words, below)

    def see_main_menu(self):
        """Other screens name the games too."""
        self.see("SELECT GAME")

    def scroll_to(self, row):
        """Only a finger's rows are too tall to fit."""

    def start_game(self, title):
        self.see_main_menu()
        self.choose(title)
        self.screen.wait_for_picture(lambda picture: not find(picture, "SELECT GAME"), title)


class Buttons(Hands):
    """`press` takes "up", "down", "left", "right", "fire", "missile", "flare" or "pause"."""

    def __init__(self, screen, name, press):
        super().__init__(screen, name)
        self.press = press

    def move_to(self, row, below=0):
        def cursor():
            return cursor_place(self.screen.screenshot())
        x, y = self.see(row, below)
        way = None
        for _ in range(ROWS_MAX):
            left, right, line = before = wait_until(cursor, "the cursor")
            if abs(line - y) <= 4:
                if left < x < right:
                    return
                self.press("left" if x < left else "right")
            else:
                way = way or ("down" if line < y else "up")
                self.press(way)
            wait_until(lambda: has_moved(before, cursor()), "the cursor to move")
        raise AssertionError(f"the cursor never comes to {row}")

    def choose(self, row, below=0):
        self.move_to(row, below)
        if find(self.screen.screenshot(), "PAUSED"):
            time.sleep(1)  # there fire chooses nothing until it has rested
        self.press("fire")

    def open_more(self, game):
        self.see_main_menu()
        self.move_to(game)
        self.press("down")
        self.screen.wait_for_picture(lambda picture: find(picture, "Other ways"), "MORE")
        self.press("fire")

    def wait_to_lose(self):
        """It presses nothing until the card is up, since a late press would go to the card."""
        self.see("LOST TO")
        self.choose("END GAME")

    def turn(self, value):
        """To a row's next value."""
        self.choose(value)

    def confirm(self, words):
        """Where there is no cursor to move."""
        self.see(words)
        self.press("fire")

    def nudge(self):
        """Where any press goes on."""
        self.press("fire")

    def sign(self):
        """With the initials as they stand."""
        self.press("pause")

    def back(self, row="BACK"):
        self.press("missile")

    def pause(self):
        self.press("pause")


class Pointer(Hands):
    """`click` takes a place on the canvas."""

    def __init__(self, screen, name, click):
        super().__init__(screen, name)
        self.click = click

    def choose(self, row, below=0):
        self.click(*self.see(row, below))

    def open_more(self, game):
        self.see_main_menu()
        x, y = self.see(game)
        self.click(x, y + MORE_DROP)

    def turn(self, value):
        x, y = self.see(value)
        self.click(x + 3 * len(value) + 4, y)

    def confirm(self, words):
        self.choose(words)

    def nudge(self):
        self.click(4, 4)

    def sign(self):
        self.choose("END", below=INITIALS_GRID_TOP)

    def back(self, row="BACK"):
        self.scroll_to(row)
        self.choose(row)

    def scroll_to(self, row):
        """Down a long list, by its arrow."""
        def scroll(picture):
            canvas = canvas_of(picture)
            x = canvas.width // 2
            for y in range(canvas.height // 2, canvas.height):
                if canvas.pixel(x, y) == AMBER:
                    return self.click(x, y)
        self.screen.wait_for_picture(lambda picture: find(picture, row) or scroll(picture), row)

    def pause(self):
        self.click(*PAUSE_BUTTON)
        time.sleep(1)  # that click was also fire, which chooses nothing until it has rested


class Mouse(Pointer):
    """`point` takes a place on the canvas, and `button` QEMU's name for one and if it is down."""

    def __init__(self, screen, name, point, button):
        def click(*at):
            point(*at)
            self.press("left")
        super().__init__(screen, name, click)
        self.point, self.button = point, button

    def press(self, name):
        self.button(name, True)
        self.button(name, False)


class Fingers(Pointer):
    """`touch` takes a finger's number and its place on the canvas, or no place to lift it."""

    def __init__(self, screen, name, touch):
        def tap(*at):
            touch(0, *at)
            touch(0)
        super().__init__(screen, name, tap)
        self.touch = touch


def cursor_place(picture):
    """The two ends and the middle line of a menu's maroon bar, or None."""
    canvas = canvas_of(picture)
    lit = [bytearray(canvas.width) for _ in range(canvas.height)]
    for x, y in canvas.where(lambda r, g, b: 90 < r < 140 and g < 30 and b < 70):
        lit[y][x] = 1
    lines = [y for y, line in enumerate(lit) if bytes([1] * BAR_WIDTH_MIN) in line]
    if len(lines) < 2:
        return None
    top, run = lit[lines[0]], bytes([1] * 8)
    return top.find(run), top.rfind(run) + len(run), (lines[0] + lines[-1]) // 2


def has_moved(before, now):
    """A paused menu drifts a little, and scenery shows through the bar."""
    return now and (abs(now[2] - before[2]) > 4 or abs(now[0] - before[0]) > BAR_WIDTH_MIN)


def has_sight(picture, x, y):
    canvas = canvas_of(picture)
    return all(min(canvas.pixel(x + dx, y + dy)) > 240
               for dx, dy in [(-5, 0), (5, 0), (0, -5), (0, 5)])

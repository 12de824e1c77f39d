"""The same play on every screen. `screen` has QEMU's key names and a way to take screenshots."""

from sights import UP, ship_heading, shot_headings, turn_between


def turn_and_fire(screen, name):
    """In a game of Rocks that has just started."""
    start = screen.wait_for_picture(lambda picture: ship_heading(picture) == UP, f"{name} ship")
    assert not shot_headings(start), "a shot before any was fired"

    def has_turned(picture):
        heading = ship_heading(picture)
        if heading is not None and turn_between(UP, heading) >= 30:
            return True
        screen.tap("right")
        return False
    screen.wait_for_picture(has_turned, f"{name} ship turned right")

    def has_fired(picture):
        heading = ship_heading(picture)
        screen.tap("z")
        return heading is not None and any(abs(turn_between(heading, shot)) < 20
                                           for shot in shot_headings(picture))
    screen.wait_for_picture(has_fired, f"{name} ship fired the way it points")

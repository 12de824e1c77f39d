"""The service menu on a real screen, from a changed setting to the power going off."""

import unittest

from harness import Guest

# The command shows what was on disk by the time it ran.
SETTINGS = b"""[cabinet]\r
kiosk = On\r
power_off_command = heatlock --print-config --data-dir /tmp/data > /tmp/at-power-off\r
"""
CURSOR_LEFT = 60  # in the canvas: on a row's bar, and left of its text


def cursor_row(picture):
    """The top of the maroon bar, in canvas pixels."""
    for y in range(36, picture.height // 2):
        red, green, blue = picture.pixel(2 * CURSOR_LEFT + 2, 2 * y)
        if 90 < red < 140 and green < 30 and blue < 70:
            return y
    return None


class Cabinet(unittest.TestCase):
    def test_a_change_is_saved_before_the_power_goes_off(self):
        with Guest(modules=["bochs"], devices=["bochs-display,xres=640,yres=480"],
                   files={"/etc/heatlock/heatlock.ini": SETTINGS}) as guest:
            def press(key, row):
                guest.tap(key)
                guest.wait_for_picture(
                    lambda picture: cursor_row(picture) in range(row, row + 3), f"row at {row}")

            game = guest.start("heatlock --data-dir /tmp/data --stats", terminal=1)
            guest.wait_for_picture(lambda picture: picture.colours() > 30, "the title")
            rows = range(39, 228, 12)
            press("f2", rows[0])
            press("down", rows[1])
            press("down", rows[2])
            press("z", rows[0])  # SOUND
            guest.tap("left")  # VOLUME
            press("x", rows[2])
            for row in range(3, 9):
                press("down", rows[row])
            press("z", rows[0] + 50)  # POWER OFF asks, with the cursor on NO
            press("down", rows[1] + 50)
            guest.tap("z")

            self.assertEqual(game.wait(), 0, game.stderr())
            self.assertEqual(game.stats()["screen"], "service")
            self.assertIn("volume = 75", guest.run("cat /tmp/at-power-off"))

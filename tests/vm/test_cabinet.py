"""The service menu on a real screen, from a changed setting to the power going off."""

import unittest

from bare_console import keys_of
from harness import Guest

# The command shows what was on disk by the time it ran.
SETTINGS = b"""[cabinet]\r
kiosk = On\r
power_off_command = heatlock --print-config --data-dir /tmp/data > /tmp/at-power-off\r
"""


class Cabinet(unittest.TestCase):
    def test_a_change_is_saved_before_the_power_goes_off(self):
        with Guest(modules=["bochs"], devices=["bochs-display,xres=640,yres=480"],
                   files={"/etc/heatlock/heatlock.ini": SETTINGS}) as guest:
            keys = keys_of(guest, "cabinet")
            game = guest.start("heatlock --data-dir /tmp/data --stats", terminal=1)
            guest.wait_for_picture(lambda picture: picture.colours() > 30, "the title")
            guest.tap("f2")
            keys.choose("SOUND")
            keys.see("VOLUME")
            keys.press("left")
            keys.see("75%")
            keys.back()
            keys.choose("POWER OFF")
            keys.choose("YES")

            self.assertEqual(game.wait(), 0, game.stderr())
            self.assertEqual(game.stats()["screen"], "service")
            self.assertIn("volume = 75", guest.run("cat /tmp/at-power-off"))

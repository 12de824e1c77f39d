"""`make run` on a text console. desktop_window.py has its other choices."""

import unittest

from harness import ROOT, Guest
from sights import is_game


class MakeRun(unittest.TestCase):
    """With QEMU's card as it comes, whose best mode is too large for two buffers and a console."""

    def test_the_screen_here_comes_before_a_forwarded_one(self):
        with Guest(["bochs"], devices=["bochs-display"],
                   files={"/checkout/scripts": ROOT / "scripts"}) as guest:
            guest.run("chmod -R +x /checkout/scripts && mkdir /checkout/build && "
                      "ln -s /bin/heatlock /checkout/build/")
            # The guest has no compiler, and no apt to fetch one.
            game = guest.start("env MAKE=true DISPLAY=localhost:10 /checkout/scripts/run --stats",
                               terminal=1)
            guest.wait_for_picture(is_game, "make run on the console")
            self.assertEqual(game.stop(), 0)
            self.assertEqual(game.stats()["screen"], "title")
            self.assertIn("libdrm-dev", game.stderr())

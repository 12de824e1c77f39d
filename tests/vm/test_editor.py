"""A formation built with the USB mouse is saved, and met in play after a restart."""

import unittest

from harness import Guest
from sights import drones_on, is_game

COMMAND = "heatlock --mode 640x480 --data-dir /tmp/data"
COUNTS_PER_PIXEL = 2


def is_vee(places):
    if len(places) != 5:
        return False
    places = sorted(places)
    return [(x - places[0][0], y - places[0][1]) for x, y in places] == [
        (0, 0), (24, 24), (48, 48), (72, 24), (96, 0)]


class Editor(unittest.TestCase):
    def setUp(self):
        # The guest's clock counts its instructions, so its sleeps are always whole frames.
        self.guest = Guest(["bochs"], devices=["bochs-display"], arguments=["-icount", "shift=2"])
        self.addCleanup(self.guest.close)

    def settle(self):
        self.guest.run("sleep 0.3")

    def tap(self, *keys):
        for key in keys:
            self.guest.tap(key)
            self.settle()

    def click(self, x, y):
        self.guest.move_mouse(-400 * COUNTS_PER_PIXEL, -300 * COUNTS_PER_PIXEL)
        self.settle()
        self.guest.move_mouse(x * COUNTS_PER_PIXEL, y * COUNTS_PER_PIXEL)
        self.settle()
        self.guest.button("left")
        self.settle()
        self.guest.button("left", down=False)
        self.settle()

    def start(self):
        game = self.guest.start(COMMAND, terminal=1)
        self.guest.wait_for_picture(is_game, "editor title")
        self.guest.run("sleep 1")
        self.tap("z")
        return game

    def test_a_formation_is_built_saved_and_met(self):
        game = self.start()
        self.tap("x")  # no lesson, thanks
        self.tap("down", "z")  # Raid's menu
        self.tap(*["down"] * 3, "z", "z", "ret")  # stage editor, new stage, the offered name
        for _ in range(3):
            self.click(136, 6)  # formation: ring, square, vee
        self.click(120, 110)
        self.click(227, 234)  # save
        self.guest.wait_for_picture(lambda picture: is_vee(drones_on(picture)), "editor with a vee")
        self.guest.wait_for("grep -q drone '/tmp/data/stages/My stage 1.txt'")
        self.assertEqual(game.stop(), 0)
        self.guest.wait_for_picture(lambda picture: not is_game(picture), "editor gone")

        game = self.start()
        self.tap("down", "z", *["down"] * 3, "z", "z")  # extra stages, the only one
        self.guest.wait_for_picture(lambda picture: is_vee(drones_on(picture)), "the vee in play")
        self.assertEqual(game.stop(), 0)

"""From a blank card to a locked, priced machine, with a stick and three buttons."""

import unittest

from card import Card
from emulated import Board
from newcomer import Buttons

BUTTONS = {"fire": "ctrl", "missile": "alt", "flare": "spc"}  # as an encoder sends them
# The keypad's cursor starts on 1, and 2, 5, 8 and 0 are its middle column.
CODE_2580 = ("right", "fire", "down", "fire", "down", "fire", "down", "fire", "right", "fire")


class Owner(unittest.TestCase):
    def hold_the_chord(self, board, hands, until):
        for key in reversed(BUTTONS.values()):
            board.key(key)
        hands.see(until)
        for key in BUTTONS.values():
            board.key(key, down=False)
        board.run("sleep 1")

    def test_a_stick_alone_sets_a_price_and_a_code(self):
        with Card("pc") as card, Board("pc", card) as board:
            board.wait_for_game()
            hands = Buttons(board, "owner", lambda name: board.work_menu(BUTTONS.get(name, name)))
            self.hold_the_chord(board, hands, "PUBLIC USE")
            hands.choose("COINS")
            hands.choose("FREE PLAY")
            hands.see("write them")
            for action in CODE_2580:
                hands.press(action)
            hands.choose("GIVE A CREDIT")
            hands.press("missile")
            hands.see("PUBLIC USE")
            hands.press("missile")

            self.hold_the_chord(board, hands, "Enter the")
            for action in CODE_2580:
                hands.press(action)
            hands.choose("AUDIT")
            hands.see("SERVICE CREDITS")
            audit = board.run("heatlock --print-audit --data-dir /data/heatlock")
            self.assertRegex(audit, r"service.credits,1,1")

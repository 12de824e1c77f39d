"""The image's own pages of the service menu, worked by reading them, with each kind of control."""

import unittest

from bare_console import mouse_of
from card import Card
from emulated import Board
from newcomer import Buttons
from radio import RadioBoard, Remote
from test_backup import SAMPLE, wait_for_rest

CANVAS = 320, 240
FIRE_MISSILE_AND_FLARE = 0b10011  # on the emulated pad


class ServicePages(unittest.TestCase):
    def start(self, with_controls=True):
        self.card = self.enterContext(Card("pc"))
        self.card.put("heatlock-backup-1.tar.gz", SAMPLE.read_bytes())
        self.board = self.enterContext(RadioBoard(
            self.card, keyboard=with_controls, arguments=["-device", "usb-tablet"] * with_controls))
        if with_controls:
            self.board.wait_for_game()
        self.board.plug_in_adapter()
        self.pad = Remote(self.board, "pad")

    def decline_the_offer(self, hands):
        hands.see("BACKUP FOUND")
        hands.see("Card 1")
        hands.choose("NOT NOW")

    def write_a_report(self, hands):
        hands.choose("SYSTEM")
        hands.see("Standard PC")
        hands.choose("WRITE A REPORT")
        hands.see("The report is")
        self.assertIn("as asked for", self.card.take("heatlock-log.txt").read_text())
        hands.back()

    def pair(self, hands):
        hands.choose("CONTROLS")
        hands.choose("PAIR A PAD")
        hands.see("Searching")
        self.pad.tell("pair")
        hands.see("is paired")
        hands.back()
        hands.see("BIND CONTROLS")
        hands.back()

    def back_up_and_restore(self, hands):
        hands.choose("BACKUPS")
        hands.choose("BACK UP")
        hands.choose("TO A USB STICK")
        hands.see("No spare USB stick")
        hands.choose("TO THIS CARD")
        hands.see("Saved as")
        hands.back()
        hands.choose("RESTORE")
        hands.see("Card 2")
        wait_for_rest(self.board)
        hands.choose("Card 1")
        hands.choose("YES, RESTORE IT")
        self.board.wait_for("sleep 1; [ $(grep -c 'first frame' /var/log/heatlock) = 2 ]")
        self.assertIn("ABC 12340", self.board.scores())

    def forget(self, hands):
        hands.choose("CONTROLS")
        hands.choose("PAIR A PAD")
        hands.choose("Emulated pad")
        hands.choose("YES, FORGET IT")
        self.pad.wait_for("disconnected")

    def visit_all(self, hands, open_menu):
        self.decline_the_offer(hands)
        open_menu()
        self.write_a_report(hands)
        self.pair(hands)
        self.back_up_and_restore(hands)
        open_menu()
        self.forget(hands)

    def test_the_search_ends_by_itself_and_a_late_pad_waits_for_the_next(self):
        self.start()
        keys = self.board.keys("pages late")
        self.decline_the_offer(keys)
        self.board.open_service_page("CONTROLS", "PAIR A PAD")
        keys.see("Searching")
        keys.see("Not searching")
        self.pad.tell("pair")
        self.board.run("sleep 10")
        self.assertEqual(self.pad.said(), "")
        keys.choose("SEARCH AGAIN")
        _, line = keys.see("is paired")
        keys.see("Emulated pad", below=line)

    def test_keys(self):
        self.start()
        self.visit_all(self.board.keys("pages keys"), lambda: self.board.work_menu("f2"))

    def test_a_mouse_alone(self):
        def open_menu():
            for down in True, False:
                for button in "right", "middle", "left":
                    self.board.button(button, down)
                mouse.see("AUDIT")
        self.start()
        mouse = mouse_of(self.board, "pages mouse", CANVAS)
        self.visit_all(mouse, open_menu)

    def test_a_bluetooth_pad_alone(self):
        def open_menu():
            for buttons in FIRE_MISSILE_AND_FLARE, 0:
                self.pad.tell(f"hold {buttons} 0")
                pad.see("AUDIT")
        self.start(with_controls=False)
        pad = Buttons(self.board, "pages pad", self.pad.press)
        pad.see("No controller")
        self.pad.tell("pair")
        self.pad.wait_for("playing")
        self.decline_the_offer(pad)
        open_menu()
        self.write_a_report(pad)
        self.back_up_and_restore(pad)
        open_menu()
        self.forget(pad)
        self.pad.tell("pair")  # it was the only controller, so the page searches again
        pad.see("is paired")


class OnAPi(unittest.TestCase):
    def test_a_pi_3_shows_its_name_and_what_its_drivers_read(self):
        with Card("pi") as card, Board("raspi3b", card) as board:
            board.wait_for_game()
            degrees = int(board.run("cat /sys/class/thermal/thermal_zone0/temp")) // 1000
            keys = board.keys("raspi3b system")
            board.open_service_page("SYSTEM")
            keys.see("Pi 3 Model B")
            keys.see(f"{degrees} C")
            keys.see("NONE")  # QEMU's firmware never reports under-voltage
            keys.back()
            keys.choose("CONTROLS")
            keys.choose("PAIR A PAD")
            keys.see("No Bluetooth")  # which takes the board's own D-Bus and pairing to say

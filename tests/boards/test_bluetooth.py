"""Pairing, with the image's own BlueZ on the kernel's virtual controller."""

import re
import unittest

from card import Card
from harness import wait_until
from radio import RadioBoard, Remote

PAIRINGS = "ls /data/bluetooth/*/*/info"
GAME_STARTED = "grep -qa count/starts /data/heatlock/heatlock2.sav"
GAME_HAS_PAD = ("sleep 1; node=$(ls -d /sys/devices/virtual/bluetooth/*/*/*/input/*/event*) && "
                "ls -l /proc/$(pidof heatlock)/fd | grep -q /dev/input/${node##*/}$")


def has_banner(picture):
    red, green, blue = picture.pixel(picture.width // 2, 0)
    return red > 150 and green + blue < red


def searching(board, yes):
    """The machine can be paired with only while the window is open."""
    board.wait_for(f"sleep 2 | btmgmt info | grep 'current settings.*powered' | "
                   f"grep -q {'' if yes else '-v'} bondable")


class Pads(unittest.TestCase):
    """btvirt muddles two connections at once, so the devices take turns."""

    def test_only_a_pad_pairs_and_it_reconnects_plays_and_is_forgotten(self):
        with Card("pc") as card:
            with RadioBoard(card) as board:
                board.wait_for_game()
                board.plug_in_adapter()
                pad, speaker, impostor = (Remote(board, kind)
                                          for kind in ("pad", "speaker", "impostor"))
                searching(board, False)
                speaker.tell("pair")
                impostor.tell("pair")
                impostor.tell("call")
                impostor.wait_for("refused")
                board.run("sleep 10")
                self.assertNotIn("called", impostor.said(), "with a keyboard, and nobody asking")

                board.open_service_page("CONTROLS", "PAIR A PAD")
                impostor.wait_for("called")
                impostor.wait_for("disconnected")
                impostor.tell("off")
                board.wait_for(f"sleep 1; ! {PAIRINGS}")
                board.screenshot().save("bluetooth searching")
                board.work_menu("alt", "f2")
                searching(board, False)

                board.open_service_page("CONTROLS", "PAIR A PAD")
                pad.tell("pair")
                board.wait_for(GAME_HAS_PAD)
                searching(board, False)
                self.assertEqual(speaker.said(), "")
                self.assertEqual(board.log().count("first frame"), 1)
                key = re.search(r"key \w+", pad.said())[0]
            # The plug has been pulled.

            with RadioBoard(card) as board:
                board.wait_for_game()
                board.plug_in_adapter()
                pad = Remote(board, "pad")
                searching(board, False)
                pad.tell(key)
                pad.tell("call")
                pad.wait_for("playing")
                board.wait_for(GAME_HAS_PAD)
                wait_until(lambda: pad.press("fire") or board.attempt(GAME_STARTED)[0] == 0,
                           "the pad to start a game")
                board.run("killall heatlock")
                board.wait_for_game(starts=2)

                board.open_service_page("CONTROLS", "PAIR A PAD")
                searching(board, True)
                board.screenshot().save("bluetooth paired")
                board.work_menu("down", "ret", "down", "ret")
                board.wait_for(f"sleep 1; ! {PAIRINGS}")
                board.work_menu("alt", "f2")
                searching(board, False)
                refusals = pad.said().count("refused")
                pad.tell("call")
                pad.wait_for("refused", refusals + 1)
                self.assertEqual(pad.said().count("playing"), 1)

    def test_a_new_machine_takes_a_pad_but_no_keyboard_and_never_searches_again(self):
        with Card("pc") as card, RadioBoard(card, keyboard=False) as board:
            board.plug_in_adapter()
            keyboard, pad = Remote(board, "keyboard"), Remote(board, "pad")
            keyboard.tell("pair")
            searching(board, True)
            board.wait_for_picture(has_banner, "bluetooth no controller")
            board.wait_for("sleep 1; grep -qs 'Emulated keyboard' /data/bluetooth/*/cache/* "
                           "/var/lib/bluetooth/*/cache/*")
            board.run("sleep 3")
            pad.tell("pair")
            board.wait_for(GAME_HAS_PAD)
            pad.tell("off")
            board.wait_for_picture(has_banner, "bluetooth pad off")
            board.run("sleep 3")
            searching(board, False)
            self.assertEqual(keyboard.said(), "")

    def test_a_controller_that_was_late_to_stop_a_search_finds_a_pad_in_the_next(self):
        """The test takes the game's place, so as to close the window while the radio is busy."""
        no_game = "#!/bin/sh\nsed -i 's/^exec .*game$/sleep 9999/' /usr/libexec/play\nexec /init\n"
        with Card("pc") as card, RadioBoard(card, {"no-game": no_game},
                                            then="/probe/no-game") as board:
            board.wait_for("sleep 1; grep -q ' /data ext4' /proc/mounts")
            board.run("mkfifo /run/orders; /usr/libexec/bluetooth <>/run/orders "
                      ">/run/pairing.out 2>&1 &")
            board.plug_in_adapter()
            pad = Remote(board, "pad")
            board.run("echo open >/run/orders; until grep -q window /run/pairing.out; do "
                      "usleep 100000; done; sleep 1; killall -STOP btvirt; echo close >/run/orders")
            board.wait_for("sleep 1; dmesg | grep -q 'hci0: .* tx timeout'")
            board.run("killall -CONT btvirt; sleep 2; echo open >/run/orders")
            pad.tell("pair")
            pad.wait_for("playing")

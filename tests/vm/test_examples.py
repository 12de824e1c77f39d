"""The tutorial's programs on real drivers: each one's picture, and how it ends."""

import re
import unittest

from harness import BUILD, ROOT, Guest, wait_until
from run_example import CARD

SOURCES = ROOT / "docs/examples"
WHITE, RED, YELLOW = (255, 255, 255), (255, 0, 0), (255, 255, 0)
NAVY, GREEN = (0x10, 0x20, 0x40), (0x10, 0x40, 0x20)


def has(colour, at_least=1):
    return lambda picture: len(picture.where(lambda *found: found == colour)) >= at_least


class Sources(unittest.TestCase):
    def test_each_is_from_80_to_200_lines(self):
        lengths = [len(path.read_text().splitlines()) for path in SOURCES.glob("*.c")]
        self.assertEqual(len(lengths), 6)
        self.assertTrue(80 <= min(lengths) and max(lengths) <= 200, lengths)

    def test_each_header_is_its_chapters_code_word_for_word(self):
        for header, chapter in {"screen": "2_flip", "controls": "3_input",
                                "console": "4_console"}.items():
            code = re.split(r"#include <.*>\n", (SOURCES / f"{header}.h").read_text())[-1]
            self.assertIn(code, (SOURCES / f"{chapter}.c").read_text())


class Examples(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.guest = Guest(modules=["bochs"], devices=[CARD],
                          programs=(BUILD / "examples").iterdir())
        cls.addClassCleanup(cls.guest.close)
        cls.guest.admit_player()

    def start(self, name):
        self.guest.run(r"chvt 1; printf '\033c' >/dev/tty1")
        self.see(lambda picture: not any(picture.rgb), "a blank console")
        example = self.guest.start(name, terminal=1, user="player")
        self.addCleanup(example.stop)
        return example

    def see(self, condition, what):
        return self.guest.wait_for_picture(condition, f"example {what}")

    def assert_ends(self, example, status=0):
        self.assertEqual(example.wait(), status, example.stderr())
        self.guest.run(r"printf '\033cback' >/dev/tty1")
        self.see(lambda picture: picture.colours() == 2 and picture.pixel(639, 479) == (0, 0, 0),
                 "text on the console")

    def escape(self, example):
        self.guest.tap("esc")
        self.assert_ends(example)

    def test_1_mode(self):
        example = self.start("1_mode")
        self.see(lambda picture: [picture.pixel(x, 479) for x in (0, 100, 420)] ==
                 [WHITE, YELLOW, RED], "1 mode")
        self.assert_ends(example)
        self.assertRegex(example.stdout(), "^640x480 at")

    def test_2_flip(self):
        def bar(picture):
            return [x for x in range(640) if picture.pixel(x, 0) == WHITE]
        example = self.start("2_flip")
        first = bar(self.see(lambda picture: len(bar(picture)) == 40, "2 flip first"))
        self.see(lambda picture: len(bar(picture)) == 40 and bar(picture) != first and
                 picture.row(0) == picture.row(479), "2 flip")
        self.assert_ends(example)

    def test_3_input(self):
        example = self.start("3_input")
        self.see(lambda picture: (picture.pixel(320, 240), picture.pixel(0, 0)) == (WHITE, NAVY),
                 "3 input at rest")
        self.guest.move_mouse(100, -60)
        self.guest.button("left")
        self.see(lambda picture: (picture.pixel(420, 180), picture.pixel(320, 240)) == (RED, NAVY),
                 "3 input")
        self.guest.button("left", down=False)
        self.guest.key("left")
        self.see(lambda picture: picture.pixel(0, 180) == WHITE, "3 input by keys")
        self.guest.key("left", down=False)
        self.escape(example)

    def test_4_console(self):
        def is_shown(picture):
            return (picture.pixel(320, 240), picture.pixel(0, 0)) == (WHITE, GREEN)
        example = self.start("4_console")
        self.see(is_shown, "4 console")
        self.guest.run(": >/dev/tty2")  # the keys switch only to a terminal that has been opened
        self.guest.tap("ctrl", "alt", "f2")
        self.see(lambda picture: picture.pixel(0, 479) == (0, 0, 0), "another terminal")
        self.guest.tap("ctrl", "alt", "f1")
        self.see(is_shown, "4 console again")
        self.escape(example)

        example = self.start("4_console")
        self.see(is_shown, "4 console again")
        self.guest.key("c")
        wait_until(lambda: not example.is_running(), "the crash")
        self.guest.key("c", down=False)
        self.assert_ends(example, status=134)

    def test_5_sprite(self):
        example = self.start("5_sprite")
        apart = self.see(lambda picture: picture.colours() > 8, "5 sprite apart")
        self.assertFalse(has(YELLOW, 100)(apart) or has(RED, 100)(apart))
        self.guest.move_mouse(127, 0)
        self.see(lambda picture: has(YELLOW, 100)(picture) and has(RED, 100)(picture), "5 sprite")
        self.escape(example)

    def test_6_game(self):
        example = self.start("6_game")
        self.see(has(RED, 200), "6 game")
        self.guest.key("spc")
        self.see(lambda picture: not has(RED, 200)(picture), "6 game again")
        self.guest.key("spc", down=False)
        self.escape(example)
        self.assertIn("You scored", example.stdout())

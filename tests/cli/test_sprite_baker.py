import re
import struct
import subprocess
import zlib

from heatlock import ROOT, SAMPLES, TIMEOUT_SECONDS, ProgramTest

BAKER = ROOT / "build" / "tools" / "bake_sprites"
INKS = {".": (9, 9, 9, 0), "#": (255, 0, 0, 255), "+": (0, 255, 0, 100)}
SAMPLE = (SAMPLES / "sheets-v1.txt").read_text()


def png(rows):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    pixels = b"".join(b"\0" + b"".join(bytes(INKS.get(ink, ink)) for ink in row) for row in rows)
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 6, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header)
            + chunk(b"IDAT" + zlib.compress(pixels)) + chunk(b"IEND"))


class SpriteBaker(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("arrow.png", png(["........", "..##...#", "+.#.....", "........"]))
        self.write("block.png", png(["++++....", "++++.###", "++++.###", "++++.###"]))

    def bake(self, part, text, status=0):
        done = subprocess.run([BAKER, part, self.write("sheets.txt", text)], text=True,
                              capture_output=True, timeout=TIMEOUT_SECONDS)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def masks(self, text):
        """Each as its box and its rows."""
        found = re.findall(r"\{([-\d, ]+), \(const uint64_t\[\]\)\{(.*),\}\}",
                           self.bake("sheets", text))
        return [f"{box}: {rows}" for box, rows in found]

    def test_masks_are_turned_clockwise_cut_and_eroded(self):
        masks = self.masks(SAMPLE)
        self.assertEqual(masks[0:8:2], ["0, -1, 2, 2: 0x3,0x1", "-1, 0, 2, 2: 0x3,0x2",
                                        "-2, -1, 2, 2: 0x2,0x3", "-1, -2, 2, 2: 0x1,0x3"])
        self.assertEqual(masks[1], "1, -1, 1, 1: 0x1")
        self.assertEqual(masks[8:], ["-1, -1, 2, 2: 0x3,0x3", "0, 0, 1, 1: 0x1"])

    def test_an_eighth_of_a_turn_makes_a_bar_diagonal(self):
        self.write("bar.png", png(["." * 7] * 3 + ["#" * 7] + ["." * 7] * 3))
        self.assertEqual(self.masks("bar 7x7 rotate=8 mask")[1],
                         "-2, -2, 5, 5: 0x1,0x2,0x4,0x8,0x10")

    def test_pixels_are_packed_and_premultiplied(self):
        self.write("row.png", png(["...####+#.+", "...####+#.+"]))
        baked = self.bake("pixels", "row 11x2")
        packed = re.search(r"packed_bytes\[\] = {\n(.*),", baked)[1].split(",")
        clear, solid, faint = "0 00", "0 10", "0 01"  # see packed_format.h
        left_3, above_11 = "1 00 011", "1 10 0001110"
        packets = [clear, clear, clear, solid, left_3, faint, solid, clear, faint, above_11]
        self.assertEqual("".join(f"{int(byte):08b}"[::-1] for byte in packed),
                         "".join(packets).replace(" ", ""))
        self.assertIn("0x0,\n0xffff0000,\n0x64006400,\n", baked)

    def test_a_file_from_notepad_reads_like_a_clean_one(self):
        saved = "\ufeff\r\n " + SAMPLE.upper().replace("\n", " \r\n").replace("  ", "\t").rstrip()
        for part in "ids", "sheets", "pixels":
            self.assertEqual(self.bake(part, saved), self.bake(part, SAMPLE))

    def test_a_mistake_names_its_line_and_cause(self):
        self.write("rainbow.png", png([[(red, 0, 0, 255) for red in range(256)]]))
        self.write("words.png", "not a picture")
        for row, cause in {
            "block": "size of a cell",
            "block 4x0": "the height",
            "block 4x4 frames=two": "whole number",
            "block 4x4 frame=2": "not an option",
            "block 4x4 headings=2 rotate=2": "repeats",
            "block 8x4 rotate=2": "square",
            "block 4x4 threshold=9": "without a mask",
            "block 3x4 mask": "not a whole number of 3x4 cells",
            "block 4x4 frames=3 mask": "holds 2 cells",
            "block 4x4 mask=2 threshold=1": "leaves nothing",
            "arrow 4x4": "is taken",
            "a-b 4x4": "letters, digits",
            "absent 4x4 mask": "cannot read",
            "words 4x4 mask": "cannot read",
            "rainbow 256x1 mask": "over 255 colours",
            "format 2": "newer Heatlock",
            "x" * 2000: "at most 1024 bytes",
        }.items():
            with self.subTest(row[:40]):
                self.assertRegex(self.bake("sheets", f"arrow 4x4\n\n{row}\n", status=2),
                                 f"sheets.txt:3: .*{cause}")

"""The notation of assets/sounds and assets/music, through the baker that reads it."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLE = (ROOT / "tests" / "samples" / "sound_format_1.txt").read_text()


def bake(text):
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(text.encode())
        return subprocess.run([ROOT / "build" / "tools" / "bake_sound", file.name],
                              capture_output=True, text=True, timeout=60)


class SoundBakerTest(unittest.TestCase):
    def test_the_sample_gives_these_notes(self):
        effect, tune = bake(SAMPLE).stdout.split("[SOUND_SHOT]")[1].split("[TUNE_TITLE]")
        self.assertIn("{0, 11, 81, 2}", effect)
        # Wait, length, key and patch.
        self.assertEqual(re.findall(r"{(\d+, \d+, \d+, \d+)}", tune), [
            "0, 4, 60, 0", "0, 8, 31, 1", "4, 4, 66, 0", "4, 8, 31, 1", "4, 4, 70, 0",
            "0, 4, 74, 0", "4, 4, 62, 0", "0, 8, 31, 1", "4, 4, 68, 0", "4, 8, 31, 1",
            "4, 4, 72, 0", "0, 4, 76, 0"])
        self.assertIn("12, 6000, 32}", tune)

    def test_a_file_from_notepad_reads_like_a_clean_one(self):
        untidy = "\ufeff" + SAMPLE.upper().replace(" ", " \t").replace("\n", " \r\n\r\n").rstrip()
        self.assertEqual(bake(untidy).stdout, bake(SAMPLE).stdout)
        pasted = SAMPLE.replace(" ", "\u00a0").replace("\n", "\r")
        self.assertEqual(bake(pasted).stdout, bake(SAMPLE).stdout)

    def test_a_mistake_names_its_line_and_cause(self):
        for old, new, message in [
            ("format 1", "format 2", ":2: the file must begin with 'format 1'"),
            ("c4:4", "c4:3", ":9: a bar line falls 12 steps into bar 1"),
            ("kick:8*4", "kick:8*3", ":10: this track has 24 steps"),
            ("hook+2", "hock", ":9: 'hock' is not a note"),
            ("hook c4:4", "hook hook", ":9: 'hook' is nested"),
            ("instrument kick", "instrument e5", ":5: expected a name"),
            ("slide=-90", "slid=-90", ":13: there is no setting 'slid'"),
            ("slide=-90", "volume=101", ":13: volume must be a number from 0 to 100"),
            ("slide=-90", "wave=square", ":13: the wave must be pulse"),
            ("a5:11", "a5:256", ":13: a length must be"),
            ("a5:11", "a9+12", ":13: a note is transposed off"),
            ("a5:11", "hook*256 " * 5, ":13: more than 4096 notes"),
            ("a5:11", "a5 " * 200, ":13: a line must be"),
            ("title 120", "title", ":8: the tempo must be"),
            ("effect shot", "tune title 90", ":12: there is already tune 'title'"),
            ("effect shot", "drone lock", ":13: a drone is two notes"),
        ]:
            with self.subTest(new):
                result = bake(SAMPLE.replace(old, new))
                self.assertEqual(result.returncode, 1)
                self.assertIn(message, result.stderr)

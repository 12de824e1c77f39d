"""A save state is the same bytes on every processor. The Arm cores run under qemu-user."""

import os
import subprocess
import tempfile
import unittest

from test_retroarch import ROOT

BOARDS = "pc", "pi", "armhf", "armv6", "pi-zero"
STATE_BYTES, FRAMES, FRAMES_APART = 1_000_000, 900, 30
CONTENTS = ([], ["assets/stages/1-coast.txt"], ["assets/rocks/waves.txt"],
            ["tests/samples/waves-v1.txt"])


def states(board, content):
    runner = subprocess.check_output(["make", "-s", f"BOARD={board}", "print-BOARD_RUNNER"],
                                     cwd=ROOT, text=True).split()
    with tempfile.TemporaryDirectory() as home:
        output = subprocess.check_output(
            [*runner, f"build/{board}/mash", "1", str(FRAMES), str(FRAMES_APART), *content],
            cwd=ROOT, env={"PATH": os.environ["PATH"], "HOME": home})
    return [output[at:at + STATE_BYTES] for at in range(0, len(output), STATE_BYTES)]


class Processors(unittest.TestCase):
    def test_the_same_presses_give_the_same_states(self):
        for content in CONTENTS:
            expected = states(BOARDS[0], content)
            self.assertEqual(len(set(expected)), FRAMES // FRAMES_APART)
            for board in BOARDS[1:]:
                with self.subTest(board=board, content=content):
                    pairs = zip(states(board, content), expected, strict=True)
                    self.assertEqual([i for i, (got, want) in enumerate(pairs) if got != want], [])

"""A replay gives the same world on every processor."""

import json
import os
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from card import run, variable
from harness import BUILD, ROOT

BOARDS = "pi", "armhf", "pi-zero"


def outcome(program, *options):
    stats = json.loads(run(*program, "--headless", "--stats", *options))
    return stats["ticks"], stats["score"], stats["hash"]


class Hashes(unittest.TestCase):
    def check(self, replay, expected):
        for board in BOARDS:
            with self.subTest(board=board, replay=replay.name):
                program = [*variable(board, "BOARD_RUNNER").split(), BUILD / board / "heatlock"]
                self.assertEqual(outcome(program, "--replay", replay), expected)

    def test_new_recordings(self):
        for seed, game in enumerate(["rocks", "raid", "evade", "range"], 1):
            with tempfile.TemporaryDirectory() as folder:
                replay = Path(folder) / f"{game}.replay"
                recorded = outcome([BUILD / "heatlock"], "--game", game, "--bot", "expert",
                                   "--seed", seed, "--ticks", 6000, "--record", replay)
                self.assertGreater(recorded[0], 600)
                self.check(replay, recorded)

    def test_corpus(self):
        """x86-64 and each board, side by side."""
        def play(board):
            return run("make", "--silent", "-C", ROOT, f"BOARD={board}", "corpus")

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for output in pool.map(play, ["", *BOARDS]):
                self.assertRegex(output, r"[1-9]\d* replays play as recorded")

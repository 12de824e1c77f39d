"""A replay gives the same world on every processor."""

import json
import tempfile
import unittest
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

    def test_kept_replays(self):
        replays = sorted((ROOT / "tests/samples").glob("*.replay"))
        self.assertTrue(replays)
        for replay in replays:
            self.check(replay, outcome([BUILD / "heatlock"], "--replay", replay))

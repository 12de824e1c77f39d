"""A data folder that 1.1.0 left, played from on real KMS and evdev drivers."""

import unittest

from harness import ROOT, Guest
from playing import turn_and_fire

SAMPLE = ROOT / "tests/samples/data-1.1.0"


def scores_in(text):
    """The game, initials and score of each line of --print-scores."""
    return {(words[0], words[2], words[3]) for words in map(str.split, text.splitlines())}


class OldData(unittest.TestCase):
    def test_it_plays_keeps_every_score_and_shows_every_replay(self):
        files = {f"/data/{path.relative_to(SAMPLE)}": path
                 for path in SAMPLE.rglob("*") if path.is_file()}
        with Guest(modules=["bochs"], devices=["bochs-display,xres=640,yres=480"],
                   files=files) as guest:
            game = guest.start("heatlock --seed 1 --game rocks --data-dir /data", terminal=1)
            turn_and_fire(guest, "old data")
            self.assertEqual((game.stop(), game.stderr()), (0, ""))

            guest.run("test -f /data/heatlock2.sav.bak")
            kept = scores_in(guest.run("heatlock --print-scores --data-dir /data"))
            before = scores_in((SAMPLE.parent / "scores-1.1.0.txt").read_text())
            self.assertEqual(len(before - kept), 0, before - kept)

            # A replay that misses its hash exits with 1.
            replays = [name for name in files if name.endswith("-0.replay") or "-1." in name]
            self.assertEqual(len(replays), 11)
            for replay in replays:
                guest.run(f"heatlock --headless --replay {replay}")
            watched = guest.start("heatlock --replay /data/replays/rules-2/endless-0.replay",
                                  terminal=1)
            self.assertEqual((watched.wait(), watched.stderr()), (0, ""))

"""Save states and run-ahead in Debian's RetroArch."""

import unittest

from test_retroarch import wait_until
from witnessed import RetroArch

FRAMES = 600


def hashes(events):
    return {event["world_tick"]: event["hash"] for event in events}


class States(unittest.TestCase):
    def setUp(self):
        self.retroarch = RetroArch(self)
        self.stage = self.retroarch.home / "boss.txt"
        self.stage.write_text("heatlock stage 2\n0 leviathan\n")
        (self.retroarch.saves / "heatlock.ini").write_text("[game]\nlives = 9\n")

    def test_a_state_saved_in_mid_boss_resumes_after_a_restart(self):
        retroarch = self.retroarch
        retroarch.start(self.stage, scripted=True, fastforward_ratio=1, vrr_runloop_enable="true")
        whole = retroarch.wait_for("frame", lambda frame: frame["boss"])["boss"]
        retroarch.wait_for("frame", lambda frame: frame["boss"] < whole)
        retroarch.tell("SAVE_STATE")
        saved = retroarch.wait_for("save")
        self.assertTrue(0 < saved["boss"] < whole, saved)
        end = saved["world_tick"] + 120
        retroarch.wait_for("frame", lambda frame: frame["world_tick"] > end)
        wait_until(lambda: list(retroarch.home.rglob("boss.state")), "the state's file")
        retroarch.quit()
        first = hashes(retroarch.events("frame"))

        retroarch.start(self.stage, scripted=True, fastforward_ratio=1, vrr_runloop_enable="true")
        retroarch.wait_for("frame")
        retroarch.tell("LOAD_STATE")
        self.assertEqual(retroarch.wait_for("load")["hash"], saved["hash"])
        retroarch.wait_for("frame", lambda frame: frame["world_tick"] > end)
        retroarch.quit()
        frames = retroarch.events("frame")
        self.assertLess(len(frames), end, "it got there by playing from the start")
        self.assertEqual(hashes(frames)[end], first[end])

    def test_rewind_goes_back_to_an_earlier_tick(self):
        retroarch = self.retroarch
        retroarch.start(self.stage, scripted=True, rewind_enable="true", fastforward_ratio=1,
                        vrr_runloop_enable="true")
        retroarch.wait_for("frame", lambda frame: frame["world_tick"] > 60)

        # Each command holds the key for one frame, and the game goes forward between them.
        def rewound():
            retroarch.tell("REWIND")
            return retroarch.events("load")
        back = wait_until(rewound, "a rewind")[0]
        before = retroarch.lines[:retroarch.lines.index(back)]
        played = hashes(line for line in before if line["event"] == "frame")
        self.assertLess(back["world_tick"], max(played))
        self.assertEqual(back["hash"], played[back["world_tick"]])
        retroarch.wait_for("frame", lambda frame: frame["world_tick"] > max(played))
        retroarch.quit()

    def test_run_ahead_changes_no_hash(self):
        retroarch = self.retroarch
        ahead = {"run_ahead_enabled": "true", "run_ahead_frames": 2}

        def play(**settings):
            retroarch.start(self.stage, "--max-frames", FRAMES, scripted=True, **settings)
            retroarch.finish()
            return retroarch.events("frame")
        expected = hashes(play())
        self.assertEqual(len(expected), FRAMES)

        guesses = play(**ahead, run_ahead_secondary_instance="false")
        self.assertEqual(hashes(retroarch.events("load")), expected)
        self.assertTrue(any(guess["hash"] != expected.get(guess["world_tick"], guess["hash"])
                            for guess in guesses), "no guess was ever wrong")

        self.assertEqual(hashes(play(**ahead, run_ahead_secondary_instance="true")), expected)
        self.assertTrue(retroarch.events("save"), "the second instance was given no state")

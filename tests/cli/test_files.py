"""No file is harmed, and none can hang the program."""

import os
import shutil
import signal
import subprocess

from heatlock import SAMPLES, TIMEOUT_SECONDS, ProgramTest


class Files(ProgramTest):
    def copy_sample(self, sample, name):
        return shutil.copy(SAMPLES / sample, self.write(name, ""))

    def contents(self):
        return {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}

    def test_a_second_copy_keeps_its_scores_too(self):
        first = self.start_and_wait("--headless --data-dir data")
        score = self.stats("--game evade --seed 1 --data-dir data")["score"]
        first.terminate()
        self.assertEqual(first.communicate()[1], "")
        scores, _ = self.run_program("--print-scores --data-dir data")
        self.assertIn(f"evade 1 --- {score} ", scores)

    def test_each_releases_data_opens_whole(self):
        for release in "1.0.0", "1.1.0":
            data = shutil.copytree(SAMPLES / f"data-{release}", self.home / release)
            before = self.contents()
            self.assertEqual(self.run_program(f"--headless --ticks 5 --data-dir {data}")[1], "")
            after = self.contents()
            self.assertEqual([path.name for path in before if before[path] != after[path]],
                             ["heatlock2.sav"] if release == "1.1.0" else [])
            (data / "heatlock.sav").unlink()
            scores = self.run_program(f"--print-scores --data-dir {data}")[0]
            self.assertEqual(scores.replace(" rules 1", "").replace(" auto-fire", ""),
                             (SAMPLES / f"scores-{release}.txt").read_text())
            self.assertEqual(scores.count("rules 2 auto-fire\n"), release == "1.1.0")
            for replay in data.rglob("*.replay"):
                self.stats(f"--replay {replay}")

    def test_for_a_desktop_a_refused_file_leads_to_the_title(self):
        for name in "bad.txt", "bad.replay":
            self.write(name, "heatlock stage 2\n1 dragon\n")
            shown, said = self.run_program(f"--headless --ticks 5 --stats --keep-going {name}")
            self.assertIn(name, said)
            self.assertIn('"screen": "title"', shown)

    def test_a_killed_games_draft_is_cleared_away(self):
        killed = self.start_and_wait("--headless --game rocks --data-dir data")
        killed.kill()
        killed.communicate()
        draft = self.write(f"data/draft-{killed.pid}.tmp", "")
        self.run_program("--headless --ticks 1 --data-dir data")
        self.assertFalse(draft.exists())

    def test_an_output_never_replaces_a_file_in_use(self):
        self.copy_sample("stage-v1.txt", "stage.txt")
        self.copy_sample("rules-1-range.replay", "r")
        self.copy_sample("saved-v1.sav", "data/heatlock.sav")
        self.write("a.ini", "; mine\n")
        self.write(".config/heatlock/heatlock.ini", "; mine\n")
        (self.home / "link").symlink_to("stage.txt")
        before = self.contents()
        for arguments in [
            "--stage stage.txt --record stage.txt",
            "--stage stage.txt --record link",
            "--stage stage.txt --screenshot ./stage.txt",
            "--replay r --screenshot r",
            "--game rocks --config a.ini --record a.ini",
            "--game rocks --record .config/heatlock/heatlock.ini",
            "--game rocks --data-dir data --record data/heatlock.sav",
            "--game rocks --data-dir data --record data/replays/latest.replay",
            "--game rocks --record new --screenshot ./new",
        ]:
            with self.subTest(arguments):
                self.assert_refused(f"--headless --ticks 5 {arguments}", "would write over")
                self.assertEqual(self.contents(), before)

    def test_a_replay_may_be_rewritten_while_it_plays(self):
        played = self.stats("--game rocks --bot expert --seed 1 --ticks 3000 --record r")
        process = self.start_and_wait("--headless --size 320x240 --stats --replay r")
        self.write("r", "")
        output, _ = process.communicate(timeout=TIMEOUT_SECONDS)
        self.assertEqual(process.returncode, 0)
        self.assertIn(played["hash"], output)

    def test_a_named_file_may_be_a_pipe(self):
        for flag, sample in ("--replay", "rules-1-range.replay"), ("--stage", "stage-v1.txt"):
            arguments = f"--ticks 300 --seed 1 {flag}"
            with self.subTest(flag), subprocess.Popen(["cat", SAMPLES / sample],
                                                      stdout=subprocess.PIPE) as cat:
                process = self.start(f"--headless --stats {arguments} /dev/stdin", cat.stdout)
                output, _ = process.communicate(timeout=TIMEOUT_SECONDS)
                self.assertIn(self.stats(f"{arguments} {SAMPLES / sample}")["hash"], output)

    def test_a_signal_ends_the_wait_for_a_pipe(self):
        os.mkfifo(self.home / "pipe")
        process = self.start("--headless --stage pipe")
        with open(self.home / "pipe", "w"):
            process.terminate()
            process.communicate(timeout=TIMEOUT_SECONDS)
        self.assertEqual(process.returncode, -signal.SIGTERM)

    def test_a_pipe_that_nobody_named_is_not_waited_for(self):
        for number, name in enumerate(["heatlock.sav", "heatlock2.sav", "heatlock2.sav.new",
                                       "replays/latest.replay", "config/heatlock/heatlock.ini"]):
            with self.subTest(name):
                data = self.home / str(number)
                (data / name).parent.mkdir(parents=True)
                os.mkfifo(data / name)
                self.environment["XDG_CONFIG_HOME"] = str(data / "config")
                self.run_program(f"--headless --game rocks --ticks 60 --data-dir {data}")
                self.assertTrue((data / "heatlock2.sav").is_file())

    def test_a_linked_save_stays_linked_and_private(self):
        target = self.copy_sample("saved-v2.sav", "elsewhere/mine.sav")
        target.chmod(0o600)
        (self.home / "data").mkdir()
        (self.home / "data/heatlock2.sav").symlink_to("../elsewhere/mine.sav")
        (self.home / "data/heatlock2.sav.bak").symlink_to(self.home / "elsewhere/not-yet.sav")
        self.run_program("--headless --ticks 1 --data-dir data")
        self.assertTrue(all(path.is_symlink() for path in (self.home / "data").iterdir()))
        self.assertNotEqual(target.read_bytes(), (SAMPLES / "saved-v2.sav").read_bytes())
        self.assertEqual(target.stat().st_mode & 0o777, 0o600)
        self.assertTrue((self.home / "elsewhere/not-yet.sav").is_file())

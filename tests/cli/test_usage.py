import re

from heatlock import ROOT, SAMPLES, ProgramTest


class Usage(ProgramTest):
    def test_the_manual_and_help_list_the_same_flags(self):
        output, _ = self.run_program("--help")
        manual = (ROOT / "docs" / "command-line.md").read_text()
        self.assertEqual(set(re.findall(r"^  (--[a-z-]+)", output, re.M)),
                         set(re.findall(r"`(--[a-z-]+)", manual)))

    def test_version(self):
        self.assertRegex(self.run_program("--version")[0], r"^heatlock \d+\.\d+\.\d+\n$")

    def test_bad_usage_names_the_cause(self):
        for arguments, message in [
            ("--frobnicate", "--frobnicate"),
            ("rocks", "unexpected 'rocks'"),
            ("--game", "requires an argument"),
            ("--game pong", "rocks|raid|"),
            ("--rules 0", "a version from 1 to"),
            ("--rules 99", "a version from 1 to"),
            ("--players 0", "1|2"),
            ("--players 3", "1|2"),
            ("--seed -1", "whole number"),
            ("--seed 4294967296", "whole number"),
            ("--ticks 1e3", "whole number"),
            ("--game rocks --bot clever", "idle|novice|expert"),
            ("--bot expert", "--bot needs --game"),
            ("--rotate 45", "0, 90, 180 or 270"),
            ("--mode 640", "1280x720"),
            ("--difficulty silly", "easy, normal or hard"),
            ("--headless --size 320x199", "240x200"),
            ("--headless --size 99999x99999", "4096x4096"),
            ("--size 640x480", "--size needs --headless"),
            ("--game duel --stage a.txt", "leave out --game"),
            ("--game blitz --course 100", "1 to 99"), ("--game blitz --course 0", "1 to 99"),
            ("--game evade --course 3", "--game blitz"),
            ("--game blitz --rules 2", "leave out --rules"),
            ("--game rocks --endless", "--game raid"),
            ("--record a --replay b", "--record or --replay"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(arguments, message)

    def test_a_flag_that_does_nothing_gets_a_warning(self):
        self.write("stage.txt", (SAMPLES / "stage-v1.txt").read_bytes())
        self.stats("--game rocks --ticks 5 --record r")
        for arguments, ignored in [
            ("--replay r", "--game evade"), ("--replay r", "--stage stage.txt"),
            ("--replay r", "--seed 3"), ("--replay r", "--rules 1"), ("--replay r", "--bot idle"),
            ("--replay r", "--difficulty hard"), ("--replay r", "--endless"),
            ("--ticks 1", "--mode 640x480"), ("--ticks 1", "--card /dev/null"),
            ("--ticks 1", "--players 2"), ("--ticks 1 --game range", "--players 2"),
            ("--print-scores", "--stats"), ("--print-scores", "--help"),
            ("--benchmark --size 320x240 --ticks 1", "--seed 1"),
        ]:
            with self.subTest(f"{arguments} {ignored}"):
                self.assertEqual(self.run_program(f"--headless {arguments}")[1], "")
                _, errors = self.run_program(f"--headless {ignored} {arguments}")
                self.assertRegex(errors, f"^heatlock: {ignored.split()[0]} .*: .*\n$")

    def test_a_missing_file_is_named(self):
        for flag in "--config", "--replay", "--stage":
            with self.subTest(flag):
                self.assert_refused(f"--headless --ticks 1 {flag} absent", "absent")

    def test_an_output_that_cannot_be_written_fails(self):
        for flag in "--record", "--screenshot":
            with self.subTest(flag):
                self.assert_refused(f"--headless --game rocks --ticks 5 {flag} absent/file",
                                    "absent/file", status=1)

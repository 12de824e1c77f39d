import json
import signal
import socket
import struct
import subprocess
import zlib

from heatlock import PROGRAM, ROOT, SAMPLES, TIMEOUT_SECONDS, ProgramTest

GAMES = "--game rocks", "--game raid", "--endless", "--game evade", "--game blitz", "--game range"


class Play(ProgramTest):
    def test_a_seed_decides_the_game(self):
        first, again, other = (self.stats(f"--game rocks --bot expert --ticks 900 --seed {seed}")
                               for seed in (1, 1, 2))
        self.assertEqual((first["ticks"], first["frames"]), (900, 0))
        self.assertGreater(first["score"], 0)
        self.assertGreater(first["shots"], 0)
        self.assertEqual(first["hash"], again["hash"])
        self.assertNotEqual(first["hash"], other["hash"])

    def test_the_manual_explains_every_key_of_the_stats(self):
        stats = self.stats("--game evade --bot expert --seed 1 --ticks 3000")
        manual = (ROOT / "docs" / "command-line.md").read_text()
        self.assertEqual([key for key in stats if f"`{key}`" not in manual], [])
        for key in "seeker_ticks", "lures", "first_lure_tick", "most_seekers":
            self.assertIn(stats[key], range(1, 3001), key)

    def test_rules_1_are_only_for_watching(self):
        for arguments in "", "--game rocks", "--benchmark", f"--stage {SAMPLES}/stage-v1.txt":
            self.assert_refused(f"--headless --ticks 1 --rules 1 {arguments}", "leave out")
        watched = self.stats(f"--replay {SAMPLES}/rules-1-endless.replay")
        self.assertEqual((watched["game"], watched["rules"]), ("endless", 1))
        self.assertEqual(self.stats(f"--ticks 9 --stage {SAMPLES}/stage-v1.txt")["ticks"], 9)
        scores, _ = self.run_program(f"--print-scores --rules 1 --data-dir {SAMPLES}/data-1.0.0")
        self.assertEqual(len(scores.splitlines()), 6)

    def test_a_top_ten_outlasts_revisions_that_leave_it_alone(self):
        games = [self.stats(f"--game evade --data-dir data {flags}")
                 for flags in ("--seed 1 --rules 2", "--seed 2")]
        self.assertGreater(games[1]["rules"], games[0]["rules"])
        scores, _ = self.run_program("--print-scores --data-dir data")
        self.assertRegex(scores, r"^evade 1 .* rules 2\nevade 2 .* rules 2\n$")
        watched = [self.stats(f"--replay {path}")
                   for path in self.home.glob("data/replays/rules-2/*.replay")]
        self.assertCountEqual([game["rules"] for game in watched],
                              [game["rules"] for game in games])

    def test_a_replay_that_goes_astray_says_so_and_fails(self):
        self.stats("--game rocks --bot expert --seed 1 --ticks 600 --record r")
        self.stats("--game rocks --bot expert --seed 2 --ticks 600 --record other")
        good, other = ((self.home / name).read_bytes()[:-4] for name in ("r", "other"))
        seed = next(at for at in range(len(good)) if good[at] != other[at])
        bad = good[:seed] + other[seed:seed + 1] + good[seed + 1:]
        self.write("r", bad + struct.pack("<I", zlib.crc32(bad)))
        for ticks in "", "--ticks 300":
            self.assert_refused(f"--headless --replay r {ticks}", "r went astray between 0:00", 1)

    def test_drawing_does_not_change_the_game(self):
        for game in GAMES:
            with self.subTest(game):
                arguments = f"{game} --bot expert --seed 3 --ticks 300"
                drawn = self.stats(f"{arguments} --size 480x270")
                self.assertEqual(drawn["frames"], 300)
                self.assertEqual(drawn["hash"], self.stats(arguments)["hash"])

    def test_it_stops_at_game_over_and_saves_nothing(self):
        stats = self.stats("--game evade --bot idle --seed 1 --ticks 1000000")
        self.assertTrue(stats["over"])
        self.assertLess(stats["ticks"], 1000000)
        self.assertEqual(list(self.home.iterdir()), [])

    def test_a_replay_ends_as_its_game_did_on_any_screen_and_settings(self):
        self.write("a.ini", "[game]\nlives = 1\ndifficulty = hard\n")
        for game in GAMES:
            with self.subTest(game):
                played = self.stats(f"{game} --players 2 --bot novice --ticks 2000 --record r")
                replayed = self.stats("--replay r --config a.ini --rotate 90")
                for key in "ticks", "scores", "wave", "shots", "hash":
                    self.assertEqual(replayed[key], played[key])

    def test_a_replay_that_claims_another_length_is_refused(self):
        self.stats("--game rocks --ticks 100 --record r")
        good = (self.home / "r").read_bytes()
        for ticks in 0, 99, 101, 2**32 - 1:
            body = good[:-20] + struct.pack("<I", ticks) + good[-16:-4]
            self.write("r", body + struct.pack("<I", zlib.crc32(body)))
            self.assert_refused("--headless --size 320x240 --replay r", "damaged")

    def test_a_short_replay_plays_in_little_memory(self):
        self.stats("--game rocks --ticks 100 --record r")
        subprocess.run(["sh", "-c", 'ulimit -v 100000; exec "$0" --headless --replay r', PROGRAM],
                       cwd=self.home, env=self.environment, check=True)

    def test_a_damaged_replay_is_refused(self):
        self.stats("--game rocks --bot expert --ticks 600 --record r")
        good = (self.home / "r").read_bytes()
        for bad in good[:-9], good[:80] + bytes([good[80] ^ 1]) + good[81:], b"":
            self.write("bad.replay", bad)
            self.assert_refused("--headless --stats --replay bad.replay", "bad.replay")

    def test_a_mistake_in_a_stage_names_its_line(self):
        self.write("stage.txt", "\nnonsense\n")
        self.assert_refused("--headless --ticks 1 --stage stage.txt", "stage.txt:2:")

    def test_the_first_line_of_a_file_chooses_its_game(self):
        self.write("waves.txt", "# mine\n\nHeatlock Waves 1\nwave A\n1 hounds\n")
        self.write("stage.txt", "heatlock stage 2\n1 drone\n")
        self.assertEqual(self.stats("--ticks 9 --stage waves.txt")["game"], "evade")
        self.write("rocks.txt", "heatlock rocks 1\nwave A\n0 hive\n")
        self.assertEqual(self.stats("--ticks 9 --stage rocks.txt")["game"], "rocks")
        self.assertEqual(self.stats("--ticks 9 --stage stage.txt")["game"], "raid")
        self.assert_refused("--headless --game raid --stage waves.txt", "for evade, not for raid")

    def test_a_replay_keeps_the_reading_that_it_was_recorded_with(self):
        self.write("v.txt", "heatlock stage 2\n1 drone\no     o\n  o o\n")
        self.write("block.txt", "heatlock stage 2\n1 drone\noo\noo\n")
        game = "--seed 1 --ticks 150 --stage"
        block = self.stats(f"{game} block.txt")["hash"]
        self.assertNotEqual(self.stats(f"{game} v.txt")["hash"], block)
        self.assertEqual(self.stats(f"--rules 2 --record r {game} v.txt")["hash"], block)
        self.assertEqual(self.stats("--replay r")["hash"], block)

    def test_a_screenshot_is_the_whole_screen(self):
        for arguments, size in [("", (1920, 1080)), ("--size 640x480 --rotate 90", (640, 480))]:
            self.run_program(f"--headless --game rocks --ticks 5 --screenshot a.png {arguments}")
            self.assertEqual(struct.unpack(">II", (self.home / "a.png").read_bytes()[16:24]), size)

    def test_it_tells_its_supervisor_that_it_lives_and_reports_on_sigterm(self):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as supervisor:
            self.environment["NOTIFY_SOCKET"] = str(self.home / "notify")
            supervisor.bind(self.environment["NOTIFY_SOCKET"])
            supervisor.settimeout(TIMEOUT_SECONDS)
            process = self.start("--headless --size 320x240 --stats")
            messages = sorted(supervisor.recv(100) for _ in range(3))
        self.assertEqual(messages, [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"])
        process.send_signal(signal.SIGTERM)
        output, _ = process.communicate(timeout=TIMEOUT_SECONDS)
        self.assertEqual(process.returncode, 0)
        self.assertGreater(json.loads(output)["frames"], 0)

    def test_the_benchmark_times_every_game(self):
        output, _ = self.run_program("--benchmark --headless --size 320x240 --ticks 50")
        self.assertEqual(output.splitlines()[1],
                         "game    frames  median    90th    99th   worst  missed flips")
        rows = [line.split() for line in output.splitlines()[2:]]
        self.assertEqual([row[:2] for row in rows[:3]],
                         [["rocks", "50"], ["raid", "50"], ["evade", "50"]])
        for row in rows:
            times = [float(time) for time in row[2:6]]
            self.assertEqual(times, sorted(times))

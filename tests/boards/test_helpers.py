"""Backups, copies and sweeping, by the image's scripts on folders. test_backup.py boots them."""

import re
import shutil
import tarfile
import unittest

from harness import ROOT
from imitation import Imitation, files_in, files_of, fill

SAMPLES = ROOT / "tests/samples"
STAGE = (SAMPLES / "stage-v2.txt").read_bytes()
WAVES = (SAMPLES / "waves-v1.txt").read_bytes()
REPLAY = (SAMPLES / "replay-v2.replay").read_bytes()
PRICED = b"[cabinet]\r\nfree_play = no\r\ncoins_per_credit = 3\r\n"
FIRST_BACKUP = "sda/heatlock-backup-1.tar.gz"
MEGABYTE = bytes(range(256)) * 4096


class UsedMachine(unittest.TestCase):
    def setUp(self):
        self.machine = Imitation(self)
        fill(self.machine.data, files_of(SAMPLES / "backup-1.1.0.tar.gz", "heatlock"))
        fill(self.machine.boot, {"heatlock.ini": PRICED})

    def do(self, *command, machine=None):
        said = (machine or self.machine).run(*command)
        self.assertRegex(said, r"\Adone .*\n\Z")
        return said

    def assert_fails_and_changes_nothing(self, *command):
        before = files_in(self.machine.data), files_in(self.machine.boot)
        self.assertRegex(self.machine.run(*command), r"(?m)^failed ")
        self.machine.run("game")
        self.assertEqual((files_in(self.machine.data), files_in(self.machine.boot)), before)


class Backups(UsedMachine):
    def move_to_new_card(self, board="pi"):
        self.do("backup", "save", "stick")
        new = Imitation(self, board)
        fill(new.stick, files_in(self.machine.stick))
        self.assertIn(f"found {FIRST_BACKUP}\tStick 1: ", new.run("backup", "list"))
        self.said = self.do("backup", "restore", FIRST_BACKUP, machine=new)
        self.settings = new.run("game")
        return new

    def test_the_whole_machine_comes_back(self):
        card = {"gamecontrollerdb.txt": b"# pads\n", "config.txt": b"# mine\n", "cmdline.txt": b"x"}
        fill(self.machine.boot, card | {"stages/Mine.txt": STAGE})
        fill(self.machine.data, {"waiting-1234abcd.replay": REPLAY, "heatlock2.sav.kept-1": b"?"})
        data = files_in(self.machine.data)
        fill(self.machine.data, {"draft-77.tmp": b"half a game"})
        new = self.move_to_new_card()
        self.assertEqual(files_in(new.data), data | {"stages/Mine.txt": STAGE})
        self.assertEqual(files_in(new.boot), card | {"heatlock.ini": PRICED})
        self.assertIn("coins_per_credit = 3", self.settings)

    def test_a_backup_to_the_card_says_that_it_is_saved(self):
        self.assertIn("Saved as heatlock-backup-1", self.do("backup", "save", "card"))

    def test_another_image_keeps_its_firmware_options(self):
        self.assertEqual(files_in(self.move_to_new_card("pi5").boot),
                         {"heatlock.ini": PRICED, "config.txt": b"# pi5\n"})

    def test_settings_under_notepads_name_are_not_overruled_by_the_new_cards(self):
        (self.machine.boot / "heatlock.ini").rename(self.machine.boot / "Heatlock.ini.txt")
        self.assertEqual(files_in(self.move_to_new_card().boot), files_in(self.machine.boot))

    def test_warnings_and_links_stop_nothing(self):
        (self.machine.boot / "stages").rmdir()
        fill(self.machine.boot, {"heatlock.ini": b"nonsense\n", "gamecontrollerdb.txt": b"?\n"})
        (self.machine.data / "heatlock2.sav").rename(self.machine.partition / "elsewhere")
        (self.machine.data / "heatlock2.sav").symlink_to("../elsewhere")
        (self.machine.data / "dangling").symlink_to("nowhere")
        scores = self.machine.scores()
        self.assertIn("rules 2", scores)
        self.assertEqual(self.move_to_new_card().scores(), scores)
        self.do("backup", "restore", FIRST_BACKUP)

    def test_a_damaged_save_costs_only_itself(self):
        fill(self.machine.data, {"heatlock2.sav": b"damaged"})
        new = self.move_to_new_card()
        self.assertIn("damaged", self.said)
        self.assertTrue(new.scores())
        self.assertEqual(files_in(new.data), files_in(self.machine.data))

    def test_each_released_format_restores(self):
        for sample in SAMPLES.glob("backup-*.tar.gz"):
            with self.subTest(sample.name):
                new = Imitation(self)
                shutil.copy(sample, new.stick / "heatlock-backup-1.tar.gz")
                self.assertIn("done Restored.", new.run("backup", "restore", FIRST_BACKUP))
                new.run("game")
                self.assertLessEqual(files_of(sample, "heatlock").items(),
                                     files_in(new.data).items())
                for name, content in files_of(sample, "card").items():
                    if name != "board":
                        self.assertIn(content, (files_in(new.data) | files_in(new.boot)).values())
                self.assertEqual((new.boot / "heatlock.ini").read_bytes(),
                                 files_of(sample, "card")["heatlock.ini"])

    def test_a_restore_can_be_undone_with_its_settings(self):
        self.do("backup", "save", "stick")
        fill(self.machine.boot, {"heatlock.ini": b"; later\n"})
        fill(self.machine.data, {"stages/Later.txt": STAGE})
        later = files_in(self.machine.data), files_in(self.machine.boot)
        for backup in FIRST_BACKUP, "data/replaced-1":
            self.do("backup", "restore", backup)
            self.machine.run("game")
            now = files_in(self.machine.data), files_in(self.machine.boot)
            self.assertIn("totals.sav", now[0])  # which keeps the lifetime totals from falling
            del now[0]["totals.sav"]
            self.assertEqual(now == later, backup != FIRST_BACKUP)

    def test_a_power_cut_at_any_line_of_moving_in_is_made_good(self):
        self.do("backup", "save", "stick")
        script = (ROOT / "boards/image/root/usr/libexec/game").read_text()
        steps = list(re.finditer(r"^ +(put_card_settings|mkdir|rm|mv|\[ ! -e|\[ -e /data).*\n",
                                 script, re.M))
        self.assertGreater(len(steps), 6)
        for step in steps:
            with self.subTest(step[0]):
                new = Imitation(self)
                fill(new.stick, files_in(self.machine.stick))
                self.do("backup", "restore", FIRST_BACKUP, machine=new)
                new.install("usr/libexec/cut", f"{script[:step.end()]}exit\n{script[step.end():]}")
                new.run("cut")
                self.assertIn("coins_per_credit = 3", new.run("game"))
                self.assertEqual(files_in(new.data), files_in(self.machine.data))
                self.assertEqual((new.partition / "replaced-1/card/heatlock.ini").read_bytes(),
                                 b"; new\r\n")

    def test_what_cannot_be_restored_changes_nothing(self):
        self.do("backup", "save", "stick")
        whole = (self.machine.stick / "heatlock-backup-1.tar.gz").read_bytes()
        fill(self.machine.boot, {"heatlock.ini": b"; later\n"})
        fill(self.machine.stick, {"heatlock-backup-2.tar.gz": whole[:-20]})
        (self.machine.root / "link").symlink_to("heatlock")
        for number, version, extra in (3, b"3\n", "boot"), (4, b"2\n", "link"):
            fill(self.machine.root, {"format": version})
            stick, root = self.machine.stick, self.machine.root
            with tarfile.open(stick / f"heatlock-backup-{number}.tar.gz", "w:gz") as tar:
                for path in self.machine.data, root / "format", root / extra:
                    tar.add(path, path.name)
        self.assertEqual(re.findall(r"Stick \d", self.machine.run("backup", "list")), ["Stick 1"])
        for number in 2, 3, 4:
            self.assert_fails_and_changes_nothing("backup", "restore",
                                                  f"sda/heatlock-backup-{number}.tar.gz")
        fill(self.machine.root, {"run/card-is-locked": b""})
        self.assert_fails_and_changes_nothing("backup", "restore", FIRST_BACKUP)

    def test_a_reset_needs_its_backup_and_happens_once(self):
        scores = self.machine.scores()
        fill(self.machine.root, {"run/card-is-locked": b""})
        self.assert_fails_and_changes_nothing("backup", "reset")
        (self.machine.root / "run/card-is-locked").unlink()
        self.do("backup", "reset")
        self.assertEqual(self.machine.scores(), scores)
        self.machine.run("game")
        self.assertEqual(self.machine.scores(), "")
        self.assertEqual(list(self.machine.data.rglob("*.replay")), [])
        self.assertEqual(self.machine.run("backup", "watch"), "")
        self.do("backup", "restore", "card/heatlock-backup-1.tar.gz")
        self.machine.run("game")
        self.assertEqual(self.machine.scores(), scores)

    def test_a_stick_whose_table_names_the_whole_drive_is_listed_once(self):
        fill(self.machine.root, {"proc/partitions": b"8 0 1000 sda\n8 1 1000 sda1\n",
                                 "sys/class/block/sda1/start": b"0\n"})
        self.do("backup", "save", "stick")
        self.assertEqual(self.machine.run("backup", "list").count("found"), 1)


class Litter(UsedMachine):
    def replaced(self):
        return sorted(path.name for path in self.machine.partition.glob("replaced-*"))

    def test_restoring_again_and_again_always_leaves_room_for_scores(self):
        fill(self.machine.root, {"run/partition-kb": b"24000"})
        fill(self.machine.data, {"replays/long.replay": 4 * MEGABYTE})
        self.do("backup", "save", "stick")
        for _ in range(5):
            self.do("backup", "restore", FIRST_BACKUP)
            self.machine.run("game")
            used = sum(map(len, files_in(self.machine.partition).values()))
            self.assertLess(used // 1024, 24000 - 8192)
        self.assertEqual(self.replaced(), ["replaced-4", "replaced-5"])
        fill(self.machine.root, {"run/partition-kb": b"14000"})
        self.assert_fails_and_changes_nothing("backup", "restore", FIRST_BACKUP)
        self.assertEqual(self.replaced(), ["replaced-4", "replaced-5"])

    def test_the_sweep_takes_only_litter(self):
        kept = {"bluetooth/radio/pad/info": b"key", "bluetooth/radio/cache/pad": b"records",
                **{f"replaced-{number}/heatlock2.sav": MEGABYTE for number in (9, 10, 11)}}
        fill(self.machine.partition, kept)
        before = files_in(self.machine.partition)
        fill(self.machine.partition, {
            "incoming/half": b"", "heatlock/draft-9.tmp": b"", "replaced-2/heatlock2.sav": b"",
            **{f"bluetooth/radio/cache/phone {number}": b"name" for number in range(50)}})
        self.machine.run("game")
        self.machine.run("sweep")
        self.assertEqual(files_in(self.machine.partition), before)

        used_kb = sum(path.stat().st_blocks for path in self.machine.partition.rglob("*")) // 2
        fill(self.machine.root, {"run/partition-kb": b"%d" % (used_kb + 8192 - 1500)})
        self.machine.run("sweep")
        self.assertEqual(self.replaced(), ["replaced-11"])


class Files(UsedMachine):
    def test_copying_out_never_replaces_a_different_file(self):
        fill(self.machine.data, {"one": STAGE, "two": WAVES})
        for place, drive in ("stick", self.machine.stick), ("card", self.machine.boot):
            for source in "one", "two", "one", "two":
                self.do("files", f"to-{place}", f"-Why? $1.txt/{self.machine.data / source}")
            self.assertEqual(files_in(drive / "heatlock-files"),
                             {"-Why_ $1.txt": STAGE, "-Why_ $1 2.txt": WAVES})

    def test_each_games_text_is_copied_in(self):
        modes = (ROOT / "src/game/modes/modes.def").read_text()
        types = re.findall(r'\.file_type = "(\w+)"', modes)
        texts = {f"{name}.txt": f"heatlock {name} 1\n".encode() for name in types}
        self.assertIn("rocks.txt", texts)
        fill(self.machine.stick, texts)
        self.do("files", "take", "all")
        self.assertLessEqual(texts.items(), files_in(self.machine.data / "stages").items())

    def test_only_our_kinds_of_file_are_offered_and_none_is_replaced(self):
        readme = (ROOT / "boards/image/boot/README.txt").read_bytes()
        notepad = b"\xef\xbb\xbf" + STAGE.replace(b"\n", b"\r\n")
        fill(self.machine.data, {"stages/Mine.TXT": WAVES})
        fill(self.machine.boot, {"stages/In use.txt": STAGE, "heatlock-files/Waves.txt": WAVES,
                                 "README.txt": readme})
        fill(self.machine.stick, {"Mine.TXT": notepad, "games/Best one.replay": REPLAY,
                                  "._Mine.TXT": STAGE, ".Trashes/Old.txt": STAGE,
                                  "letter.txt": b"Dear Heatlock", "other.replay": b"RIFF"})
        before = files_in(self.machine.data)
        self.assertEqual(self.machine.run("files", "list").splitlines(), [
            "found sda/games/Best one.replay\tStick: Best one.replay",
            "found sda/Mine.TXT\tStick: Mine.TXT",
            "found card/heatlock-files/Waves.txt\tCard: Waves.txt"])
        self.assertIn("as Mine 2.TXT", self.do("files", "take", "sda/Mine.TXT"))
        self.assertIn("already", self.do("files", "take", "sda/Mine.TXT"))
        self.assertIn("in: 2.", self.do("files", "take", "all"))
        self.assertEqual(files_in(self.machine.data), before | {
            "stages/Mine 2.TXT": notepad, "stages/Waves.txt": WAVES,
            "replays/copied/Best one.replay": REPLAY})

    def test_copying_in_leaves_room_for_scores(self):
        fill(self.machine.stick, {"Long.replay": REPLAY + 3 * MEGABYTE})
        fill(self.machine.root, {"run/partition-kb": b"11000"})
        self.assert_fails_and_changes_nothing("files", "take", "sda/Long.replay")

    def test_a_stage_on_the_card_is_deleted_while_the_card_is_writable(self):
        fill(self.machine.root, {"boot/stages/Broken.txt": b"?", "run/card-is-locked": b""})
        self.assert_fails_and_changes_nothing("files", "delete",
                                              self.machine.boot / "stages/Broken.txt")
        (self.machine.root / "run/card-is-locked").unlink()
        self.do("files", "delete", self.machine.boot / "stages/Broken.txt")
        self.assertEqual(files_in(self.machine.boot / "stages"), {})

    def test_each_audit_is_a_new_file(self):
        for _ in range(2):
            self.do("files", "audit", "stick")
        audits = files_in(self.machine.stick)
        self.assertEqual(sorted(audits), ["heatlock-audit-1.csv", "heatlock-audit-2.csv"])
        self.assertRegex(audits["heatlock-audit-2.csv"], rb"\ncoins,5,5")

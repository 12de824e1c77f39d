"""Scores outlive the card: backups, and upgrades from the releases' images."""

import hashlib
import random
import re
import unittest
from pathlib import Path

from card import Card, run, variable
from emulated import Board
from firmware import MODELS, labelled, merged_tree, read_config
from harness import BUILD, ROOT, wait_until
from imitation import files_of
from test_boot import MOUNTED_READ_ONLY, SHORT_GAMES

RELEASES = {"1.0.0": "2fc9c9a", "1.1.0": "fc33066"}
SAMPLES = ROOT / "tests/samples"
SAMPLE = SAMPLES / "backup-1.tar.gz"
BACKUP = "/usr/libexec/backup"
PRICED = b"[cabinet]\r\ncoins_per_credit = 3\r\n"
STAGE = min((ROOT / "assets/stages").rglob("*.txt")).read_bytes()


def one_of_each_stored_file():
    """Medals, bindings and service-menu settings are inside the two .sav files."""
    return {**files_of(SAMPLE, "heatlock"),
            "heatlock2.sav": (SAMPLES / "saved-v2.sav").read_bytes(),
            "replays/rules-2/evade-2.replay": (SAMPLES / "replay-v2.replay").read_bytes(),
            "stages/My stage 1.txt": (SAMPLES / "stage-v2.txt").read_bytes()}


def checksums(files):
    return {name: hashlib.md5(content).hexdigest() for name, content in files.items()}


def checksums_in(board, folder):
    listing = board.run(f"(cd {folder} && find . -type f -exec md5sum {{}} +)")
    return {name: checksum for checksum, name in re.findall(r"(\w+)  \./(.+)", listing)}


class Stick:
    def __init__(self, folder):
        self.image = folder / "stick.img"
        run("mkfs.fat", "-C", self.image, 32 * 1024)

    def partition(self, *mkfs):
        """One partition, a megabyte in, as sticks are sold."""
        volume = self.image.with_name("volume.img")
        volume.write_bytes(bytes(40 << 20))
        run(*mkfs, volume)
        self.image.write_bytes(bytes(1 << 20) + volume.read_bytes())
        run("sfdisk", "--quiet", self.image, input="2048,\n")

    def plug_into(self, board, bytes_a_second=0):
        board.qmp("human-monitor-command", **{"command-line": (
            f"drive_add 0 if=none,id=flash,format=raw,file={self.image},bps_wr={bytes_a_second}")})
        board.device_add("usb-storage", "stick", drive="flash")
        board.wait_for("sleep 1; grep -q sd /proc/partitions")

    def pull_from(self, board):
        board.device_del("stick")
        board.wait_for("sleep 1; ! grep -q sd /proc/partitions")

    def take(self, name):
        run("mcopy", "-i", self.image, "-n", f"::{name}", self.image.with_name(name))
        return self.image.with_name(name)


def wait_for_rest(board):
    board.wait_for("sleep 2; [ ! -d /run/backup ] && sleep 2 && [ ! -d /run/backup ]")


class Backups(unittest.TestCase):
    def setUp(self):
        self.card = Card("pc")
        self.addCleanup(self.card.scratch.cleanup)
        self.stick = Stick(self.card.folder)

    def test_from_one_card_to_a_new_one_by_stick(self):
        data = one_of_each_stored_file()
        self.card.put_data(data)
        self.card.put("stages/On the card.txt", STAGE)
        self.card.put("heatlock.ini", PRICED)
        with Board("pc", self.card) as board:
            board.wait_for_game()
            scores = board.scores()
            self.assertRegex(scores, "(?s)rules 2.*ABC 12340")
            self.assertIn("No spare USB stick", board.attempt(f"{BACKUP} save stick")[1])
            self.stick.plug_into(board)
            board.open_service_page("BACKUPS", "BACK UP")
            board.work_menu("ret")
            wait_for_rest(board)
            board.screenshot().save("backed up")
            saved = checksums_in(board, "/data/heatlock")
            self.assertLessEqual(set(data), set(saved))
            self.assertEqual(
                checksums(files_of(self.stick.take("heatlock-backup-1.tar.gz"), "heatlock")), saved)
            board.work_menu("down", "ret")
            board.wait_for(f"sleep 1; [ -s /boot/heatlock-backup-1.tar.gz ] && {MOUNTED_READ_ONLY}")
            wait_for_rest(board)
            run("fsck.fat", "-n", self.stick.image)
            first = self.stick.take("heatlock-backup-1.tar.gz").read_bytes()

            # A second backup, large and slow, loses its stick half-way.
            board.run("head -c 3000000 /dev/urandom >/data/heatlock/ballast")
            self.stick.pull_from(board)
            self.stick.plug_into(board, bytes_a_second=100000)
            board.run(f"{BACKUP} save stick >/run/outcome &")
            board.wait_for("sleep 1; [ -s /run/backup-drive/heatlock-backup-2.tar.gz ] && sleep 3")
            self.stick.pull_from(board)
            board.wait_for("sleep 1; grep -q ^failed /run/outcome")
        self.assertEqual(self.stick.take("heatlock-backup-1.tar.gz").read_bytes(), first)
        self.assertEqual(self.card.scores(), scores)
        self.assertLessEqual(set(data),
                             set(files_of(self.card.take("heatlock-backup-1.tar.gz"), "heatlock")))

        with Card("pc") as new, Board("pc", new) as board:
            board.wait_for_game()
            board.wait_for("sleep 1; ps | grep -q '[b]ackup watch'")
            self.stick.plug_into(board)
            board.wait_for("sleep 1; ! ps | grep -q '[b]ackup watch'")
            wait_for_rest(board)
            board.screenshot().save("backup offered")
            # The game writes its .sav files as it starts, so the comparison is of a copy.
            board.run("sed -i '/^exec/i cp -R /data/heatlock /run/at-start' /usr/libexec/game")
            self.assertNotEqual(new.take("heatlock.ini").read_bytes(), PRICED)
            board.work_menu("ret")
            board.wait_for_game(starts=2)
            self.assertEqual(board.scores(), scores)
            restored = checksums_in(board, "/run/at-start")
            del restored["totals.sav"]  # which keeps the lifetime totals from falling
            self.assertEqual(restored, saved | checksums({"stages/On the card.txt": STAGE}))
            board.run(MOUNTED_READ_ONLY)
            self.assertEqual(new.take("heatlock.ini").read_bytes(), PRICED)

    def test_each_kind_of_stick_that_the_manual_names(self):
        self.card.put_data(one_of_each_stored_file())
        with Board("pc", self.card) as board:
            board.wait_for_game()
            for mkfs in "mkfs.fat -F 32", "mkfs.exfat", "mkfs.ext4 -q":
                self.stick.partition(*mkfs.split())
                self.stick.plug_into(board)
                board.wait_for("sleep 1; grep -q 'sd.1' /proc/partitions")
                self.assertIn("done Saved", board.attempt(f"{BACKUP} save stick")[1], mkfs)
                self.assertIn("Stick 1", board.attempt(f"{BACKUP} list")[1], mkfs)
                self.stick.pull_from(board)
            # No partitions, but a table that names the whole drive again.
            self.stick.image.write_bytes(bytes(32 << 20))
            run("mkfs.fat", "--mbr=y", self.stick.image)
            self.stick.plug_into(board)
            board.wait_for("sleep 1; grep -q 'sd.1' /proc/partitions")
            board.run(f"{BACKUP} save stick")
            self.assertEqual(board.attempt(f"{BACKUP} list")[1].count("Stick 1"), 1)

    def test_power_cuts_half_way_through_a_backup_and_a_restore(self):
        data = one_of_each_stored_file() | {"ballast": random.Random(1).randbytes(3000000)}
        self.card.put_data(data)

        def cut_short(board, command):
            def written():
                return sum(drive["stats"]["wr_bytes"] for drive in board.qmp("query-blockstats"))
            board.qmp("block_set_io_throttle", device="card", bps=0, bps_rd=0, bps_wr=100000,
                      iops=0, iops_rd=0, iops_wr=0)
            before = written()
            board.run(f"{BACKUP} {command} >/run/outcome &")
            wait_until(lambda: written() > before + 500000, "a part of it to be written")
            board.run("[ ! -s /run/outcome ]")

        with Board("pc", self.card) as board:
            board.wait_for_game()
            scores = board.scores()
            board.run(f"{BACKUP} save card")
            first = self.card.take("heatlock-backup-1.tar.gz").read_bytes()
            cut_short(board, "save card")
        with Board("pc", self.card) as board:
            board.wait_for_game()
            self.assertEqual(re.findall(r"Card \d", board.attempt(f"{BACKUP} list")[1]), ["Card 1"])
            self.assertIn("done Saved", board.run(f"{BACKUP} save card"))
            cut_short(board, "restore card/heatlock-backup-1.tar.gz")
        with Board("pc", self.card) as board:
            board.wait_for_game()
            self.assertEqual(board.scores(), scores)
            self.assertLessEqual(
                checksums({name: content for name, content in data.items()
                           if not name.endswith(".sav")}).items(),
                checksums_in(board, "/data/heatlock").items())
            self.assertIn("done", board.run(f"{BACKUP} restore card/heatlock-backup-1.tar.gz"))
        self.assertEqual(self.card.take("heatlock-backup-1.tar.gz").read_bytes(), first)

    def test_restoring_keeps_what_it_replaces_and_refuses_what_is_damaged(self):
        sample = SAMPLE.read_bytes()
        self.card.put("heatlock-backup-1.tar.gz", sample)
        self.card.put("heatlock-backup-2.tar.gz", sample[:-20])
        self.card.put("Heatlock-Backup-1 (copy).tar.gz", sample)
        self.card.put_data({"stages/mine.txt": STAGE})
        with Board("pc", self.card) as board:
            board.wait_for_game()
            listing = board.run(f"{BACKUP} list; true")
            self.assertEqual(listing.count("Card 1: "), 2, listing)
            self.assertNotIn("Card 2", listing)
            self.assertIn("damaged",
                          board.attempt(f"{BACKUP} restore card/heatlock-backup-2.tar.gz")[1])
            board.run(f"{BACKUP} restore 'card/Heatlock-Backup-1 (copy).tar.gz'")
            # The power goes at the worst moment: between the two renames.
            board.run("killall -STOP heatlock supervisor; cd /data; "
                      "mv restored/card-before heatlock/card; mv heatlock replaced-1; sync; cd /")
        with Board("pc", self.card) as board:
            board.wait_for_game()
            self.assertIn("ABC 12340", board.scores())
            board.open_service_page("BACKUPS", "RESTORE")
            keys = board.keys("restore")
            keys.see("Replaced 1")
            wait_for_rest(board)
            keys.choose("Replaced 1")
            keys.choose("YES, RESTORE IT")
            board.wait_for_game(starts=2)
            board.run("ls /data/heatlock/stages/mine.txt")
            self.assertIn("ABC 12340",
                          board.run("heatlock --print-scores --data-dir /data/replaced-2"))

            board.open_service_page("SYSTEM")
            keys.choose("WRITE A REPORT")
            board.wait_for(f"sleep 1; grep -q 'asked for' /boot/heatlock-log.txt && "
                           f"{MOUNTED_READ_ONLY}")
            board.screenshot().save("system page")
        self.assertRegex(self.card.take("heatlock-log.txt").read_text(),
                         r"(?s)MODE +640x480.*SOUND +SILENT.*QEMU USB.*dmesg")


def released(version, board):
    """A card as that release made it. Its build is kept, as it never changes."""
    tree = Path(variable(board, "CACHE")) / f"release-{RELEASES[version]}"
    if not (tree / f"build/{board}/heatlock.img").exists():
        tree.mkdir(exist_ok=True)
        run("sh", "-c", 'git archive "$0" | tar -xC "$1"', RELEASES[version], tree, cwd=ROOT)
        run("make", "-C", tree, f"BOARD={board}", "image")
    return Card(board, tree / "build")


class Upgrade(unittest.TestCase):
    def test_scores_stay_and_the_file_system_is_repaired(self):
        with released("1.0.0", "qemu") as card:
            self.assertRaises(AssertionError, card.check_file_systems)
            card.put("heatlock.ini", SHORT_GAMES)
            with Board("pc", card) as board:
                board.wait_for_game()
                score = board.play_for_a_score("rocks 1 AAA")  # where fire alone led in 1.0.0

            card.unzip(BUILD / "pc/upgrade.zip", "-x", "drivers.squashfs")  # a Pi's is as small
            with Board("pc", card) as board:
                board.wait_for_game()
                self.assertIn(score, board.scores())
                self.assertRegex(board.log(), "now fits its partition")
                self.assertNotRegex(board.log(), "damaged|aside")
                board.run("grep -qx -- -1 /sys/module/usbcore/parameters/autosuspend")
                self.assertIn("done", board.run(f"{BACKUP} save card"))
                board.send("poweroff\n")
                wait_until(lambda: board.qemu.poll() is not None, "the power to go off")
            card.check_file_systems()
            self.assertIn(int(score.split()[-1]), card.scores() and card.replayed_scores())
            self.assertEqual(card.take("heatlock.ini").read_bytes(), SHORT_GAMES)

    def test_a_pi_from_1_1_0_keeps_its_scores_and_pads(self):
        pad = "../bluetooth/43:43:A1:12:1F:AC/00:11:22:33:44:55/info"
        with released("1.1.0", "pi") as card:
            card.put_data({**one_of_each_stored_file(), pad: b"[LinkKey]\n"})
            scores = card.scores()
            card.unzip(BUILD / "pi/upgrade.zip")
            self.assertIn("heatlock-radio-3b", read_config(card, MODELS["3 B"])[1])
            with Board("raspi3b", card) as board:
                board.wait_for_game()
                self.assertIn("ABC 12340", scores)
                self.assertEqual(board.scores(), scores)
                board.wait_for("sleep 3; pidof bluetoothd")
                board.run(f"grep -q LinkKey /data/heatlock/{pad}")

    def test_the_manuals_step_gives_an_old_card_a_new_ones_firmware_options(self):
        step = "[all]\ninclude heatlock-config.txt\n"
        self.assertIn(step, (ROOT / "CHANGELOG.md").read_text())
        with released("1.0.0", "pi") as old, Card("pi") as new:
            old.unzip(BUILD / "pi/upgrade.zip")
            old.put("config.txt", old.take("config.txt").read_bytes() + step.encode())
            for model in (model for model in MODELS.values() if model.board == "pi"):
                options, overlays = read_config(old, model)
                self.assertEqual(options, read_config(new, model)[0])
                self.assertCountEqual(overlays, read_config(new, model)[1])
            tree = merged_tree(old, MODELS["Zero 2 W"])
            self.assertEqual(run("fdtget", tree, labelled(tree, "usb"), "dr_mode"), "host\n")

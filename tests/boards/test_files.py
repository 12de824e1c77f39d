"""FILES, the audit and the factory reset on the booted image, by an owner with a stick alone."""

import unittest

from card import Card, run
from emulated import Board
from imitation import files_of
from test_backup import SAMPLES, STAGE, Stick, wait_for_rest
from test_boot import MOUNTED_READ_ONLY


class Files(unittest.TestCase):
    def setUp(self):
        self.card = self.enterContext(Card("pc"))
        self.card.put_data(files_of(SAMPLES / "backup-1.1.0.tar.gz", "heatlock"))
        self.card.put("stages/Broken.txt", b"heatlock stage 2\n1 dragon\n")
        self.card.put("stages/Carded.txt", STAGE)
        self.stick = Stick(self.card.folder)
        run("mcopy", "-i", self.stick.image, SAMPLES / "waves-v1.txt", "::Swarm.txt")
        run("mcopy", "-i", self.stick.image, SAMPLES / "replay-v2.replay", "::Friend.replay")
        self.board = self.enterContext(Board("pc", self.card))
        self.board.wait_for_game()
        self.stick.plug_into(self.board)
        self.keys = self.board.keys("files")

    def work(self, *rows, until):
        for row in rows:
            self.keys.choose(row)
        self.keys.see(until)
        self.board.screenshot().save(f"files {until}")

    def copy_and_delete(self):
        self.work("COPY IN", until="Stick: Swarm")
        self.work("ALL OF THEM", until="New files copied in: 2")
        self.board.run("cd /data/heatlock; ls stages/Swarm.txt replays/copied/Friend.replay")
        self.keys.back()
        self.work("STAGES AND WAVES", until="Swarm")
        self.board.work_menu("up", "up")
        self.work(until="Broken")
        self.work("Broken", "DELETE", until="for good")
        self.work("YES, DELETE IT", until="Deleted")
        self.board.run(f"[ ! -e /boot/stages/Broken.txt ] && {MOUNTED_READ_ONLY}")
        self.keys.back()
        self.work("REPLAYS", until="ROCKS")
        self.work("ROCKS", "COPY TO A USB STICK", until="Copied to the stick")
        self.assertRegex(run("mdir", "-b", "-i", self.stick.image, "::heatlock-files"),
                         r"ROCKS \d+ \w{3} rules 2\.replay")
        self.keys.back()
        self.keys.back()

    def edit_a_stage_of_the_card(self):
        self.work("STAGE EDITOR", until="NEW STAGE")
        self.keys.choose("Carded")
        self.board.run("sleep 1")
        self.board.tap("ctrl", "s")
        self.board.wait_for("sleep 1; [ -s '/data/heatlock/stages/Carded 2.txt' ]")
        self.board.work_menu("esc")
        self.keys.see("NEW STAGE")
        self.keys.back()

    def test_copying_deleting_editing_the_audit_and_a_reset(self):
        scores = self.board.scores()
        self.board.work_menu("f2")
        self.work("FILES", until="COPY IN")
        self.copy_and_delete()
        self.edit_a_stage_of_the_card()

        self.board.work_menu("f2")
        self.work("AUDIT", "WRITE THE AUDIT", "TO A USB STICK", until="The audit is")
        self.assertIn("lifetime", self.stick.take("heatlock-audit-1.csv").read_text())
        self.keys.back()
        self.keys.back()
        self.work("BACKUPS", "FACTORY RESET", until="YES, BACK UP")
        self.keys.choose("YES, BACK UP")
        self.board.wait_for_game(starts=2)
        self.assertEqual(self.board.scores(), "")
        wait_for_rest(self.board)
        self.board.run("/usr/libexec/backup restore card/heatlock-backup-1.tar.gz")
        self.board.run("killall heatlock")
        self.board.wait_for_game(starts=3)
        self.assertEqual(self.board.scores(), scores)

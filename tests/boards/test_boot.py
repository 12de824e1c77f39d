"""Each image boots into the game, plays, and stands up to what happens to cabinets."""

import random
import re
import time
import unittest

from card import Card, run
from emulated import COMPUTERS, Board
from harness import BUILD, PATIENCE, wait_until

# As Notepad saves it.
SHORT_GAMES = b"\xef\xbb\xbf[game]\r\nlives = 1\r\ncontinues = no\r\n"
MOUNTED_READ_ONLY = "grep -q ' /boot vfat ro,' /proc/mounts"


def is_lit(picture):
    return picture.colours() > 8


class Boot(unittest.TestCase):
    def play_and_pull_the_plug(self, name):
        with Card(COMPUTERS[name].board) as card:
            card.put("heatlock.ini", SHORT_GAMES)
            with Board(name, card) as board:
                board.wait_for_game()
                board.wait_for_picture(is_lit, f"{name} title")
                board.run(MOUNTED_READ_ONLY)
                self.assertEqual(board.run("ls /sys/class/net"), "lo\n")
                board.run("! pidof getty login")
                board.run("grep -q 0x16c0:0x75e1 /sys/module/usbhid/parameters/quirks")
                self.assertEqual(board.run("tr -d ' ' </dev/vcs1"), "", "console text")
                score = board.play_for_a_score()
                board.wait_for("sleep 1; ! ps | grep -q '[b]ackup watch'")

                board.run("! grep -x '[0-9]*' /sys/bus/usb/devices/*/power/autosuspend_delay_ms")
                board.run("killall -KILL heatlock")
                board.wait_for_game(starts=2)
                board.run("killall -STOP heatlock")
                board.wait_for_game(starts=3)
                self.assertIn("the game has hung", board.log())
                board.wait_for_picture(is_lit, f"{name} after a hang")
            if "heatlock-log.txt" in card.names():  # the guest has no sound card
                self.assertNotIn("did not start", card.take("heatlock-log.txt").read_text())
            self.assertIn(score, card.scores())
            self.assertIn(int(score.split()[-1]), card.replayed_scores())

    def test_raspi3b(self):
        self.play_and_pull_the_plug("raspi3b")

    def test_raspi0(self):
        self.play_and_pull_the_plug("raspi0")

    def test_raspi4b(self):
        self.play_and_pull_the_plug("raspi4b")

    def test_pi5_on_virt(self):
        self.play_and_pull_the_plug("virt")

    def test_pc_without_firmware(self):
        self.play_and_pull_the_plug("pc")

    def test_gpio_buttons_and_the_zeros_own_settings(self):
        with Card("pi-zero") as card:
            with Board("raspi0", card, header_buttons=True) as board:
                board.wait_for_game()
                board.wait_for("heatlock --list-devices | grep 'Heatlock GPIO buttons'")
                board.run("modprobe xpad")
                self.assertIn("low_bandwidth = yes", board.run("heatlock --print-config"))


class Mishaps(unittest.TestCase):
    """On the PC, which boots fastest and has the same root file system as the Pis."""

    def setUp(self):
        self.card = Card("pc")
        self.addCleanup(self.card.scratch.cleanup)

    def test_a_score_survives_power_cuts_during_saves_and_an_upgrade(self):
        self.card.put("heatlock.ini", SHORT_GAMES)
        with Board("pc", self.card) as board:
            board.wait_for_game()
            score = board.play_for_a_score()

        # Each coin is saved. On a slow card one save runs into the next.
        settings = SHORT_GAMES + b"[cabinet]\r\nfree_play = no\r\n"
        self.card.put("heatlock.ini", settings)
        chance = random.Random(1)
        for _ in range(5):
            with Board("pc", self.card, arguments=["-set", "drive.card.iops_wr=10"]) as board:
                board.wait_for_game()
                self.assertIn(score, board.scores())
                writes = board.writes()
                for _ in range(chance.randrange(3, 8)):
                    board.press("5")
                wait_until(lambda: board.press("5") or board.writes() > writes, "a save")
                time.sleep(chance.uniform(0, 0.4))

        self.card.put("initramfs", b"the old version")
        self.card.unzip(BUILD / "pc/upgrade.zip")
        self.assertEqual(self.card.take("heatlock.ini").read_bytes(), settings)
        with Board("pc", self.card) as board:
            board.wait_for_game()
            self.assertIn(score, board.scores())
            self.assertNotRegex(board.log(), "damaged|aside")

    def log_on_the_card(self, board):
        board.wait_for(f"[ -s /boot/heatlock-log.txt ] && {MOUNTED_READ_ONLY}")
        return self.card.take("heatlock-log.txt").read_text()

    def test_a_game_that_cannot_start_leaves_a_log(self):
        files = {"break": "#!/bin/sh\nrm /lib/libdrm*\nexec /init\n"}
        with Board("pc", self.card, files=files, then="/probe/break") as board:
            self.assertRegex(self.log_on_the_card(board), "(?s)ended before.*libdrm")
            board.wait_for("grep -q 'ended before.*libdrm' /dev/vcs1")
            board.wait_for_picture(lambda picture: picture.colours() > 1, "failure on the console")

    def test_no_screen_leaves_a_log_and_the_game_waits_for_one(self):
        files = {"hide": "#!/bin/sh\nmv /lib/modules/*/kernel/drivers/gpu /\nexec /init\n"}
        with Board("pc", self.card, files=files, then="/probe/hide") as board:
            self.assertIn("found no screen", self.log_on_the_card(board))
            board.run("mv /gpu /lib/modules/*/kernel/drivers && modprobe virtio-gpu")
            board.wait_for_game()
            self.assertNotRegex(board.log(), "hung|died|ended")

    def test_a_game_without_sound_or_controls_leaves_a_log(self):
        with Board("pc", self.card) as board:
            board.device_del("keyboard")
            self.assertRegex(self.log_on_the_card(board),
                             "^Heatlock started.*No sound.*No controller")

    def test_a_ruined_data_partition_and_bad_settings_do_not_stop_play(self):
        self.card.put("heatlock.ini", b"[game]\nlives = many\n")
        with open(self.card.image, "r+b") as image:
            image.seek(self.card.data_start)
            image.write(bytes(4096))
        with Board("pc", self.card) as board:
            board.wait_for_game()
            board.wait_for_picture(is_lit, "ruined data and bad settings")
            self.assertIn("Scores will not be kept", self.log_on_the_card(board))

    def test_a_processor_whose_driver_loads_late_is_set_to_full_speed(self):
        """QEMU's processors have one speed, so a file stands in for the kernel's."""
        policies = "/sys/devices/system/cpu/cpufreq"
        files = {"late": f"""#!/bin/sh
            (until grep -qs ' /data ext4' /proc/mounts; do sleep 1; done; sleep 3
             mount -t tmpfs none {policies} && mkdir {policies}/policy0
             echo schedutil >{policies}/policy0/scaling_governor) &
            exec /init
            """}
        with Board("pc", self.card, files=files, then="/probe/late") as board:
            board.wait_for(f"sleep 1; grep -x performance {policies}/policy0/scaling_governor")

    def test_the_watchdog_resets_a_board_whose_supervisor_stops(self):
        with Board("pc", self.card) as board:
            board.wait_for_game()
            board.run("sleep 40")  # longer than the watchdog's 30 seconds
            board.run("killall -STOP supervisor")
            self.assertEqual(board.qemu.wait(PATIENCE), 0)

    def test_a_mouse_plugged_in_later_works_and_power_off_is_clean(self):
        with Board("pc", self.card) as board:
            board.wait_for_game()
            board.device_add("usb-mouse", "mouse")
            board.wait_for("heatlock --list-devices | grep -i 'QEMU USB Mouse'")
            command = re.search(r"power_off_command = (.+)", board.run("heatlock --print-config"))
            board.send(command[1] + "\n")
            self.assertEqual(board.qemu.wait(PATIENCE), 0)
        self.assertNotIn("needs_recovery", run("dumpe2fs", "-h", self.card.data_partition()))

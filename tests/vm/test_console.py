"""Sharing the machine: the text console, other terminals, other users and changing screens."""

import socket
import struct
import tempfile
import unittest

from harness import HERTZ, Guest, Monitor, monitor_at_hertz, wait_until
from sights import is_game

CONNECTOR = "/sys/class/drm/card0-Virtual-1"
KIOSK = "--config /etc/kiosk.ini"
CARD = "bochs-display,id=first,xres=640,yres=480"


class InAGuest(unittest.TestCase):
    @classmethod
    def boot(cls, **options):
        cls.guest = Guest(files={"/etc/kiosk.ini": b"[cabinet]\nkiosk = yes\n"},
                          monitor=monitor_at_hertz((640, 480), (800, 600)), **options)
        cls.addClassCleanup(cls.guest.close)

    def start(self, command, **where):
        process = self.guest.start(command, **where)
        self.addCleanup(process.stop)
        return process

    def see_game(self, size=(640, 480), **which):
        self.guest.wait_for_picture(lambda picture: picture.size == size and is_game(picture),
                                    f"{self._testMethodName} game", **which)

    def hear(self, game, words):
        wait_until(lambda: words in game.stderr(), repr(words))


class Console(InAGuest):
    @classmethod
    def setUpClass(cls):
        cls.boot(modules=["bochs"], devices=[CARD])
        cls.guest.admit_player()

    def setUp(self):
        self.guest.run("chvt 1")
        self.write_on(1)

    def write_on(self, terminal):
        """Shows that a terminal is in text mode and on the screen: blank, and then not."""
        self.guest.run(rf"printf '\033c' >/dev/tty{terminal}")
        self.guest.wait_for_picture(lambda picture: not any(picture.rgb), "a blank console")
        self.guest.run(f"echo this is tty{terminal} >/dev/tty{terminal}")
        self.guest.wait_for_picture(lambda picture: any(picture.rgb) and not is_game(picture),
                                    "text on the console")

    def assert_hears_only_what_is_typed_now(self, reader):
        for key in "o", "k", "ret":
            self.guest.tap(key)
        wait_until(lambda: "ok\n" in reader.stdout(), "the terminal to hear the keyboard")
        self.assertEqual(reader.stdout(), "ok\n")

    def play(self, flags="", **where):
        game = self.start(f"heatlock --stats {flags}", **where)
        self.see_game()
        return game

    def on_show(self):
        return self.guest.run("cat /sys/class/tty/tty0/active").strip()

    def test_the_console_returns_after_any_signal_that_can_be_caught(self):
        for signal, status in ("TERM", 0), ("INT", 0), ("HUP", 0), ("SEGV", 139), ("ABRT", 134):
            with self.subTest(signal):
                self.assertEqual(self.play("--mode 640x480", terminal=1).stop(signal), status)
                self.write_on(1)

    def test_a_crash_restores_the_mode_while_another_program_has_the_card_open(self):
        game = self.start("heatlock --mode 800x600", terminal=1)
        self.see_game((800, 600))
        other = self.start("sh -c 'exec sleep 1000 </dev/dri/card0'")  # as logind does
        wait_until(lambda: other.has_open("card0"), "the other program to open the card")
        game.stop("SEGV")
        self.write_on(1)
        self.assertEqual(self.guest.screenshot().size, (640, 480))

    def test_quitting_from_the_menu_leaves_no_keys_for_the_shell(self):
        shell = self.start("sh -c 'heatlock --game rocks && echo quit >&2; exec cat'", terminal=1)
        self.see_game()
        for key in "z", "x", "p", "up", "ret":
            self.guest.tap(key)
            self.guest.run("sleep 0.5")
        self.hear(shell, "quit")
        self.assert_hears_only_what_is_typed_now(shell)
        self.write_on(1)

    def test_over_ssh_it_covers_the_terminal_on_show_and_hides_the_keys_from_it(self):
        for user in None, "player":
            with self.subTest(user):
                reader = self.start("cat", terminal=1)
                game = self.play("--game rocks", user=user)
                self.guest.run("echo a message >/dev/tty1")
                for key in "z", "x", "z":
                    self.guest.tap(key)
                self.guest.run("sleep 0.5")
                self.assertTrue(is_game(self.guest.screenshot()))
                self.assertEqual(game.stop(), 0)
                self.assertGreater(game.stats()["shots"], 0)
                self.assert_hears_only_what_is_typed_now(reader)
                reader.stop()
                self.write_on(1)

    def test_after_kill_9_the_keyboard_works_and_another_run_cures_the_picture(self):
        reader = self.start("cat", terminal=1)
        self.play().stop("KILL")
        self.assert_hears_only_what_is_typed_now(reader)
        self.guest.run("heatlock --ticks 1")
        self.write_on(1)

    def test_the_console_returns_after_a_logout(self):
        shell = self.start("sh -c 'heatlock; :'", terminal=1)
        self.see_game()
        shell.stop("KILL")  # the kernel hangs the terminal up
        self.guest.wait_for("! pidof heatlock")
        self.write_on(1)

    def test_ctrl_alt_fn_switches_away_and_back_to_a_paused_game(self):
        reader = self.start("cat", terminal=2)
        game = self.play("--game rocks", terminal=1, user="player")
        self.guest.tap("ctrl", "alt", "f2")
        self.write_on(2)
        self.assert_hears_only_what_is_typed_now(reader)
        self.assertIn("used as the screen", self.guest.run("heatlock --list-devices"))
        self.guest.tap("ctrl", "alt", "f1")
        self.see_game()
        self.assertEqual(game.stop(), 0)
        self.assertEqual(game.stats()["screen"], "pause")

    def test_started_on_a_hidden_terminal_it_brings_that_forward(self):
        self.play(terminal=3)
        wait_until(lambda: self.on_show() == "tty3", "tty3")

    def test_a_kiosk_refuses_to_switch(self):
        self.play(KIOSK, terminal=1)
        self.guest.tap("ctrl", "alt", "f2")
        self.guest.attempt("timeout 2 chvt 2")
        self.assertEqual(self.on_show(), "tty1")
        self.see_game()

    def assert_refused(self, flags, message, **where):
        game = self.start(f"heatlock {flags}", **where)
        self.assertEqual(game.wait(), 1)
        self.assertRegex(game.stderr(), message)

    def test_refusals_name_the_cause_and_the_cure(self):
        self.assert_refused("", "card0: permission denied.*usermod -aG video", user="stranger")
        self.assert_refused("--card /dev/dri/card7", "card7: there is no such.*--list-devices")
        self.play(terminal=1)
        self.assert_refused("", "card0: another program.*heatlock-window")
        self.see_game()


class OddScreens(InAGuest):
    def test_a_screen_gets_its_own_shape_before_60_hz(self):
        type(self).guest = Guest(modules=["bochs"], devices=["bochs-display,vgamem=64M"], usb=(),
                                 files={"/lib/firmware/monitor.edid": b""},
                                 kernel_arguments="drm.edid_firmware=monitor.edid")
        self.addCleanup(self.guest.close)
        for monitor in (Monitor(62, (480, 800), (1920, 1080, 60)),
                        Monitor(50, (1280, 720), (640, 480, 60)),
                        Monitor(60, (2560, 1080), (1920, 1080))):
            self.guest.replace_monitor(monitor)
            # This driver reads the EDID only as it takes the card.
            self.guest.run("(cd /sys/bus/pci/drivers/bochs* && card=$(echo 0000:*) && "
                           "echo $card >unbind && echo $card >bind)")
            game = self.start("heatlock --game rocks")
            self.see_game(monitor.sizes[0])
            game.stop()


class ChangingScreens(InAGuest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.vnc = f"{folder.name}/vnc"
        cls.boot(spare_modules=["bochs", "virtio_pci", "virtio-gpu"],
                 devices=[CARD, "virtio-gpu-pci,id=second,xres=1024,yres=768"],
                 arguments=["-vnc", f"unix:{cls.vnc},display=second"], usb=[])

    def plug(self, status):
        """Forcing a connector's status sends no event, as a real plug would."""
        self.guest.run(f"echo {status} >{CONNECTOR}/status; "
                       "echo change >/sys/class/drm/card0/uevent")

    def name_monitor(self, size):
        """At a chosen rate, the guest's kernel takes our word for the monitor and not QEMU's."""
        if HERTZ:
            self.guest.replace_monitor(monitor_at_hertz(size))

    def swap_monitor(self, width, height):
        """A VNC viewer's request to resize gives virtio-gpu a new monitor, and a real event."""
        self.name_monitor((width, height))
        viewer = socket.socket(socket.AF_UNIX)
        self.addCleanup(viewer.close)
        viewer.connect(self.vnc)
        no_password, shared, set_desktop_size = 1, 1, 251
        viewer.sendall(b"RFB 003.008\n" + struct.pack(
            ">BB BxHHBx IHHHHI", no_password, shared,
            set_desktop_size, width, height, 1, 0, 0, 0, width, height, 0))

    def test_one_kiosk_game_outlives_every_change_of_screen(self):
        guest = self.guest
        self.assertRegex(guest.attempt("heatlock")[1], "no graphics card.*vc4-kms-v3d")
        game = self.start(f"heatlock --stats --game rocks --bot expert {KIOSK}", terminal=1)
        self.hear(game, "waiting for a screen: no graphics card")
        guest.run("modprobe bochs")
        self.see_game(device="first")

        self.plug("off")
        self.hear(game, "no screen is connected")
        self.plug("detect")
        wait_until(lambda: game.has_open("card0"), "the game to open the card again")
        self.see_game(device="first")

        guest.run("echo 1 >/sys/class/drm/card0/device/remove")
        self.name_monitor((1024, 768))
        guest.run("modprobe virtio_pci; modprobe virtio-gpu")
        self.see_game((1024, 768), device="second")
        self.swap_monitor(800, 600)
        self.see_game((800, 600), device="second")
        still = guest.screenshot(device="second")
        guest.wait_for_picture(lambda picture: picture != still, "play goes on", device="second")
        self.assertEqual(game.stop(), 0)
        self.assertEqual(game.stats()["canvas"], "400x300")

"""Rocks and the Range, played through USB on each of QEMU's cards by a user who is not root."""

import math
import re
import unittest

from harness import BUILD, HERTZ, Guest, monitor_at_hertz
from playing import turn_and_fire
from sights import fragments_near, is_game, range_dot

# The guest's clock counts its instructions, so a busy host does not make it a slow computer.
STEADY_CLOCK = ["-icount", "shift=2"]


class OnACard:
    extras = {}
    hertz = HERTZ or 60

    @classmethod
    def setUpClass(cls):
        cls.guest = Guest(cls.modules, devices=cls.devices, arguments=STEADY_CLOCK + cls.arguments,
                          files={"/lib/count.so": BUILD / "count_allocations.so", **cls.extras},
                          monitor=monitor_at_hertz(tuple(map(int, cls.mode.split("x")))))
        cls.addClassCleanup(cls.guest.close)
        cls.guest.admit_player()

    def start(self, flags):
        game = self.guest.start(f"heatlock --stats --seed 1 --mode {self.mode} {flags}",
                                terminal=1, user="player")
        self.addCleanup(game.stop)
        return game

    def test_the_ship_turns_and_fires(self):
        game = self.start("--game rocks")
        turn_and_fire(self.guest, self.name)
        self.assertEqual("%dx%d" % self.guest.screenshot().size, self.mode)
        planes = self.guest.run("mount -t debugfs none /sys/kernel/debug; "
                                "cat /sys/kernel/debug/dri/0/state")
        self.assertRegex(planes, rf"allocated by = heatlock\s+refcount=\d+\s+format={self.format}")
        self.assertEqual(game.stop(), 0)
        self.assertGreater(game.stats()["shots"], 0)
        self.assertEqual(game.stderr(), "")

    def test_the_dot_follows_the_mouse_and_a_missile_bursts_on_it(self):
        game, guest = self.start("--game range"), self.guest
        guest.wait_for_picture(lambda picture: is_game(picture) and range_dot(picture),
                               f"{self.name} range")

        def steer_to(x, y):
            def arrived(picture):
                dot = range_dot(picture)
                if math.dist(dot, (x, y)) < 12:
                    return True
                guest.move_mouse(*(max(-12, min(12, round(goal - at)))
                                   for goal, at in zip((x, y), dot)))
                return False
            return guest.wait_for_picture(arrived, f"{self.name} dot at {x} {y}")
        steer_to(150, 70)
        self.assertEqual(fragments_near(steer_to(70, 130), 70, 130), 0)

        def has_burst(picture):
            guest.button("left")
            guest.button("left", down=False)
            return fragments_near(picture, 70, 130) > 5
        guest.wait_for_picture(has_burst, f"{self.name} missile burst")
        self.assertEqual(game.stop(), 0)
        self.assertGreater(game.stats()["score"], 0)

    def play_unattended(self, ticks):
        output = self.guest.run(
            f"time -v env LD_PRELOAD=/lib/count.so heatlock --game rocks --bot expert --seed 1 "
            f"--mode {self.mode} --ticks {ticks} --stats --data-dir $(mktemp -d)")
        return {name: float(value) for name, value in
                re.findall(r'([A-Za-z][\w ()]*)"?: ([\d.]+)', output)}

    def test_a_long_game_keeps_time_sleeps_and_allocates_no_more_than_a_short_one(self):
        short, long = self.play_unattended(120), self.play_unattended(720)
        self.assertGreater(short["allocations"], 0)
        self.assertEqual(long["allocations"], short["allocations"])

        def extra(name):
            return long[name] - short[name]
        self.assertAlmostEqual(extra("ticks") / extra("seconds"), 60, delta=1)
        frames_at_most = extra("ticks") * min(self.hertz, 60) / 60
        self.assertGreater(extra("frames"), frames_at_most * 0.8)
        self.assertLess(extra("frames"), frames_at_most * 1.1)
        busy = extra("User time (seconds)") + extra("System time (seconds)")
        self.assertLess(busy, extra("seconds") / 2)


class Bochs(OnACard, unittest.TestCase):
    """Page flips that complete at once. This one has a sound card too."""
    name, mode, format = "bochs", "1280x720", "XR24"
    modules = ["bochs", "snd-hda-codec-generic", "snd-hda-intel"]
    devices = ["bochs-display,xres=1280,yres=720", "intel-hda", "hda-output,audiodev=nowhere"]
    arguments = ["-audiodev", "none,id=nowhere"]
    extras = {"/usr/share/alsa": "/usr/share/alsa"}

    def test_the_sound_card_is_among_the_devices_in_use(self):
        self.start("--game rocks")
        self.guest.wait_for("grep RUNNING /proc/asound/card0/pcm0p/sub0/status")


class Virtio(OnACard, unittest.TestCase):
    """Uploads of what changed."""
    name, mode, format = "virtio", "1024x768", "XR24"
    modules, devices, arguments = ["virtio_pci", "virtio-gpu"], ["virtio-gpu-pci"], []


class Cirrus(OnACard, unittest.TestCase):
    """Uploads in RGB565."""
    name, mode, format = "cirrus", "640x480", "RG16"
    hertz = 60  # its driver reads no EDID
    modules, devices, arguments = ["cirrus-qemu" if HERTZ else "cirrus"], ["cirrus-vga"], []

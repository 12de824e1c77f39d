"""A real X server with heatlock-window on it, and hands to work that."""

import json
import os
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from harness import BUILD, PATIENCE, ROOT, Picture, wait_until
from harness.picture import Screen
from newcomer import Buttons, Fingers, Mouse

DESKTOP_SIZE = (1280, 720)
PLUG, BUTTON, AXIS, FINGER = range(4)  # see sdl_hands.c
PAD_BUTTONS = {"fire": 0, "missile": 1, "flare": 2, "pause": 6,
               "up": 11, "down": 12, "left": 13, "right": 14}
KEYS = {"fire": "z", "missile": "x", "flare": "c", "pause": "Escape", "ret": "Return",
        "esc": "Escape", "spc": "space", "pgup": "Prior", "up": "Up", "down": "Down",
        "left": "Left", "right": "Right"}


class Desktop(Screen, unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)
        os.mkfifo(self.home / "hands")
        self.orders = os.open(self.home / "hands", os.O_RDWR)
        self.addCleanup(os.close, self.orders)
        self.environment = {"PATH": os.environ["PATH"], "HOME": home.name,
                            "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_DRIVER": "software",
                            "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        server = self.start("Xvfb", "-displayfd", 1, "-noreset", "-nolisten", "tcp", "-fbdir",
                            self.home, "-screen", 0, "%dx%dx24" % DESKTOP_SIZE)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        self.window_manager = self.start("openbox", "--startup", "echo ready")
        self.window_manager.stdout.readline()
        self.xdotool("mousemove", 0, 0)  # out of the window, where it would steer

    def start(self, *command):
        process = subprocess.Popen(list(map(str, command)), env=self.environment, cwd=ROOT,
                                   text=True, stdout=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.environment, text=True,
                              capture_output=True, timeout=PATIENCE).stdout.strip()

    def play(self, *command):
        self.game = self.start(*command)
        self.window = wait_until(lambda: self.xdotool("search", "--onlyvisible", "--name",
                                                      "^Heatlock$"), "the window")
        wait_until(lambda: self.xdotool("getwindowfocus") == self.window, "the focus")

    def close_window(self):
        subprocess.run(["wmctrl", "-i", "-c", self.window], env=self.environment, check=True)
        self.assertEqual(self.game.wait(PATIENCE), 0)
        return json.loads(self.game.stdout.read().splitlines()[-1])

    def key(self, name, down=True):
        self.xdotool("keydown" if down else "keyup", KEYS.get(name, name))

    def tap(self, *names):
        self.xdotool("key", "+".join(KEYS.get(name, name) for name in names))

    def screenshot(self):
        """The window's part of the desktop, which Xvfb keeps in an XWD file."""
        facts = subprocess.check_output(["xwininfo", "-id", self.window], env=self.environment,
                                        text=True)
        x, y, width, height = (int(line.split()[-1]) for line in facts.splitlines()
                               if line.strip().startswith(("Absolute", "Width", "Height")))
        dump = (self.home / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">20I", dump)
        pixels = dump[header[0] + 12 * header[19]:]  # past the header and the colour map
        rgb = bytearray(len(pixels) // 4 * 3)
        rgb[0::3], rgb[1::3], rgb[2::3] = pixels[2::4], pixels[1::4], pixels[0::4]
        return Picture(*DESKTOP_SIZE, bytes(rgb)).crop(x, y, width, height)

    def switch_on(self, *flags, settings="", canvas=(320, 240), saved=None):
        self.screen, self.canvas = self, canvas
        (self.home / "heatlock.ini").write_text(settings)
        if saved:
            (self.home / "heatlock2.sav").write_bytes(saved)
        self.play("env", f"LD_PRELOAD={BUILD}/sdl_hands.so", f"HANDS={self.home}/hands",
                  BUILD / "heatlock-window", "--data-dir", self.home, "--seed", 1, "--stats",
                  "--config", self.home / "heatlock.ini", *flags)
        size = 2 * canvas[0], 2 * canvas[1]
        self.xdotool("windowsize", self.window, *size)
        self.wait_for_picture(lambda picture: picture.size == size, "window sized")

    def switch_off(self):
        return self.close_window()

    def rest(self, seconds):
        time.sleep(seconds)

    def scores(self):
        return subprocess.check_output([BUILD / "heatlock", "--print-scores", "--data-dir",
                                        self.home], text=True)

    def read(self, name):
        return (self.home / name).read_text()

    def order(self, *numbers):
        os.write(self.orders, struct.pack("4i", *numbers, *[0] * (4 - len(numbers))))

    def keys(self):
        return Buttons(self, "window keys", self.tap)

    def mouse(self):
        numbers = {"left": 1, "middle": 2, "right": 3, "wheel-up": 4, "wheel-down": 5}
        return Mouse(self, "window mouse",
                     lambda x, y: self.xdotool("mousemove", "--window", self.window, 2 * x, 2 * y),
                     lambda name, down: self.xdotool("mousedown" if down else "mouseup",
                                                     numbers[name]))

    def fingers(self):
        def touch(finger, *at):
            place = [int((along + 0.5) * 10000 / side) for along, side in zip(at, self.canvas)]
            self.order(FINGER, finger, *place or [-1])
        return Fingers(self, "window touch", touch)

    def pad(self):
        def press(action):
            self.order(BUTTON, PAD_BUTTONS[action], 1)
            self.order(BUTTON, PAD_BUTTONS[action], 0)
        self.order(PLUG)
        return Buttons(self, "window pad", press)

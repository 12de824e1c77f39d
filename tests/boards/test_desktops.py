"""What heatlock-window asks of a desktop: an X server with a window manager, and Wayland."""

import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import BUILD, PATIENCE, wait_until

WINDOW = BUILD / "heatlock-window"


class Desktops(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)
        self.environment = {"PATH": os.environ["PATH"], "HOME": home.name,
                            "XDG_RUNTIME_DIR": home.name, "SDL_AUDIODRIVER": "dummy",
                            "SDL_RENDER_DRIVER": "software"}
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp")
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()

    def start(self, *command, **options):
        process = subprocess.Popen(command, env=self.environment, text=True,
                                   stdout=subprocess.PIPE, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def ask(self, *command):
        return subprocess.run(command, env=self.environment, text=True, capture_output=True,
                              timeout=PATIENCE).stdout.strip()

    def test_keys_pass_no_input_method_and_the_compositor_stays_on(self):
        self.start("openbox", "--startup", "echo ready").stdout.readline()
        events = self.home / "events.txt"
        self.environment["SDL_EVENT_LOGGING"] = "1"
        with events.open("w") as log:
            self.start(WINDOW, stderr=log)
        window = wait_until(lambda: self.ask("xdotool", "search", "--onlyvisible", "--name",
                                             "^Heatlock$"), "the window")
        properties = self.ask("xprop", "-id", window)
        self.assertIn("_NET_WM_NAME", properties)
        self.assertNotIn("_NET_WM_BYPASS_COMPOSITOR", properties)

        def type_until_heard():
            heard = len(events.read_text())
            wait_until(lambda: self.ask("xdotool", "key", "q") or
                       events.read_text()[heard:].count("SDL_KEYUP") > 5, "the keys")
            return events.read_text()[heard:]
        type_until_heard()  # by when the game has begun to poll
        self.assertNotIn("SDL_TEXTINPUT", type_until_heard())

    def test_a_high_dpi_screen_gets_every_pixel(self):
        # Headless, Weston has no seat, and SDL 2.26 crashes without one.
        self.start("weston", "--backend=x11-backend.so", "--use-pixman", "--scale=2",
                   "--socket=desktop", "--no-config", "--log=/dev/null", stderr=subprocess.DEVNULL)
        wait_until((self.home / "desktop").exists, "Weston")
        del self.environment["DISPLAY"]
        self.environment["WAYLAND_DISPLAY"] = "desktop"
        del self.environment["SDL_RENDER_DRIVER"]  # the software one ignores the scale
        picture = self.home / "window.png"
        self.ask(WINDOW, "--mode", "480x270", "--ticks", "60", "--screenshot", picture)
        self.assertEqual(struct.unpack(">16x2I", picture.read_bytes()[:24]), (960, 540))

"""What heatlock-window asks of a desktop: an X server with a window manager, and Wayland."""

import json
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import BUILD, PATIENCE, ROOT, wait_until

WINDOW = BUILD / "heatlock-window"
PACKAGES = BUILD / "pc/heatlock.deb", BUILD / "pc/heatlock-desktop.deb"

# In a new Debian. Each file is opened by the command in the menu's entry.
INSTALL_AND_PLAY = """
apt-get install -qq --no-install-recommends /tmp/heatlock.deb >&2
if dpkg --list | grep sdl; then exit 1; fi
/usr/games/heatlock --headless --game raid --bot expert --ticks 300 --record /tmp/a.replay --stats
test -s /usr/share/doc/heatlock/docs/stages.md
apt-get install -qq --no-install-recommends /tmp/heatlock-desktop.deb >&2
open() {
    eval "$(sed -n 's/^Exec=//p' /usr/share/applications/*.desktop | sed "s|%f|$1|")" --stats
}
open /tmp/a.replay
printf 'heatlock stage 2\\n99 gem\\n' >/tmp/stage.txt
open '/tmp/stage.txt --ticks 900'
"""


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

    def test_both_packages_play_in_a_clean_debian(self):
        self.start("openbox", "--startup", "echo ready").stdout.readline()
        self.environment = {**os.environ, **self.environment, "SCRIPT": INSTALL_AND_PLAY}
        debian = self.start(
            "mmdebstrap", "--quiet", "--variant=apt", "--architectures=amd64", "--format=null",
            *[f"--customize-hook=copy-in {package} /tmp" for package in PACKAGES],
            f'--customize-hook=chroot "$1" env HOME=/root sh -ec "$SCRIPT" >{self.home}/stats',
            "bookworm", "-", self.ask(ROOT / "boards/scripts/mirror"))
        while debian.poll() is None:
            self.ask("xdotool", "keydown", "z", "sleep", "0.5", "keyup", "z")
        self.assertEqual(debian.returncode, 0)
        recorded, watched, played = map(json.loads, (self.home / "stats").read_text().splitlines())
        self.assertEqual(watched["hash"], recorded["hash"])
        self.assertTrue(played["game"] == "raid" and played["shots"] > 0, played)

    def test_the_desktop_files_are_valid_and_claim_only_our_files(self):
        subprocess.check_call(["dpkg-deb", "--extract", PACKAGES[1], self.home])
        share = self.home / "usr/share"
        self.assertEqual(subprocess.check_output(
            ["desktop-file-validate", *share.glob("applications/*")]), b"")
        subprocess.check_output(["appstreamcli", "validate", "--no-net", *share.glob("metainfo/*")])

        self.environment["XDG_DATA_DIRS"] = f"{share}:/usr/share"
        self.ask("update-mime-database", share / "mime")
        (self.home / "notes.txt").write_text("# Notes\nNot a heatlock stage at all.\n")
        (self.home / "mine.txt").write_text("# Mine\nheatlock stage 2\n")
        for path, kind in {ROOT / "tests/samples/replay-v2.replay": "application/x-heatlock-replay",
                           ROOT / "assets/stages/1-coast.txt": "text/x-heatlock-stage",
                           self.home / "mine.txt": "text/x-heatlock-stage",
                           self.home / "notes.txt": "text/plain"}.items():
            self.assertIn(f"content-type: {kind}", self.ask("gio", "info", path))

"""heatlock-window on a real X server, and how `make run` chooses its screen."""

import json
import os
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import BUILD, PATIENCE, ROOT, Picture, wait_until
from harness.picture import Screen
from newcomer import SETTINGS, Buttons, Pointer, has_sight
from playing import turn_and_fire
from sights import is_game, ship_heading

DESKTOP_SIZE = (1280, 720)


class OnADesktop(Screen, unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)
        self.environment = {"PATH": os.environ["PATH"], "HOME": home.name,
                            "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_DRIVER": "software"}
        server = self.start("Xvfb", "-displayfd", 1, "-noreset", "-nolisten", "tcp", "-fbdir",
                            self.home, "-screen", 0, "%dx%dx24" % DESKTOP_SIZE)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        self.start("openbox", "--startup", "echo ready").stdout.readline()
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

    def play_rocks(self):
        self.play(BUILD / "heatlock-window", "--game", "rocks", "--seed", 1, "--stats")

    def close_window(self):
        subprocess.run(["wmctrl", "-i", "-c", self.window], env=self.environment, check=True)
        self.assertEqual(self.game.wait(PATIENCE), 0)
        return json.loads(self.game.stdout.read().splitlines()[-1])

    def tap(self, name):
        self.xdotool("key", {"right": "Right"}.get(name, name))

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

    def test_the_ship_turns_and_fires(self):
        self.play_rocks()
        turn_and_fire(self, "window")
        self.assertGreater(self.close_window()["shots"], 0)

    def test_the_picture_follows_a_resize_and_full_screen(self):
        def see(size, scale, what):
            def is_drawn_at_scale(picture):
                return picture.size == size and is_game(picture) and all(
                    picture.row(y) == picture.row(y + scale - 1) for y in range(0, size[1], scale))
            self.wait_for_picture(is_drawn_at_scale, what)
        self.play_rocks()
        self.xdotool("windowsize", self.window, 640, 480)
        see((640, 480), 2, "window resized")
        self.tap("F11")
        see(DESKTOP_SIZE, 3, "window full screen")
        self.tap("F11")
        see((640, 480), 2, "window restored")
        self.assertEqual(self.close_window()["canvas"], "320x240")

    def test_losing_the_focus_pauses(self):
        self.play_rocks()
        self.wait_for_picture(ship_heading, "window in focus")
        self.start("xmessage", "another window")
        wait_until(lambda: self.xdotool("getwindowfocus") != self.window, "the focus to move")
        self.assertEqual(self.close_window()["screen"], "pause")

    def test_the_title_tune_reaches_the_desktops_sound(self):
        heard = self.home / "sound.raw"
        self.environment.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))
        self.play(BUILD / "heatlock-window", "--stats")
        wait_until(lambda: heard.exists() and len(set(heard.read_bytes()[1::2])) > 16, "a tune")
        self.close_window()

    def test_the_editor_places_with_the_mouse_and_saves(self):
        def do(*words):
            self.xdotool(*words, "sleep", 0.3)

        self.play(BUILD / "heatlock-window", "--data-dir", self.home, "--stats")
        self.wait_for_picture(is_game, "window before the editor")
        for key in "z x Up Up Up z z Return".split():  # no lesson; editor, new stage, its name
            do("key", key)
        width, height = self.screenshot().size
        do("mousemove", "--window", self.window, width // 2, height // 2)
        do("click", 1)
        do("key", "ctrl+s")
        self.wait_for_picture(is_game, "window editor")
        stage = self.home / "stages/My stage 1.txt"
        wait_until(lambda: stage.exists() and "drone" in stage.read_text(), "the saved stage")
        self.assertEqual(self.close_window()["screen"], "editor")

    def switch_on(self, *flags, settings=""):
        (self.home / "heatlock.ini").write_text(settings)
        self.play(BUILD / "heatlock-window", "--data-dir", self.home, "--seed", 1, "--stats",
                  "--config", self.home / "heatlock.ini", *flags)
        self.xdotool("windowsize", self.window, 640, 480)
        self.wait_for_picture(lambda picture: picture.size == (640, 480), "window small")

    def keys(self):
        names = {"fire": "z", "missile": "x", "pause": "Escape"}
        return Buttons(self, "window keys",
                       lambda action: self.xdotool("key", names.get(action, action.title())))

    def scores(self):
        return subprocess.check_output([BUILD / "heatlock", "--print-scores", "--data-dir",
                                        self.home], text=True)

    def test_a_newcomer_takes_the_lesson_and_it_follows_them_to_w_a_s_d(self):
        self.switch_on()
        keys = self.keys()
        keys.see("KEYS, PAD")
        self.tap("Return")
        keys.see("The lesson takes")
        self.tap("Return")
        keys.see("ARROWS")
        self.xdotool("key", "w", "a", "s", "d", "j")
        keys.see("WASD")
        self.tap("Escape")
        keys.choose("CONTROLS")
        keys.see("Hold missile")
        stats = self.close_window()
        self.assertEqual((stats["game"], stats["shots"]), ("lesson", 1))

    def test_initials_are_typed_after_the_results_and_offered_next_time(self):
        self.switch_on("--game", "evade", "--rules", 1, settings=SETTINGS)
        keys = self.keys()
        keys.choose("PLAY AGAIN")
        keys.see("TYPE, THEN ENTER")
        self.xdotool("key", "--delay", 100, "d", "o", "BackSpace", "a", "n", "Return")
        keys.choose("END GAME")
        keys.see("ENTER KEEPS THESE")
        self.tap("Return")
        wait_until(lambda: self.scores().count(" DAN ") == 2, "both scores to be signed")

    def test_a_mouse_alone_sees_the_hangar_flies_rocks_and_pauses(self):
        def point(x, y):
            self.xdotool("mousemove", "--window", self.window, 2 * x, 2 * y)

        self.switch_on()
        mouse = Pointer(self, "window mouse", lambda *at: (point(*at), self.xdotool("click", 1)))
        mouse.choose("KEYS, PAD")
        mouse.choose("NO THANKS")
        mouse.choose("HANGAR")
        mouse.choose("BACK")
        mouse.choose("ROCKS")
        mouse.see("RIGHT CLICK")
        point(300, 120)
        self.wait_for_picture(lambda picture: has_sight(picture, 300, 120) and
                              ship_heading(picture) == 0, "window mouse aims without thrusting")
        self.wait_for_picture(lambda picture: self.xdotool("click", 4) or
                              ship_heading(picture) is None, "window wheel thrusts")
        mouse.pause()
        mouse.see("RESUME")
        self.assertEqual(self.close_window()["screen"], "pause")

    def test_make_run_opens_the_title_in_a_window(self):
        self.play("make", "--silent", "run", "ARGS=--stats")
        self.wait_for_picture(is_game, "window title")
        self.assertEqual(self.close_window()["screen"], "title")

    def test_without_a_screen_make_run_lets_the_bot_play(self):
        del self.environment["DISPLAY"]
        # Should this machine have a free screen, the test must not take it over.
        settings = self.home / ".config/heatlock/heatlock.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(f"[display]\ncard = {self.home}/no-card\n")
        run = self.start("make", "--silent", "run")
        said = run.stdout.read()
        self.assertEqual(run.wait(), 0)
        stats = json.loads((BUILD / "run/score.json").read_text())
        self.assertIn(f"It scored {stats['score']} ", said)
        for name in "title.png", "play.png", "rocks.replay":
            self.assertIn(f"build/run/{name}", said)
            self.assertGreater((BUILD / "run" / name).stat().st_size, 0)

    def test_without_a_desktop_the_window_says_so(self):
        del self.environment["DISPLAY"]
        result = subprocess.run([BUILD / "heatlock-window"], env=self.environment, text=True,
                                capture_output=True, timeout=PATIENCE)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, "cannot open a window.*run heatlock instead")

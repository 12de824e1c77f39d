"""heatlock-window on a real X server, and how `make run` chooses its screen."""

import json
import signal
import subprocess

from desktop import DESKTOP_SIZE, Desktop
from harness import BUILD, PATIENCE, wait_until
from newcomer import SETTINGS, TOURNAMENT, has_sight
from playing import turn_and_fire
from sights import drones_on, is_game, ship_heading


class OnADesktop(Desktop):
    def play_rocks(self):
        self.play(BUILD / "heatlock-window", "--game", "rocks", "--seed", 1, "--stats")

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

    def test_a_kiosk_fills_the_screen_with_no_window_manager(self):
        self.window_manager.terminate()
        self.window_manager.wait()
        (self.home / "kiosk.ini").write_text("[cabinet]\nkiosk = yes\n")
        self.start(BUILD / "heatlock-window", "--config", self.home / "kiosk.ini",
                   "--game", "rocks")
        self.window = wait_until(lambda: self.xdotool("search", "--onlyvisible", "--name",
                                                      "^Heatlock$"), "the window")
        self.wait_for_picture(lambda picture: picture.size == DESKTOP_SIZE and is_game(picture),
                              "window kiosk")
        self.assertIn("Position: 0,0", self.xdotool("getwindowgeometry", self.window))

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
        self.switch_on()
        keys, mouse = self.keys(), self.mouse()
        keys.confirm("KEYS, PAD")
        keys.choose("NO THANKS")
        keys.open_more("RAID")
        keys.choose("STAGE EDITOR")
        keys.choose("NEW STAGE")
        keys.see("NAME IT")
        self.tap("Return")
        keys.see("SAVE")
        mouse.click(160, 120)
        self.wait_for_picture(drones_on, "window editor")
        self.tap("ctrl", "s")
        stage = self.home / "stages/My stage 1.txt"
        wait_until(lambda: stage.exists() and "drone" in stage.read_text(), "the saved stage")
        self.assertEqual(self.close_window()["screen"], "editor")

    def test_a_newcomer_takes_the_lesson_and_it_follows_them_to_w_a_s_d(self):
        self.switch_on()
        keys = self.keys()
        keys.see("KEYS, PAD")
        self.tap("Return")
        keys.see("The lesson shows")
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
        self.switch_on("--game", "raid", settings=SETTINGS, saved=TOURNAMENT)
        keys = self.keys()
        keys.wait_to_lose()
        keys.see("TYPE, THEN ENTER")
        self.xdotool("key", "--delay", 100, "d", "o", "BackSpace", "a", "n", "Return")
        keys.confirm("PAR TO BEAT")
        keys.start_game("RAID")
        keys.wait_to_lose()
        keys.see("ENTER KEEPS THESE")
        self.tap("Return")
        wait_until(lambda: self.scores().count(" DAN ") == 2, "both scores to be signed")

    def test_initials_follow_a_french_keyboard(self):
        self.switch_on("--game", "raid", settings=SETTINGS, saved=TOURNAMENT)
        keys = self.keys()
        keys.wait_to_lose()
        keys.see("TYPE, THEN ENTER")
        self.start("setxkbmap", "fr").wait()
        self.xdotool("key", "a", "keydown", "shift", "key", "m")
        wait_until(lambda: " AM- " in self.scores(), "the game to have seen Shift")
        # The digit and the release of Shift come in one frame, as they do for a quick typist.
        self.game.send_signal(signal.SIGSTOP)
        self.xdotool("key", "ampersand", "keyup", "shift")
        self.game.send_signal(signal.SIGCONT)
        wait_until(lambda: " AM1 " in self.scores(), "the French letters")

    def test_a_mouse_alone_sees_a_games_menu_flies_rocks_and_pauses(self):
        self.switch_on()
        mouse = self.mouse()
        mouse.choose("KEYS, PAD")
        mouse.choose("NO THANKS")
        mouse.open_more("ROCKS")
        mouse.see("PRACTICE")
        mouse.choose("BACK")
        mouse.see("SELECT GAME")
        mouse.start_game("ROCKS")
        mouse.point(300, 120)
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

"""The core in Debian's RetroArch, under Xvfb. RetroArch maps the keys that are pressed to a pad."""

import json
import os
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEATLOCK, CORE = ROOT / "build/heatlock", ROOT / "build/heatlock_libretro.so"
PATIENCE = 240  # seconds
FIRE = "z"  # RetroPad B

SETTINGS = {
    "video_driver": "sdl2", "input_driver": "sdl2", "audio_driver": "null", "menu_driver": "null",
    "input_joypad_driver": "null", "video_vsync": "false", "video_scale": "1",
    "pause_nonactive": "false", "config_save_on_exit": "false", "history_list_enable": "false",
    "suspend_screensaver_enable": "false", "gamemode_enable": "false",
    "load_dummy_on_core_shutdown": "false", "quit_press_twice": "false", "libretro_log_level": "1",
    "video_font_enable": "false", "global_core_options": "true",
}
# Nothing comes down the middle, where the ship starts, and nothing can hurt it.
GEMS_ON_THE_LEFT = "heatlock stage 1\n" + "".join(f"{second} gem x=10\n" for second in range(250))


def heatlock(*words):
    return subprocess.check_output([HEATLOCK, *map(str, words)], text=True)


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class InRetroArch(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)
        self.saves = self.home / "saves/heatlock"
        self.saves.mkdir(parents=True)
        server = subprocess.Popen(
            "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 640x480x24".split(),
            text=True, stdout=subprocess.PIPE)
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        self.environment = {"PATH": os.environ["PATH"], "HOME": home.name,
                            "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0",
                            "DISPLAY": ":" + server.stdout.readline().strip()}
        settings = {**SETTINGS, "savefile_directory": self.saves.parent,
                    "core_options_path": self.home / "options.cfg"}
        (self.home / "retroarch.cfg").write_text(
            "".join(f'{key} = "{value}"\n' for key, value in settings.items()))

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.environment, text=True,
                              capture_output=True, timeout=PATIENCE).stdout.strip()

    def start(self, *words):
        with open(self.home / "log", "w") as log:
            self.retroarch = subprocess.Popen(
                ["retroarch", "--verbose", "--config", self.home / "retroarch.cfg", "-L", CORE,
                 *map(str, words)], env=self.environment, stdout=log, stderr=log)
        self.addCleanup(self.retroarch.wait)
        self.addCleanup(self.retroarch.kill)

    def focus(self):
        window = wait_until(lambda: self.xdotool("search", "--onlyvisible", "--name", "RetroArch"),
                            "the window")
        self.xdotool("windowfocus", "--sync", window.split()[0])

    def finish(self):
        """What --stats would have printed."""
        status = self.retroarch.wait(PATIENCE)
        log = (self.home / "log").read_text()
        self.assertEqual(status, 0, log)
        self.assertIn("[Heatlock] {", log)
        return json.loads(re.findall(r"\[Heatlock\] (\{.*\})", log)[-1])

    def test_a_replay_reaches_its_hash(self):
        replay = self.home / "game.replay"
        recorded = json.loads(heatlock("--headless", "--game", "raid", "--bot", "expert", "--ticks",
                                       400, "--record", replay, "--stats"))
        self.start(replay)
        played = self.finish()
        self.assertEqual((played["hash"], played["score"]), (recorded["hash"], recorded["score"]))

    def test_the_pad_moves_the_ship(self):
        stage = self.home / "gems.txt"
        stage.write_text(GEMS_ON_THE_LEFT)
        self.start(stage, "--max-frames", 600)
        self.assertEqual(self.finish()["score"], 0)

        frames = iter([900, 2700, 8100])  # the key may come late on a busy machine

        def score_holding_left():
            self.start(stage, "--max-frames", next(frames))
            self.focus()
            self.xdotool("keydown", "Left")
            stats = self.finish()
            self.xdotool("keyup", "Left")
            return stats["score"]
        wait_until(score_holding_left, "a gem to be collected")

    def test_a_score_survives_a_restart(self):
        (self.home / "options.cfg").write_text('heatlock_lives = "1"\nheatlock_continues = "no"\n')
        (self.saves / "heatlock.ini").write_text("[cabinet]\nkiosk = yes\n")

        def fire():
            self.xdotool("keydown", FIRE, "sleep", 0.05, "keyup", FIRE)
            return heatlock("--print-scores", "--data-dir", self.saves)
        self.start()
        self.focus()
        wait_until(fire, "a score")
        self.retroarch.terminate()
        self.finish()
        scores = heatlock("--print-scores", "--data-dir", self.saves)
        saved = {path: path.read_bytes() for path in self.saves.glob("*.sav")}

        self.start("--max-frames", 10)
        self.finish()
        self.assertNotEqual({path: path.read_bytes() for path in saved}, saved, "not saved again")
        self.assertEqual(heatlock("--print-scores", "--data-dir", self.saves), scores)

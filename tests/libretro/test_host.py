"""The core in a front end of a few lines, which can see and time what RetroArch cannot."""

import _ctypes
import ctypes as c
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CORE = ROOT / "build/heatlock_libretro.so"
# libretro.h's numbers.
SET_MESSAGE, PIXEL_FORMAT, GET_VARIABLE, SET_VARIABLES, UPDATED = 6, 10, 15, 16, 17
RUMBLE, LOG, SAVE_FOLDER, WANTED = 23, 27, 31, 0x10000 | 47
WANTS_PICTURE_AND_SOUND, WANTS_FAST_STATES = 3, 4
JOYPAD, MOUSE, KEYBOARD, ANALOG, POINTER = 1, 2, 3, 5, 6
START, DOWN = 3, 5
KEY_LEFT = 276
POINTER_X, PRESSED = 0, 2
LEFT_CLICK = 2
STAGE = "heatlock stage 1\n" + "".join(f"{second} gem x=10\n" for second in range(1, 60))


class Host:
    def __init__(self, folder, core=CORE):
        self.folder = c.create_string_buffer(bytes(folder))
        self.options, self.declared, self.held = {}, {}, {}
        self.log, self.messages, self.rumbles = [], [], []
        self.updated = False
        self.wanted = WANTS_PICTURE_AND_SOUND
        self.frames_of_sound = self.loudest = 0
        self.core = c.CDLL(str(core))
        self.core.retro_load_game.restype = c.c_bool
        self.interfaces = {
            LOG: c.CFUNCTYPE(None, c.c_int, c.c_char_p, c.c_int, c.c_char_p)(
                lambda level, form, length, text: self.log.append(text.decode())),
            RUMBLE: c.CFUNCTYPE(c.c_bool, c.c_uint, c.c_int, c.c_uint16)(
                lambda *call: not self.rumbles.append(call))}
        self.callbacks = {
            "environment": c.CFUNCTYPE(c.c_bool, c.c_uint, c.c_void_p)(self.environment),
            "video_refresh": c.CFUNCTYPE(None, c.c_void_p, c.c_uint, c.c_uint, c.c_size_t)(
                self.show),
            "audio_sample_batch": c.CFUNCTYPE(c.c_size_t, c.POINTER(c.c_int16), c.c_size_t)(
                self.hear),
            "input_poll": c.CFUNCTYPE(None)(lambda: None),
            "input_state": c.CFUNCTYPE(c.c_int16, *[c.c_uint] * 4)(
                lambda port, kind, index, control: (not index) * self.held.get(
                    (port, kind, control), 0))}
        for name, callback in self.callbacks.items():
            getattr(self.core, f"retro_set_{name}")(callback)
        self.core.retro_init()

    def environment(self, command, data):
        texts = c.cast(data, c.POINTER(c.c_char_p))
        if command in self.interfaces:
            c.c_void_p.from_address(data).value = c.cast(self.interfaces[command], c.c_void_p).value
        elif command == SAVE_FOLDER:
            c.c_void_p.from_address(data).value = c.addressof(self.folder)
        elif command == SET_VARIABLES:
            while key := texts[2 * len(self.declared)]:
                self.declared[key] = texts[2 * len(self.declared) + 1]
        elif command == GET_VARIABLE:
            texts[1] = self.options.get(texts[0])
        elif command == UPDATED:
            c.c_bool.from_address(data).value, self.updated = self.updated, False
        elif command == WANTED:
            c.c_int.from_address(data).value = self.wanted
        elif command == SET_MESSAGE:
            self.messages.append(texts[0].decode())
        else:
            return command == PIXEL_FORMAT
        return True

    def show(self, pixels, width, height, pitch):
        self.size, self.picture = (width, height), c.string_at(pixels, height * pitch)

    def hear(self, samples, frames):
        self.frames_of_sound += frames
        self.loudest = max(self.loudest, *samples[:16])
        return frames

    def load(self, path=None):
        return self.core.retro_load_game(path and (c.c_char_p * 4)(bytes(path)))

    def run(self, frames, held=()):
        self.held = dict(held)
        for _ in range(frames):
            self.core.retro_run()

    def unload(self):
        self.core.retro_unload_game()
        return json.loads(self.log[-1])

    def close(self):
        self.core.retro_deinit()
        _ctypes.dlclose(self.core._handle)


class Core(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.stage = self.folder / "stage.txt"
        self.stage.write_text(STAGE)
        self.host = Host(self.folder)
        self.addCleanup(lambda: self.host.close())

    def test_it_starts_with_no_content_and_can_be_unloaded_and_loaded_again(self):
        def footprint():
            return len(os.listdir("/proc/self/fd")), len(os.listdir("/proc/self/task"))
        before = footprint()
        for library_too in False, True, False:
            self.host.frames_of_sound = 0
            self.assertTrue(self.host.load())
            self.host.run(60)
            self.assertEqual((self.host.size, self.host.frames_of_sound), ((480, 270), 48000))
            self.assertGreater(len(set(self.host.picture)), 20)
            self.assertGreater(self.host.loudest, 100)
            self.assertEqual(self.host.unload()["ticks"], 60)
            self.assertEqual(footprint(), before)
            if library_too:
                self.host.close()
                self.assertNotIn(CORE.name, Path("/proc/self/maps").read_text())
                self.host = Host(self.folder)
        self.assertTrue(list(self.folder.glob("heatlock/*.sav")))

    def test_the_second_pads_stick_and_the_mouse_play(self):
        self.assertTrue(self.host.load(self.stage))
        self.host.run(2, {(1, JOYPAD, START): 1})
        self.host.run(480, {(1, ANALOG, 0): -32768})
        first, second = self.host.unload()["scores"]
        self.assertEqual((first, second > 0), (0, True))

        self.assertTrue(self.host.load(self.stage))
        self.host.run(480, {(0, MOUSE, 0): -20, (0, MOUSE, LEFT_CLICK): 1})
        stats = self.host.unload()
        self.assertTrue(stats["score"] > 0 and stats["shots"] > 0, stats)

    def play(self, *steps):
        self.assertTrue(self.host.load(self.stage))
        for frames, held in steps:
            self.host.run(frames, held)
        return self.host.unload()

    def test_the_keyboard_plays(self):
        self.assertEqual(self.play((480, {}))["score"], 0)
        stats = self.play((480, {(0, KEYBOARD, KEY_LEFT): 1, (0, KEYBOARD, ord("z")): 1}))
        self.assertTrue(stats["score"] > 0 and stats["shots"] > 0, stats)

    def test_a_key_that_is_mapped_to_the_pad_acts_once(self):
        """RetroArch makes A the pad's Y. As a key, it would steer to the left."""
        key, flare = {(0, KEYBOARD, ord("a")): 1}, {(0, JOYPAD, 1): 1}
        self.assertGreater(self.play((10, {}), (480, key))["score"], 0)
        self.assertEqual(self.play((10, {}), (480, key | flare))["score"], 0)

    def test_a_finger_plays_and_a_click_is_not_one(self):
        def drag(*more):
            return [(4, {(0, POINTER, PRESSED): 1, (0, POINTER, POINTER_X): -x, **dict(more)})
                    for x in range(0, 30000, 250)]
        self.assertGreater(self.play(*drag())["score"], 0)
        self.assertEqual(self.play(*drag(((0, MOUSE, LEFT_CLICK), 1)))["score"], 0)

    def test_empty_content_starts_the_whole_game(self):
        for nothing in b"", b"\n", b"\xef\xbb\xbf \r\n":
            self.stage.write_bytes(nothing)
            self.assertTrue(self.host.load(self.stage))
            self.host.run(2)
            self.assertEqual(self.host.unload()["screen"], "title")

    def test_a_front_end_too_old_to_say_why_it_loads_replaces_no_scores(self):
        """It wants fast states all through netplay, but only as it saves or loads to run ahead."""
        size = c.c_size_t(self.host.core.retro_serialize_size())
        state = c.create_string_buffer(size.value)
        self.assertTrue(self.host.load())
        self.host.core.retro_serialize(state, size)
        self.host.close()
        self.host = Host(self.folder)
        shutil.rmtree(self.folder / "heatlock")
        shutil.copytree(ROOT / "tests/samples/data-1.1.0", self.folder / "heatlock")

        def scores():
            return subprocess.check_output(
                [ROOT / "build/heatlock", "--print-scores", "--data-dir", self.folder / "heatlock"])
        before = scores()
        for in_netplay in True, False:
            self.host.wanted = WANTS_PICTURE_AND_SOUND | WANTS_FAST_STATES * in_netplay
            self.assertTrue(self.host.load())
            self.host.wanted |= WANTS_FAST_STATES
            self.assertTrue(self.host.core.retro_unserialize(state, size) & 1)
            self.host.run(2)
            self.host.unload()
            self.assertEqual(scores(), before)

    def test_saving_is_left_to_another_thread(self):
        def written():
            lines = Path("/proc/thread-self/io").read_text().splitlines()
            return dict(line.split(": ") for line in lines)["syscw"]
        self.assertTrue(self.host.load())
        before = written()
        while not list(self.folder.glob("heatlock/*.sav")):
            self.host.run(10)
        self.assertEqual(written(), before)

    def test_options_change_the_screen_and_turn_rumble_off(self):
        self.assertEqual(self.host.declared[b"heatlock_lives"], b"Lives; 3|4|5|6|7|8|9|1|2")
        self.stage.write_text(STAGE.replace("gem x=10", "drone x=120"))
        self.assertTrue(self.host.load(self.stage))
        self.host.run(900, {(0, JOYPAD, DOWN): 1})  # until one hits the ship
        self.assertTrue(any(strength for _, _, strength in self.host.rumbles))

        self.host.options = {b"heatlock_screen": b"3:4", b"heatlock_rumble": b"no"}
        self.host.updated = True
        self.host.run(2)
        self.assertEqual(self.host.size, (240, 320))
        self.host.core.retro_reset()
        self.host.rumbles.clear()
        self.host.run(900, {(0, JOYPAD, DOWN): 1})
        self.assertEqual(self.host.rumbles, [])

    def test_a_file_of_waves_plays_its_own_game(self):
        self.stage.write_text("heatlock waves 1\nwave A\n1 hounds\n")
        self.assertTrue(self.host.load(self.stage))
        self.host.run(2)
        self.assertEqual(self.host.unload()["game"], "evade")

    def test_bad_content_is_refused_with_its_line(self):
        self.stage.write_text("heatlock stage 1\n1 dragon\n")
        self.assertFalse(self.host.load(self.stage))
        self.assertIn("stage.txt:2:", self.host.messages[0])
        self.assertTrue(self.host.load())

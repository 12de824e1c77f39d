"""The game through snd-usb-audio, recorded from QEMU's USB sound card into build/recordings."""

import array
import cmath
import unittest
from pathlib import Path

from harness import BUILD, Guest, wait_until

RATE = 48000
WAV_HEADER_BYTES = 44
WINDOW = RATE // 10
WINDOW_COUNT = 25
RECORDINGS = BUILD / "recordings"
# The keys of the Rocks tune's melody, D5 to E6, with middle C at 60.
MELODY = [74, 76, 77, 79, 81, 83, 84, 86, 88]
# QEMU's own queue, a second long, or on a busy host it drops packets that the guest did send.
QUEUE_BYTES = 4 * RATE


def recorder(name):
    return ["-audiodev", f"wav,id={name},path={RECORDINGS / name}.wav,out.frequency={RATE}"]


def record(name):
    """Waits for enough of a recording, and returns its left channel a window at a time."""
    path = RECORDINGS / f"{name}.wav"
    end = WAV_HEADER_BYTES + 4 * WINDOW * WINDOW_COUNT
    wait_until(lambda: path.exists() and path.stat().st_size >= end, f"sound on the {name} card")
    left = array.array("h", path.read_bytes()[WAV_HEADER_BYTES:end])[::2]
    return [left[at:at + WINDOW] for at in range(0, len(left), WINDOW)]


def power(window, key):
    turn = -2j * cmath.pi * 440 * 2 ** ((key - 69) / 12) / RATE
    return abs(sum(window[at] * cmath.exp(turn * at) for at in range(0, WINDOW, 4))) ** 2


class SoundTest(unittest.TestCase):
    def assert_audible(self, windows):
        self.assertTrue(1000 < max(max(map(abs, window)) for window in windows) < 32000)

    def assert_in_tune(self, windows):
        """Noise, a wrong rate or a wrong format would be as strong between the keys as on them."""
        on_keys, between_keys = (
            sum(power(window, key + offset) for window in windows for key in MELODY)
            for offset in (0, 0.5))
        self.assertGreater(on_keys, 2 * between_keys)

    def test_it_plays_and_outlives_its_sound_card(self):
        RECORDINGS.mkdir(exist_ok=True)
        for name in ("first", "second"):
            (RECORDINGS / f"{name}.wav").unlink(missing_ok=True)
        with Guest(modules=["bochs", "snd-usb-audio"], devices=["bochs-display,xres=320,yres=240"],
                   usb=[f"usb-audio,id=card,audiodev=first,buffer={QUEUE_BYTES}"],
                   arguments=[*recorder("first"), *recorder("second")],
                   files={"/usr/share/alsa": Path("/usr/share/alsa")}) as guest:
            game = guest.start("heatlock --game rocks --bot idle --seed 1", terminal=1)
            opening = record("first")
            self.assert_audible(opening)
            self.assert_in_tune(opening)
            self.assertNotIn("sound on", game.stderr())

            guest.device_del("card")
            wait_until(lambda: "sound on plughw:" in game.stderr(), "word of the lost card")
            guest.wait_for("[ ! -e /dev/snd/controlC0 ]")
            before = guest.screenshot()
            guest.wait_for_picture(lambda picture: picture != before, "more frames")

            guest.device_add("usb-audio", "another", audiodev="second", buffer=QUEUE_BYTES)
            self.assert_audible(record("second"))
            self.assertEqual(game.stop(), 0)

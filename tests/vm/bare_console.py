"""heatlock on the kernel's own drivers, and hands to work it. The counterpart of desktop.py."""

import shlex
import unittest

import replicas as r
from harness import BUILD, Guest
from newcomer import Buttons, Fingers, Mouse
from replicas import ABS, KEY, Replica

SLOT, TRACKING_ID, FINGER_X = 47, 57, 53
TOUCH_STEPS = 800, 480
PAD_BUTTONS = {"fire": r.SOUTH, "missile": r.EAST, "flare": 308, "pause": r.START}
PAD_HAT = {"up": (r.HAT_Y, -1), "down": (r.HAT_Y, 1), "left": (r.HAT_X, -1), "right": (r.HAT_X, 1)}
KEYS = {"fire": "z", "missile": "x", "flare": "c", "pause": "esc"}


def keys_of(machine, name):
    return Buttons(machine, name, lambda action: machine.tap(KEYS.get(action, action)))


def mouse_of(machine, name, canvas):
    width, height = canvas
    return Mouse(machine, name,
                 lambda x, y: machine.point_at((x + 0.5) / width, (y + 0.5) / height),
                 machine.button)


class BareConsole(unittest.TestCase):
    monitor = 640, 480  # its own mode; it offers the standard ones too

    @classmethod
    def setUpClass(cls):
        cls.guest = cls.screen = Guest(
            ["bochs", "uinput"], devices=["bochs-display,xres=%d,yres=%d" % cls.monitor],
            usb=["usb-kbd", "usb-tablet"], programs=[BUILD / "heatlock", BUILD / "replica"])
        cls.addClassCleanup(cls.guest.close)

    def plug(self, model):
        device = Replica(self.guest, model)
        self.addCleanup(device.unplug)
        self.guest.wait_for(f"ls -l /proc/{self.game.pid}/fd | grep -q {device.node}$")
        return device

    def switch_on(self, *flags, settings="", canvas=(320, 240), saved=None):
        self.home, self.canvas = f"/tmp/{self._testMethodName}", canvas
        self.guest.run(f"echo {shlex.quote(settings)} >/tmp/heatlock.ini")
        if saved:
            escaped = "".join(f"\\{byte:03o}" for byte in saved)
            self.guest.run(f"mkdir {self.home} && printf '{escaped}' >{self.home}/heatlock2.sav")
        self.game = self.guest.start(
            f"heatlock --seed 1 --stats --data-dir {self.home} --config /tmp/heatlock.ini "
            f"--mode {2 * canvas[0]}x{2 * canvas[1]} {' '.join(map(str, flags))}", terminal=1)
        self.addCleanup(self.game.stop)

    def switch_off(self):
        self.assertEqual(self.game.stop(), 0)
        return self.game.stats()

    def rest(self, seconds):
        self.guest.run(f"sleep {seconds}")

    def scores(self):
        return self.guest.run(f"heatlock --print-scores --data-dir {self.home}")

    def read(self, name):
        return self.guest.run(f"cat '{self.home}/{name}'")

    def keys(self):
        return keys_of(self.guest, "keys")

    def mouse(self):
        return mouse_of(self.guest, "mouse", self.canvas)

    def fingers(self):
        screen = self.plug(r.PI_TOUCH)

        def touch(slot, *at):
            events = [(ABS, SLOT, slot), (ABS, TRACKING_ID, slot if at else -1)]
            first = [(KEY, r.TOUCH, int(bool(at)))]
            for axis, along in enumerate(at):
                value = round((along + 0.5) * TOUCH_STEPS[axis] / self.canvas[axis])
                events.append((ABS, FINGER_X + axis, value))
                first.append((ABS, axis, value))
            screen.send(*events, *first * (slot == 0))
        return Fingers(self.guest, "touch", touch)

    def pad(self):
        device = self.plug(r.DUALSHOCK)

        def press(action):
            if action in PAD_HAT:
                axis, way = PAD_HAT[action]
                device.send((ABS, axis, way), r.SYNC, (ABS, axis, 0))
            else:
                device.tap(PAD_BUTTONS[action])
        return Buttons(self.guest, "pad", press)

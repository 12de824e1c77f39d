"""A first visit with each kind of controller, on the kernel's own drivers."""

import unittest

import replicas as r
from harness import BUILD, Guest
from newcomer import SETTINGS, Buttons, Pointer, has_sight
from reading import find
from replicas import ABS, KEY, Replica
from sights import ship_heading

SLOT, TRACKING_ID, FINGER_X, FINGER_Y = 47, 57, 53, 54
GEMS = (230, 140), (90, 140)
LESSON_START = 160, 184


class FirstMinute(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.guest = Guest(["bochs", "uinput"], devices=["bochs-display,xres=640,yres=480"],
                          usb=["usb-kbd", "usb-tablet"],
                          programs=[BUILD / "heatlock", BUILD / "replica"],
                          files={"/etc/heatlock/heatlock.ini": SETTINGS.encode()})
        cls.addClassCleanup(cls.guest.close)

    def plug(self, model):
        device = Replica(self.guest, model)
        self.addCleanup(device.unplug)
        return device

    def switch_on(self, flags=""):
        self.data = f"--data-dir /tmp/{self._testMethodName}"
        self.game = self.guest.start(f"heatlock --seed 1 --stats {self.data} {flags}", terminal=1)
        self.addCleanup(self.game.stop)

    def switch_off(self):
        self.assertEqual(self.game.stop(), 0)
        return self.guest.run(f"heatlock --print-scores {self.data}")

    def test_keys_type_a_name_that_begins_with_the_fire_key(self):
        self.switch_on("--game evade --rules 1")
        names = {"fire": "z"}
        keys = Buttons(self.guest, "keys", lambda action: self.guest.tap(names.get(action, action)))
        keys.choose("END GAME")
        keys.see("TYPE, THEN ENTER")
        for key in "z", "a", "p", "backspace", "k", "ret":
            self.guest.tap(key)
            self.guest.run("sleep 0.1")
        self.guest.wait_for(f"heatlock --print-scores {self.data} | grep 'evade 1 ZAK'")

    def test_a_pad_declines_the_lesson_and_goes_by_hangar_pause_and_results_to_initials(self):
        device = self.plug(r.DUALSHOCK)

        def press(action):
            if action in ("up", "down"):
                way = 1 if action == "down" else -1
                device.send((ABS, r.HAT_Y, way), r.SYNC, (ABS, r.HAT_Y, 0))
            else:
                device.tap({"fire": r.SOUTH, "missile": r.EAST, "pause": r.START}[action])
        self.switch_on()
        pad = Buttons(self.guest, "pad", press)
        pad.see("KEYS, PAD")
        press("fire")
        pad.choose("NO THANKS")
        pad.choose("HANGAR")
        pad.see("MEDALS")
        press("missile")
        pad.choose("ROCKS")
        pad.see("CROSS")
        press("pause")
        pad.choose("RESUME")
        pad.see("PLAY AGAIN")
        pad.choose("END GAME")
        pad.see("CIRCLE DELETES")
        self.guest.wait_for_picture(
            lambda picture: find(picture, "PAR TO BEAT") or press("fire"), "pad signed")
        self.assertIn("rocks 1 AAA", self.switch_off())

    def test_a_mouse_aims_with_a_sight_and_thrusts_with_its_wheel(self):
        guest = self.guest

        def click(x, y):
            guest.point_at((x + 0.5) / 320, (y + 0.5) / 240)
            guest.button("left")
            guest.button("left", down=False)
        self.switch_on("--game rocks --config /dev/null")
        mouse = Pointer(guest, "mouse", click)
        mouse.see("ARROWS")
        guest.point_at(300.5 / 320, 120.5 / 240)
        guest.wait_for_picture(lambda picture: has_sight(picture, 300, 120) and
                               ship_heading(picture) == 0, "mouse aims without thrusting")

        def has_left(picture):
            guest.button("wheel-up")
            guest.button("wheel-up", down=False)
            return ship_heading(picture) is None
        guest.wait_for_picture(has_left, "mouse wheel thrusts")
        mouse.pause()
        mouse.choose("CONTROLS")
        mouse.see("WHEEL UP")

    def test_fingers_take_the_lesson_and_leave_it_by_the_pause_button(self):
        screen = self.plug(r.PI_TOUCH)

        def finger(slot, x, y):
            place = round((x + 0.5) * 800 / 320), round((y + 0.5) * 2)
            first = [(KEY, r.TOUCH, 1), (ABS, r.X, place[0]), (ABS, r.Y, place[1])]
            screen.send((ABS, SLOT, slot), (ABS, TRACKING_ID, slot), (ABS, FINGER_X, place[0]),
                        (ABS, FINGER_Y, place[1]), *first * (slot == 0))

        def lift(slot):
            screen.send((ABS, SLOT, slot), (ABS, TRACKING_ID, -1),
                        *[(KEY, r.TOUCH, 0)] * (slot == 0))
        self.switch_on()
        touch = Pointer(self.guest, "touch", lambda *at: (finger(0, *at), lift(0)))
        touch.choose("KEYS, PAD")
        touch.choose("TEACH ME")
        touch.see("DRAG")
        fire = touch.see("FIRE")

        # The finger is 60 pixels left of the ship, and sweeps to and fro through the gems.
        finger(0, LESSON_START[0] - 60, LESSON_START[1])
        sweep = iter([GEMS[0], GEMS[1]] * 100)

        def has_both(picture):
            x, y = next(sweep)
            finger(0, x - 60, y)
            self.guest.run("sleep 1.2")
            return find(picture, "bright core") or find(picture, "Hold FIRE")
        self.guest.wait_for_picture(has_both, "touch gems")
        touch.see("Hold FIRE")
        finger(1, *fire)
        touch.see("Red doubles")
        lift(1)
        lift(0)
        touch.pause()
        touch.choose("END GAME")
        touch.see("TOUCH TO PLAY")
        self.switch_off()
        self.assertEqual(self.game.stats()["game"], "lesson")

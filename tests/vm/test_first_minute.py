"""A first visit with each kind of controller, on the kernel's own drivers. walk.py goes further."""

from bare_console import BareConsole
from harness import wait_until
from newcomer import SETTINGS, TOURNAMENT, has_sight
from reading import find
from sights import ship_heading

GEMS = (230, 140), (90, 140)
LESSON_START = 160, 184


class FirstMinute(BareConsole):
    def test_keys_type_a_name_that_begins_with_the_fire_key(self):
        self.switch_on("--game", "raid", settings=SETTINGS, saved=TOURNAMENT)
        keys = self.keys()
        keys.wait_to_lose()
        keys.see("TYPE, THEN ENTER")
        for key in "z", "a", "p", "backspace", "k", "ret":
            self.guest.tap(key)
            self.rest(0.1)
        wait_until(lambda: "raid 1 ZAK" in self.scores(), "the signed score")

    def test_a_pad_declines_the_lesson_and_goes_by_options_pause_and_results_to_initials(self):
        self.switch_on(settings=SETTINGS, saved=TOURNAMENT)
        pad = self.pad()
        pad.see("KEYS, PAD")
        pad.press("fire")
        pad.choose("NO THANKS")
        pad.choose("OPTIONS")
        pad.see("AUTO-FIRE")
        pad.press("missile")
        pad.start_game("EVADE")
        pad.see("STICK")
        pad.press("pause")
        pad.choose("RESUME")
        pad.wait_to_lose()
        pad.see("CIRCLE DELETES")
        self.guest.wait_for_picture(
            lambda picture: find(picture, "PAR TO BEAT") or pad.press("fire"), "pad signed")
        self.switch_off()
        self.assertIn("evade 1 AAA", self.scores())

    def test_a_mouse_aims_with_a_sight_and_thrusts_with_its_wheel(self):
        self.switch_on("--game", "rocks")
        mouse = self.mouse()
        mouse.see("ARROWS")
        mouse.point(300, 120)
        self.guest.wait_for_picture(lambda picture: has_sight(picture, 300, 120) and
                                    ship_heading(picture) == 0, "mouse aims without thrusting")
        self.guest.wait_for_picture(lambda picture: mouse.press("wheel-up") or
                                    ship_heading(picture) is None, "mouse wheel thrusts")
        mouse.pause()
        mouse.choose("CONTROLS")
        mouse.see("WHEEL UP")

    def test_fingers_take_the_lesson_and_leave_it_by_the_pause_button(self):
        self.switch_on(settings=SETTINGS)
        fingers = self.fingers()
        fingers.choose("KEYS, PAD")
        fingers.choose("TEACH ME")
        fingers.see("DRAG")
        fire = fingers.see("FIRE")

        # The finger is 60 pixels left of the ship, and sweeps to and fro through the gems.
        fingers.touch(0, LESSON_START[0] - 60, LESSON_START[1])
        sweep = iter([GEMS[0], GEMS[1]] * 100)

        def has_both(picture):
            x, y = next(sweep)
            fingers.touch(0, x - 60, y)
            self.rest(1.2)
            return find(picture, "bright core") or find(picture, "Hold FIRE")
        self.guest.wait_for_picture(has_both, "touch gems")
        fingers.see("Hold FIRE")
        fingers.touch(1, *fire)
        fingers.see("Red doubles")
        fingers.touch(1)
        fingers.touch(0)
        fingers.pause()
        fingers.choose("END GAME")
        fingers.see("TOUCH TO PLAY")
        self.assertEqual(self.switch_off()["game"], "lesson")

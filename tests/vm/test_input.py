"""Controls through the real evdev driver: QEMU's USB devices, and uinput replicas of the rest."""

import re
import unittest

import replicas as r
from harness import BUILD, Guest, wait_until
from newcomer import TOURNAMENT
from reading import find
from replicas import ABS, KEY, REL, Replica
from sights import UP, canvas_of, is_dot_red, ship_heading, turn_between

ENTER, CTRL, ALT, F1, F2, Z_KEY, LEFT, COIN, UNBOUND = 28, 29, 56, 59, 60, 44, 105, 6, 22
X_KEY, C_KEY, DOWN, SELECT, VOLUME_DOWN, POWER = 45, 46, 108, 314, 114, 116
guest = None


def setUpModule():
    global guest
    guest = Guest(modules=["uinput", "uhid"], spare_modules=["bochs"], usb=(),
                  kernel_arguments="usbhid.quirks=0x16c0:0x75e1:0x40",
                  devices=["bochs-display,xres=640,yres=480"],
                  programs=[BUILD / "heatlock", BUILD / "heatlock-window", BUILD / "replica",
                            BUILD / "replica_mappings"],
                  files={"/mappings": BUILD / "gen/baked/sdl_mappings.txt"})
    unittest.addModuleCleanup(guest.close)


def start_a_tournament(folder):
    octal = "".join(f"\\{byte:03o}" for byte in TOURNAMENT)
    guest.run(f"mkdir -p {folder}; printf '{octal}' >{folder}/heatlock2.sav")


class InputTest(unittest.TestCase):
    def start(self, command, **how):
        process = guest.start(command, **how)
        self.addCleanup(process.stop)
        return process

    def plug(self, model, socket=""):
        replica = Replica(guest, model, socket)
        self.addCleanup(replica.unplug)
        return replica


class ShowInput(InputTest):
    """No display driver is loaded for these."""

    def watch(self, *replicas, options="", user=None):
        self.game = self.start(f"heatlock --show-input {options}", user=user)
        self.lines_seen = 0
        self.await_devices(*(replica.node for replica in replicas))

    def await_devices(self, *names, times=1):
        wait_until(lambda: all(self.game.stderr().count(f"{name} ") >= times for name in names),
                   f"{names} to be attached")

    def new_lines(self):
        return self.game.stdout().splitlines()[self.lines_seen:]

    def expect(self, *lines):
        """These lines come next, with nothing before or between them."""
        wait_until(lambda: len(self.new_lines()) >= len(lines), repr(lines))
        self.assertEqual(self.new_lines(), list(lines))
        self.lines_seen += len(lines)

    def expect_tap(self, replica, code, meaning):
        replica.tap(code)
        self.expect(f"{meaning} down", f"{meaning} up")

    def test_usb_keyboard_mouse_and_tablet_plugged_in_later(self):
        self.watch()
        for device in "kbd", "mouse":
            guest.device_add(f"usb-{device}", device)
        self.await_devices('Keyboard"', 'Mouse"')
        guest.move_mouse(20, 0)
        self.expect("p1 pointer 250 135")
        guest.button("right")
        self.expect("p1 missile down")
        guest.device_del("mouse")
        self.expect("p1 missile up", "p1 controller lost")
        guest.key("a")
        self.expect("p2 fire down")
        guest.device_del("kbd")
        self.expect("p2 fire up", "p2 controller lost")
        guest.device_add("usb-tablet", "tablet")
        self.addCleanup(guest.device_del, "tablet")
        self.await_devices('Tablet"')
        guest.point_at(0.251, 0.5)
        wait_until(lambda: "p1 pointer 120 135" in self.new_lines(), "the tablet's position")

    def test_encoders_are_seated_by_socket_and_find_their_seats_again(self):
        second = self.plug(r.DRAGONRISE, "usb-1.3/input0")
        self.watch(second)
        first = Replica(guest, r.DRAGONRISE, "usb-1.2/input0")
        self.await_devices(first.node)
        self.expect_tap(second, 297, "p2 start")
        self.expect_tap(first, 296, "p1 coin")
        first.send((ABS, r.X, 0))
        self.expect("p1 left down")
        first.send((ABS, r.X, 127), (ABS, r.HAT_Y, 1))
        self.expect("p1 left up", "p1 down down")
        first.unplug()
        self.expect("p1 down up", "p1 controller lost")
        self.expect_tap(second, 288, "p2 fire")
        first = self.plug(r.DRAGONRISE, "usb-1.2/input0")
        self.await_devices("usb-1.2/input0: p1", times=2)
        self.expect_tap(first, 289, "p1 missile")

    def test_pads_ignore_triggers_drift_sensors_and_touchpads(self):
        xbox = self.plug(r.XBOX_360, "usb-1")
        touchpad, sensors, dualshock = (self.plug(model, "usb-2") for model in (
            r.DUALSHOCK_TOUCHPAD, r.DUALSHOCK_SENSORS, r.DUALSHOCK))
        self.watch(xbox, dualshock)
        xbox.send((ABS, r.Z, 255), (ABS, r.X, 6000))
        dualshock.send((ABS, r.X, 140), (ABS, r.RZ, 9))
        sensors.send((ABS, r.X, 32767))
        touchpad.tap(r.CLICK)
        self.expect_tap(xbox, r.SOUTH, "p1 fire")
        xbox.send((ABS, r.Y, -32768))
        self.expect("p1 up down")
        dualshock.send((ABS, r.X, 255), (KEY, r.EAST, 1))
        self.expect("p2 right down", "p2 missile down")

    def test_two_players_on_one_node_and_a_start_sent_on_release(self):
        ipac, twin = self.plug(r.IPAC_KEYS, "usb-1"), self.plug(r.TWIN_ENCODER, "usb-2")
        self.watch(ipac, twin)
        self.expect_tap(ipac, 2, "p1 start")
        self.expect_tap(ipac, 30, "p2 fire")
        self.expect_tap(twin, 288, "p1 fire")
        twin.send((ABS, r.Z, -1), (KEY, 301, 1))
        self.expect("p2 left down", "p2 missile down")

    def test_touch_turns_with_the_picture_beside_a_silent_mouse(self):
        mouse, touch = self.plug(r.IPAC_MOUSE), self.plug(r.PI_TOUCH)
        self.watch(mouse, touch, options="--rotate 90")
        touch.send((ABS, 57, 1), (ABS, 53, 200), (ABS, 54, 48), (KEY, r.TOUCH, 1),
                   (ABS, r.X, 200), (ABS, r.Y, 48))
        self.expect("p1 pointer 27 359", "p1 fire down")
        touch.send((ABS, 47, 1), (ABS, 57, 2), (ABS, 53, 400), (ABS, 54, 240))
        wait_until(lambda: "finger 2: 135 239" in self.game.stderr(), "the second finger")

    def test_mappings_come_from_the_build_a_file_and_the_environment(self):
        pad = self.plug(r.IBUFFALO)
        self.watch(pad)
        self.expect_tap(pad, 295, "p1 start")
        line = "03000000830500006020000000000000,Mine,start:b%d,"
        guest.run(f"mkdir -p /tmp/maps; : >/tmp/maps/a.ini; echo {line % 4} "
                  ">/tmp/maps/gamecontrollerdb.txt")
        self.watch(pad, options="--config /tmp/maps/a.ini")
        self.expect_tap(pad, 292, "p1 start")
        for program in "heatlock", "heatlock-window":
            self.game = self.start(f"env SDL_JOYSTICK_DISABLE_UDEV=1 SDL_GAMECONTROLLERCONFIG="
                                   f"{line % 5} {program} --show-input --config /tmp/maps/a.ini")
            self.lines_seen = 0
            wait_until(lambda: pad.tap(293) or "p1 start down" in self.new_lines(), program)

    def test_some_mappings_are_read_as_sdl_reads_them(self):
        guest.run("mkdir -p /dev/input && touch /dev/input/keep")
        self.assertRegex(guest.run("replica_mappings built-in /mappings 45"), r"[5-9] same, 0 diff")

    def test_the_manuals_quirk_parts_two_players_that_the_kernel_would_merge(self):
        def joystick(report):  # eight buttons, X and Y
            return bytes.fromhex(f"05010904a101 85{report:02x} 0509 19012908 15002501 75019508 8102"
                                 "0501 09300931 26ff00 75089502 8102 c0")
        encoder = r.HidReplica(guest, "Dual Arcade", 0x16C0, 0x75E1, joystick(1) + joystick(2))
        self.addCleanup(encoder.unplug)
        self.watch()
        self.await_devices("p1", "p2")
        for player in 1, 2:
            encoder.send(player, 0, 128, 128)
            encoder.send(player, 1, 0, 128)
            self.expect(f"p{player} left down", f"p{player} fire down")

    def test_a_handhelds_nodes_are_one_player(self):
        stick, buttons = map(self.plug, r.HANDHELD)
        self.watch(stick, buttons)
        self.expect_tap(buttons, r.START, "p1 start")
        stick.send((ABS, r.X, 15))
        self.expect("p1 left down")

    def test_nodes_of_no_use_hold_no_slot_and_one_too_many_is_named(self):
        sensor = self.plug(r.DUALSHOCK_SENSORS)
        *_, last, extra = [self.plug(r.SPINNER) for _ in range(33)]
        self.watch(last)
        self.assertFalse(self.game.has_open(sensor.node + "$"))
        self.assertIn(f"{extra.node}: not used: there are 32 devices", self.game.stderr())

    def test_spinner_and_trackball_but_no_tv_remote(self):
        remote, spinner, ball = map(self.plug, (r.HDMI_CEC, r.SPINNER, r.TRACKBALL))
        self.watch(remote, spinner, ball)
        remote.send((REL, r.X, 50), (KEY, ENTER, 1))
        spinner.send((REL, r.X, -40))
        self.expect("p1 spin -10")
        ball.send((REL, r.X, -40))
        self.expect("p1 pointer 220 135")

    def test_a_spinner_loses_no_motion_however_fast_it_reports(self):
        spinner = self.plug(r.SPINNER)
        self.watch(spinner)
        spinner.send((REL, r.X, 1), times=4000)
        wait_until(lambda: sum(int(line.split()[2]) for line in self.new_lines()) == 1000,
                   "all 1000 steps")

    def test_presses_and_releases_lost_in_an_overflow_are_made_good(self):
        keys = self.plug(r.IPAC_KEYS)
        self.watch(keys)
        keys.send((KEY, Z_KEY, 1))
        self.expect("p1 fire down")
        guest.run(f"kill -STOP {self.game.pid}")
        keys.send((KEY, Z_KEY, 0), (KEY, LEFT, 1))
        keys.tap(UNBOUND, times=500)
        guest.run(f"kill -CONT {self.game.pid}")
        self.expect("p1 fire up", "p1 left down")

    def test_permission_missing_at_first_or_granted_late(self):
        keys = self.plug(r.IPAC_KEYS)
        refused = self.start("heatlock --show-input", user="player")
        self.assertEqual(refused.wait(), 1)
        self.assertIn("usermod -aG input", refused.stderr())
        self.assertRegex(guest.attempt("su player -c 'heatlock --list-devices'")[1],
                         f"{keys.node}: not used: Permission denied.*usermod")

        guest.run(f"chgrp input {keys.node} && chmod 660 {keys.node}")
        self.watch(keys, user="player")
        pad = self.plug(r.XBOX_360)
        self.expect_tap(keys, COIN, "p1 coin")
        guest.run(f"chgrp input {pad.node} && chmod 660 {pad.node}")
        self.await_devices(pad.node)
        self.expect_tap(pad, r.START, "p1 start")

    def test_a_kiosk_waits_for_permission(self):
        keys = self.plug(r.IPAC_KEYS)
        guest.run("printf '[cabinet]\\nkiosk = yes\\n' >/tmp/kiosk.ini")
        self.watch(options="--config /tmp/kiosk.ini", user="player")
        wait_until(lambda: "permission denied" in self.game.stderr(), "the complaint")
        guest.run(f"chgrp input {keys.node} && chmod 660 {keys.node}")
        self.await_devices(keys.node)
        self.expect_tap(keys, COIN, "p1 coin")

    def test_the_window_build_reads_pads_and_encoders_through_sdl(self):
        pad, encoder = Replica(guest, r.XBOX_360), self.plug(r.DRAGONRISE._replace(vendor=0x1234))
        without_udev = "env SDL_JOYSTICK_DISABLE_UDEV=1"
        self.game, self.lines_seen = self.start(f"{without_udev} heatlock-window --show-input"), 0
        for replica in pad, encoder:
            wait_until(lambda: self.game.has_open(replica.node), f"SDL to open {replica.node}")
        self.expect_tap(pad, r.SOUTH, "p1 fire")
        self.expect_tap(encoder, 297, "p2 start")
        encoder.send((ABS, r.HAT_Y, 1))
        self.expect("p2 down down")
        pad.send((ABS, r.X, -32768))
        self.expect("p1 left down")
        pad.unplug()
        self.expect("p1 left up", "p1 controller lost")

    def test_list_devices_says_what_each_is_used_as_or_why_not(self):
        uses = [(r.IPAC_JOYSTICK, "usb-1", "spare encoder"), (r.IPAC_KEYS, "usb-1", "keyboard"),
                (r.IPAC_MOUSE, "usb-1", "p1 mouse"), (r.DUALSHOCK, "usb-3", "p2 pad"),
                (r.DUALSHOCK_SENSORS, "usb-3", "not used: a motion sensor"),
                (r.DUALSHOCK_TOUCHPAD, "usb-3", "not used: a pad's touchpad"),
                (r.DRAGONRISE, "usb-2", "p1 encoder"), (r.SPINNER, "usb-4", "p1 spinner"),
                (r.PI_TOUCH, "i2c", "p1 touch screen"),
                (r.HDMI_CEC, "hdmi", "not used: a TV remote (HDMI-CEC)")]
        lines = [f'{self.plug(model, socket).node} "{model.name}" at {socket}: {use}'
                 for model, socket, use in uses]
        listed = guest.run("heatlock --list-devices").splitlines()
        self.assertEqual([line for line in lines if line not in listed], [], listed)


class WithDisplay(InputTest):
    @classmethod
    def setUpClass(cls):
        guest.run("modprobe bochs")

    def console(self):
        return guest.run("cat /sys/class/tty/tty0/active").strip()

    def play(self, game, *replicas, options=""):
        process = self.start(f"heatlock --game {game} --seed 1 --data-dir /tmp/{game} {options}")
        wait_until(lambda: all(replica.is_grabbed() for replica in replicas), "the grabs")
        return process

    def see(self, words):
        guest.wait_for_picture(lambda picture: find(picture, words), words)

    def see_dot_at(self, x, y, what):
        guest.wait_for_picture(lambda picture: is_dot_red(*canvas_of(picture).pixel(x, y)), what)

    def test_the_ship_obeys_the_d_pad_beside_a_drifting_stick_and_a_resting_pedal(self):
        wheel, pad = self.plug(r.WHEEL, "usb-1"), self.plug(r.WORN_PAD, "usb-2")
        self.play("rocks", wheel, pad)
        guest.wait_for_picture(lambda picture: ship_heading(picture) == UP, "the ship at rest")
        wheel.send((ABS, r.Y, 240), r.SYNC, (ABS, r.Y, 255))

        def has_turned_left(picture):  # and has not left the middle
            heading = ship_heading(picture)
            pad.send((ABS, r.X, 162), (ABS, r.HAT_X, -1), r.SYNC, (ABS, r.HAT_X, 0), times=3)
            return heading is not None and -90 < turn_between(UP, heading) < -20
        guest.wait_for_picture(has_turned_left, "the ship turned against the drift")

    def test_the_dot_goes_the_whole_way_with_a_mouse_that_outruns_the_frames(self):
        mouse = self.plug(r.TRACKBALL)
        guest.run("printf '[controls]\\npointer_speed = 10\\n' >/tmp/slow.ini")
        self.play("range", mouse, options="--config /tmp/slow.ini")
        mouse.send((REL, r.X, -1), (REL, r.Y, -1), times=1600)  # 80 pixels from the middle
        self.see_dot_at(80, 40, "the dot after a sweep")

    def test_a_swapped_touch_panel_is_calibrated_and_then_moves_the_dot(self):
        keys, glass = self.plug(r.IPAC_KEYS), self.plug(r.RESISTIVE_TOUCH)
        game = self.start("heatlock --data-dir /tmp/range")
        wait_until(glass.is_grabbed, "the panel to be grabbed")
        for code in F2, *[DOWN] * 7, Z_KEY, DOWN, DOWN, Z_KEY:
            keys.tap(code)
            guest.run("sleep 0.2")

        def has_mark(picture, x, y):  # in percent
            return min(canvas_of(picture).pixel(320 * x // 100, 240 * y // 100)) > 200
        for x, y in (12, 12), (88, 12), (88, 88), (12, 88):
            guest.wait_for_picture(lambda picture: has_mark(picture, x, y), f"mark at {x} {y}")
            glass.send((KEY, r.TOUCH, 1), (ABS, r.X, 3900 - 37 * y), (ABS, r.Y, 200 + 37 * x),
                       r.SYNC, (KEY, r.TOUCH, 0))
        guest.wait_for_picture(lambda picture: find(picture, "is calibrated") or
                               find(picture, "CALIBRATE TOUCH"), "calibration done")
        self.assertEqual(game.stop(), 0)
        self.play("range", glass)
        glass.send((KEY, r.TOUCH, 1), (ABS, r.X, 3900 - 37 * 20), (ABS, r.Y, 200 + 37 * 30))
        self.see_dot_at(96, 48, "the dot at the finger")

    def test_initials_are_typed_by_the_consoles_keymap(self):
        guest.run("replica keymap 16 a 30 q 39 m 17 z 44 w </dev/tty0")
        self.addCleanup(guest.run, "replica keymap 16 q 30 a 39 ';' 17 w 44 z </dev/tty0")
        keys = self.plug(r.IPAC_KEYS._replace(name="Keyboard", vendor=0x1234))
        guest.run("printf '[game]\\nlives = 1\\ncontinues = no\\n' >/tmp/one_life.ini")
        start_a_tournament("/tmp/raid")
        self.play("raid", keys, options="--config /tmp/one_life.ini")
        self.see("END GAME")
        keys.tap(1)  # Esc
        self.see("TYPE, THEN ENTER")

        def scores():
            return guest.run("heatlock --print-scores --data-dir /tmp/raid")

        def sign():
            for code in 14, 14, 14, 16, 39, 17:
                keys.tap(code)
            guest.run("sleep 1")
            return " AMZ " in scores()
        wait_until(sign, "the French letters")

    def test_grabs_wait_for_keys_to_rise_and_end_while_switched_away(self):
        keys, pad = self.plug(r.IPAC_KEYS), self.plug(r.XBOX_360)
        keys.send((KEY, ENTER, 1))
        self.start("heatlock --data-dir /tmp/grabs", terminal=1)
        wait_until(pad.is_grabbed, "the pad to be grabbed")
        self.assertFalse(keys.is_grabbed())
        keys.send((KEY, ENTER, 0))
        wait_until(keys.is_grabbed, "the keyboard to be grabbed")

        for key, console, grabbed in (F2, "tty2", False), (F1, "tty1", True):
            keys.send((KEY, CTRL, 1), (KEY, ALT, 1), (KEY, key, 1))
            wait_until(lambda: self.console() == console, console)
            keys.send((KEY, CTRL, 0), (KEY, ALT, 0), (KEY, key, 0))
            wait_until(lambda: keys.is_grabbed() == pad.is_grabbed() == grabbed, "the grabs")

    def test_a_key_bound_in_the_service_menu_works_after_a_restart(self):
        keys = self.plug(r.IPAC_KEYS)
        game = self.start("heatlock --data-dir /tmp/bound")
        wait_until(keys.is_grabbed, "the keyboard to be grabbed")

        def press(*codes, rest=0.2):
            for code in codes:
                keys.tap(code)
                guest.run(f"sleep {rest}")
        press(F2, *[DOWN] * 7, Z_KEY, DOWN, Z_KEY, *[DOWN] * 6)  # controls, bind, down to fire
        press(Z_KEY, UNBOUND, rest=1.5)  # it is deaf at first, while a stick springs back
        press(X_KEY, UNBOUND, X_KEY, C_KEY)  # leave, and prove the three buttons
        self.assertEqual(game.stop(), 0)

        game = self.start("heatlock --show-input --data-dir /tmp/bound")
        wait_until(lambda: keys.node in game.stderr(), "the keyboard to be attached")
        keys.tap(UNBOUND)
        wait_until(lambda: "p1 fire up" in game.stdout(), "the new fire button")

    def test_select_and_start_quit_and_the_volume_key_is_heard(self):
        pad = self.plug(r.XBOX_360)
        keys = self.plug(r.IPAC_KEYS._replace(traits=r.KEYS + r.having(KEY, VOLUME_DOWN)))
        game = self.start("heatlock --game rocks --data-dir /tmp/guest")
        wait_until(keys.is_grabbed, "the keyboard to be grabbed")
        keys.tap(VOLUME_DOWN, times=2)
        pad.send((KEY, SELECT, 1), (KEY, r.START, 1))
        self.assertEqual(game.wait(), 0)
        self.assertIn("volume = 70", guest.run("heatlock --print-config --data-dir /tmp/guest"))

    def test_lamps_light_a_pad_rumbles_and_the_power_key_shuts_down(self):
        picade = self.plug(r.PICADE._replace(traits=r.PICADE.traits + r.LAMPS.traits))
        lamps = self.plug(r.LAMPS)
        pad = self.plug(r.XBOX_360._replace(traits=r.XBOX_360.traits + r.having(r.FORCE, r.RUMBLE)))
        motors = self.start(f"replica motors <&{pad.descriptor}")
        guest.run("printf '[cabinet]\\nkiosk = yes\\nstart_lamp_1 = caps lock\\n"
                  f"start_lamp_2 = {lamps.name}::numlock\\n"
                  "power_off_command = touch /tmp/off\\n' >/tmp/lamps.ini")
        game = self.start("heatlock --game rocks --players 2 --config /tmp/lamps.ini "
                          "--data-dir /tmp/lamps")
        wait_until(lambda: picade.is_lit("capslock") and lamps.is_lit("numlock"), "the lamps")
        self.assertFalse(picade.is_lit("numlock"))
        wait_until(pad.is_grabbed, "the pad to be grabbed")

        def jump():
            pad.send((ABS, r.HAT_Y, 1), r.SYNC, (ABS, r.HAT_Y, 0))
            return re.search(r"^[1-9]\d+\s+0$", motors.stdout(), re.M)
        wait_until(jump, "a rumble to come and go")
        picade.send((KEY, POWER, 1))
        self.assertEqual(game.wait(), 0)
        guest.run("test -e /tmp/off")
        self.assertFalse(lamps.is_lit("numlock"))

    def test_four_slots_give_credits_and_a_switch_that_is_found_closed_gives_none(self):
        keys = self.plug(r.IPAC_KEYS)
        keys.send((KEY, COIN, 1))
        guest.run("printf '[cabinet]\\nfree_play = no\\n' >/tmp/coins.ini")
        game = self.start("heatlock --config /tmp/coins.ini --data-dir /tmp/coins --stats")
        wait_until(self.plug(r.XBOX_360).is_grabbed, "the game to start")
        guest.run("sleep 1")
        keys.send((KEY, COIN, 0))
        for slot in range(4):
            keys.tap(COIN + slot, times=5)
            guest.run("sleep 0.3")
        # More events than the kernel keeps for a reader, and then a switch that stays closed.
        guest.run("killall -STOP heatlock")
        keys.tap(UNBOUND, times=300)
        keys.send((KEY, COIN, 1))
        guest.run("killall -CONT heatlock; sleep 1")
        self.assertEqual(game.stop(), 0)
        self.assertEqual(game.stats()["credits"], 20)

    def test_losing_a_pad_in_play_pauses(self):
        pad = Replica(guest, r.XBOX_360)
        game = self.start("heatlock --game rocks --stats --data-dir /tmp/lost")
        wait_until(pad.is_grabbed, "the pad to be grabbed")
        pad.tap(r.SOUTH)
        # A second pad is grabbed only after the first one's events have been read.
        wait_until(self.plug(r.DUALSHOCK).is_grabbed, "the press to be read")
        pad.unplug()
        wait_until(lambda: not game.has_open(pad.node), "the game to close the lost pad")
        game.stop()
        self.assertEqual(game.stats()["screen"], "pause")

    def test_a_pad_alone_plays_from_the_title_to_saved_initials(self):
        # In a kiosk, fire declines the lesson.
        guest.run("printf '[game]\\nlives = 1\\ncontinues = no\\n[cabinet]\\nkiosk = yes\\n' "
                  ">/tmp/brief.ini")
        pad = self.plug(r.XBOX_360)
        start_a_tournament("/tmp/pad")
        self.start("heatlock --config /tmp/brief.ini --data-dir /tmp/pad --seed 1")
        wait_until(pad.is_grabbed, "the pad to be grabbed")

        def scores():
            return guest.run("heatlock --print-scores --data-dir /tmp/pad")

        def fire():
            pad.tap(r.SOUTH)
            return scores()

        self.see("FREE PLAY")
        for words in "NO THANKS", "SELECT GAME", "END GAME":  # a ship left alone scores
            pad.tap(r.SOUTH)
            self.see(words)
        pad.tap(r.EAST)
        self.see("P: No.")
        wait_until(lambda: re.match(r"raid 1 [^- ]{3} [1-9]", fire()), "three initials")

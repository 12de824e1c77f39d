"""`make walk`: every screen and game by each device, on real drivers and in the window.

It takes some minutes, so `make test` has only the first minute of it. Look at what it leaves in
build/screenshots.
"""

import itertools
import struct
import time

import bare_console
import desktop
from harness import wait_until
from newcomer import SETTINGS, TOURNAMENT, Pointer, saved_data
from reading import find
from sights import canvas_of

WIDE = 480, 270
LETTERS = {"D": (130, 111), "A": (70, 111), "N": (130, 131)}  # on the grid of initials
GAMES = {"ROCKS": "rocks", "RAID": "raid", "ENDLESS RAID": "endless", "EVADE": "evade",
         "DUEL": "duel", "RANGE": "range", "LESSON": "lesson"}

# The editor, on a wide screen.
CARRIER, LEVIATHAN = (105, 13), (83, 167)  # in the palette
GRID_CORNER, GRID_CELL = (375, 68), 9

EASY = "[game]\nlives = 9\ndifficulty = easy\n"
FIGHT_SECONDS_MAX = 900
CHOICE_SECONDS = 12  # after which an upgrade is taken for the player
FURNACE_WAVE = 4
CARD_PITCH, DESCRIPTION_RISE = 104, 7
AIMS = (160, 20), (260, 40), (220, 120), (160, 220), (60, 200), (40, 120), (60, 40)
MISSILE_BUTTON = 298, 152


def saved_data_that_reached(game, wave):
    return saved_data(f"reach/{game}", struct.pack("<BI", wave, 0))


def last_card(picture):
    """Where the description on the last card begins. The upgrades on offer differ each time."""
    canvas = canvas_of(picture)
    return canvas.width // 2 + CARD_PITCH, canvas.height // 2 - DESCRIPTION_RISE


def last_card_is_lit(picture):
    """The words on the card that is picked are white, and the others' grey."""
    x, y = last_card(picture)
    return max(map(min, canvas_of(picture).crop(x - 18, y - 3, 36, 6).pixels())) > 240


class Walk:
    def look(self, hands, what):
        self.screen.screenshot().save(f"{hands.name} {what}")

    def enter_menu(self, hands):
        hands.confirm("KEYS, PAD")
        hands.choose("NO THANKS")
        hands.see("SELECT GAME")

    def visit_game_menu(self, hands):
        hands.choose("SCORES")
        hands.choose("OF 24")
        hands.see("Lead a seeker")
        hands.back()
        hands.see("TO BEAT")
        hands.back()
        hands.open_more("RAID")
        hands.turn("LANCE")
        hands.see("NEEDS 4 MEDALS")
        hands.choose("PRACTICE")
        hands.see("STAGE 1")
        hands.choose("START")
        hands.see("Dawn Patrol")
        hands.pause()
        hands.choose("VOLUME")
        hands.choose("CONTROLS")
        hands.see("Hold missile")
        hands.choose("BACK")
        hands.choose("RESTART")
        hands.see("Dawn Patrol")
        hands.pause()
        hands.choose("END GAME")
        hands.confirm("KEYS, PAD")

    def lose_and_sign(self, hands, spell):
        """In Evade even a ship that is left alone scores."""
        hands.choose("EVADE")
        hands.choose("PLAY AGAIN")
        hands.see("WAVE 1")
        hands.choose("END GAME")
        hands.see("No.1 IN EVADE")
        self.rest(0.6)
        spell()
        hands.confirm("PAR TO BEAT")
        wait_until(lambda: self.scores().count(" DAN ") == 2, "both scores to be signed")
        hands.choose("SCORES")
        hands.choose("DAN")
        hands.confirm("PAUSE")
        hands.see("PLAY")
        hands.back()
        hands.see("TOURNAMENT")
        hands.choose("BACK")

    def visit_settings(self, hands):
        hands.choose("OPTIONS")
        hands.choose("SERVICE MENU")
        hands.see("AUDIT")  # OPTIONS has rows of the same names
        for page, row in ("GAMES", "DIFFICULTY"), ("SOUND", "VOLUME"), ("CONTROLS", "BIND"):
            hands.see("SERVICE")
            hands.scroll_to(page)
            hands.choose(page)
            hands.see(row)
            hands.back()
        hands.back("EXIT")

    def walk_menus(self, hands, spell):
        self.enter_menu(hands)
        self.visit_game_menu(hands)
        self.lose_and_sign(hands, spell)
        self.visit_settings(hands)
        self.switch_off()

    def walk_menus_pointing(self, hands):
        def spell():
            for letter in "DAN":
                hands.click(*LETTERS[letter])
                self.rest(0.2)
            hands.choose("END")
        self.walk_menus(hands, spell)

    def walk_menus_pressing(self, hands):
        def spell():
            for action in ("right right right fire left left left fire down right right right "
                           "fire fire").split():
                hands.press(action)
                self.rest(0.2)
        self.walk_menus(hands, spell)

    def test_menus_by_keys(self):
        self.switch_on(settings=SETTINGS, saved=TOURNAMENT)
        self.walk_menus_pressing(self.keys())

    def test_menus_by_pad(self):
        self.switch_on(settings=SETTINGS, saved=TOURNAMENT)
        self.walk_menus_pressing(self.pad())

    def test_menus_by_mouse(self):
        self.switch_on(settings=SETTINGS, saved=TOURNAMENT)
        self.walk_menus_pointing(self.mouse())

    def test_menus_by_touch(self):
        self.switch_on(settings=SETTINGS, saved=TOURNAMENT)
        self.walk_menus_pointing(self.fingers())

    def walk_games(self, hands, play):
        def go_on(picture):
            """By way of the initials and the top ten, if it scored."""
            if find(picture, "SELECT GAME"):
                return True
            if find(picture, "P: No."):
                hands.sign()
            elif find(picture, "PAR TO BEAT") or find(picture, " TO PLAY"):
                hands.nudge()
            self.rest(0.8)
        self.enter_menu(hands)
        for title, game in GAMES.items():
            if game == "endless":
                hands.open_more("RAID")
            elif game in ("range", "lesson"):
                hands.choose("LESSON & RANGE")
                hands.see("LEARN")
            hands.choose(title)
            self.screen.wait_for_picture(lambda picture: not find(picture, "SELECT GAME"), "a game")
            self.rest(3)
            play(game)
            self.look(hands, f"plays {game}")
            if game == "range" and isinstance(hands, Pointer):
                hands.click(WIDE[0] - 12, 12)
                self.rest(1)  # that click was also fire, which chooses nothing until it has rested
            else:
                hands.pause()
            hands.choose("END GAME")
            self.screen.wait_for_picture(go_on, "the menu again")
        self.switch_off()

    def walk_games_pressing(self, hands):
        def play(game):
            for action in "left", "up", "flare", "fire", "missile":
                hands.press(action)
                self.rest(0.1)
        self.walk_games(hands, play)

    def test_games_by_keys(self):
        self.switch_on(canvas=WIDE)
        self.walk_games_pressing(self.keys())

    def test_games_by_pad(self):
        self.switch_on(canvas=WIDE)
        self.walk_games_pressing(self.pad())

    def test_games_by_mouse(self):
        def play(game):
            mouse.point(180, 120)
            mouse.press("wheel-up")
            mouse.press("middle")
            mouse.button("left", True)
            self.rest(0.6)
            mouse.press("right")
            mouse.button("left", False)
            self.rest(0.2)
        self.switch_on(canvas=WIDE)
        mouse = self.mouse()
        self.walk_games(mouse, play)

    def test_games_by_touch(self):
        def play(game):
            buttons = {"evade": ["FLARE"], "range": ["FIRE"],
                       "rocks": ["GO", "FLARE", "FIRE", "MISSILE"]}
            places = [fingers.see(button)
                      for button in buttons.get(game, ["FLARE", "FIRE", "MISSILE"])]
            fingers.touch(0, 200, 150)
            self.rest(0.1)
            fingers.touch(0, 160, 120)
            for place in places:
                fingers.touch(1, *place)
                self.rest(0.1)
                fingers.touch(1)
            fingers.touch(0)
            self.rest(0.2)
        self.switch_on(canvas=WIDE)
        fingers = self.fingers()
        self.walk_games(fingers, play)

    def continue_game(self, hands):
        """A slow machine reads a click and the next move at once, so this waits for the game."""
        hands.choose("CONTINUE")
        self.screen.wait_for_picture(lambda picture: not find(picture, "GAME OVER"),
                                     f"{hands.name} continues")

    def walk_upgrade(self, make_hands, fight, pick, take):
        """It practises the first boss, and continues as often as it must."""
        def has_won():
            picture = self.screen.screenshot()
            if find(picture, "CHOOSE ONE"):
                return True
            if find(picture, "GAME OVER"):
                self.continue_game(hands)
            fight(hands)
            self.rest(0.2)
        self.switch_on(settings=EASY + "auto_fire = yes\n",
                       saved=saved_data_that_reached("rocks", FURNACE_WAVE))
        hands = make_hands()
        self.enter_menu(hands)
        hands.open_more("ROCKS")
        hands.choose("PRACTICE")
        hands.choose("START")
        wait_until(has_won, "the boss to fall", FIGHT_SECONDS_MAX)
        offered = time.monotonic()
        hands.see("TAKE:")
        pick(hands)
        self.screen.wait_for_picture(last_card_is_lit, f"{hands.name} picks an upgrade")
        take(hands)
        hands.see("POWDER KEG")
        self.assertLess(time.monotonic() - offered, CHOICE_SECONDS - 1)

    def walk_upgrade_pressing(self, make_hands):
        def fight(hands):
            """Missile goes straight after the look: any later, it might take an upgrade."""
            for action in "missile", "right", "right", "flare":
                hands.press(action)

        def pick(hands):
            for _ in range(2):
                hands.press("right")
                self.rest(0.1)
        self.walk_upgrade(make_hands, fight, pick, lambda hands: hands.press("fire"))

    def test_upgrade_by_keys(self):
        self.walk_upgrade_pressing(self.keys)

    def test_upgrade_by_pad(self):
        self.walk_upgrade_pressing(self.pad)

    def test_upgrade_by_mouse(self):
        def fight(mouse):
            mouse.point(*next(aims))
            mouse.press("right")

        def pick(mouse):
            """The sight must not hide the word."""
            x, y = last_card(self.screen.screenshot())
            mouse.point(x, y - 40)
        aims = itertools.cycle(AIMS)
        self.walk_upgrade(self.mouse, fight, pick, lambda mouse: mouse.press("left"))

    def test_upgrade_by_touch(self):
        def fight(fingers):
            fingers.touch(0, *next(aims))
            fingers.touch(1, *MISSILE_BUTTON)
            self.rest(0.1)
            fingers.touch(1)
            fingers.touch(0)

        def pick(fingers):
            """A finger that rests on a card only lights it."""
            fingers.touch(0, *last_card(self.screen.screenshot()))
            self.rest(0.5)
            fingers.touch(0)
        aims = itertools.cycle(AIMS)
        self.walk_upgrade(self.fingers, fight, pick,
                          lambda fingers: fingers.click(*last_card(self.screen.screenshot())))

    def drag(self, mouse, *places):
        mouse.point(*places[0])
        mouse.button("left", True)
        for place in places:
            mouse.point(*place)
            self.rest(0.2)
        mouse.button("left", False)
        self.rest(0.2)

    def type(self, *keys):
        for key in keys:
            self.screen.tap(*{" ": "spc"}.get(key, key).split("+"))
            self.rest(0.15)

    def build_stage(self, mouse):
        """A drawn wing and a carrier, their twins, three doublings of those, and then a boss."""
        self.drag(mouse, *[(GRID_CORNER[0] + GRID_CELL * step, GRID_CORNER[1] + GRID_CELL * step)
                           for step in (3, 4, 5)])
        mouse.see("drawn")
        self.drag(mouse, (180, 130))
        self.drag(mouse, CARRIER)
        self.type("shift+f")
        self.drag(mouse, (150, 30))
        self.screen.key("shift")
        self.drag(mouse, (235, 150), (135, 25))
        mouse.choose("MIRROR")
        self.rest(0.2)
        self.screen.key("shift", down=False)
        self.look(mouse, "editor twins")
        for _ in range(4):
            self.type("ctrl+a")
            mouse.choose("COPY")
            self.rest(0.2)
        self.type("esc", *["pgup"] * 20)
        mouse.point(*LEVIATHAN)
        mouse.see("leviathan")
        self.drag(mouse, LEVIATHAN)
        self.drag(mouse, (240, 150))
        mouse.choose("HINT")
        mouse.see("ENTER KEEPS")
        self.type(*"stay cool", "ret")
        self.look(mouse, "editor boss")

    def test_the_editor_builds_a_two_minute_stage_with_a_boss(self):
        self.switch_on(canvas=WIDE, settings=EASY)
        mouse = self.mouse()
        self.enter_menu(mouse)
        mouse.open_more("RAID")
        mouse.choose("STAGE EDITOR")
        mouse.choose("NEW STAGE")
        mouse.see("NAME IT")
        self.type(*"wings", "ret")
        mouse.see("wings.txt")
        self.build_stage(mouse)
        mouse.choose("PLAY")
        mouse.see("LEVIATHAN")
        mouse.point(240, 200)
        mouse.pause()
        mouse.choose("EXIT")
        mouse.choose("SAVE AND CLOSE")
        mouse.choose("BACK")
        stage = self.read("stages/wings.txt")
        self.assertRegex(stage, r"(?s)hint stay cool.*\n12\d\.\d+ +leviathan")
        mouse.open_more("RAID")
        mouse.choose("EXTRA STAGES")
        mouse.choose("wings")
        mouse.see("stay cool")

        # It sweeps to and fro with the gun on, and continues as often as it must. It launches no
        # missiles: that button would close the results card.
        mouse.button("left", True)
        sweep = itertools.cycle([(220, 230), (260, 230)])

        def is_complete():
            picture = self.screen.screenshot()
            picture.save(f"{mouse.name} plays its stage")
            if find(picture, "GAME OVER"):
                mouse.button("left", False)
                self.continue_game(mouse)
                mouse.button("left", True)
            mouse.point(*next(sweep))
            self.rest(1)
            return find(picture, "PLAY AGAIN") and find(picture, "COMPLETE")
        wait_until(is_complete, "the stage's result", FIGHT_SECONDS_MAX)
        mouse.button("left", False)
        mouse.see("NEW BEST!")


class OnDrivers(Walk, bare_console.BareConsole):
    monitor = 2 * WIDE[0], 2 * WIDE[1]


class InAWindow(Walk, desktop.Desktop):
    pass

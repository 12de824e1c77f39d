"""Two RetroArchs with different saved data play together. `make test-netplay` gives them a network
of their own, with only the loopback device, and announcing, relays and NAT traversal are off."""

import itertools
import socket
import struct
import time
import unittest

from test_retroarch import ROOT, heatlock, wait_until
from witnessed import RetroArch

PORT, CHECK_FRAMES = 55435, 30
FIRE, COIN, START, UP, LEFT, RIGHT, MISSILE = 0, 2, 3, 4, 6, 7, 8  # the RetroPad's numbers
UNSETTLED_TICKS = 120  # at the end, which may still have been guesses
MINUTES_MAX = 15


class Player(RetroArch):
    """Its pad is RetroArch's network pad, which takes one message a frame."""

    def __init__(self, test, pad_port, game, settings):
        super().__init__(test)
        self.pad_port = pad_port
        self.pad = test.enterContext(socket.socket(type=socket.SOCK_DGRAM))
        (self.saves / "heatlock.ini").write_text(settings)
        (self.home / "Heatlock.game").touch()
        for old in (ROOT / "tests/samples" / game).glob("*.sav"):
            (self.saves / old.name).write_bytes(old.read_bytes())

    def join(self, *words):
        self.start(self.home / "Heatlock.game", "--port", PORT, *words,
                   tournament="--host" in words,
                   netplay_check_frames=CHECK_FRAMES, network_remote_enable="true",
                   network_remote_enable_user_p1="true", network_remote_base_port=self.pad_port,
                   fastforward_ratio=1, vrr_runloop_enable="true")

    def tap(self, button, frames=3):
        for down in [1] * frames + [0]:
            message = struct.pack("4iH2x", 0, 1, 0, button, down)
            self.pad.sendto(message, ("127.0.0.1", self.pad_port))

    def settings(self):
        return heatlock("--print-config", "--config", "/dev/null", "--data-dir", self.saves)

    def scores(self):
        return {line for rules in (["--rules", 1], ["--rules", 2], []) for line in
                heatlock("--print-scores", "--data-dir", self.saves, *rules).splitlines()}


class Netplay(unittest.TestCase):
    def steer(self, policy, until):
        """Calls `policy` with the host's latest frame, five times a game-second."""
        while not until(now := self.host.wait_for("frame")):
            self.assertLess(time.monotonic(), self.deadline, now)
            policy(now)
            self.rest(12)

    def rest(self, ticks):
        end = self.host.wait_for("frame")["tick"] + ticks
        self.host.wait_for("frame", lambda frame: frame["tick"] > end)

    def leave_the_results(self):
        """They are deaf until the buttons have been let go for a while."""
        self.rest(90)
        self.host.tap(MISSILE)
        self.rest(30)

    def play(self, title):
        def choose(now):
            if now["screen"] == "game_over":
                self.leave_the_results()
            elif now["screen"] == "join":
                self.guest.tap(FIRE)
                self.rest(60)
                self.host.tap(FIRE)
            else:
                self.host.tap(RIGHT if now["screen"] == "choose" and now["row"] != title else FIRE)
        for player in self.host, self.guest:  # the host's machine is not on free play
            player.tap(COIN)
        self.steer(choose, lambda now: now["screen"] == "play")
        self.guest.tap(START)
        if title == "DUEL":
            self.steer(lambda _: self.rest(30), lambda now: now["screen"] == "join")
            self.steer(choose, lambda now: now["screen"] == "play")
        moves = itertools.cycle([UP, FIRE, LEFT, FIRE, UP, MISSILE, RIGHT])

        def fight(_):
            self.host.tap(next(moves), 8)
            self.guest.tap(next(moves), 8)
        self.steer(fight, lambda now: now["screen"] == "game_over")

    def test_a_duel_and_a_game_with_initials(self):
        self.assertEqual([name for _, name in socket.if_nameindex() if name.startswith("e")], [])
        self.deadline = time.monotonic() + 60 * MINUTES_MAX
        host = self.host = Player(self, 55400, "data-1.1.0",
                                  "[game]\nlives = 1\ncontinues = no\n[cabinet]\nkiosk = yes\n")
        guest = self.guest = Player(self, 55420, "data-1.0.0", "")
        hosts_own, guests_own = host.scores(), guest.scores()
        self.assertTrue(guests_own and hosts_own - guests_own)
        settings = guest.settings()

        host.join("--host")
        host.wait_for("frame", lambda frame: frame["tick"] > 30)
        guest.join("--connect", "127.0.0.1")
        wait_until(lambda: "joined as player 2" in guest.log(), "the guest")
        self.play("DUEL")
        self.rest(30)  # the end may have been a guess
        self.play("ROCKS")
        self.steer(lambda _: self.leave_the_results(), lambda now: now["screen"] != "game_over")
        self.assertEqual(host.wait_for("frame")["screen"], "initials")
        letters = itertools.cycle([FIRE, RIGHT])

        def sign(_):
            button = next(letters)
            host.tap(button)
            guest.tap(button)
        self.steer(sign, lambda now: now["screen"] != "initials")
        end = host.wait_for("frame")["tick"]
        guest.wait_for("frame", lambda frame: frame["tick"] > end + 2 * UNSETTLED_TICKS)
        guest.quit()
        host.quit()

        # RetroArch mends a desync in silence, by sending the host's state again.
        seen, foreign = set(), []
        for line in guest.lines:
            if line["event"] == "load" and line["sum"] not in seen:
                foreign.append(line["tick"])
            seen.add(line["sum"])
        self.assertEqual(len(foreign), 1, "states that came from the host")
        ours, theirs = ({save["tick"]: save["sum"] for save in player.events("save")}
                        for player in (host, guest))
        played = range(foreign[0] + 1, end + UNSETTLED_TICKS)
        ticks = [tick for tick in played if tick in ours and tick in theirs]
        self.assertGreater(len(ticks), 0.95 * len(played))
        self.assertEqual([tick for tick in ticks if ours[tick] != theirs[tick]][:5], [])
        rollbacks = [len(player.events("load")) for player in (host, guest)]
        self.assertGreater(sum(rollbacks), 10)
        print(f"{len(ticks)} states alike, through {rollbacks} rollbacks", end=" ")

        won = host.scores() - hosts_own
        self.assertTrue(won and not any("---" in line for line in won), won)
        self.assertEqual(guest.scores(), guests_own | won)
        self.assertEqual(guest.settings(), settings)

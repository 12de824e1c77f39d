"""
`make test-latency`: from a key's evdev timestamp to the vblank that shows it, at each rate given.

While `heatlock --benchmark` plays, stopwatch.c presses F3 and looks for the overlay in video
memory. So the game's own figure and the stopwatch's come from one run and share no code. Then the
stopwatch times the fire button, to show that play answers as soon as the overlay does.

RATES picks the refresh rates, SCREEN=1280x720 the size, and TICKS the length of each game.
"""

import json
import os
import re
import statistics
import sys
from dataclasses import dataclass

from harness import BUILD, ROOT, Guest, Monitor

# A billion instructions to the guest's second, whatever the host is doing.
INSTRUCTION_CLOCK = ["-icount", "shift=0,sleep=off"]
WIDTH, HEIGHT = map(int, (os.environ.get("SCREEN") or "640x480").split("x"))
SCALE = HEIGHT // 240
TICKS = int(os.environ.get("TICKS") or 1200)  # of each game
RUN_PATIENCE = 3600  # seconds
KEY_Z, KEY_F3 = 44, 61
SHOTS = 12
AGREEMENT = 0.5  # milliseconds, between the two means
MISSED_SHARE = 1 / 500
STARTING_FRAMES = 3  # that may be lost before the refresh is known, and go uncounted


def colour(name):
    return re.search(rf"COLOUR_{name} = (\w+)", (ROOT / "src/view/palette.h").read_text())[1]


@dataclass
class Sight:
    """A rectangle of the canvas, which shows something when it has so many pixels of a colour."""
    x: int
    y: int
    width: int
    height: int
    colour: str
    pixels: int


OVERLAY = Sight(20, 32, 100, 1, colour("SLATE"), 100)  # its top edge
# The outline of a bolt, just ahead of a ship that has not moved.
SHOT = Sight(WIDTH // SCALE // 2 - 4, HEIGHT // SCALE // 2 - 24, 8, 12, colour("NAVY"), 3)


def watch(guest, key, presses, sight, flags):
    """The times of the presses, (time, is in sight) for each vblank, and what the game printed."""
    place = " ".join(str(SCALE * n) for n in (sight.x, sight.y, sight.width, sight.height))
    output = guest.run(
        f"stopwatch {key} {presses} /sys/class/drm/card0/device/resource0 {4 * WIDTH} {place} "
        f"{sight.colour} heatlock {flags} >/tmp/watched && cat /tmp/watched", RUN_PATIENCE)
    keys = [int(time) / 1000 for time in re.findall(r"^key (\d+)$", output, re.M)]
    vblanks = [(int(time) / 1000, int(count) >= sight.pixels * SCALE * SCALE)
               for time, count in re.findall(r"^vblank (\d+) (\d+)$", output, re.M)]
    return keys, vblanks, output


def latencies(keys, vblanks, shows_after):
    """For each press, until the first vblank that looks as `shows_after(press number)` says."""
    found = []
    for number, (key, next_key) in enumerate(zip(keys, keys[1:])):
        before = [seen for time, seen in vblanks if time <= key][-1]
        assert before != shows_after(number), f"press {number} was answered before it was made"
        answers = [time for time, seen in vblanks if key < time < next_key and seen != before]
        assert answers, f"press {number} was never answered"
        found.append(answers[0] - key)
    return found


def judge(what, good):
    print(f"  {what}: {'met' if good else 'MISSED'}", flush=True)
    return good


def time_the_gun(guest, refresh):
    keys, vblanks, _ = watch(guest, KEY_Z, SHOTS + 1, SHOT, "--game rocks --seed 1 --ticks 200")
    timed = latencies(keys, vblanks, lambda _: True)
    print(f"  fire: {len(timed)} shots, mean {statistics.mean(timed):.2f} ms, "
          f"least {min(timed):.2f} ms, worst {max(timed):.2f} ms")
    assert len(timed) == SHOTS and min(timed) < refresh, "a shot comes a frame later than it might"


def measure(guest, hertz):
    """Prints the figures. True if every target was met."""
    refresh = 1000 / hertz
    guest.replace_monitor(Monitor(hertz, (WIDTH, HEIGHT)))
    keys, vblanks, output = watch(guest, KEY_F3, TICKS, OVERLAY,
                                  f"--benchmark --ticks {TICKS} --stats")
    kept = (vblanks[-1][0] - vblanks[0][0]) / (len(vblanks) - 1)
    assert abs(kept / refresh - 1) < 0.0003, f"the card refreshed at {1000 / kept:.2f} Hz"
    print(re.sub(r"^(key|vblank|{).*\n", "", output, flags=re.M), end="")
    timed = latencies(keys, vblanks, lambda number: number % 2 == 0)
    mean, worst = statistics.mean(timed), max(timed)
    print(f"  stopwatch: {len(timed)} presses, mean {mean:.2f} ms, worst {worst:.2f} ms, "
          f"{sum(time >= 2 * refresh for time in timed)} of two refreshes or more")

    rows = [[float(cell) for cell in row.split()]
            for row in re.findall(r"^[a-z]+((?: +[\d.]+){8})$", output, re.M)]
    own_mean, own_worst = statistics.mean(row[6] for row in rows), max(row[7] for row in rows)
    stats = json.loads(re.search(r"{.*}", output)[0])
    flips, missed = stats["frames"], stats["missed_flips"]
    lost = round(stats["seconds"] * min(hertz, 60)) - flips
    print(f"  the game: mean {own_mean:.2f} ms, worst {own_worst:.2f} ms, "
          f"{missed} of {flips} flips missed; by the clock, {lost} frames are lacking")
    assert abs(mean - own_mean) < AGREEMENT and worst < own_worst + AGREEMENT, \
        "the game's figures are not the stopwatch's"
    assert lost <= missed + STARTING_FRAMES, "the game misses more flips than it counts"
    time_the_gun(guest, refresh)

    return all([judge(f"mean under {refresh:.2f} ms", max(mean, own_mean) < refresh),
                judge(f"worst under {2 * refresh:.2f} ms", max(worst, own_worst) < 2 * refresh),
                judge("fewer than 1 flip in 500 missed", missed < flips * MISSED_SHARE)])


def main(rates):
    with Guest(["bochs", "uinput"], devices=["bochs-display"], usb=[],
               programs=[BUILD / "heatlock", BUILD / "stopwatch"], arguments=INSTRUCTION_CLOCK,
               kernel_arguments="iomem=relaxed", monitor=Monitor(60, (WIDTH, HEIGHT))) as guest:
        met = []
        for rate in rates:
            print(f"At {rate} Hz:", flush=True)
            met.append(measure(guest, float(rate)))
    return not all(met)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""
Measures the pi image on QEMU's raspi3b, and fails if it misses a target.

The guest's clock counts instructions, one a nanosecond, so the times are the same however busy
the host is. They are not those of a real Pi.
"""

import re
import sys

from card import Card
from emulated import Board
from harness import BUILD

MB = 1000 * 1000
GAMES = "rocks", "raid", "evade"
PLAY_SECONDS = 10
# The same drivers by name, with no looking for devices and no waiting for the card.
BARE_SHELL = """#!/bin/sh
mount -t proc proc /proc
modprobe -qa {modules}
cp /proc/uptime /shell-reached
exec sleep 1000000
"""


def resident_in(board, game):
    """Beyond the screen buffers, once the bot has played for a while."""
    starts = board.log().count("first frame")
    board.run(f"sed -i '/^exec/s/ --game.*\\|$/ --game {game} --bot expert/' /usr/libexec/game; "
              "killall heatlock")
    board.wait_for_game(starts + 1)
    for _ in range(PLAY_SECONDS):
        board.run("sleep 1")
    # Summed in the guest, whose serial port is too slow for the whole list.
    total = r"/^[0-9a-f]+-/ { buffer = /dev.dri/ } /^Rss:/ && !buffer { k += $2 } END { print k }"
    return 1024 * int(board.run(f"awk '{total}' /proc/$(pidof heatlock)/smaps"))


def main():
    with Card("pi") as card:
        binary = (card.unpack_initramfs() / "usr/bin/heatlock").stat().st_size
        with Board("raspi3b", card, real_idle=False) as board:
            board.wait_for_game()
            modules = board.run("cut -d ' ' -f 1 /proc/modules | tac | xargs").strip()
            board.run("killall heatlock")
            board.wait_for_game(starts=2)
            frames = re.findall(r"first frame (\d+) ms after exec, (\d+) ms", board.log())
            resident = {game: resident_in(board, game) for game in GAMES}
        with Board("raspi3b", card, real_idle=False, then="/probe/bare",
                   files={"bare": BARE_SHELL.format(modules=modules)}) as board:
            board.wait_for("sleep 1; [ -s /shell-reached ]")
            shell = float(board.run("cat /shell-reached").split()[0])

    boot = int(frames[0][1]) / 1000
    rows = [
        ("compressed image, MB", (BUILD / "pi/heatlock.img.xz").stat().st_size / MB, 32),
        ("game binary, MB", binary / MB, 2),
        *((f"resident beyond the screen buffers in {game}, MB", size / MB, 10)
          for game, size in resident.items()),
        ("exec to first frame, ms", int(frames[1][0]), 100),
        (f"boot to first frame ({boot:.2f} s) / bare shell ({shell:.2f} s)", boot / shell, 1.25),
    ]
    for name, value, target in rows:
        verdict = "met" if value <= target else "MISSED"
        print(f"{name:58} {value:7.2f}  target {target:<5} {verdict}")
    return any(value > target for _, value, target in rows)


if __name__ == "__main__":
    sys.exit(main())

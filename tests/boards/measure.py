"""
Measures the pi image on QEMU's raspi3b and the pc image on a PC, and fails if one misses a target.
`measure.py pc` measures only that one.

The guest's clock counts instructions, one a nanosecond, so the times are the same however busy
the host is. They are not those of a real machine.

The Pi's screen is 640x480. Its resident memory is the game's own, without BlueZ or D-Bus, after ten
seconds of the expert bot in each of Rocks, Raid and Evade. The PC is a Q35 with SeaBIOS, bochs and
a USB stick. The bare shell loads the same drivers as the game's image did.
"""

import re
import sys
from functools import partial

from card import Card
from emulated import Board
from harness import BUILD
from pc import NEW_CHIPSET, XHCI, Pc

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


def loaded_modules(board):
    return board.run("cut -d ' ' -f 1 /proc/modules | tac | xargs").strip()


def against_a_bare_shell(boot_ms, modules, start):
    with start(then="/probe/bare", files={"bare": BARE_SHELL.format(modules=modules)}) as board:
        board.wait_for("sleep 1; [ -s /shell-reached ]")
        shell = float(board.run("cat /shell-reached").split()[0])
    boot = int(boot_ms) / 1000
    return f"boot to first frame ({boot:.2f} s) / bare shell ({shell:.2f} s)", boot / shell, 1.25


def compressed(board, target):
    return "compressed image, MB", (BUILD / board / "heatlock.img.xz").stat().st_size / MB, target


def measure_pc():
    """From a USB stick, through the BIOS. The times are from the start of Linux."""
    hardware = (f"{NEW_CHIPSET} -icount shift=0,sleep=off -device VGA,xres=640,yres=480 "
                "-audiodev none,id=none -device intel-hda -device hda-output,audiodev=none "
                "-device qemu-xhci -device usb-kbd").split()
    with Card("pc") as card, Pc("BIOS", card, XHCI, hardware) as board:
        board.wait_for_game()
        modules = loaded_modules(board)
        boot_ms = re.search(r"(\d+) ms after boot", board.log())[1]
        available = 1024 * int(board.run("grep MemAvailable /proc/meminfo").split()[1])
    with Card("pc") as card:
        return [compressed("pc", 128),
                ("memory in use or reserved at the title, MB", ((512 << 20) - available) / MB, 512),
                against_a_bare_shell(boot_ms, modules, partial(Pc, "BIOS", card, XHCI, hardware))]


def measure_pi():
    with Card("pi") as card:
        binary = (card.unpack_initramfs() / "usr/bin/heatlock").stat().st_size
        with Board("raspi3b", card, real_idle=False) as board:
            board.wait_for_game()
            modules = loaded_modules(board)
            board.run("killall heatlock")
            board.wait_for_game(starts=2)
            frames = re.findall(r"first frame (\d+) ms after exec, (\d+) ms", board.log())
            resident = {game: resident_in(board, game) for game in GAMES}
        return [
            compressed("pi", 32),
            ("game binary, MB", binary / MB, 2),
            *((f"resident beyond the screen buffers in {game}, MB", size / MB, 10)
              for game, size in resident.items()),
            ("exec to first frame, ms", int(frames[1][0]), 100),
            against_a_bare_shell(frames[0][1], modules,
                                 partial(Board, "raspi3b", card, real_idle=False)),
        ]


def main(boards):
    missed = False
    for board in boards:
        for name, value, target in {"pi": measure_pi, "pc": measure_pc}[board]():
            missed |= value > target
            verdict = "met" if value <= target else "MISSED"
            print(f"{board} {name:58} {value:7.2f}  target {target:<5} {verdict}")
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["pi", "pc"]))

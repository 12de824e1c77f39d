"""What each model's firmware makes of a card: its options, and its tree with overlays applied."""

import re
from dataclasses import dataclass

from card import run


@dataclass
class Model:
    board: str
    tree: str
    filters: str  # the sections of config.txt that it reads
    own_overlay: str = ""  # which the firmware applies unasked


MODELS = {
    "1 A": Model("pi-zero", "bcm2835-rpi-a", "pi1"),
    "1 A+": Model("pi-zero", "bcm2835-rpi-a-plus", "pi1"),
    "1 B": Model("pi-zero", "bcm2835-rpi-b", "pi1"),
    "1 B rev 2": Model("pi-zero", "bcm2835-rpi-b-rev2", "pi1"),
    "1 B+": Model("pi-zero", "bcm2835-rpi-b-plus", "pi1"),
    "CM1": Model("pi-zero", "bcm2835-rpi-cm1-io1", "pi1 cm1"),
    "Zero": Model("pi-zero", "bcm2835-rpi-zero", "pi0"),
    "Zero W": Model("pi-zero", "bcm2835-rpi-zero-w", "pi0 pi0w"),
    "Zero 2 W": Model("pi", "bcm2837-rpi-zero-2-w", "pi0 pi0w pi02"),
    "3 B": Model("pi", "bcm2837-rpi-3-b", "pi3 board-type=0x08"),
    "3 A+": Model("pi", "bcm2837-rpi-3-a-plus", "pi3 pi3+ board-type=0x0e"),
    "3 B+": Model("pi", "bcm2837-rpi-3-b-plus", "pi3 pi3+"),
    "CM3": Model("pi", "bcm2837-rpi-cm3-io3", "pi3 cm3"),
    "4 B": Model("pi", "bcm2711-rpi-4-b", "pi4"),
    "400": Model("pi", "bcm2711-rpi-400", "pi4 pi400"),
    "CM4": Model("pi", "bcm2711-rpi-cm4-io", "pi4 cm4"),
    "5 C1": Model("pi5", "bcm2712-rpi-5-b", "pi5"),
    "5 D0": Model("pi5", "bcm2712-rpi-5-b", "pi5", "bcm2712d0"),
}


def config_lines(card, name="config.txt"):
    for line in card.take(name).read_text().splitlines():
        if line.startswith("include "):
            yield from config_lines(card, line.split()[1])
        elif line and not line.startswith("#"):
            yield line


def read_config(card, model):
    """Its options, where the last of a name wins, and its overlays in order."""
    options, overlays, applies = {}, model.own_overlay.split(), True
    for line in config_lines(card):
        name, *value = re.split("[= ]", line, maxsplit=1)
        if line.startswith("["):
            applies = line.strip("[]") in ["all", *model.filters.split()]
        elif applies and name == "dtoverlay":
            overlays += value
        elif applies:
            options[name] = value[0]
    return options, overlays


def merged_tree(card, model):
    tree = card.take(f"{model.tree}.dtb")
    for overlay in read_config(card, model)[1]:
        run("fdtoverlay", "-i", tree, "-o", tree, card.take(f"overlays/{overlay}.dtbo"))
    return tree


def labelled(tree, label):
    return run("fdtget", tree, "/__symbols__", label).strip()

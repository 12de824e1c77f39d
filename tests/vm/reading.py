"""Finding words in a screenshot, by the game's own fonts."""

import functools
import re

from harness import ROOT
from harness.png import read_png
from sights import canvas_of

FONTS = {(6, 8): "font", (12, 14): "font_large"}
LIT = bytes(ord("0") + (level > 160) for level in range(256))  # brighter than a bar or a key cap


@functools.lru_cache
def sheet(size):
    return read_png((ROOT / f"assets/sprites/font/{FONTS[size]}.png").read_bytes())


def glyph_row(size, letter, y):
    """1 where it must be lit, 0 where it must not. The large font has its own dark outline."""
    def wanted(red, green, blue, alpha):
        if not alpha:
            return "0" if FONTS[size] == "font" else "."
        return "1" if min(red, green, blue) > 220 else "0" if max(red, green, blue) < 60 else "."
    width, height = size
    row, column = divmod(ord(letter) - ord(" "), len(sheet(size)[0]) // width)
    return "".join(wanted(*pixel)
                   for pixel in sheet(size)[row * height + y][column * width:(column + 1) * width])


@functools.lru_cache
def pattern(size, words, stride):
    rows = ["".join(glyph_row(size, letter, y) for letter in words)[:-1]
            for y in range(1, size[1] - 1)]
    return re.compile(f".{{{stride - len(rows[0])}}}".join(rows))


def find(screen, words, below=0):
    """The middle of the words on the canvas, from that line down, or None."""
    canvas = canvas_of(screen)
    lit = 0
    for channel in range(3):
        lit |= int(canvas.rgb[channel::3].translate(LIT), 2)
    bits = f"{lit:0{canvas.width * canvas.height}b}"
    for size in FONTS:
        if match := pattern(size, words, canvas.width).search(bits, below * canvas.width):
            y, x = divmod(match.start(), canvas.width)
            return x + len(words) * size[0] // 2, y + size[1] // 2 - 1
    return None

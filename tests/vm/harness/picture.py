"""Screenshots, and questions about them that hold whatever the art looks like."""

import re

from .kernel import ROOT
from .patience import wait_until
from .png import png_of

SAVED = ROOT / "build/screenshots"


class Picture:
    def __init__(self, width, height, rgb):
        self.width, self.height, self.rgb = width, height, rgb

    @classmethod
    def from_ppm(cls, data):
        header = re.match(rb"P6\s(\d+)\s(\d+)\s255\s", data)
        return cls(int(header[1]), int(header[2]), data[header.end():])

    @property
    def size(self):
        return self.width, self.height

    def __eq__(self, other):
        return self.size == other.size and self.rgb == other.rgb

    def pixel(self, x, y):
        start = 3 * (y * self.width + x)
        return tuple(self.rgb[start:start + 3])

    def row(self, y):
        return self.rgb[3 * y * self.width:3 * (y + 1) * self.width]

    def pixels(self):
        return zip(self.rgb[0::3], self.rgb[1::3], self.rgb[2::3])

    def colours(self):
        return len(set(self.pixels()))

    def where(self, test):
        """The (x, y) of each pixel for which test(red, green, blue) holds."""
        chosen = {colour for colour in set(self.pixels()) if test(*colour)}
        return [(index % self.width, index // self.width)
                for index, colour in enumerate(self.pixels()) if colour in chosen]

    def crop(self, x, y, width, height):
        rows = (self.row(row)[3 * x:3 * (x + width)] for row in range(y, y + height))
        return Picture(width, height, b"".join(rows))

    def shrink(self, scale):
        """One pixel of each square: at the game's scale, the canvas."""
        width, height = self.width // scale, self.height // scale
        rgb = bytearray(3 * width * height)
        rows = b"".join(self.row(y * scale)[:3 * width * scale] for y in range(height))
        for channel in range(3):
            rgb[channel::3] = rows[channel::3 * scale]
        return Picture(width, height, bytes(rgb))

    def save(self, name):
        """Into build/screenshots, for people to look at."""
        SAVED.mkdir(parents=True, exist_ok=True)
        (SAVED / (re.sub(r"\W+", "-", name) + ".png")).write_bytes(
            png_of(self.width, self.height, map(self.row, range(self.height))))


class Screen:
    """Anything with a screenshot() method."""

    def wait_for_picture(self, condition, what, **which):
        """Returns the first screenshot that meets the condition, and saves the last one taken."""
        taken = [None]

        def look():
            taken[0] = self.screenshot(**which)
            return condition(taken[0])
        try:
            wait_until(look, what)
        finally:
            if taken[0]:
                taken[0].save(what)
        return taken[0]

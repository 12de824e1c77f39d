"""Recognising the game in a screenshot. Sprites are read from assets/, so the art may change."""

import re

from harness import ROOT
from harness.png import read_png

UP = 270  # degrees clockwise from pointing right
COLOUR_TOLERANCE = 10  # more than RGB565 loses
DRONE_SIZE = 16


def canvas_of(screen):
    return screen.shrink(min(screen.size) // 240)


def is_game(screen):
    """The text console has two colours."""
    return canvas_of(screen).colours() > 4


def headings_of(name):
    """{degrees: the opaque pixels of that heading's first frame, as (x, y, colour) from centre}"""
    path = next(ROOT.glob(f"assets/sprites/*/{name}.png"))
    row = re.search(rf"^{name} +(\d+)x(\d+).* headings=(\d+).*",
                    path.with_name("sheets.txt").read_text(), re.M)
    width, height, headings = map(int, row.groups())
    rows = read_png(path.read_bytes())
    columns = len(rows[0]) // width
    frames = re.search(r"frames=(\d+)", row[0])
    cells = {}
    for heading in range(headings):
        top, left = divmod(heading * int(frames[1] if frames else 1), columns)
        cells[heading * 360 / headings] = [
            (x - width // 2, y - height // 2, pixel[:3])
            for y in range(height) for x in range(width)
            if (pixel := rows[top * height + y][left * width + x])[3] == 255]
    return cells


SHIP, SHOT = headings_of("ship_p1"), headings_of("bolt")


def is_like(colour, other):
    return len(colour) == 3 and all(abs(a - b) <= COLOUR_TOLERANCE for a, b in zip(colour, other))


def likeness(canvas, cell, x, y):
    return sum(is_like(canvas.pixel(x + dx, y + dy), colour) for dx, dy, colour in cell) / len(cell)


def ship_heading(screen):
    """Of a ship in the middle of the screen, where it starts. None if there is none."""
    canvas = canvas_of(screen)
    best, heading = max((likeness(canvas, cell, canvas.width // 2, canvas.height // 2), heading)
                        for heading, cell in SHIP.items())
    return heading if best > 0.8 else None


def shot_headings(screen):
    """The heading of each of the player's shots."""
    canvas = canvas_of(screen)
    found, places = [], {}
    for heading, cell in SHOT.items():
        dx, dy, brightest = max(cell, key=lambda pixel: sum(pixel[2]))
        if brightest not in places:
            places[brightest] = canvas.where(lambda *colour: is_like(colour, brightest))
        found += [heading for x, y in places[brightest]
                  if likeness(canvas, cell, x - dx, y - dy) > 0.9]
    return found


def turn_between(start, end):
    return (end - start + 180) % 360 - 180


def centre_of(points):
    return tuple(sum(axis) / len(points) for axis in zip(*points))


def is_dot_red(r, g, b):
    return r > 170 and g < 90 and b < 110


def range_dot(screen):
    """Where on the canvas the Range's red dot is, or None."""
    red = canvas_of(screen).where(is_dot_red)
    return centre_of(red) if red else None


def fragments_near(screen, x, y, reach=30):
    """Counts warm pixels around a point. The Range is otherwise blue and grey, but for its dot."""
    warm = canvas_of(screen).where(lambda r, g, b: r > b + 40 and g > b + 20)
    return sum(abs(x - at_x) < reach and abs(y - at_y) < reach for at_x, at_y in warm)


def drones_on(screen):
    """The top left corner of each drone."""
    canvas = canvas_of(screen)
    rows = read_png((ROOT / "assets/sprites/raid/raid_drone.png").read_bytes())
    cell = [(x, y, rows[y][x][:3]) for y in range(DRONE_SIZE) for x in range(DRONE_SIZE)
            if rows[y][x][3] == 255]
    dx, dy, reddest = max(cell, key=lambda pixel: pixel[2][0] - pixel[2][1])
    return [(x - dx, y - dy) for x, y in canvas.where(lambda *colour: is_like(colour, reddest))
            if likeness(canvas, cell, x - dx, y - dy) > 0.7]

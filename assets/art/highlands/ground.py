"""Earth and rock seen from the side, and the backgrounds."""

from functools import cache
from math import hypot, sin, tau

from ..canvas import Canvas, Point, Ramp, color, oval, ramp, shade
from ..meadow.palette import TILE, tiles
from ..noise import chance
from ..terrain import EAST, NORTH, SOUTH, WEST

REPEATS = (-TILE, 0, TILE)
STONES = [(x + dx, y + dy) for x, y in ((3, 2), (11, 5), (5, 10), (13, 13)) for dx in REPEATS for dy in REPEATS]
WIDE, HIGH = 480, 272  # The pixels of a map.


@cache
def _stone(x: int, y: int) -> Point:
    return min(STONES, key=lambda at: hypot(x - at[0], (y - at[1]) * 1.2))


def _relief(x: int, y: int) -> int:
    here = _stone(x, y)
    return -1 if here != _stone(x, y + 1) or here != _stone(x + 1, y) else here != _stone(x, y - 2)


def earth(joins: int, rock: Ramp, turf: Ramp, slope: int = 0) -> Canvas:
    """`joins` are the sides with more ground. A `slope` of 1 rises to the right, -1 falls; 2 and -2 lie under those."""
    art = tiles()
    for x, y in art.points():
        under = {1: x + y - 15, -1: y - x, 2: x + y + 1, -2: y - x + 16}.get(slope, 99 if joins & NORTH else y)
        across = min(99 if joins & WEST else x, 99 if joins & EAST else 15 - x)
        above = 99 if joins & SOUTH else 15 - y - (chance(x // 3) < 0.4)
        if min(under, above) < 0 or across + under < 2 or across + above < 3:
            continue
        fringe = (4, 5, 6, 5, 4, 5, 7, 6)[x % 8]
        if under < fringe:
            art.put(x, y, turf[1 if under == fringe - 1 or across == 0 else 4 if under < 2 else 3 if under < 3 else 2])
        elif under == fringe or min(across, above) == 0:
            art.put(x, y, rock[0])
        else:
            art.put(x, y, shade(rock, 2 + _relief(x, y) - (above < 4 or under < fringe + 3)))
    return art


def backdrop(colors: Ramp) -> Canvas:
    art = tiles()
    for x, y in art.points():
        art.put(x, y, colors[1 + _relief(x, y)])
    return art


def _gradient(colors: Ramp) -> Canvas:
    art = Canvas(WIDE, HIGH)
    for y in range(HIGH):
        art.rows[y] = [shade(colors, y / HIGH * len(colors) + (x + y) % 2 * 0.2 - 0.4) for x in range(2)] * (WIDE // 2)
    return art


def _wave(x: int, *waves: tuple[int, float]) -> float:
    """Each wave is how often it repeats across the picture, and its height."""
    return sum(height * sin(x * tau * count / WIDE + count) for count, height in waves)


def _column(art: Canvas, x: int, top: float, bottom: float, colors: Ramp, step: int = 0) -> None:
    for y in range(max(0, int(top)), min(HIGH, int(bottom))):
        art.rows[y][x % WIDE] = colors[step]


def sky() -> Canvas:
    art = _gradient(ramp("4a9ae0 5ca9e6 74b9ea 90cbee b0ddf0 d2ecec eef2dc"))
    for cloud, (x, y) in enumerate(((60, 46), (190, 76), (300, 34), (410, 66))):
        for lift, ink in ((0, color("cfe6f8")), (3, color("ffffff"))):
            for puff in range(-3, 4):
                radius = 14 - abs(puff) * 2.8 + chance(cloud, puff) * 4
                for column, row in oval(x + puff * 10 - lift / 2, y - lift - radius / 4, radius, radius * 0.8):
                    if row < y + 3 - lift:
                        art.put(column, row, ink)
    rock = ramp("84a6d4 9dbde0 cfe0f4 f6faff")
    for middle, top in ((130, 84), (350, 76), (20, 110), (250, 104), (440, 112)):
        for y in range(top, HIGH):
            half, ridge = int((y - top) * 1.05 + sin(y / 5) * 2) + 1, sin(y / 4) * 3 + (y - top) / 6
            for dx in range(-half, half):
                art.rows[y][(middle + dx) % WIDE] = rock[(dx < ridge) + 2 * (y < top + 17 + abs(dx % 10 - 5) * 1.4)]
    return art


def forest() -> Canvas:
    art, greens = Canvas(WIDE, HIGH), ramp("6aaab4 4f969c 3b7f84")
    for step, base in enumerate((176, 202, 232)):
        for x in range(WIDE):
            ground = base + _wave(x + step * 130, (2, 9), (5, 4))
            _column(art, x, ground, HIGH, greens, step)
            if x % 6 == 0 and chance(x, step) < 0.7:
                tall = 14 + step * 5 + chance(x, step, 1) * 12
                for dx in range(-8, 9):
                    _column(art, x + dx, ground - tall + abs(dx) * 3.4 - abs(dx) % 2 * 2, ground + 4, greens, step)
    return art


def cavern() -> Canvas:
    art, blues = _gradient(ramp("1a1830 201f3c 262a4c 2a385a 2c4666")), ramp("232444 1b1a34")
    for step in range(2):
        for x in range(WIDE):
            spikes = abs(_wave(x + step * 77, (7, 26), (13, 18), (29, 6)))
            _column(art, x, 0, 118 - step * 30 - spikes * 1.3, blues, step)
            _column(art, x + 9, 160 + step * 30 + spikes * 1.3, HIGH, blues, step)
    return art

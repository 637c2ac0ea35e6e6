"""Flat hexagons, and the coasts, rivers and roads that are laid over them."""

from collections.abc import Callable
from itertools import pairwise
from math import hypot, sin

from ..canvas import Canvas, Color, Point, Ramp, color, shade
from ..meadow.palette import DIRT, GOLD, GRASS, WATER
from ..noise import T, chance

SIZE, SIDE = 32, 16
# Clockwise from the top. Side i, which is bit i of a mask, runs from corner i to the next.
CORNERS: tuple[Point, ...] = ((16, 0), (32, 8), (32, 24), (16, 32), (0, 24), (0, 8))
EDGES = [(CORNERS[i], CORNERS[(i + 1) % 6]) for i in range(6)]
MIDDLE = (16, 16)


def inside(x: int, y: int) -> bool:
    return 0 <= x < SIZE and abs(y - 15.5) + abs(x - 15.5) / 2 < 16


PIXELS = [(x, y) for y in range(SIZE) for x in range(SIZE) if inside(x, y)]


def _distances(start: tuple[float, float], end: tuple[float, float]) -> list[float]:
    """From each of `PIXELS` to a line."""
    dx, dy = end[0] - start[0], end[1] - start[1]

    def distance(x: float, y: float) -> float:
        along = max(0, min(1, (x * dx + y * dy) / (dx * dx + dy * dy)))
        return hypot(x - along * dx, y - along * dy)

    return [distance(x + 0.5 - start[0], y + 0.5 - start[1]) for x, y in PIXELS]


SHORES = [_distances(*edge) for edge in EDGES]
GATES = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in EDGES]
SPOKES = [_distances(MIDDLE, gate) for gate in GATES]


def hexagon(colors: Ramp, level: int, seed: int, dash: int = 2) -> Canvas:
    art = Canvas(SIZE, SIZE)
    for x, y in PIXELS:
        fleck = chance(seed, (x + y * 3) // dash, y)
        art.put(x, y, shade(colors, level + (fleck < 0.03) - (fleck > 0.97 and dash < 3)))
        if not inside(x + 1, y) or not inside(x, y + 1):
            art.put(x, y, color("14284a", 40))
    return art


def farm() -> Canvas:
    art = hexagon(GRASS, 3, 0)
    for left, top, width, height, furrows in (
        (7, 6, 11, 8, GOLD[2:4]), (19, 8, 9, 9, DIRT[1:3]), (3, 15, 10, 8, GRASS[:2]), (14, 18, 12, 8, GOLD[2:4]),
    ):  # fmt: skip
        art.box(left, top + 1, width, height, GRASS[1])
        for y in range(height):
            art.box(left, top + y, width, 1, furrows[(y + 1) % 2])
    return art


def _bands(fields: list[list[float]], sway: float, bands: dict[float, Color]) -> Canvas:
    """Each band reaches so many pixels from the nearest of some lines."""
    art = Canvas(SIZE, SIZE)
    for (x, y), *distances in zip(PIXELS, *fields):
        distance = min(distances, default=SIZE) + sway * sin(x * 0.785) * sin(y * 0.524 + 1)
        if ink := next((ink for reach, ink in bands.items() if distance < reach), None):
            art.put(x, y, ink)
    return art


def _chosen(items: list[T], mask: int) -> list[T]:
    return [item for bit, item in enumerate(items) if mask >> bit & 1]


def _way(mask: int) -> list[list[float]]:
    """A way through two sides bends between them; any other meets in the middle."""
    if mask.bit_count() != 2:
        return _chosen(SPOKES, mask) or [[hypot(x - 15.5, y - 15.5) for x, y in PIXELS]]
    (ax, ay), (bx, by) = _chosen(GATES, mask)
    shares = [((1 - step / 6) ** 2, (step / 6) ** 2) for step in range(7)]
    bend = [(16 + a * (ax - 16) + b * (bx - 16), 16 + a * (ay - 16) + b * (by - 16)) for a, b in shares]
    return [_distances(*leg) for leg in pairwise(bend)]


def mouth(side: int) -> Canvas:
    """Cuts through the beach of a sea cell."""
    art = Canvas(SIZE, SIZE)
    for (x, y), shore, across in zip(PIXELS, SHORES[side], SPOKES[side]):
        if shore < 10 and across < 3.4 + shore * shore / 24:
            art.put(x, y, WATER[3])
    return art


BEACH = {1.4: GRASS[3], 2.2: GRASS[1], 4.6: DIRT[5], 5.6: DIRT[4], 6.8: WATER[5], 9: WATER[4], 12: WATER[3]}
OVERLAYS: dict[str, Callable[[int], Canvas]] = {
    "coast": lambda mask: _bands(_chosen(SHORES, mask), 1.0, BEACH),
    "river": lambda mask: _bands(_way(mask), 0.7, {2.8: WATER[3], 3.6: WATER[1], 4.4: GRASS[1]}),
    "road": lambda mask: _bands(_way(mask), 0.3, {1.6: DIRT[5], 2.5: DIRT[2]}),
}

"""Solids that stand on one cell. The cell runs from 0 to 16 along x (down and right) and y (down and left); z is up."""

from collections.abc import Callable, Sequence
from math import floor

from ..canvas import Canvas, Color, Ramp, oval, shade

WIDTH, HEIGHT = 32, 64
FLOOR = 48  # The row of the cell's top corner.
TOP, LEFT, RIGHT = range(3)
LIGHT = (3.2, 2.2, 1.2)  # The step of a ramp that each face has.

Paint = Callable[[int, int, int], Color]  # From a face and a place on it: x and y on top, else across and up.
Span = tuple[int, int]


def blank() -> Canvas:
    return Canvas(WIDTH, HEIGHT)


def block(art: Canvas, xs: Span, ys: Span, zs: Span, paint: Paint) -> Canvas:
    for column in range(16 + xs[0] - ys[1], 16 + xs[1] - ys[0]):
        for row in range(FLOOR + (xs[0] + ys[0]) // 2 - zs[1], FLOOR + (xs[1] + ys[1]) // 2 - zs[0] + 1):
            across, down = column - 15.5, row + 0.5 - FLOOR
            x, y = down + zs[1] + across / 2, down + zs[1] - across / 2
            if xs[0] <= x < xs[1] and ys[0] <= y < ys[1]:
                art.put(column, row, paint(TOP, floor(x), floor(y)))
                continue
            face, x, y = (LEFT, across + ys[1], ys[1]) if across + ys[1] < xs[1] else (RIGHT, xs[1], xs[1] - across)
            if zs[0] <= (z := (x + y) / 2 - down) < zs[1]:
                art.put(column, row, paint(face, floor(x if face == LEFT else 16 - y), floor(z)))
    return art


def slab(art: Canvas, xs: Span, ys: Span, zs: Span, colors: Ramp) -> Canvas:
    """A plain block whose near edges catch the light."""

    def paint(face: int, u: int, v: int) -> Color:
        return shade(colors, LIGHT[face] + (face == TOP and (u == xs[1] - 1 or v == ys[1] - 1)))

    return block(art, xs, ys, zs, paint)


def turned(art: Canvas, bottom: int, radii: Sequence[float], colors: Ramp, shift: Span = (0, 0)) -> Canvas:
    """A round thing with one radius for each pixel of height, `shift` pixels from the cell's middle."""
    middle = 16 + shift[0]
    for z, radius in enumerate(radii, bottom):
        lid = z - bottom == len(radii) - 1 or radii[z - bottom + 1] < radius - 0.9
        for x, y in oval(middle, FLOOR + 8 + shift[1] - z, radius, radius / 2 + 0.2):
            side = abs((x + 0.5 - middle) / radius + 0.4)
            art.put(x, y, shade(colors, 3.8 - side * 0.6 if lid else 3.3 - side * 1.9))
    return art

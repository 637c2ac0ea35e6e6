"""A cliff that faces south, in columns that join in any order."""

from math import hypot

from ..canvas import Canvas, Point, oval, shade
from ..noise import chance
from .palette import GRASS, OUTLINE, ROCK, SHADOW, TILE, WATER, WOOD, sprite, tiles

LIP = 3
FOOT = 42


def _boulders(seed: int) -> list[Point]:
    """Those on a column's sides are the same in every column."""
    shared = [(x, y) for x in (0, TILE) for y in (7, 19, 30, 41)]
    return shared + [(6 + int(chance(seed, y) * 5), y + int(chance(seed, y, 1) * 8)) for y in (-1, 10, 21, 32)]


def _rock(boulders: list[Point], x: int, y: int) -> float:
    def owner(dx: int, dy: int) -> Point:
        return min(boulders, key=lambda at: hypot(x + dx - at[0], (y + dy - at[1]) * 0.8))

    here = owner(0, 0)
    level = 3.4 - here[1] / 30
    if here != owner(0, 1):
        return level - 2
    if here != owner(1, 0) or here != owner(1, 2):
        return level - 1
    return level + 1 if here != owner(-1, -2) else level


def cliff(seed: int, slope: int = 0) -> Canvas:
    """A `slope` of 1 ends a row lower on the right, and -1 starts a row lower on the left."""
    art = tiles(1, 4 if slope else 3)
    boulders = _boulders(seed)
    for x in range(TILE):
        drop = {0: 0, 1: x, -1: TILE - 1 - x}[slope]
        fringe = LIP + 1 + int(chance(seed, x // 2) * 3)
        foot = FOOT - int(chance(seed, x // 3, 1) * 3)
        art.box(x, foot + drop, 1, FOOT + 5 - foot, SHADOW)
        for y in range(fringe, foot):
            level = _rock(boulders, x, y) + slope * -0.5 - (1.5 if y < fringe + 3 else 0)
            art.put(x, y + drop, shade(ROCK, level if y < foot - 1 else 0))
        art.box(x, LIP - 1 + drop, 1, fringe - LIP + 1, GRASS[2])
        art.box(x, LIP - 2 + drop + (chance(seed, x // 3, 4) < 0.4), 1, 2, GRASS[4])
        if chance(seed, x, 5) < 0.3:
            art.box(x, foot + drop - 2, 1, 3, GRASS[1])
        art.put(x, fringe + drop, GRASS[0])
    if seed % 2:
        art.paste(sprite(".e..e eG..g .ge.Ge .eG.e eg... .G... .e..."), 5, 7 + 8 * abs(slope))
    return art


def cave() -> Canvas:
    art = cliff(2)
    art.box(2, 22, 12, 20, OUTLINE)
    art.box(2, 42, 12, 3, SHADOW)
    art.box(3, 39, 10, 3, ROCK[1])
    for left in (0, 13):
        art.box(left, 21, 3, 21, WOOD[2])
        art.box(left, 21, 1, 21, WOOD[3])
    art.paste(sprite("k" * 16 + " " + "V" * 16 + " WdWWWWWWWWWWWWdW " + "d" * 16), 0, 19)
    return art.paste(sprite("Y..Y"), 6, 30)


def waterfall() -> Canvas:
    """Three columns, for a river two corners wide."""
    art = tiles(3, 3)
    for x, y in art.points():
        if 7 <= x < 41 and 1 <= y < 46:
            streak = chance(x // 2, (y + int(chance(x // 2) * 20)) // 9)
            level = 2.2 + y / 36 + (1.2 if streak > 0.68 else -0.8 if streak < 0.25 else 0)
            if y < 6 + int(chance(x // 2, 3) * 4):
                level = 3 if y < 4 else 4.6
            art.put(x, y, shade(WATER, level - (1.5 if x < 10 else 0)))
    for left, columns in ((0, range(7)), (2 * TILE, range(9, TILE))):
        side = cliff(4)
        for x, y in side.points():
            if x in columns:
                art.put(left + x, y, ROCK[0] if x in (6, 9) and LIP < y < FOOT else side.get(x, y))
    for lift, ink in ((0, WATER[4]), (1.5, WATER[5])):
        for i in range(8):
            for x, y in oval(8 + i * 4.6, 43.5 - lift - chance(i, 2) * 3, 4.2 - lift, 4.2 - lift / 2):
                art.put(x, y, ink)
    return art

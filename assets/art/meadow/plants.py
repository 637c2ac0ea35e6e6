"""Trees, bushes and crops."""

from math import cos, sin, tau

from ..canvas import Canvas, Ramp, oval, shade
from ..noise import chance
from .palette import DIRT, GOLD, LEAF, PINE, SHADOW, TILE, WOOD, sprite, tiles


def _crown(art: Canvas, x: float, y: float, across: float, down: float, leaves: Ramp, size: float) -> Canvas:
    """Clumps of radius `size` lie in three rings; each is lit by its place and shades the one below."""
    around = round((across + down) / size * 1.6)
    clumps = []
    for reach, count in ((1, around), (0.58, around * 2 // 3), (0.16, around // 5)):
        for i in range(count):
            angle = (i + reach + chance(i, count) * 0.3) * tau / count
            clumps.append((reach * sin(angle), reach * cos(angle)))
    crown = Canvas(art.width, art.height)
    crown.ellipse(x, y, across - size * 0.7, down - size * 0.6, leaves[1])
    for v, u in sorted(clumps, reverse=True):
        middle_x, middle_y = x + u * (across - size + 0.6), y + v * (down - size + 0.6)
        light = 3.05 - 0.55 * u - 1.0 * v
        for column, row in oval(middle_x + 0.5, middle_y + 1.6, size, size * 0.9):
            if crown.solid(column, row):
                crown.put(column, row, shade(leaves[1:], light - 2.6))
        for column, row in oval(middle_x, middle_y, size, size * 0.9):
            lean = ((column + 0.5 - middle_x) * 0.45 + row + 0.5 - middle_y) / size
            lean += (chance(column // 2, row) - 0.5) * 0.5
            crown.put(column, row, shade(leaves[1:], light - 1 + (1 if lean < -0.35 else -0.6 if lean > 0.6 else 0)))
    return art.paste(crown.outline(leaves[0]))


def _trunk(columns: int, half: int) -> Canvas:
    art = tiles(columns, 3)
    middle = art.width // 2
    for y in range(28, 44):
        flare = half + max(0, y - 40)
        for x in range(-flare, flare):
            level = 1 if y < 37 or x >= flare - 2 else 3 if x < 2 - flare else 2 - (chance(x, y // 3) < 0.25)
            art.put(middle + x, y, WOOD[level])
    ground = tiles(columns, 3)
    ground.ellipse(middle + 2, 42, middle - 4, 5.5, SHADOW)
    return ground.paste(art.outline(WOOD[0]))


def broadleaf(columns: int, leaves: Ramp) -> Canvas:
    middle = columns * TILE / 2
    return _crown(_trunk(columns, columns), middle, 28 - 3 * columns, middle - 2, 8 + 3 * columns, leaves, 3 + columns)


def apple_tree() -> Canvas:
    art = broadleaf(2, LEAF)
    for x, y in ((8, 16), (17, 12), (23, 20), (14, 22), (6, 25), (19, 29)):
        art.paste(sprite("fR Rr"), x, y)
    return art


def pine() -> Canvas:
    boughs = tiles(2, 3)
    for top, height, half in ((20, 18, 14.5), (13, 16, 12.5), (7, 13, 9.5), (1, 11, 6)):
        for x, y in boughs.points():
            side = x + 0.5 - TILE
            hem = top + height - (side / half) ** 2 * 3 - (0, 1, 2, 1)[int(abs(side)) % 4]
            if hem <= y < hem + 2 and abs(side) < half and boughs.solid(x, y):
                boughs.put(x, y, PINE[1])
            elif top <= y < hem and abs(side) <= 0.6 + (y - top) * half / (height - 4) and abs(side) < half:
                level = 2.7 - side / half * 1.5 + (0.9 if y > hem - 3 else 0) + (chance(x, y // 2) - 0.5) * 0.8
                boughs.put(x, y, shade(PINE[1:], level - 1))
    return _trunk(2, 2).paste(boughs.outline(PINE[0]))


def bush(berries: str = "") -> Canvas:
    art = tiles()
    art.ellipse(9, 13, 7, 3, SHADOW)
    _crown(art, 8, 8, 6.6, 5.8, LEAF, 2.8)
    for x, y in ((4, 6), (9, 4), (7, 9), (11, 8)) if berries else ():
        art.paste(sprite(berries), x, y)
    return art


def soil() -> Canvas:
    """Two ridges, to lay over bare earth."""
    art = tiles()
    for x in range(TILE):
        for top in (3, 11):
            lump = chance(x // 3, top) < 0.35
            art.box(x, top - lump, 1, 4, DIRT[2])
            art.box(x, top + 3 - (chance(x // 2, top, 1) < 0.3), 1, 2, DIRT[1])
    return art


def crop(text: str, *places: tuple[int, int]) -> Canvas:
    art = tiles()
    for x, y in places:
        art.paste(sprite(text), x, y)
    return soil().paste(art.outline(DIRT[0]))


def wheat() -> Canvas:
    art = tiles()
    for top in (0, 8):
        art.box(0, top + 3, TILE, 5, GOLD[1])
        for x in range(0, TILE, 2):
            lean = int(chance(x, top) * 3)
            for y in range(lean, 7):
                art.box(x, top + y, 2 if 0 < y - lean < 4 else 1, 1, GOLD[2])
                art.put(x, top + y, shade(GOLD, 5 - (y - lean) * 0.6))
    return soil().paste(art)

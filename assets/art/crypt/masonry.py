"""Floors and walls."""

from ..canvas import Canvas, Color, ramp, shade
from ..meadow.palette import GOLD, RED, WOOD, sprite
from ..noise import chance
from .solids import LEFT, LIGHT, RIGHT, TOP, Paint, blank, block

SLATE = ramp("1b1a2e 35364f 4e526e 6b718c 8c94aa b4bccb")
MOSS = ramp("1c3436 2c5248 3f6e52 568a5c")
POOL = ramp("123c4c 17606a 1f8a88 48c0ac a8f4d8")
NIGHT = ramp("1c2860 3458b0 58a0e8 b0e4ff")
WALL = 44  # High, in pixels.

SKULL = sprite(".XXXx. XXXXXx XkXkXx XXXXxx .XxXx.")
CREST = sprite("Y.YY.Y YYYYYy .YYYy. ..Yy.. ..Yy.. .YYyy.")


def _ground(paint: Paint) -> Canvas:
    return Canvas(32, 16).paste(block(blank(), (0, 16), (0, 16), (0, 0), paint), 0, -48)


def flagstones(seed: int, size: int = 8, moss: float = 0) -> Canvas:
    def paint(_: int, x: int, y: int) -> Color:
        level = 2.1 + chance(seed, x // size, y // size) * 0.8 - (chance(seed, x, y) < 0.05)
        level = 1 if size - 1 in (x % size, y % size) else level + (y % size == 0) * 0.7
        return shade(MOSS if chance(seed, x // 3, y // 3, 1) < moss * (1.8 if level == 1 else 1) else SLATE, level)

    return _ground(paint)


def carpet(flip: bool) -> Canvas:
    """One side of a runner two cells wide."""

    def paint(_: int, x: int, y: int) -> Color:
        x = 15 - x if flip else x
        diamond = 15 - x + abs(y - 7.5)
        if x == 3 or 5 < diamond < 7:
            return GOLD[1 + (x == 3)]
        return RED[0 if x == 0 else 1 if x < 6 or diamond < 3 else 2]

    return _ground(paint)


def pool(seed: int, banks: str) -> Canvas:
    """`banks` has an x or a y for each far side where the floor's edge shows."""

    def paint(_: int, x: int, y: int) -> Color:
        depth = min(x if "x" in banks else 16, y if "y" in banks else 16)
        if depth < 4:
            return SLATE[0 if (x + y - 2 * depth) % 8 == 7 else 1]
        ripple = chance(seed, (x - y) // 4, (x + y) // 2)
        return POOL[1 if depth < 7 else 3 if ripple < 0.1 else 2]

    return _ground(paint)


def _feature(name: str, u: int, z: int) -> Color | None:
    side = abs(u - 7.5)
    if name == "banner" and side < 5 and 11 + side < z < 39:
        crest = CREST.get(u - 5, 30 - z)
        return crest if crest[3] else GOLD[2] if z == 38 or z < 13 + side else RED[1 if side > 4 or z > 35 else 2]
    if name == "niches" and side < 6 and 8 <= z < 38 and (step := (z - 8) % 10) < 8 - (side > 5):
        bone = SKULL.get(u - 3 - z // 10 % 2 * 4, 5 - step)
        return SLATE[4] if step == 0 else bone if bone[3] else SLATE[0]
    if name in ("window", "door"):
        sill, peak = (14, 38) if name == "window" else (-2, 32)
        inside = min(6.5 - side + (name == "door"), (peak - z - side * side / 5) / 1.3, z - sill + 1)
        if 0 <= inside < 2:
            return SLATE[4 - (z % 5 == 0)]
        if inside >= 2 and name == "door":
            return GOLD[3] if (u, z) == (10, 12) else SLATE[1] if z in (6, 18) else WOOD[1 if u % 3 == 0 else 2]
        if inside >= 2:
            pane = 1 + (z - sill) / 14 + chance(u // 2, z // 2) * 0.7
            return NIGHT[0] if u == 8 or z % 7 == 0 else shade(NIGHT, pane)
    return None


def wall(seed: int, height: int = WALL, feature: str = "", side: int = LEFT) -> Canvas:
    def paint(face: int, u: int, z: int) -> Color:
        if face == TOP:
            return SLATE[4 if 15 in (u, z) else 2 if 0 in (u, z) or chance(seed, u, z) < 0.05 else 3]
        if face == side and (ink := _feature(feature, u, z)):
            return ink
        along = u + z // 5 % 2 * 4
        level = LIGHT[face] + (face == RIGHT) * 0.3 + chance(seed, along // 8, z // 5) * 0.8 - 0.4
        if z >= height - 3:
            return shade(SLATE, LIGHT[face] + 0.5)
        level += -1 if z % 5 == 0 or along % 8 == 0 or z == height - 4 else 0.4 * (z % 5 == 4)
        return shade(MOSS if z < chance(seed, u // 2, face) ** 3 * height / 3 else SLATE, level)

    return block(blank(), (0, 16), (0, 16), (0, height), paint)


def glow(tint: Color) -> Canvas:
    """Rings of light, for a layer that brightens what is under it."""
    art = Canvas(128, 96)
    for x, y in art.points():
        reach = (((x - 63.5) / 64) ** 2 + ((y - 47.5) / 48) ** 2) ** 0.5
        if (ring := int((1 - reach) * 8 + (x + y) % 2 * 0.3)) > 0:
            art.put(x, y, (*tint[:3], int(255 * (ring / 8) ** 1.4)))
    return art

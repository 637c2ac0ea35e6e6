"""Grass, water and paths."""

from math import pi, sin

from ..canvas import Canvas, Color
from ..noise import chance, pick
from ..terrain import ALL, depth
from .palette import BLOSSOM, BLUE, DIRT, GOLD, GRASS, PLASTER, STONE, TILE, WATER, tiles

TUFTS = ("a.a .a.", "..b.. a.a.a .aaa.", "b..b a.a. .aa.", ".b a. a.", "b.b a.a")


def _edge(mask: int, x: int, y: int, bulge: float = 0) -> float:
    """The depth of a pixel, with a wobble that repeats every tile and a bulge that fades towards the tile's sides."""
    u, v = (x + 0.5) * pi / TILE, (y + 0.5) * pi / TILE
    wobble = 0.45 * sin(2 * u + 1) + 0.45 * sin(2 * v + 2) + 0.3 * sin(4 * u + 2 * v)
    along = sin(u) if mask in (3, 12) else sin(v)
    return depth(mask, x + 0.5, y + 0.5, TILE) + wobble + bulge * along * along


def _tufts(tile: Canvas, seed: int, count: int, level: int) -> Canvas:
    for i in range(count):
        tuft = Canvas.from_text(pick(TUFTS, seed, i), {"a": GRASS[level - 1], "b": GRASS[level + 1]})
        tile.paste(tuft, int(chance(seed, i, 1) * 11), int((i + chance(seed, i, 2) * 0.6) * 14 / count))
    return tile


def grass(tufts: int = 0, seed: int = 0) -> Canvas:
    return _tufts(Canvas(TILE, TILE, GRASS[3]), seed, tufts, 3)


def flowers(petal: Color, heart: Color, seed: int) -> Canvas:
    tile = grass()
    bloom = Canvas.from_text(".p. php gpg .g.", {"p": petal, "h": heart, "g": GRASS[1]})
    for i, (x, y) in enumerate(((1, 1), (9, 3), (4, 9))):
        tile.paste(bloom, x + int(chance(seed, i) * 4), y + int(chance(seed, i, 1) * 3))
    for x, y in ((13, 12), (1, 8)):
        tile.put(x, y, petal)
        tile.put(x, y + 1, GRASS[2])
    return tile


def grass_row() -> dict[str, Canvas]:
    row = {"grass": grass()} | {f"tufts {i}": grass((1, 2, 2, 3, 3)[i], i + 3) for i in range(5)}
    row |= {f"long tufts {i}": _tufts(long_grass(ALL), i + 20, 2 + i, 2) for i in range(2)}
    return row | {
        "daisies": flowers(PLASTER[4], GOLD[3], 1),
        "buttercups": flowers(GOLD[4], GOLD[1], 2),
        "pinks": flowers(BLOSSOM[3], BLOSSOM[5], 3),
        "bluebells": flowers(BLUE[5], BLUE[3], 4),
    }


def long_grass(mask: int) -> Canvas:
    tile = grass()
    for x, y in tile.points():
        blade = (0, 2, -1, 1, 0, -2, 1, -1)[x % 8]
        if _edge(mask, x, y + blade) + (chance(x // 2, y // 2) - 0.5) * 3 > 0:
            tile.put(x, y, GRASS[2])
    return tile


def water(mask: int, bulge: float = 0) -> Canvas:
    """Only a bank that faces the viewer shows its earth."""
    tile = grass()
    for x, y in tile.points():
        here, above, far_above = (_edge(mask, x, y - up, bulge) + 1.5 for up in (0, 3, 5))
        if here < 0:
            if here > -2.2:
                tile.put(x, y, GRASS[0] if here > -1 else GRASS[4])
        elif above < 0:
            tile.put(x, y, DIRT[1] if _edge(mask, x, y - 1, bulge) < -1.5 or x % 5 == 2 else DIRT[2])
        elif far_above < 0:
            tile.put(x, y, WATER[1])
        elif min(here, above) < 1.1:
            tile.put(x, y, WATER[4])
        elif min(here, above + 1) < 4.6 + (x + y) % 2 * 0.9:
            tile.put(x, y, WATER[3])
        else:
            tile.put(x, y, WATER[2])
    return tile


def ripples(frame: int) -> Canvas:
    """Three frames in which each wave swells and sinks in turn."""
    tile = water(ALL)
    waves = (".aa.", "a...a .aaa.", "a.....a .abbba. ..ccc..")
    for i, (x, y) in enumerate(((1, 3), (8, 10))):
        wave = Canvas.from_text(waves[(frame + i) % 3], {"a": WATER[3], "b": WATER[4], "c": WATER[1]})
        tile.paste(wave, x + (7 - wave.width) // 2, y)
    return tile


def path(mask: int, pebbles: int = 0) -> Canvas:
    """Transparent around the earth, so that it can cross any ground."""
    tile = tiles()
    for x, y in tile.points():
        here, above = (_edge(mask, x, y - up) + 1.2 + (chance(x // 2, (y - up) // 2, 5) - 0.5) * 1.6 for up in (0, 1))
        if here > 0:
            worn = here < 2.4 or (mask != ALL and chance(x // 2, y, mask) < 0.04)
            tile.put(x, y, DIRT[2] if above <= 0 else DIRT[3] if worn else DIRT[4])
        elif here > -1.1:
            tile.put(x, y, GRASS[2])
    for i in range(pebbles):
        inks = {"a": DIRT[5], "b": DIRT[3], "c": STONE[4], "d": DIRT[2]}
        pebble = Canvas.from_text(pick(("aa. bbb", "bb", ".a. abb .bb", "cc dd"), pebbles, i), inks)
        tile.paste(pebble, int(chance(pebbles, i, 1) * 13), i * 14 // pebbles + 1)
    return tile

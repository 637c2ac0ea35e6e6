"""The sample map: a village under a waterfall, and the way from it to a sword on an island."""

from ..canvas import Point, oval
from ..noise import chance, pick
from ..sample import Layer, Sample, plain_sample
from ..terrain import ALL, corner_mask, side_mask, trail
from .layout import COVES, meadow_sheet

WIDTH, HEIGHT = 40, 26
FIRST_CLIFF_ROW = 3
# A letter for each column: level, down a row, up a row, the cave, and the three of the waterfall.
CLIFF = r"--\--/---/----\----W..--\---C--/---\----"
CLIFF_PIECES = {"\\": "cliff down", "/": "cliff up", "C": "cave", "W": "waterfall"}

FLOWER_BEDS = {
    "daisies": ((16, 9), (25, 11), (17, 18), (30, 20), (3, 14)),
    "buttercups": ((7, 7), (14, 22), (34, 14)),
    "pinks": ((27, 20), (33, 21), (1, 12)),
    "bluebells": ((25, 9), (36, 16), (17, 24)),
}

BUILDINGS: dict[str, list[Point]] = {
    "inn": [(9, 6)],
    "cottage": [(3, 8), (12, 16)],
    "well": [(10, 12)],
    "stall": [(14, 10)],
    "bridge": [(19, 12)],
    "tent": [(31, 9)],
    "shrine": [(29, 19)],
    "boat": [(23, 21)],
}

PROPS: dict[str, list[Point]] = {
    "hero": [(23, 12)],
    "farmer": [(8, 19)],
    "wizard": [(31, 12)],
    "campfire": [(32, 12)],
    "slime": [(27, 8), (29, 9), (28, 7)],
    "sheep": [(11, 23), (12, 22), (15, 22), (14, 23)],
    "hen": [(16, 19), (17, 18), (7, 14)],
    "chest": [(26, 2)],
    "barrel": [(8, 9), (14, 9), (16, 11)],
    "crate": [(13, 11), (33, 10)],
    "sign": [(25, 11)],
    "lamp": [(18, 11), (8, 11), (12, 10)],
    "pillar": [(28, 21), (32, 21), (27, 20), (33, 20)],
    "rock": [(24, 8), (16, 7), (26, 7), (34, 13), (19, 21), (13, 1)],
    "mushrooms": [(34, 15), (8, 6), (24, 2), (7, 24)],
    "bush": [(7, 11), (7, 6), (23, 10), (26, 15), (11, 19), (30, 8), (17, 2)],
    "rose bush": [(2, 11), (16, 18), (9, 10)],
    "reeds": [(21, 19), (22, 23), (36, 20), (17, 8), (25, 17)],
    "lily": [(24, 19), (25, 23), (34, 24), (35, 22), (22, 8), (33, 25)],
    "duck": [(19, 8), (26, 24), (27, 25)],
}

TREES: dict[str, list[Point]] = {
    "cherry tree": [(31, 17), (27, 17), (15, 5)],
    "apple tree": [(15, 13), (0, 11), (10, 15), (17, 14)],
    "oak": [(23, 13), (4, 5), (34, 8), (10, -1), (37, 23)],
    "pine": [(24, 5), (18, 22), (31, 5)],
}

# Woods, as ovals that hold their trunks.
WOODS = (
    (3, 0, 8, 3),
    (15, 0, 4, 2),
    (33, 0, 8, 3),
    (24, 0, 3, 1.5),
    (40, 14, 4.5, 7.5),
    (-1, 8, 3, 4),
    (1, 27, 7, 2.5),
)


def _ovals(*ovals: tuple[float, float, float, float]) -> set[Point]:
    return {point for x, y, across, down in ovals for point in oval(x + 0.5, y + 0.5, across, down)}


def _water() -> set[Point]:
    course = trail((22, 0), (20, 2), (20, 15), (22, 18), (24, 19))
    river = course | {(x + 1, y) for x, y in course}
    lake = _ovals((20.5, 8.5, 3.2, 1.9), (29.5, 21.5, 8, 5.3), (30, 26, 7, 3))
    return (river | lake) - _ovals((30.5, 20.1, 4.2, 2.6)) - trail((30, 15), (30, 18))


def _paths() -> set[Point]:
    return (
        _ovals((11.6, 13, 3.6, 1.9), (32.3, 12, 2, 1.4))
        | {(x, y) for x in range(2, 9) for y in range(18, 23)}
        | trail((0, 15), (2, 15), (4, 13), (26, 13), (28, 11), (28, 7))
        | trail((5, 12), (5, 13))
        | trail((11, 10), (11, 12))
        | trail((26, 13), (28, 15), (30, 16), (30, 19))
        | trail((10, 14), (10, 20), (14, 20)) | trail((8, 20), (10, 20))
    )


def _grass(x: int, y: int) -> str:
    for flower, beds in FLOWER_BEDS.items():
        if any(abs(x - u) + abs(y - v) < chance(x, y, 1) * 4 for u, v in beds):
            return flower
    return f"tufts {pick(range(5), x, y, 2)}" if chance(x, y, 3) < 0.55 else "grass"


def _lay_ground(ground: Layer, paths: Layer) -> None:
    water, earth = _water(), _paths()
    shores = {(x + dx, y + dy) for x, y in water for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    long_grass = _ovals(*((x, y, across + 1.5, down + 1.5) for x, y, across, down in WOODS), (13, 24, 4, 2)) - shores
    for x, y in ground.cells():
        wet, long, worn = (corner_mask(corners, x, y) for corners in (water, long_grass, earth))
        luck = chance(x, y, 4)
        if wet == ALL and luck < 0.5:
            name = f"ripples {pick(range(3), x, y)}"
        elif wet:
            name = f"cove {wet}" if wet in COVES and luck < 0.5 and not 19 <= x <= 21 else f"water {wet}"
        elif long:
            name = f"long tufts {pick(range(2), x, y)}" if long == ALL and luck < 0.7 else f"long grass {long}"
        else:
            name = "grass" if worn else _grass(x, y)
        ground.stamp(name, (x, y))
        if worn and not (wet and x < 23):
            paths.stamp(f"pebbles {pick(range(3), x, y)}" if worn == ALL else f"path {worn}", (x, y))


def _raise_cliff(layer: Layer) -> None:
    row = FIRST_CLIFF_ROW
    for x, letter in enumerate(CLIFF):
        row -= letter == "/"
        if letter != ".":
            layer.stamp(CLIFF_PIECES.get(letter, f"cliff {int(chance(x, 8) < 0.35)}"), (x, row))
        row += letter == "\\"


def _farm(buildings: Layer) -> None:
    for x in range(2, 8):
        for y, crop in enumerate(("wheat", "wheat", "cabbages", "pumpkins"), 18):
            buildings.stamp("soil" if crop == "pumpkins" and x % 3 == 1 else crop, (x, y))
    fences = trail((1, 17), (8, 17))
    walls = trail((12, 21), (10, 21), (10, 24), (17, 24), (17, 21), (14, 21))
    for name, cells in (("fence", fences), ("wall", walls)):
        for x, y in cells:
            buildings.stamp(f"{name} {side_mask(cells, x, y)}", (x, y))


def _plant(trees: Layer, props: Layer, taken: set[Point]) -> None:
    """Back to front. A cell holds one tile, so the part of a tree that another hides goes down to the props."""
    wanted = [(y, x, name) for name, places in TREES.items() for x, y in places]
    trunks: set[Point] = set()
    for x, y in sorted(_ovals(*WOODS), key=lambda cell: chance(*cell, 9)):
        roots = {(x - 1, y), (x, y), (x + 1, y)}
        if not roots & (taken | trunks) and not {(x, y - 1), (x, y + 1)} & trunks:
            trunks.add((x, y))
            wanted.append((y - 2, x - 1, "oak" if chance(x, y, 7) < 0.2 else "pine"))
    for y, x, name in sorted(wanted):
        tiles = trees.footprint(name, x, y)
        hidden = tiles.keys() & trees.tiles.keys()
        if not hidden & props.tiles.keys():
            props.tiles.update({cell: trees.tiles[cell] for cell in hidden})
            trees.tiles.update(tiles)


def meadow() -> Sample:
    sheet = meadow_sheet()
    layers = {name: Layer(sheet, WIDTH, HEIGHT) for name in ("ground", "paths", "buildings", "props", "trees")}
    ground, paths, buildings, props, trees = layers.values()
    _lay_ground(ground, paths)
    _raise_cliff(buildings)
    _farm(buildings)
    for layer, things in ((buildings, BUILDINGS), (props, PROPS)):
        for name, places in things.items():
            layer.stamp(name, *places)
    water = _water()
    wet = {cell for cell in ground.cells() if corner_mask(water, *cell)}
    _plant(trees, props, wet.union(paths.tiles, buildings.tiles, props.tiles))
    return plain_sample("meadow", layers)

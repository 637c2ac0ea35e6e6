"""The sample map: a village under a waterfall, and the way from it to a sword on an island."""

from ..canvas import Point, oval
from ..noise import chance, pick
from ..sample import Layer, Sample
from ..terrain import ALL, corner_mask, side_mask, trail
from .layout import COVES, meadow_sheet

WIDTH, HEIGHT = 40, 26
FIRST_CLIFF_ROW = 3
# A letter for each column: level, down a row, up a row, the cave, and the three of the waterfall.
CLIFF = r"--\--/---/----\----W..--\---C--/---\----"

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
    "slime": [(27, 8), (29, 9), (32, 21)],
    "sheep": [(11, 22), (13, 23), (14, 22)],
    "hen": [(16, 19), (17, 20), (7, 14)],
    "chest": [(26, 2)],
    "barrel": [(8, 9), (14, 9), (16, 11)],
    "crate": [(13, 11), (33, 10)],
    "sign": [(25, 11)],
    "lamp": [(18, 11), (8, 11), (12, 10)],
    "pillar": [(28, 19), (32, 19), (28, 21)],
    "rock": [(24, 8), (16, 7), (26, 7), (34, 13), (18, 22), (13, 1)],
    "mushrooms": [(35, 12), (2, 7), (24, 2), (2, 23)],
    "bush": [(7, 11), (7, 6), (23, 10), (24, 15), (11, 19), (30, 8), (17, 2)],
    "rose bush": [(2, 11), (16, 18), (9, 10)],
    "reeds": [(21, 19), (22, 23), (36, 20), (17, 8), (26, 16)],
    "lily": [(24, 19), (25, 23), (34, 24), (35, 22), (22, 8), (33, 25)],
    "duck": [(19, 8), (26, 24), (27, 25)],
}

TREES: dict[str, list[Point]] = {
    "cherry tree": [(31, 16), (15, 5), (15, 13)],
    "apple tree": [(0, 13), (9, 16), (17, 15)],
    "oak": [(22, 13), (4, 5), (34, 8), (18, 23), (10, -1)],
    "pine": [(24, 5)],
}

# Woods, as ovals that hold their trunks.
WOODS = ((3, 0, 8, 3), (15, 0, 4, 2), (33, 0, 8, 3), (24, 0, 3, 1.5), (40, 11, 4.5, 9), (-1, 8, 3, 4), (1, 27, 7, 3.5))


def _ovals(*ovals: tuple[float, float, float, float]) -> set[Point]:
    return {point for x, y, across, down in ovals for point in oval(x + 0.5, y + 0.5, across, down)}


def _water() -> set[Point]:
    course = trail((22, 0), (20, 2), (20, 15), (22, 18), (24, 19))
    river = course | {(x + 1, y) for x, y in course}
    lake = _ovals((20.5, 8.5, 3.2, 1.9), (29.5, 21.5, 8, 5.3), (30, 26, 7, 3))
    return (river | lake) - _ovals((30.5, 20.2, 3.7, 2.6)) - trail((30, 15), (30, 18))


def _paths() -> set[Point]:
    return (
        _ovals((11.5, 13, 3.4, 2.1), (32, 12.4, 1.7, 1.3))
        | trail((0, 17), (3, 15), (5, 13), (26, 13), (28, 11), (28, 7))
        | trail((5, 12), (5, 13))
        | trail((11, 10), (11, 12))
        | trail((26, 13), (28, 14), (30, 15), (30, 19))
        | trail((9, 14), (9, 20), (14, 20))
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
        names = {"-": f"cliff {int(chance(x, 8) < 0.35)}", "\\": "cliff down", "/": "cliff up", "C": "cave", "W": "waterfall"}
        if letter in names:
            layer.stamp(names[letter], (x, row))
        row += letter == "\\"


def _farm(paths: Layer, buildings: Layer) -> None:
    for x in range(2, 8):
        for y, crop in enumerate(("wheat", "wheat", "cabbages", "pumpkins"), 18):
            paths.stamp("soil" if crop == "pumpkins" and x % 3 == 1 else crop, (x, y))
    fences = trail((2, 17), (7, 17)) | trail((2, 22), (7, 22))
    walls = trail((12, 21), (9, 21), (9, 24), (16, 24), (16, 21), (14, 21))
    for name, cells in (("fence", fences), ("wall", walls)):
        for x, y in cells:
            buildings.stamp(f"{name} {side_mask(cells, x, y)}", (x, y))


def _plant(trees: Layer, props: Layer) -> None:
    """Back to front. A cell holds one tile, so the part of a tree that another hides goes down to the props."""
    wanted = [(y, x, name) for name, places in TREES.items() for x, y in places]
    for x, y in _ovals(*WOODS):
        if y % 2 == 0 and (x + y // 2) % 2 == 0:
            wanted.append((y - 2 - (chance(x, y, 6) < 0.25), x - 1, "oak" if chance(x, y, 7) < 0.3 else "pine"))
    for y, x, name in sorted(wanted):
        tiles = trees.footprint(name, x, y)
        hidden = tiles.keys() & trees.tiles.keys()
        if not hidden & props.tiles.keys():
            props.tiles.update({cell: trees.tiles[cell] for cell in hidden})
            trees.tiles.update(tiles)


def meadow() -> Sample:
    sample = Sample("meadow", meadow_sheet(), WIDTH, HEIGHT, ("ground", "paths", "buildings", "props", "trees"))
    ground, paths, buildings, props, trees = sample.layers.values()
    _lay_ground(ground, paths)
    _raise_cliff(buildings)
    _farm(paths, buildings)
    for layer, things in ((buildings, BUILDINGS), (props, PROPS)):
        for name, places in things.items():
            layer.stamp(name, *places)
    _plant(trees, props)
    return sample

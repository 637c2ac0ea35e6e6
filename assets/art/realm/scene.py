"""Two crowns on one island, with a range of mountains between them."""

from itertools import pairwise
from math import dist

from ..canvas import Point
from ..meadow.palette import DIRT, GRASS, WATER
from ..noise import pick
from ..sample import Layer, Objects, Sample, level, picture, sample
from ..sheet import packed
from .features import features
from .ground import OVERLAYS, SIDE, SIZE, farm, hexagon, mouth

# Odd rows lie half a cell to the right.
PLAN = """
    ~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~pp~~~~~pppm~~~~~~
    ~~~.pppph~~ppmmmpp.~~~
    ~~.ffp.hmmhmmmhp..w.~~
    ~~ff.v..hmmmhh.....w~~
    ~.f.w....hmh...f..w~~~
    ~~..w..f..h...ff..~~~~
    ~~w....ff......f.~~~h~
    ~~.ww...f.v..w..~~~fp~
    ~~~...h......w..f~~~~~
    ~~~~~.hh..ff....ff.~~~
    ~~~~~~.h.ff..hdd.v.~~~
    ~~f.~~~...f..mddd~~~~~
    ~~hv~~~~w.~~~ddd~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~""".split()
GROUND = {"~": "sea", "w": "farm", "d": "desert"}
FEATURES = {"f": "forest", "p": "pines", "h": "hills", "m": "mountains", "v": "village"}
# The moves that it costs to enter, and the bonus to defence in per cent.
RULES = {
    "ocean": (1, 0), "sea": (1, 0), "plains": (1, 0), "farm": (1, 0), "desert": (2, -10), "forest": (2, 25),
    "pines": (2, 25), "hills": (2, 50), "mountains": (4, 100), "village": (1, 25), "town": (1, 50), "castle": (1, 150),
}  # fmt: skip
ROUTES: dict[str, list[list[Point]]] = {
    "river": [
        [(8, 4), (7, 5), (6, 6), (6, 7), (5, 9), (5, 10), (4, 10)],
        [(12, 4), (12, 6), (11, 7), (12, 8), (11, 10), (11, 12), (11, 13)],
    ],
    "road": [
        [(3, 7), (5, 7), (6, 8), (7, 8), (7, 9), (9, 9), (10, 8), (10, 7), (13, 7), (13, 5), (14, 4), (17, 4)],
        [(5, 7), (5, 4)],
        [(9, 9), (8, 11), (8, 12)],
        [(13, 7), (15, 10), (16, 11), (17, 11)],
    ],
}
PLACES = (
    ("Redhaven", "red castle", 3, 7), ("Highmere", "blue castle", 17, 4), ("Crossford", "town", 13, 7),
    ("Saltwick", "town", 8, 12),
)  # fmt: skip
UNITS = (
    ("Queen's guard", "red army", 8, 9), ("Rangers", "red army", 6, 4), ("Northern host", "blue army", 12, 7),
    ("Pikemen", "blue army", 16, 5), ("The Petrel", "ship", 5, 12), ("Old Coil", "serpent", 19, 9),
)  # fmt: skip


def _middle(cell: Point) -> Point:
    return cell[0] * SIZE + 16 + cell[1] % 2 * 16, cell[1] * (SIZE + SIDE) // 2 + 16


def _neighbours(cell: Point) -> list[Point]:
    """In the order of a mask's bits."""
    x, y = cell
    right = x + y % 2
    return [(right, y - 1), (x + 1, y), (right, y + 1), (right - 1, y + 1), (x - 1, y), (right - 1, y - 1)]


def _masks(routes: list[list[Point]]) -> dict[Point, int]:
    masks: dict[Point, int] = {}
    for here, goal in (leg for route in routes for leg in pairwise(route)):
        while here != goal:
            side, there = min(enumerate(_neighbours(here)), key=lambda step: dist(_middle(step[1]), _middle(goal)))
            masks[here] = masks.get(here, 0) | 1 << side
            masks[there] = masks.get(there, 0) | 1 << (side + 3) % 6
            here = there
    return masks


def realm() -> Sample:
    flats = {"ocean": hexagon(WATER, 1, 0, 4), "sea": hexagon(WATER, 2, 1, 4), "desert": hexagon(DIRT, 4, 0)}
    flats |= {"farm": farm(), "forest floor": hexagon(GRASS, 2, 0)}
    flats |= {f"plains {i}": hexagon(GRASS, 3, i) for i in range(3)}
    ground, tall = packed(4, flats), packed(4, features())
    joins = {f"{name} {mask}": draw(mask) for name, draw in OVERLAYS.items() for mask in range(64)}
    edges = packed(8, joins | {f"mouth {1 << side}": mouth(side) for side in range(6)})
    for sheet in (ground, tall):
        for number, name in sheet.names.items():
            for word in RULES.keys() & name.split("_"):
                sheet.properties[number] = {"moveCost": RULES[word][0], "defence": RULES[word][1]}
    for name in ("ocean", "sea"):
        ground.properties[ground.number(name)]["water"] = True

    size = len(PLAN[0]), len(PLAN)
    plan = {(x, y): letter for y, row in enumerate(PLAN) for x, letter in enumerate(row)}
    terrain, standing = Layer(ground, *size), Layer(tall, *size)
    overlays = {name: Layer(edges, *size) for name in OVERLAYS}
    for cell, letter in plan.items():
        name = "forest floor" if letter in "fpm" else GROUND.get(letter, f"plains {pick(range(3), *cell)}")
        if letter == "~":
            land = sum(1 << bit for bit, other in enumerate(_neighbours(cell)) if plan.get(other, "~") != "~")
            if land:
                overlays["coast"].stamp(f"coast {land}", cell)
            else:
                name = "ocean"
        terrain.stamp(name, cell)
        if letter in FEATURES:
            standing.stamp(pick([block for block in tall.blocks if block.startswith(FEATURES[letter])], *cell), cell)
    for name, routes in ROUTES.items():
        for cell, mask in _masks(routes).items():
            overlays[name].stamp(f"{'mouth' if plan[cell] == '~' else name} {mask}", cell)
            if plan[cell] == "f":
                del standing.tiles[cell]

    objects = Objects()
    for layer, field, pieces in (("places", "gold", PLACES), ("units", "strength", UNITS)):
        for name, block, column, row in pieces:
            x, y = _middle((column, row))
            art = picture(tall, "realm", block)
            objects.add(layer, "tile", x - 16, y + 16, name=name, **art, properties={field: 6 + column % 5})
    layers = [terrain.fields("terrain", "realm_ground")]
    layers += [layer.fields(f"{name}s", "realm_edges") for name, layer in overlays.items()]
    layers += [standing.fields("features", "realm"), objects.layer("places"), objects.layer("units")]
    fields = {"orientation": "hexagonal", "hexSideLength": SIDE, "lastObjectId": objects.last_id}
    fields["background"] = "#27578c"
    sheets = {"realm": tall, "realm_ground": ground, "realm_edges": edges}
    return sample("realm", sheets, [level("island", size, (SIZE, SIZE), layers, **fields)])

"""The sheet. Each ground is a block of 4 x 4 by the sides that it joins, with its slopes beside it."""

from math import sin, tau

from ..canvas import Canvas, color, ramp, shade
from ..meadow.palette import BLOSSOM, GOLD, GRASS, LEAF, OUTLINE, ROCK, STONE, WATER, WOOD, sprite, tiles
from ..meadow.plants import apple_tree, broadleaf, pine
from ..meadow.props import STANDING
from ..sheet import Sheet
from ..terrain import ALL, SIDE_LAYOUT, add_set
from .ground import backdrop, earth

GROUNDS = {
    "grass": (ROCK, GRASS),
    "cave": (ramp("15132a 2e2c4e 45446c 5e6088"), ramp("123c4c 17606a 1f8a88 38ac9c 7ce0c0")),
}
SLOPES = {"rise": 1, "fall": -1, "under rise": 2, "under fall": -2}
SPRITES = {name: STANDING[name] for name in ("hero", "slime", "chest", "sign", "mushrooms", "rock", "crate")} | {
    "lever": "........RR ........Rr .......W.. ......W... .....W.... ...TTSs... ..TSSSss.. .TSSSsssz.",
    "bat": "U...u..u...U UU..uuuu..UU UUUuYuuYuUUU UuUUuuuuUUuU U..U.uu.U..U",
    "crystal": """
        ....C..... ...CXc.... ...CCc..C. .C.CCc.CXc CXcCCc.Ccn CCcCccCCcn .CcCcnCcn. .CcCcnCcn.""",
    "spikes": ".X....X....X.. .T....T....T.. .Ts...Ts...Ts. TTs..TTs..TTs. TSs..TSs..TSs. TSszzTSszzTSsz",
    "flag": """
        YRRRRRR... WRRYRRRRr. WRYYYRrr.. WRRYRr.... Wrrr...... W......... W......... W......... W.........
        w.........""",
}
FLAMES = ("..R.. .ROR. ROYOR OYXYO .OYO.", ".R... .RO.. ROYOR OYXOR .OYO.", "...R. ..OR. .OYOR ROXYO .OYO.")


def _standing(text: str) -> Canvas:
    body = sprite(text)
    return tiles().paste(body, (16 - body.width) // 2, 15 - body.height).outline(OUTLINE)


def _coin(frame: int) -> Canvas:
    art, half = tiles(), (4.5, 3.2, 1.2, 3.2)[frame]
    art.ellipse(8, 8, half, 5, GOLD[2])
    art.ellipse(7.5, 7.5, half * 0.75, 4, GOLD[4 if frame < 3 else 3])
    art.box(7 + (frame == 3), 6, 1, 4, GOLD[2])
    return art.outline(GOLD[0])


def _water(frame: int) -> Canvas:
    art = tiles()
    for x, y in art.points():
        if (depth := y - 4 - sin((x / 16 + frame / 4) * tau) * 1.3) >= 0:
            art.put(x, y, shade(WATER[2:], 3.2 - depth * 0.6))
    return art


def _torch(flame: str) -> Canvas:
    art = tiles()
    for radius in (8, 5.5):
        art.ellipse(8, 8, radius, radius, color("ffb050", 40))
    return art.paste(sprite("SSSsz .Wwd. ..w.. ..w.. ..d.."), 6, 9).paste(sprite(flame), 6, 4)


def _carpentry() -> dict[str, Canvas]:
    plank, ladder = tiles(), tiles()
    for y, step in enumerate((4, 3, 3, 2, 0)):
        plank.box(0, y, 16, 1, WOOD[step])
    for x in (7, 15):
        plank.box(x, 0, 1, 4, WOOD[1])
    for y in range(1, 16, 4):
        ladder.paste(sprite("VVVVVVVV dddddddd"), 4, y)
    for x in (2, 12):
        ladder.paste(sprite("Ww " * 16), x, 0)
    return {"plank": plank, "ladder": ladder}


def door() -> Canvas:
    art = tiles(1, 2)
    art.box(1, 0, 14, 32, OUTLINE)
    for x in range(2, 14):
        art.box(x, 1, 1, 31, WOOD[(2, 1, 3)[x % 3]])
    for y in (4, 25):
        art.box(2, y, 12, 3, STONE[2])
    return art.paste(sprite("YYy Yky yyo"), 9, 15)


def _planted(tree: Canvas) -> Canvas:
    """Without its shadow, and with its roots on the bottom edge."""
    art = Canvas(tree.width, tree.height)
    for x, y in tree.points():
        if tree.solid(x, y):
            art.put(x, y + 4, tree.get(x, y))
    return art


def highlands_sheet() -> Sheet:
    sheet = Sheet(12, 10, 16, 16)
    for column, (name, (rock, turf)) in zip((0, 6), GROUNDS.items()):
        add_set(sheet, name, (column, 0), SIDE_LAYOUT, lambda joins: earth(joins, rock, turf))
        for at, (title, slope) in enumerate(SLOPES.items()):
            sheet.add(f"{name} {title}", column + 4 + at % 2, at // 2, earth(ALL, rock, turf, slope))
        for title, peak in (("rise", 16), ("fall", 0)):
            shape = {"id": 1, "shape": "polygon", "x": 0, "y": 0, "points": [[0, 16], [peak, 0], [16, 16]]}
            sheet.details[sheet.number(f"{name} {title}")] = {"collision": [shape]}
    tuft = tiles().paste(sprite("..H.....G.. G.G..H..g.H g.gG.G.Gg.G ggeg.gGgegg"), 2, 12)
    flowers = tiles().paste(sprite(".P....... PYP...X.. .P...XYX. .g....X.. .gG..Gg.. Gg....g.."), 3, 10)
    sheet.add_row(4, 2, {"tuft": tuft, "flowers": flowers})
    sheet.add_row(4, 3, {"shaft": backdrop(ramp("2a2030 382c3e 44343f")), "deep": Canvas(16, 16, WATER[2])})
    drips = sprite("zzzzzzzzzzz .zszz..zsz. .zsz...zs.. ..sz....s.. ..s........ ..s........")
    sheet.add("stalactite", 10, 2, tiles().paste(drips, 2, 0))
    animations = {
        "coin": ([_coin(frame) for frame in range(4)], 140),
        "water": ([_water(frame) for frame in range(4)], 200),
        "torch": ([_torch(flame) for flame in FLAMES], 140),
    }
    for column, (name, (frames, time)) in zip((0, 4, 8), animations.items()):
        sheet.add_row(column, 4, {f"{name} {i}" if i else name: art for i, art in enumerate(frames)})
        steps = [{"index": sheet.number(name) + i, "milliseconds": time} for i in range(len(frames))]
        sheet.details[sheet.number(name)] = {"animation": steps}
    wood = _carpentry()
    sheet.add_row(0, 5, {name: _standing(text) for name, text in SPRITES.items() if name != "flag"})
    sheet.add_row(0, 6, wood | {"flag": _standing(SPRITES["flag"])})
    trees = {"oak": broadleaf(3, LEAF), "cherry": broadleaf(3, BLOSSOM), "apple": apple_tree(), "pine": pine()}
    sheet.add_row(0, 7, {name: _planted(tree) for name, tree in trees.items()})
    sheet.name_tiles(*SPRITES, *animations, *wood, *(f"{name} {slope}" for name in GROUNDS for slope in SLOPES))
    return sheet

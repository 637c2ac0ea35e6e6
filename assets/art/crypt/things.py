"""Tall things that stand on the floor."""

from ..canvas import Canvas, Color, color, shade
from ..meadow.palette import BLUE, GOLD, LEAF, OUTLINE, PLASTER, RED, ROCK, STONE, WOOD, sprite
from ..noise import chance, pick
from .masonry import POOL, SKULL
from .solids import LEFT, LIGHT, blank, block, slab, turned

FLAME = sprite(".O .Y OX YX")
WICKS = {"candle": (16, 24), "candles": (16, 44), "brazier": (16, 36)}
FIGURES = {
    "knight": """
        ......RRr..... .....RRrrq.... ....TTTSs.q... ...TTTSSss...X ...TSSSSss...T ...Tkkkkks...T ...TSSkSss...T
        ....SSkss....T ..TTbbbbnSs..T .yyyyyBbnnSs.T .ybBYbybnnssyyy .yBYYYybnn.SSw .ybBYbyyww...w .ybbbbybnn....
        ..ybbybbnn.... ...yyBbnnn.... ....Ss.Ss..... ....Ss.Ss..... ....Ss.Ss..... ...TSs.SSs....""",
    "skeleton": """
        ....XXXXx... ...XXXXXXx.. T..XRkXRkx.. T..XkkXkkx.. T...XXkXx... T...XxXxx... T.....x..... T..XXXXXxx..
        yyX.kXkk.x.. wX..XXXxx.x. ....kXkk..x. ....XXxx..X. ....qrrq.... ....X..x.... ....X..x.... ....X..x....
        ...XX..xx...""",
    "lich": """
        ...Y.Y.y....H. ...YYYyy...HXG ..UXXXXxu...G. ..UXHXHxu...w. ..UXXkXxu...w. ..UUXxXuu...w. .LUUUyuuuu..w.
        LUUUUyuuuuuXw. LUUUUyuuuuu.w. LUuUUyuuu...w. XUuUUyuuu...w. ..UUUyuuu...w. ..UUUyuuu...w. .LUUUyuuuu..w.
        .LUUUyuuuu..w. .UUUUyuuuu..w. LUUUUyuuuuu.w. yyyyyyooooo.w.""",
    "bones": "..........X. .X.....XXXx. XxXXx.Xx.... ....xX...... .....x..xXXx",
}


def _finished(art: Canvas, radius: float) -> Canvas:
    ground = blank()
    ground.ellipse(16, 57, radius, radius / 2, color("0c0a1c", 110))
    return ground.paste(art.outline(OUTLINE))


def _candle(art: Canvas, x: int, wick: int, height: int) -> Canvas:
    art.box(x - 1, wick + 1, 2, height, PLASTER[4])
    art.box(x + 1, wick + 2, 1, height - 1, PLASTER[2])
    return art


def _pillar(height: int) -> Canvas:
    art = turned(slab(blank(), (3, 13), (3, 13), (0, 4), STONE), 4, [6.5] * 2 + [5] * height, STONE)
    for y in range(50 - height + 5, 50, 9):
        art.box(13, y, 6, 1, STONE[1])
    return art


def _tomb(occupied: bool) -> Canvas:
    art = slab(blank(), (3, 13), (0, 16), (0, 2), STONE)
    block(art, (4, 12), (1, 15), (2, 9), lambda face, u, z: shade(STONE, LIGHT[face] - (u % 4 == 2 and 3 < z < 7)))
    slab(art, (3, 13), (0, 16), (9, 11), STONE)
    if not occupied:
        return block(art, (5, 11), (2, 14), (11, 11), lambda face, u, v: OUTLINE).paste(SKULL, 16, 39)
    return slab(slab(art, (7, 9), (2, 14), (11, 12), GOLD), (4, 12), (5, 7), (11, 12), GOLD)


def _books(face: int, u: int, z: int) -> Color:
    if face != LEFT or u in (1, 14) or z % 8 < 2:
        return shade(WOOD, LIGHT[face])
    spine = pick((RED, BLUE, LEAF, GOLD), u // 2, z // 8)
    return WOOD[0] if z % 8 > 5 + chance(u // 2, z // 8, 1) * 2 else spine[3 - u % 2]


def things() -> dict[str, Canvas]:
    chest = slab(slab(blank(), (2, 14), (4, 12), (0, 6), WOOD), (2, 14), (4, 12), (7, 10), WOOD)
    for x in (3, 11):
        block(chest, (x, x + 2), (4, 12), (9, 10), lambda face, u, v: GOLD[3])
        block(chest, (x, x + 2), (12, 12), (0, 10), lambda face, u, v: GOLD[2])
    altar = slab(slab(blank(), (3, 13), (3, 13), (0, 3), STONE), (5, 11), (5, 11), (3, 12), STONE)
    slab(altar, (3, 13), (3, 13), (12, 14), GOLD)
    turned(altar, 16, [1, 2, 2.8, 3.6, 4.4, 4.8, 4.4, 4, 3.6, 3.2, 2.8, 2.4, 2, 1.6, 1.2, 0.8], [*POOL[1:], PLASTER[4]])
    brazier = turned(blank(), 0, [5, 5] + [2] * 8 + [3, 4, 5, 6, 6.5, 7], GOLD[:4])
    brazier.ellipse(16, 41, 5.5, 2.5, RED[1])
    stand = turned(blank(), 0, [4, 4] + [1] * 8 + [2, 2] + [1] * 10 + [2, 3.5], GOLD)
    solids = {
        "pillar": (slab(_pillar(30), (3, 13), (3, 13), (36, 40), STONE), 13),
        "broken pillar": (_pillar(11), 13),
        "tomb": (_tomb(True), 14),
        "open tomb": (_tomb(False), 14),
        "bookcase": (block(blank(), (1, 15), (1, 7), (0, 34), _books), 6),
        "chest": (chest.paste(sprite("YY yk"), 11, 51), 12),
        "urn": (turned(blank(), 0, [3, 3.6, 4.2, 4.8, 5.4, 5.8, 6, 6, 5.6, 5, 4.2, 3.4, 2.6, 2.6, 2.6, 4], ROCK), 8),
        "altar": (altar, 13),
        "candle": (_candle(stand, 16, 24, 8), 6),
        "candles": (_candle(_candle(_candle(blank(), 16, 44, 10), 11, 52, 5), 21, 53, 4), 9),
        "brazier": (brazier.paste(sprite("...R..... ..ROR..R. .ROYOR.O. .OYYYOROR ROYXXYYOR .OYXXXYO."), 11, 36), 8),
    }
    arts = {name: _finished(art, radius) for name, (art, radius) in solids.items()}
    arts["urn"].ellipse(16, 41, 2.6, 1.2, OUTLINE)
    arts["candle"].paste(FLAME, 15, 21)
    for x, y in ((15, 41), (10, 49), (20, 50)):
        arts["candles"].paste(FLAME, x, y)
    for name, text in FIGURES.items():
        body = sprite(text)
        arts[name] = _finished(blank().paste(body, 16 - body.width // 2, 58 - body.height), 7)
    arts["bones"].paste(Canvas(8, 7).paste(SKULL, 1, 1).outline(OUTLINE), 12, 47)
    return arts

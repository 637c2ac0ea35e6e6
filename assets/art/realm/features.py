"""What rises from a hexagon. The art is taller than the cell, whose middle is at (16, 24)."""

from ..canvas import CLEAR, Canvas, Point, Ramp, oval, shade
from ..meadow.palette import BLUE, GRASS, LEAF, OUTLINE, PINE, PLASTER, RED, SHADOW, STONE, sprite
from ..noise import chance

FIR = "...H... ...Ge.. ..HGe.. ..Ggee. .HGgee. ..Ggee. .HGgeee HGGgeee ...d..."
OAK = "..HHG... .HHGGGg. HHGGGgge HGGGggee GGgGggee .ggeeee. ...wd... ...wd..."
HOUSE = "..RRRRr.. .RRRRRrr. RRRRRrXrr qqqqqXXXq .xkxxXdX. .xxxxXdX."
TOWER = "..R.. .RRr. .RRr. RRrrq .TSs. .Tks. .TSs. .TSs. .TSs. .Tks. .TSs. .TSs."
KEEP = """
    .....wRRR.. .....wRr... .....w..... .TT.TT.SS.. .TTTTSSSSs. ..TSkSkSs.. ..TSSSSSs.. ..sssssss..
    T.TT.T.SS.S TTTTTTTSSSS SSSSkkkSSSs SsSkdwdkSss SSSkdwdkSSs sSSkdwdksss"""
UNITS = {
    "army": """
        .......wRRRR ..TTS..wRYRr .TTSSs.wRRr. .Tfkfk.w.... ..ffff.w.... yyyRRrrf.... yYyRRr.w.... yyywww.w....
        .y.S.s.w.... ..dd.dd.....""",
    "ship": """
        ......wRR..... ...XXXwXx..... ..XXXXXXXx.X.. ..XXRRRXXx.Xx. ..XXXRXXXx.XXx ..XXXXXXXx.XXx ...xxxwxx..w..
        VV....w....wVV WVVVVVVVVVVVW. .WWkWWkWWkWw.. ..wwwwwwwww...""",
    "serpent": """
        .GGg.......... GkGGg......... ggGGg......... R.HGg..GGg.... ..HGg.GGggg..G ..HGg.Gg.gg.Gg .XCXXCXX.XCXXX""",
}


def _scatter(*things: tuple[str, int, int]) -> Canvas:
    """Each thing is a sprite and the middle of its foot."""
    art = Canvas(32, 40)
    for text, x, y in sorted(things, key=lambda thing: thing[2]):
        body = sprite(text)
        art.ellipse(x + 1.5, y, body.width / 2 + 1, 2, SHADOW)
        framed = Canvas(body.width + 2, body.height + 2).paste(body, 1, 1)
        framed.outline(LEAF[0] if text in (FIR, OAK) else OUTLINE)
        art.paste(framed, x - framed.width // 2, y - framed.height + 1)
    return art


def _recolored(art: Canvas, old: Ramp, new: Ramp) -> Canvas:
    inks = dict(zip(old, new))
    art.rows = [[inks.get(ink, ink) for ink in row] for row in art.rows]
    return art


def _wood(tree: str, seed: int) -> Canvas:
    places: list[Point] = [(16, 14), (9, 18), (23, 18), (16, 23), (6, 26), (26, 26), (11, 31), (21, 31), (16, 36)]
    return _scatter(*((tree, x + int(chance(seed, x, y) * 3) - 1, y + int(chance(seed, y, x) * 2)) for x, y in places))


def _hills(*tops: Point) -> Canvas:
    art = Canvas(32, 40)
    for middle, foot in tops:
        hill = Canvas(32, 40)
        for x, y in oval(middle, foot, 9, 8):
            if y < foot + 1 - abs(x - middle) / 5:
                hill.put(x, y, shade(GRASS, 2.9 - (x - middle) / 4.5 - (y - foot) / 4))
        hill.outline(GRASS[0])
        hill.rows[foot + 1] = [CLEAR] * 32
        art.paste(hill)
    return art


def _mountain(*peaks: tuple[int, int, int]) -> Canvas:
    """Each peak is its column, its top row and its foot's row."""
    art = Canvas(32, 40)
    for middle, top, foot in peaks:
        rock = Canvas(32, 40)
        for x, y in rock.points():
            dx, dy = x - middle, y - top
            if 0 < x < 31 and y < foot - abs(dx) / 3 and abs(dx) < dy * 0.58 + chance(middle, y // 2) * 1.2 and dy >= 0:
                lit = dx < (0, 1, 2, 1, 0, -1)[dy // 2 % 6]
                if y < 13 + (0, 2, 3, 1)[x % 4]:
                    rock.put(x, y, PLASTER[4] if lit else BLUE[5])
                else:
                    crack = chance(x + y // 2 if lit else x - y // 2, y // 4) < 0.2
                    rock.put(x, y, STONE[2 if crack else 3 if lit else 1])
        art.paste(rock.outline(STONE[0]))
    return art


def _army(colors: Ramp) -> Canvas:
    art = Canvas(32, 40)
    for y, across, ink in ((29, 11.5, RED[0]), (28, 10.5, PLASTER[4]), (28, 9, RED[2])):
        art.ellipse(16, y, across, across / 2 + 0.5, ink)
    return _recolored(art.paste(_scatter((UNITS["army"], 14, 27), (UNITS["army"], 20, 31))), RED, colors)


def features() -> dict[str, Canvas]:
    castle = ((KEEP, 16, 29), (TOWER, 8, 30), (TOWER, 24, 30), (TOWER, 11, 20), (TOWER, 21, 20))
    arts = {f"forest {i}": _wood(OAK, i) for i in range(2)}
    arts |= {f"pines {i}": _recolored(_wood(FIR, i), LEAF, PINE) for i in range(2)}
    arts |= {
        "hills 0": _hills((19, 20), (10, 26), (20, 33)),
        "hills 1": _hills((13, 19), (22, 26), (12, 32)),
        "mountains 0": _mountain((16, 1, 33), (8, 19, 35), (23, 21, 37)),
        "mountains 1": _mountain((21, 5, 30), (13, 8, 37)),
        "village": _scatter((HOUSE, 11, 22), (HOUSE, 22, 31), (OAK, 24, 20)),
        "town": _scatter((TOWER, 17, 21), (HOUSE, 8, 24), (HOUSE, 24, 25), (HOUSE, 11, 33), (HOUSE, 21, 34)),
        "red castle": _scatter(*castle),
        "blue castle": _recolored(_scatter(*castle), RED, BLUE),
        "red army": _army(RED),
        "blue army": _army(BLUE),
        "ship": _scatter((UNITS["ship"], 16, 29)),
        "serpent": _scatter((UNITS["serpent"], 16, 28)),
    }
    return arts

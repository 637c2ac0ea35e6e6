"""The six pieces, lit from the left: `H` is a highlight, `o` the body, `s` its shade and `k` a cut line."""

from ..canvas import Canvas, color, ramp

TILE = 16

SHAPES = {
    "pawn": """
        .....Ho..... ....HHoo.... ....Hoos.... .....os..... ....Hoos.... .....os.....
        .....os..... ....Hoos.... ...Hoooss... ...ooosss...""",
    "rook": """
        ..Ho.oo.os.. ..Ho.oo.os.. ..Hoooooss.. ...ssssss... ...Hoooos... ...Hoooos...
        ...Hoooos... ...Hoooos... ...ssssss... ..HHooooss.. ..ooooosss..""",
    "knight": """
        ....H.o..... ....Hooo.... ...Hoooos... ..Hokoooss.. .Hooooooos.. .ooooooooss. .os..sooos..
        ....Hoooss.. ...Hoooos... ...ssssss... ..HHooooss.. ..ooooosss..""",
    "bishop": """
        .....Ho..... .....os..... ....Hook.... ...HHokos... ...Hokoos... ...Hoooss... ....ooss.... .....os.....
        ....Hoos.... .....ss..... ...Hoooss... ..Hoooosss..""",
    "queen": """
        .....Ho..... .H...os...o. .Ho..os..os. ..Ho.oo.os.. ..HHooooos.. ...Hoooos... ...ssssss...
        ....Hoos.... ....Hoos.... ...Hoooos... ...ssssss... ..HHooooss.. ..ooooosss..""",
    "king": """
        .....Ho..... ...HHooos... .....os..... .....os..... ..HHooooss.. ..Hoooooss.. ...Hoooos...
        ...ssssss... ....Hoos.... ...Hoooos... ...ssssss... ..HHooooss.. ..ooooosss..""",
}

# The outline, the shade, the body and the highlight.
SIDES = {"white": ramp("3a2c35 c4b5a5 f1e8d6 ffffff"), "black": ramp("14111c 2c2a3d 45445e 7b7d9e")}


def piece(side: str, shape: str) -> Canvas:
    line, shade, body, highlight = SIDES[side]
    art = Canvas.from_text(SHAPES[shape], {"k": line, "s": shade, "o": body, "H": highlight})
    tile = Canvas(TILE, TILE).paste(art, 2, TILE - 2 - art.height)
    return tile.outline(line).drop_shadow(1, 0, color("2a1810", 60), 12)

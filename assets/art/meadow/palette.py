"""Every colour of the sheet. Ramps lean to blue in the shade and to yellow in the light."""

from ..canvas import Canvas, color, ramp

TILE = 16

GRASS = ramp("35704a 4a9150 62a952 7fbf5a 9ad166 c0e482")
LEAF = ramp("1a3838 22544a 2e7449 47964a 72b94f abd967")
PINE = ramp("142c38 1a4448 225e50 2f7c57 4d9e60 83c274")
BLOSSOM = ramp("55304f 924a76 c96a90 ea94aa f9c0c8 ffece4")
WATER = ramp("27578c 3279b2 3f98c9 5cb8d9 9cdee8 f0fcf8")
DIRT = ramp("54383a 7d5440 a87a50 cba468 dfbf80 eed8a0")
ROCK = ramp("382c3e 57414a 795a54 9a7660 b99674 d6b98e")
STONE = ramp("2f2d45 4d4f68 70768a 979fab bfc6c6 e4e6da")
WOOD = ramp("35222e 5a3834 83523a ad7746 d0a05e ebc888")
RED = ramp("4a2238 7e2f3c b0443f d4624a ec8a58 f8b678")
BLUE = ramp("232648 2f3c6c 3d5890 5078b0 70a0cc a2cae2")
GOLD = ramp("6b4030 a86c30 d69c38 f0c44c fce078 fff6c0")
PLASTER = ramp("8a7070 b89e8a dcc8a6 f2e4c2 fffaec")

OUTLINE = color("2b2136")
SHADOW = color("14284a", 72)
GLOW = color("e8fff0", 56)

# The letters of sprites drawn as text. A capital is the lighter of a pair.
INKS = {
    "k": OUTLINE, "_": SHADOW, "X": PLASTER[4], "x": PLASTER[2],
    "d": WOOD[1], "w": WOOD[2], "W": WOOD[3], "V": WOOD[4],
    "z": STONE[1], "s": STONE[2], "S": STONE[3], "T": STONE[4],
    "e": LEAF[2], "g": LEAF[3], "G": LEAF[4], "H": LEAF[5],
    "q": RED[1], "r": RED[2], "R": RED[3], "O": color("f09238"),
    "n": BLUE[2], "b": BLUE[3], "B": BLUE[4], "C": WATER[4], "c": WATER[3],
    "o": GOLD[1], "y": GOLD[2], "Y": GOLD[4],
    "p": BLOSSOM[2], "P": BLOSSOM[4], "f": color("f6c49c"),
    "u": color("6a48a8"), "U": color("9a6ed6"), "L": color("d0aef4"),
}  # fmt: skip


def tiles(columns: int = 1, rows: int = 1) -> Canvas:
    return Canvas(columns * TILE, rows * TILE)


def sprite(text: str) -> Canvas:
    return Canvas.from_text(text, INKS)

"""The board as a game begins, seen from Black's side. Tile 0 is blank, so 0 can mean an empty square."""

from ..canvas import Canvas, ramp
from ..sample import Layer, Sample, plain_sample
from ..sheet import packed
from .pieces import SHAPES, SIDES, TILE, piece

BACK_ROW = "rook knight bishop king queen bishop knight rook".split()
# The grain and the wood.
SQUARES = {"light_square": ramp("e2c596 e9d0a4"), "dark_square": ramp("a2704a ab7950")}
GRAIN = ((1, 2, 6), (9, 5, 5), (3, 9, 4), (8, 13, 7))  # Left, top and length.


def _square(name: str) -> Canvas:
    grain, wood = SQUARES[name]
    art = Canvas(TILE, TILE, wood)
    for left, top, length in GRAIN:
        art.box(left, top, length, 1, grain)
    return art


def chess() -> Sample:
    tiles = {"empty_space": Canvas(TILE, TILE)}
    tiles |= {f"{side}_{shape}": piece(side, shape) for side in SIDES for shape in SHAPES}
    tiles |= {name: _square(name) for name in SQUARES}
    sheet = packed(5, tiles)
    board, pieces = Layer(sheet, 8, 8), Layer(sheet, 8, 8)
    for x, y in board.cells():
        board.stamp("dark_square" if (x + y) % 2 else "light_square", (x, y))
    for x, shape in enumerate(BACK_ROW):
        for y, name in ((0, f"white_{shape}"), (1, "white_pawn"), (6, "black_pawn"), (7, f"black_{shape}")):
            pieces.stamp(name, (x, y))
    return plain_sample("chess", {"board": board, "pieces": pieces}, emptyNumber=0)

"""Houses, walls and the other things that people built."""

from ..canvas import Canvas, Ramp
from ..noise import chance
from ..terrain import EAST, NORTH, SOUTH, WEST
from .palette import GLOW, GOLD, OUTLINE, PLASTER, RED, SHADOW, STONE, TILE, WATER, WOOD, sprite, tiles

WINDOW = "dddddddd dYYdYYyd dYYdYyyd dddddddd dYydyyyd dyydyyod PGpGXGPg eWWWWWWe .dddddd."
DOOR = """..dddddd.. .dWWwWWwd. dVWWwWWwWd dVWWwWWwWd dzzzzWWwWd dVWWwWWwWd dVWWwWWwWd dVWWwWWYWd dVWWwWWoWd
          dVWWwWWwWd dzzzzWWwWd dVWWwWWwWd dwwwdwwdwd TTTTTTTTTT SSSSSSSSSs"""
CHIMNEY = "kkkkkkkk kTTTTTSk kTkkkkSk kTTTSSsk kkzzzzkk .kTSssk. .kssSzk. .kSTszk. .kSsszk_ .kkkkkk_ ..______"


def _masonry(art: Canvas, left: int, top: int, width: int, height: int, level: int) -> None:
    for y in range(height):
        for x in range(left, left + width):
            along = x + y // 3 * 3
            joint = y % 3 == 2 or along % 8 == 0
            lit = y % 3 == 0 and chance(along // 8, y // 3) < 0.4
            art.put(x, top + y, STONE[level - 1 if joint else level + lit])


def _roof(art: Canvas, colors: Ramp, top: int, bottom: int) -> None:
    for y in range(top, bottom):
        inset = 1 + (bottom - 1 - y) // 5
        course, line = divmod(y - top + 2, 4)
        for x in range(inset, art.width - 4 - inset):
            shingle, across = divmod(x + course * 3, 6)
            level = 3 + (chance(shingle, course) < 0.42 - x / art.width * 0.4 - (y - top) * 0.006)
            if line == 3 or (across == 0 and line > 0):
                level = 1 if line == 3 and across in (0, 1) else 2
            if y < top + 2 or x < inset + 2:
                level = 5 if y == top else 4
            if y >= bottom - 1 or y == top + 2 or x >= art.width - 6 - inset:
                level = 1 if y >= bottom - 1 else 2
            art.put(x, y, colors[level])


def _gable(art: Canvas, colors: Ramp, middle: int, peak: int, half: int) -> None:
    for x in range(-half, half):
        out = int(abs(x + 0.5))
        art.box(middle + x, peak + out - 8, 1, 8, colors[(4 if out % 3 else 3) if x < 0 else (2 if out % 3 else 1)])
        art.put(middle + x, peak + out - 9, colors[1])
        if out < half - 2:
            art.box(middle + x, peak + out, 1, 42 - peak - out, PLASTER[3])
            art.box(middle + x, peak + out + 3, 1, 2, PLASTER[1])
            art.box(middle + x, 41, 1, 2, WOOD[2])
        for down, ink in enumerate((WOOD[4 if x < 0 else 3], WOOD[2], WOOD[0])):
            art.put(middle + x, peak + out + down, ink)
    art.paste(sprite(".dddd. dYYYyd dYYyyd dYyyod .dddd."), middle - 3, peak + half - 7)


def house(columns: int, roof: Ramp, windows: tuple[int, ...], gable: int) -> Canvas:
    """The door is two tiles from the left, where a path can meet it. `gable` is half the width of the one above it."""
    art = tiles(columns, 4)
    left, width = 4, art.width - 12
    art.box(left, 38, width, 18, PLASTER[3])
    for x in (left, left + width - 2, 23, 39):
        art.box(x, 38, 2, 18, WOOD[2])
    _masonry(art, left, 55, width, 6, 2)
    for x in windows:
        art.paste(sprite(WINDOW), x, 45)
    art.box(left, 39, width, 4, SHADOW)
    _roof(art, roof, 7 if columns > 4 else 12, 40)
    _gable(art, roof, 32, 40 - gable, gable)
    art.paste(sprite(DOOR), 27, 47)
    art.outline(OUTLINE).drop_shadow(4, 2, SHADOW, 20)
    top = 4 if columns > 4 else 9
    art.paste(sprite(CHIMNEY), art.width - 21, top)
    for rise, radius in ((1, 2), (5, 2.6)):
        art.ellipse(art.width - 17 + rise, max(2.6, top - rise), radius + 0.6, radius, (*PLASTER[4][:3], 190))
    return art


def _joined(piece: Canvas) -> Canvas:
    """The middle tile of a piece of three by three, with its outline and shadow."""
    return tiles().paste(piece.outline(OUTLINE).drop_shadow(2, 2, SHADOW), -TILE, -TILE)


def wall(mask: int) -> Canvas:
    top = tiles(3, 3)
    top.box(20, 18, 8, 5, STONE[4])
    arms = {NORTH: (20, 0, 8, 20), SOUTH: (20, 20, 8, 28), WEST: (0, 18, 22, 5), EAST: (22, 18, 26, 5)}
    for side, (x, y, width, height) in arms.items():
        if mask & side:
            top.box(x, y, width, height, STONE[4])
    piece = tiles(3, 3)
    for x, y in top.points():
        if top.solid(x, y):
            joint = x % 16 in (3, 12) if 18 <= y < 23 else y % 16 in (1, 7, 12)
            lit = not top.solid(x, y - 1) or not top.solid(x - 1, y)
            piece.put(x, y, STONE[2 if joint else 4 if lit or chance(x % 16 // 2, y % 16) < 0.2 else 3])
            if not top.solid(x, y + 1):
                _masonry(piece, x, y + 1, 1, 6, 2)
    if mask in (0, 3, 12, 14):
        piece.paste(sprite(".HG. GGge .ge."), 22, 20)
    return _joined(piece)


def fence(mask: int) -> Canvas:
    piece = tiles(3, 3)
    for side, left in ((WEST, 0), (EAST, 24)):
        for y in (21, 26) if mask & side else ():
            piece.box(left, y, 24, 1, WOOD[4])
            piece.box(left, y + 1, 24, 1, WOOD[2])
    piece.paste(sprite(".VV. VVVW" + " VWWw" * 8 + " Wwwd"), 22, 18)
    return _joined(piece)


def bridge() -> Canvas:
    art = tiles(3, 2)
    for x in range(1, 47):
        arch = round(3 * (1 - ((x - 23.5) / 23) ** 2))
        art.box(x, 8 - arch, 1, 18, WOOD[2 if x % 4 == 0 else 4 if chance(x // 4, 7) < 0.6 else 3])
        art.box(x, 8 - arch, 1, 2, SHADOW)
        art.box(x, 26 - arch, 1, 2, WOOD[1])
        for y in (5, 21):
            art.paste(sprite("R r k"), x, y - arch)
    for x, lift in ((1, 0), (15, 2), (30, 2), (44, 0)):
        for y in (3, 19):
            art.paste(sprite("YYy Rrq Rrq Rrq Rrq Rrq Rrq qqq"), x, y - lift)
    return art.outline(OUTLINE).drop_shadow(0, 4, SHADOW)


def well() -> Canvas:
    art = tiles(2, 2)
    art.ellipse(16, 25, 9, 4.5, STONE[2])
    _masonry(art, 7, 21, 18, 6, 2)
    art.ellipse(16, 20, 9, 4.5, STONE[4])
    art.ellipse(16, 20, 6, 2.6, STONE[0])
    art.ellipse(16, 21.3, 4.5, 1.4, WATER[1])
    for x in (7, 23):
        art.paste(sprite("Ww " * 11), x, 10)
    art.paste(sprite(".x. .x. WWw Wwd"), 15, 11)
    for y in range(3, 11):
        for x in range(6 - (y - 3) // 3, 26 + (y - 3) // 3):
            art.put(x, y, RED[4 if y == 3 else 1 if y == 10 else 2 if y % 3 == 0 or (x + y // 3 * 2) % 4 == 0 else 3])
    return art.outline(OUTLINE).drop_shadow(3, 1, SHADOW, 18)


def stall() -> Canvas:
    art = tiles(2, 2)
    for x in (3, 26):
        art.paste(sprite("Ww " * 18), x, 11)
    art.box(5, 12, 21, 10, WOOD[1])
    art.box(3, 22, 25, 7, WOOD[3])
    art.box(3, 23, 25, 1, WOOD[5])
    art.box(3, 26, 25, 1, WOOD[2])
    for x, fruit in ((6, ".fR.R. RRrfRr rRRrRq"), (13, ".H.HG. HGgGge GgHGge"), (20, ".YY.Y YyYYy yYyyo")):
        art.paste(sprite(fruit), x, 20)
    for x in range(28):
        stripe = RED[1:] if x // 4 % 2 == 0 else PLASTER
        art.box(2 + x, 3, 1, 8, stripe[3 if x // 4 % 2 else 2])
        art.box(2 + x, 3, 1, 1, stripe[4])
        art.box(2 + x, 11, 1, 4 if x % 4 in (1, 2) else 3, stripe[2 if x // 4 % 2 else 1])
    return art.outline(OUTLINE).drop_shadow(2, 2, SHADOW, 12)


def tent() -> Canvas:
    art = tiles(2, 2)
    for x in range(2, 29):
        out = abs(x - 15)
        art.box(x, 3 + out, 1, 15, GOLD[(4 if out % 5 else 3) if x <= 15 else (2 if out % 5 else 1)])
        art.box(x, 12 + out * 5 // 4, 1, 17 - out * 5 // 4, GOLD[3 if x <= 15 else 2])
        art.box(x, 12 + out * 5 // 4, 1, 1, GOLD[1])
        art.box(x, 17 + out * 2, 1, 12 - out * 2, WOOD[0])
    return art.outline(OUTLINE).drop_shadow(2, 1, SHADOW, 14)


def shrine() -> Canvas:
    """The sword in the stone."""
    art = tiles(3, 2)
    for y, across, down in ((21, 21, 7.5), (18, 13, 5)):
        art.ellipse(24, y + 2, across, down, STONE[2])
        art.ellipse(24, y, across, down, STONE[5])
        art.ellipse(24.5, y + 0.5, across - 0.8, down - 0.6, STONE[4])
    for x, y in ((6, 20), (12, 24), (23, 26), (34, 24), (40, 20)):
        art.paste(sprite("cC bc"), x, y)
    art.paste(sprite("..TTTTS.. .TTSSSss. TTSSSSssz SSSssszzz .zzzzzzz."), 20, 16)
    art.outline(STONE[0]).drop_shadow(2, 1, SHADOW)
    art.ellipse(24.5, 11, 11, 11, GLOW)
    art.ellipse(24.5, 11, 7, 8, GLOW)
    sword = tiles(3, 2).paste(sprite("...Y... ...r... ...r... YYYcyyy Y.XXC.o" + " ..XXC.." * 11), 21, 1)
    art.paste(sword.outline(OUTLINE))
    for x, y in ((13, 4), (33, 8), (30, 1)):
        art.paste(sprite(".X. XYX .X."), x, y)
    return art

"""A nave that leads to an altar, between a flooded vault and a library."""

from ..canvas import color
from ..noise import chance, pick
from ..sample import Layer, Objects, Sample, level, picture, sample
from ..sheet import packed
from .masonry import carpet, flagstones, glow, pool, wall
from .solids import LEFT, RIGHT
from .things import WICKS, things

# Capitals and # are high walls, = is a low wall, ~ is water, [ and ] are carpet, and the rest are in `THINGS`.
PLAN = """
    _____#NBWWBN#####WW_
    _____Nu....ukk.kk.h=
    _____Wf....f.......=
    _____N..[]....c....=
    __#NW#.p[]r......z.=
    __#uc...[].........=
    __N.t..i[]i.t.o.t.u=
    __B.....[].........=
    __N.o..p[]p...c.b..=
    __#cz...[].........=
    #W#b....[]...t.tz===
    Nu.....i[]i......=__
    D...~~..[]...c..u=__
    N..~~~~r[]p.b..===__
    B.c~~~~.[].....=____
    W.~~~~..[]...===____
    #h.~~..f[]f..=______
    =======.[].===______
    ______=.[].=________""".split()
THINGS = {
    "p": "pillar", "r": "broken pillar", "t": "tomb", "o": "open tomb", "k": "bookcase", "h": "chest", "u": "urn",
    "i": "candle", "c": "candles", "f": "brazier", "z": "skeleton", "b": "bones",
}  # fmt: skip
FEATURES = {"B": "banner", "N": "niches", "W": "window", "D": "door"}
DUSK = {"tint": "#c0c0dc"}
CELL = 16  # An isometric map measures objects in tile heights.


def crypt() -> Sample:
    floors = {f"flagstones {i}": flagstones(i, 16 if i > 3 else 8) for i in range(6)}
    floors |= {f"moss {i}": flagstones(i, moss=0.2 + i / 5) for i in range(2)}
    floors |= {"carpet left": carpet(False), "carpet right": carpet(True)}
    floors |= {f"water {banks}".strip(): pool(i, banks) for i, banks in enumerate(("", "x", "y", "xy"))}
    tall = {f"wall {i}": wall(i) for i in range(2)} | {f"low wall {i}": wall(i, 6 + i * 3) for i in range(2)}
    for side, face in (("left", LEFT), ("right", RIGHT)):
        tall |= {f"{name} {side}": wall(face, feature=name, side=face) for name in FEATURES.values()}
    ground, sheet = packed(4, floors), packed(7, tall | things())
    lights = packed(2, {"firelight": glow(color("b88438")), "ghostlight": glow(color("20a098"))})
    for name, (flame_x, flame_y) in WICKS.items():
        sheet.properties[sheet.number(name)] = {"particles": True, "flameX": flame_x, "flameY": flame_y}

    plan = {(x, y): letter for y, row in enumerate(PLAN, 1) for x, letter in enumerate(row) if letter != "_"}
    size = len(PLAN[0]), len(PLAN) + 1
    floor, walls, objects = Layer(ground, *size), Layer(sheet, *size), Objects()

    def stand(name: str, x: float, y: float, title: str = "") -> None:
        foot_x, foot_y = int((x + 1) * CELL), int((y + 1) * CELL)
        objects.add("things", "tile", foot_x, foot_y, name=title or name, **picture(sheet, "crypt", name))
        if name in WICKS or name == "altar":
            light = picture(lights, "crypt_light", "firelight" if name in WICKS else "ghostlight")
            objects.add("light", "tile", foot_x + 30, foot_y + 30, name=f"{name} light", **light)

    for (x, y), letter in plan.items():
        damp = any(plan.get((x + dx, y + dy)) == "~" for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        mossy = chance(x, y, 1) < (0.7 if damp else 0.06)
        stone = f"moss {pick(range(2), x, y)}" if mossy else f"flagstones {pick(range(6), x, y)}"
        banks = "x" * (plan.get((x - 1, y)) != "~") + "y" * (plan.get((x, y - 1)) != "~")
        floor.stamp({"[": "carpet left", "]": "carpet right", "~": f"water {banks}".strip()}.get(letter, stone), (x, y))
        if letter in FEATURES:
            in_row = plan.get((x, y + 1), "#") not in "#=BNWD"
            walls.stamp(f"{FEATURES[letter]} {'left' if in_row else 'right'}", (x, y))
        elif letter in "#=":
            walls.stamp(f"{'low ' * (letter == '=')}wall {int(chance(x, y) < 0.3)}", (x, y))
        elif letter in THINGS:
            stand(THINGS[letter], x, y)
    stand("altar", 8.5, 2.8, "soul crystal")
    stand("lich", 8.5, 4.6, "the abbot")
    stand("knight", 8.5, 14.4, "hero")
    layers = [
        floor.fields("floor", "crypt_floor") | DUSK,
        walls.fields("walls", "crypt") | DUSK,
        objects.layer("light", blend="color-dodge", locked=True),
        objects.layer("things"),
    ]
    fields = {"orientation": "isometric", "background": "#0d0b18", "lastObjectId": objects.last_id}
    sheets = {"crypt": sheet, "crypt_floor": ground, "crypt_light": lights}
    return sample("crypt", sheets, [level("crypt", size, (32, 16), layers, **fields)])

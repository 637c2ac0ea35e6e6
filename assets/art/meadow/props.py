"""Things of one tile, drawn as text in the letters of `palette.INKS`."""

from ..canvas import Canvas
from .palette import LEAF, OUTLINE, SHADOW, TILE, WATER, sprite, tiles

STANDING = {
    "hero": """
        ...RRRr... ..RRRRRr.. .RRRRRrrq. .wwffffwq. .wfkffkf.T ..ffffff.T .yyBBbbn.T yYYyBbbnyyy
        yYYywYwwf. .yybbbnn.. ..bb..nn.. ..dd..dd..""",
    "farmer": """
        ...YYYy... ..YYYYyy.. YYYrrrryyo ..ffffff.. ..fkffkf.. ..fXXXXf.. .GgXXXXge. fGggXXggef
        ..gggggeo. ..wwwwww.. ..ww..ww.. ..dd..dd..""",
    "wizard": """
        .....Uu... ....UUu..C ...UUUu..c .LUUUUuu.W ..ffffff.W ..fkffkf.W ..XXXXXx.W .UUXXXxuuf
        .fUUXxuu.W ..UUUUuu.W .UUUUuuu.W .yyyyyyo.W""",
    "slime": "...LLUU... ..LXLUUU.. .LLLUUUUu. LLUkUUkUUu LUUkUUkUuu UUUUUUUuuu .uuuuuuuu.",
    "sheep": """
        ....XXXXXX.. .XXXXXXXXXXx zzXXXXXxXXXx zTzzXXXXXXxx zzzzXXxXXxxx .zzxXXXXxxxx ...xxxxxxxx.
        ....z....z..""",
    "hen": "....RR. ....XX. X..XXkY XXXXXXr XXxxXX. .xXXXx. ..y.y..",
    "chest": ".WWWWWWWWWw. yVVVVVVVVVWo yWWWWWWWWWwo yyyyyYYyyyyo ydddYkyddddo yWWWwyywWWwo yWWWWWWWWwwo yyyyyyyyyyoo",
    "barrel": """
        ..VVVVVW.. .VwwwwwwW. .VwWWWWwW. .WVVVVVWw. VWWwWWwWwd TSSSSSsssz VWWwWWwWwd VWWwWWwWwd
        TSSSSSsssz .WWwWWwwd. ..wwwwdd..""",
    "crate": """
        VVVVVVVVVVV VWWWWWWWWWV VVVVVVVVVVV WWWWWWWWWWw WdddddddWWw WdwwwwWWWdw WdwwWWWwwdw
        WdWWWwwwwdw WWWwwwwwwdw wwwwwwwwwww""",
    "sign": """
        ....Ww..... VVVVVVVVV.. VWddWddWWV. VWWWWWWWWWW VWdddWdWWw. wwwwwwwww.. ....dd..... ....Ww.....
        ....Ww..... ....Ww.....""",
    "lamp": "..zz.. .zssz. zzzzzz .YXYy. .YYYy. .zzzz. ..sz.. ..sz.. ..sz.. ..sz.. ..sz.. .sszz.",
    "campfire": """
        .....R..... ....RO..R.. ...ROOR.... ...ROYOR... ..ROYYOR... ..ROYXYOR.. .SROYXYORS. TSwwOYOwwSs
        SsWwdddWwsz .TSs.TS.Ss.""",
    "rock": "...TTTS..... ..TTTTSSs... .TTTSSSSss.. .TSSSSSsssz. TSSSSssssszz SSSsssssszzz .Ggssszzzzz.",
    "pillar": """
        TTT..... TTTTS.S. .TTSSSs. .TSTSsz. .TSTSsz. .TScSsz. .TcCcsz. .TScSsz. .TSTSsz. .GSTSsz.
        TgGSSssz SSgssszz""",
    "mushrooms": ".RRRr..... RXRRXr.... RRRrrr.... ..Xx...Rr. ..Xx..RXrr .......x..",
}

FLOATING = {
    "lily": "..GGGg...... .GHGPPg..... GGGPXXPg.... .gg.ppe..... ............ .......GGg.. ......GHG.g. .......gge..",
    "duck": ".gg...... Ykg...... .Xw...... .wWVVVW.X .wWWwwWWx ..wwwwww.",
}

REEDS = """
    ....w...... ....d...w.. .w..d...d.. .d..G...d.. .d..G.H.G.. .G..g.G.g.H .g.Hg.G.g.G .gG.g.geg.g
    ..geg.geeg. ..eee.eee.."""

BOAT = """
    .....VVVVVVVVVVVVVVVVVVV.. ...VVddddVVdddddddVVddddV. .VVddwwwwVWdwwwwwwVWdwwwV. VVdwwwwwwVWdwwwwwwVWdwwwV.
    .WVVwwwwwVWdwwwwwwVWdwwwV. ..wWVVVVVVVVVVVVVVVVVVVVW. ...wwWWWWWWWWWWWWWWWWWWww. .....dddddddddddddddddd..."""


def standing(name: str) -> Canvas:
    body = sprite(STANDING[name])
    art = tiles()
    art.ellipse(8.5, 13.6, body.width / 2 + 1.5, 2.4, SHADOW)
    return art.paste(body, (TILE - body.width) // 2, 13 - body.height).outline(OUTLINE)


def floating(name: str) -> Canvas:
    return tiles().paste(sprite(FLOATING[name]), 3, 4).outline(WATER[0]).drop_shadow(0, 1, WATER[3])


def reeds() -> Canvas:
    return tiles().paste(sprite(REEDS), 2, 3).drop_shadow(1, 0, (*LEAF[1][:3], 200))


def boat() -> Canvas:
    return tiles(2, 1).paste(sprite(BOAT), 3, 4).outline(OUTLINE).drop_shadow(1, 2, SHADOW)

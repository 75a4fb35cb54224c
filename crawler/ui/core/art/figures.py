"""The heroes as tokens and as miniatures. One who has no miniature here gets a plain one in their colour."""

from functools import lru_cache

from crawler.ui.core.art.picture import Picture, shows_pictures
from crawler.ui.core.rows import Row, centred, fit, text
from crawler.ui.core.style import Ink, Look

SIDE = 12
"""Of a miniature, in dots."""
GRAVE = "a grave"
"""In place of a kind of hero."""

# C and c are the hero's colour and its shade.
_PAINTS = {
    "s": "skin", "k": "void", "m": "steel", "M": "iron", "w": "timber", "h": "hide", "l": "linen",
    "r": "ginger", "y": "gold", "b": "boot", "f": "spark",
}  # fmt: skip
_UNLIT = {
    **dict.fromkeys("smlyf", "gloom-9"), **dict.fromkeys("Chr", "gloom-7"),
    **dict.fromkeys("cMwb", "gloom-5"), "k": "gloom-1",
}  # fmt: skip

_SHEETS = {
    ("knight", "dwarf", "ranger", "wizard", "gunner", "marshal"): """
....CCC...m. ............ .....CC..w.. .....C....f. ............ ....yyyy...m
....mmmm..m. ............ ....CCCC.lw. ....CC...fyf ....cccc.... ....mmmm..mm
....mkkk..m. ....mmmm.mw. ....Cssc.l.w ....CCC...w. ..cccccccc.. ....msss...w
....mmmm..m. ...mmmmmmmwm ..l.Cssc.l.w ..cCCCCCc.w. ....ssss.... ....msss...w
..MMMmmMM.m. ....sksk.mwm ..wCCCCCCl.w ....sksk..w. ....srrr...f ...CCCCCcccc
CCCCmmmmMyyy ..Crrssrr.w. ..CCChhCCssw ....llll..w. ..CCCCMMMMMy ..CCCCCcCyyC
ClCCmCCm.Ms. .CCrrrrrrCs. .cCChhhh.l.w ..CCCllCCCs. .CCwwwMMMMM. .cCCCCCcCyyC
CCCCmCCm.... .sCCrrrrC.w. .cCCwwyw.l.w .CCCClCCc.w. .swwCCCs...f .cCsyyycCCCC
.CC.MCCM.... ..wwwrrww.w. .ccChhhh.lw. .sCCCCCCc.w. ...Cwwyw.... .cc.CCCcCCCC
....M..M.... ..CCCCCCC... .cc.c..c.w.. ..CCCCCCc.w. ...CCCCC.... .cc.M..cCCCC
....m..m.... ...bb.bb.... ....w..w.... ..CCCCCCccw. ...b...b.... ....M..Mccc.
...mm..mm... ..bbb.bbb... ...ww..ww... .CCCCCCCccw. ..bb...bb... ...bb..bb...
""",
    ("fury", "cutpurse", "nun", "", GRAVE): """
...rrrr.m.m. ............ ..........y. ............ ............
..rrrrrrmwmm ............ ....cccc.yyy ....cccc.... ............
.rrrskskmwmm ....ccc..... ...cllllc.y. ....ssss.... ............
.rr.ssss.wm. ...cCCCc.... ...cskskc.w. ....sksk.... ....MMMM....
..CCCCCCCw.. ...cCfkf.... ...clsslc.w. ....ssss.... ...MMmmMM...
.sCCcCCcsw.. ...cCkkk...m ..cCllllCcw. ..CCCCCCCC.. ...MmmmmM...
.ssCCCCCss.. ..cCrrrrC..m ..CCCyyCCCs. .CCcCCCCcCC. ...MMmmMM...
.s.wwyww.w.. .ccCCCCCCCs. ..sCCyyCC.w. .s.wwyyww.s. ...MMmmMM...
...CcCcC.w.. mscCwwyw.... ...CCCCCC.w. ...CCCCCC... ...MMMMMM...
...s...s.... .cc.cccc.... ...CCCCCc.w. ....c..c.... ...MMMMMM...
...h...h.... ...cc..cc... ..CCCCCCccw. ....b..b.... ..bbbbbbbb..
..hh...hh... ..bb....bb.. ..CCCCCCccw. ...bb..bb... .bbbbbbbbbb.
""",
}
_MINIATURES = {
    kind: [line.split()[place] for line in sheet.strip().split("\n")]
    for kinds, sheet in _SHEETS.items()
    for place, kind in enumerate(kinds)
}
_COLOURS = {
    "knight": "cyan", "dwarf": "orange", "ranger": "green", "wizard": "purple", "gunner": "yellow",
    "marshal": "blue", "fury": "brown", "cutpurse": "grey", "nun": "white",
}  # fmt: skip
"""For where the cards are not at hand: on the title, and among the scores."""
_PAWN = (".--.", "( {} )", ")  (", "/    \\", "/______\\")
_HEADSTONE = (".----.", "| ++ |", "|    |", "_|____|_")


def token(name: str, colour: str, is_lit: bool = True) -> Row:
    initials = fit(text(f" {name[:2]}")[:3], 4)
    ink = Ink("black", colour, bold=True) if is_lit else Ink(colour, "bar")
    return tuple((char, ink) for char, _ in initials)


def stand(picture: Picture, kind: str, colour: str, left: int, feet: int, scale: int) -> None:
    colour = colour or _COLOURS.get(kind, "grey")
    paints = _PAINTS | {"C": colour, "c": f"{colour}-shade"}
    picture.stamp(_MINIATURES.get(kind, _MINIATURES[""]), left, feet - SIDE * scale, paints, scale)


@lru_cache(maxsize=128)
def portrait(
    kind: str, colour: str, look: Look, scale: int = 1, ground: str = "night", is_lit: bool = True
) -> list[Row]:
    """`SIDE` columns by half as many rows, at a scale of 1."""
    width, height = SIDE * scale, SIDE * scale // 2
    if not shows_pictures(look):
        ink = Ink((colour or _COLOURS.get(kind, "grey")) if is_lit else "rule", ground)
        lines = _HEADSTONE if kind == GRAVE else _PAWN
        pawn = [centred(text(line.format(f"{kind.title():2.2}"), ink), width) for line in lines]
        return [fit(row, width) for row in [()] * (height - len(pawn)) + pawn]
    picture = Picture(width, height, ground)
    if is_lit:
        stand(picture, kind, colour, 0, picture.height, scale)
    else:
        picture.stamp(_MINIATURES.get(kind, _MINIATURES[""]), 0, 0, _UNLIT, scale)
    return picture.rows()

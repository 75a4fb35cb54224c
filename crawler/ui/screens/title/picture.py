"""The title's picture: the name, over a party at a door that has heard them."""

from functools import lru_cache

from crawler.ui.core.art.dungeon import doorway
from crawler.ui.core.art.figures import SIDE, portrait, stand
from crawler.ui.core.art.picture import Picture, shows_pictures
from crawler.ui.core.chrome import abreast
from crawler.ui.core.rows import Row, centred, text
from crawler.ui.core.style import RULE, Ink, Look

_NAME = """
1111111..11111..111111...111111.11...11..11111..11111111
22......22...22.22...22.22......22...22.22...22.2..22..2
33......33...33.33...33.33......33...33.33...33....33...
44444...4444444.444444...44444..4444444.44...44....44...
55......55...55.55..55.......55.55...55.55...55....55...
66......66...66.66...66......66.66...66.66...66....66...
7777777.77...77.77...77.777777..77...77..77777....7777..
""".strip().split("\n")
_GLOW = dict(zip("1234567", ("spark", "gold", "gold", "amber", "amber", "flame", "ember"), strict=True))
_PARTY = ("dwarf", "knight", "ranger", "wizard")
_LEAST, _WIDEST = 11, 200
"""The rows that the door needs under the name, and the columns beyond which there is only darkness."""

_LETTERS = """
█████  ███  ████   ████ █   █  ███  █████
█     █   █ █   █ █     █   █ █   █   █
████  █████ ████   ███  █████ █   █   █
█     █   █ █  █      █ █   █ █   █   █
█████ █   █ █   █ ████  █   █  ███    █
""".strip("\n").split("\n")
_LETTER_GLOW = ("yellow", "yellow", "orange", "orange", "red")
_DOOR = (
    ("(           ", "_|___|.-------.|___|", "           )"),
    ("(    (        ", "___|_/|||      \\|___", "        )    )"),
    ("(    (    (    ", "_|___||||  o o |__|_", "    )    )    )"),
    ("(    (        ", "___|_||||      ||___", "        )    )"),
    ("(           ", "_|___||||______|__|_", "           )"),
)


@lru_cache(maxsize=2)
def title_picture(width: int, height: int, look: Look) -> list[Row]:
    """As much of it as fits."""
    if shows_pictures(look) and height >= _LEAST:
        rows = _painted(min(width, _WIDEST), height)
    else:
        rows = _lettered(width, height, look)
    return [centred(row, width) for row in rows]


def _painted(width: int, height: int) -> list[Row]:
    picture = Picture(width, height)
    lettering, scale = (
        (2 if width >= 116 and height >= 20 else 1),
        (2 if width >= 150 and height >= 30 else 1),
    )
    above = max(1, (picture.height - 20) // 12)
    top, floor = above + 7 * lettering + above + scale + 1, picture.height - 1 - height // 10
    door = doorway(picture, max(top, floor - width // 3), floor, scale, is_sounding=True)
    left = (width - len(_NAME[0]) * lettering) // 2
    picture.stamp(_NAME, left + 1, above + 1, dict.fromkeys(_GLOW, "night"), lettering)
    picture.stamp(_NAME, left, above, _GLOW, lettering)
    step, near = (SIDE + 1) * scale, door // 2 + (3 if scale > 1 else 8)
    if floor - top >= SIDE * scale + 6:
        for place, kind in enumerate(_PARTY, -2):
            x = width // 2 + place * step + (near if place >= 0 else -near)
            stand(picture, kind, "", x, floor + scale, scale)
    return picture.rows()


def _lettered(width: int, height: int, look: Look) -> list[Row]:
    stretch = 2 if width >= 100 else 1
    name = [
        text("".join(char * stretch for char in letters.ljust(len(_LETTERS[0]))), Ink(glow))
        for letters, glow in zip(_LETTERS, _LETTER_GLOW, strict=True)
    ]
    door = [
        text(left, Ink("wave")) + text(wall, RULE) + text(right, Ink("wave")) for left, wall, right in _DOOR
    ]
    if width >= 110:
        pawns = [(portrait(kind, "", look)[1:], SIDE) for kind in _PARTY]
        scene = [centred(row, len(door[2])) for row in door], len(door[2])
        door = [(), *abreast([*pawns[:2], scene, *pawns[2:]], 1)]
    return next(rows for rows in ([*name, (), *door], name, []) if len(rows) <= max(0, height))

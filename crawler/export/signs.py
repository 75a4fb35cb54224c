"""The signs of the map. Each is drawn in black on white, in a square of 10 by 10 around the origin."""

from typing import NamedTuple

from crawler.catalog.rooms import Furniture
from crawler.export.furniture import PICTURES
from crawler.export.svg import box, disc, letters, path


class Sign(NamedTuple):
    meaning: str
    drawing: str


# A door is drawn as it lies in a wall that runs north to south.
_JAMBS = path("M0-5v1.5M0 5v-1.5")
_LEAF = _JAMBS + box(4, 7.4)
DOOR = Sign("door", _LEAF)
OPEN_DOOR = Sign("open door", path("M0-5v2M0 5v-2") + '<path d="M0-3v6" stroke-dasharray=".7 1"/>')
ARCHWAY = Sign("archway", path("M0-5v2M0 5v-2"))
LOCKED_DOOR = Sign("locked door", _JAMBS + box(4, 7.4, "#000") + disc(1.3))
SECRET_DOOR = Sign("secret door", box(10, 10, "#000") + letters("S", 10, "#fff"))
WEDGE = Sign("wedged", path("M-4 3.5h8v-7z", "#000"))
CHAINS = Sign("in chains", path("M-2 0v-2a2 2 0 0 1 4 0v2") + path("M-3.3-.5h6.6v5h-6.6z", "#000"))

_STEPS = box(9, 9) + path("M-3.4-2.7h6.8M-2.6-.9h5.2M-1.8 .9h3.6M-1 2.7h2")
START = Sign("start", _STEPS)
_EXIT = box(9, 9, "#000")
STAIRS = Sign("stairs down", _EXIT + path("M-1.3-3.7h2.6v3h2.7l-4 4.7l-4-4.7h2.7z", "#fff"))
WAY_OUT = Sign("way out", _EXIT + path("M-1.3 3.7h2.6v-3h2.7l-4-4.7l-4 4.7h2.7z", "#fff"))
_STAR = "M0-5l1.2 3.4h3.6l-2.9 2.2l1.1 3.5l-3-2.1l-3 2.1l1.1-3.5l-2.9-2.2h3.6z"
OBJECTIVE = Sign("objective", path(_STAR, "#000"))

ENCOUNTER = Sign("encounter", disc(4.2, "#000") + letters("?", 8, "#fff"))
PIT = Sign("open pit", box(8.4, 8.4) + box(4.6, 4.6, "#000") + path("M-4.2-4.2l8.4 8.4m0-8.4l-8.4 8.4"))
PILE = Sign("loot in the open", disc(1.9, x=-2, y=1.6) + disc(1.9, x=2, y=1.6) + disc(1.9, y=-1.7))
RELIQUARY = Sign("reliquary", path("M-4 4.2v-5l4-3.8l4 3.8v5z", "#fff") + disc(1.5, "#000", y=0.8))
_GEM = "M0-4.8l4.8 4.8l-4.8 4.8l-4.8-4.8z"
CACHE = Sign("cache", path(_GEM, "#fff") + letters("$", 6.5))
STASH = Sign("hidden loot", path(_GEM, "#000"))
NOTE = Sign("note", box(6.4, 8.4) + path("M-1.8-2h3.6M-1.8 0h3.6M-1.8 2h3.6"))
CLUE = Sign("clue", disc(2.8, x=-1, y=-1) + '<path d="M1 1l3 3" stroke-width="1.4"/>')
PATCH = Sign("patch of a clue", '<path d="M-4-4h8v8h-8z" fill="none" stroke-dasharray=".1 1.5"/>')
CORRIDOR = Sign("corridor", '<circle r=".8" fill="#888" stroke="none"/>')
JUNCTION = Sign("junction", '<path d="M-5-5h10v10h-10z" fill="#000" fill-opacity=".14" stroke="none"/>')


def furniture(piece: Furniture) -> Sign:
    """One that has no picture is shown by its letter on the room cards."""
    lettered = box(7.6, 7.6, "#ccc" if piece.tall else "#fff") + letters(piece.mark)
    return Sign(piece.name, PICTURES.get(piece.id, lettered))


def trap(kind: str) -> Sign:
    letter = {"falling-block": "F", "poison": "V", "blast": "B"}.get(kind, kind[0].upper())
    drawing = path("M0-4.9l4.9 9.2h-9.8z", "#fff") + letters(letter, 5.8, drop=1.4)
    return Sign(f"{kind.replace('-', ' ')} trap", drawing)


def hatch(number: int) -> Sign:
    """Both ends of one have the same letter."""
    return Sign("door in the floor", box(9, 9) + box(6.8, 6.8) + letters(chr(ord("A") + number % 26), 6))


def monster(name: str, glyph: str) -> Sign:
    return Sign(name, disc(4.2, "#000") + letters(glyph, 7, "#fff", -0.6 if glyph.islower() else 0))


def friend(name: str, glyph: str) -> Sign:
    return Sign(name, disc(4.2) + letters(glyph, 6.5))


def placed(drawing: str, x: float, y: float, side: float, turned: bool = False) -> str:
    """With its middle there, in a square of that side."""
    move = f"translate({x:.2f} {y:.2f}) scale({side / 10:.3f}){' rotate(90)' if turned else ''}"
    return f'<g transform="{move}" stroke="#000" stroke-width=".65">{drawing}</g>'

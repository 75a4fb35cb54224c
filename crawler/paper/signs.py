"""The signs of the map. Each is drawn in black on white, in a square of 10 by 10 around the origin."""

from typing import NamedTuple

from crawler.catalog.rooms import Furniture
from crawler.paper.lettering import BOLD, CENTRED, text


class Sign(NamedTuple):
    meaning: str
    drawing: str


def _path(route: str, fill: str = "none") -> str:
    return f'<path d="{route}" fill="{fill}"/>'


def _box(width: float, height: float, fill: str = "#fff") -> str:
    return f'<rect x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" fill="{fill}"/>'


def _disc(radius: float, fill: str = "#fff", x: float = 0, y: float = 0) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _letters(letters: str, size: float = 7, fill: str = "#000", drop: float = 0) -> str:
    return text(0, drop + size * 0.33, size, letters, f'{BOLD} {CENTRED} fill="{fill}"')


# A door is drawn as it lies in a wall that runs north to south.
_JAMBS = _path("M0-5v1.5M0 5v-1.5")
_LEAF = _JAMBS + _box(4, 7.4)
DOOR = Sign("door", _LEAF)
OPEN_DOOR = Sign("open door", _path("M0-5v2M0 5v-2") + '<path d="M0-3v6" stroke-dasharray=".7 1"/>')
LOCKED_DOOR = Sign("locked door", _JAMBS + _box(4, 7.4, "#000") + _disc(1.3))
SECRET_DOOR = Sign("secret door", _box(10, 10, "#000") + _letters("S", 10, "#fff"))
WEDGE = Sign("wedged", _path("M-4 3.5h8v-7z", "#000"))
CHAINS = Sign("in chains", _path("M-2 0v-2a2 2 0 0 1 4 0v2") + _path("M-3.3-.5h6.6v5h-6.6z", "#000"))

_STEPS = _box(9, 9) + _path("M-3.4-2.7h6.8M-2.6-.9h5.2M-1.8 .9h3.6M-1 2.7h2")
START = Sign("start", _STEPS)
_EXIT = _box(9, 9, "#000")
STAIRS = Sign("stairs down", _EXIT + _path("M-1.3-3.7h2.6v3h2.7l-4 4.7l-4-4.7h2.7z", "#fff"))
WAY_OUT = Sign("way out", _EXIT + _path("M-1.3 3.7h2.6v-3h2.7l-4-4.7l-4 4.7h2.7z", "#fff"))
_STAR = "M0-5l1.2 3.4h3.6l-2.9 2.2l1.1 3.5l-3-2.1l-3 2.1l1.1-3.5l-2.9-2.2h3.6z"
OBJECTIVE = Sign("objective", _path(_STAR, "#000"))

ENCOUNTER = Sign("encounter", _disc(4.2, "#000") + _letters("?", 8, "#fff"))
PIT = Sign("open pit", _box(8.4, 8.4) + _box(4.6, 4.6, "#000") + _path("M-4.2-4.2l8.4 8.4m0-8.4l-8.4 8.4"))
PILE = Sign("loot in the open", _disc(1.9, x=-2, y=1.6) + _disc(1.9, x=2, y=1.6) + _disc(1.9, y=-1.7))
_GEM = "M0-4.8l4.8 4.8l-4.8 4.8l-4.8-4.8z"
CACHE = Sign("cache", _path(_GEM, "#fff") + _letters("$", 6.5))
STASH = Sign("hidden loot", _path(_GEM, "#000"))
CLUE = Sign("clue", _disc(2.8, x=-1, y=-1) + '<path d="M1 1l3 3" stroke-width="1.4"/>')
PATCH = Sign("patch of a clue", '<path d="M-4-4h8v8h-8z" fill="none" stroke-dasharray=".1 1.5"/>')
CORRIDOR = Sign("corridor", '<circle r=".8" fill="#888" stroke="none"/>')
JUNCTION = Sign("junction", '<path d="M-5-5h10v10h-10z" fill="#000" fill-opacity=".14" stroke="none"/>')

_FURNITURE = {
    "pillar": _disc(3.2, "#888"),
    "statue": _path("M-3 4.2h6v-1.7h-6zM-1.2 2.5l-1-3.8h4.4l-1 3.8z", "#bbb") + _disc(1.3, "#bbb", y=-3),
    "shelves": _box(8, 8) + _path("M-4-1.3h8M-4 1.3h8M-1.5-4v2.7M1.5-1.3v2.6M-.5 1.3v2.7"),
    "table": _box(8.4, 6) + _box(5.8, 3.4),
    "chest": _path("M-4 3v-4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v4zM-4-.3h8", "#fff") + _box(1.2, 1.8, "#000"),
    "barrel": _path("M-2.3-3.8h4.6q2 3.8 0 7.6h-4.6q-2-3.8 0-7.6zM-3-1.6h6M-3 1.6h6", "#fff"),
    "tomb": _path("M-1.5-4.3h3l1.6 2.6l-1.4 6h-3.4l-1.4-6zM0-2.6v4.4M-1.3-1.2h2.6", "#fff"),
    "altar": _path("M-4.2-2.6h8.4v1.8h-8.4zM-2.8-.8h5.6v4h-5.6z", "#fff") + _disc(0.6, "#000", y=1.2),
    "rack": _path("M-4 2h8M-4 3.8h8M-2.5-4v7.8M0-4v7.8M2.5-4v7.8"),
    "cot": _box(5.4, 8.4) + _path("M-2.7-1.2h5.4M-1.3-2.7h2.6"),
    "brazier": _path("M-3.5 .5h7q-.5 3.3-3.5 3.3t-3.5-3.3zM0-4.3q3.5 3.8 0 4q-3-.3 0-4z", "#fff"),
    "water": _path("".join(f"M-4.5 {y}q1.12-1.5 2.25 0t2.25 0t2.25 0t2.25 0" for y in (-3.3, 0, 3.3))),
}


def furniture(piece: Furniture) -> Sign:
    """One that has no picture is shown by its letter on the room cards."""
    lettered = _box(7.6, 7.6, "#ccc" if piece.tall else "#fff") + _letters(piece.mark)
    return Sign(piece.name, _FURNITURE.get(piece.id, lettered))


def trap(kind: str) -> Sign:
    letter = {"falling-block": "F", "poison": "V", "blast": "B"}.get(kind, kind[0].upper())
    drawing = _path("M0-4.9l4.9 9.2h-9.8z", "#fff") + _letters(letter, 5.8, drop=1.4)
    return Sign(f"{kind.replace('-', ' ')} trap", drawing)


def hatch(number: int) -> Sign:
    """Both ends of one have the same letter."""
    return Sign("door in the floor", _box(9, 9) + _box(6.8, 6.8) + _letters(chr(ord("A") + number % 26), 6))


def monster(name: str, glyph: str) -> Sign:
    return Sign(name, _disc(4.2, "#000") + _letters(glyph, 7, "#fff", -0.6 * glyph.islower()))


def friend(name: str, glyph: str) -> Sign:
    return Sign(name, _disc(4.2) + _letters(glyph, 6.5))


def placed(drawing: str, x: float, y: float, side: float, turned: bool = False) -> str:
    """With its middle there, in a square of that side."""
    move = f"translate({x:.2f} {y:.2f}) scale({side / 10:.3f}){' rotate(90)' * turned}"
    return f'<g transform="{move}" stroke="#000" stroke-width=".65">{drawing}</g>'

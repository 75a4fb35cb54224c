"""What the mouse does, and what it can point at.

A screen marks the cells that stand for something with `clickable`, as it draws them. The mark goes wherever
the cells are put, so no layout is worked out twice.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from crawler.ui.core.style import Ink

Deed = Literal["move", "click", "right-click", "wheel-up", "wheel-down"]
_Cells = tuple[tuple[str, Ink], ...]


class Mouse(NamedTuple):
    """One report. Columns and rows count from 0."""

    deed: Deed
    column: int
    row: int
    time: float = 0.0


@dataclass(frozen=True)
class NamedKey:
    """A key that is shown, as on the hint line. A click on it does what the key does."""

    key: str


@dataclass(frozen=True)
class Entry:
    """One of the screen's list of choices."""

    index: int


@dataclass(frozen=True)
class Tab:
    """One of the things between which the screen switches: a hero, by id, or a league."""

    name: str


@dataclass(frozen=True)
class OnMap:
    square: tuple[int, int]


@dataclass(frozen=True)
class Along:
    """A place on a bar, from 0 at its left to 1 at its right."""

    share: float


Target = NamedKey | Entry | Tab | OnMap | Along


class _Marked(str):
    """A cell's character. It equals the bare one, so a mark never causes anything to be painted."""

    target: Target


def clickable(row: _Cells, target: Target) -> _Cells:
    return tuple((_marked(str(char), target), ink) for char, ink in row)


@lru_cache(maxsize=4096)
def _marked(char: str, target: Target) -> str:
    marked = _Marked(char)
    marked.target = target
    return marked


def target_in(frame: Sequence[_Cells], column: int, row: int) -> Target | None:
    if not (0 <= row < len(frame) and 0 <= column < len(frame[row])):
        return None
    char = frame[row][column][0]
    return char.target if isinstance(char, _Marked) else None

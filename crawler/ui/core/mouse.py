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
    """One of the things between which the screen switches: a figure, by id, or a league."""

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


class _Marks(dict[str, _Marked]):
    """The characters that have been marked with one target. Rows are marked afresh in every frame."""

    def __init__(self, target: Target) -> None:
        self._target = target

    def __missing__(self, char: str) -> _Marked:
        marked = self[char] = _Marked(char)
        marked.target = self._target
        return marked


_marks_of = lru_cache(maxsize=1024)(_Marks)


@lru_cache(maxsize=64)
def clickable(row: _Cells, target: Target) -> _Cells:
    marks = _marks_of(target)
    return tuple([(marks[char], ink) for char, ink in row])


def target_in(frame: Sequence[_Cells], column: int, row: int) -> Target | None:
    if not (0 <= row < len(frame) and 0 <= column < len(frame[row])):
        return None
    char = frame[row][column][0]
    return char.target if isinstance(char, _Marked) else None

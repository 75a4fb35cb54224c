"""Where a party can get to in a written level, and what stands in its way."""

from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from heapq import heappop, heappush
from typing import NamedTuple

from crawler.geometry.grid import Board, Tile
from crawler.geometry.layout import Layout
from crawler.geometry.squares import Square, around, beside
from crawler.model.features import Clue, Furnishing, Hatch, Trap
from crawler.model.level import Level


class Hindrance(IntEnum):
    """From the least to the worst."""

    NONE = 0
    FALLING_BLOCK = 1
    SECRET_DOOR = 2
    """One that no clue on the way marks, as with a hatch."""
    HATCH = 3
    FURNITURE = 4
    ROCK = 5


class Snag(NamedTuple):
    """The worst hindrance on the best way to somewhere, and its square."""

    hindrance: Hindrance
    at: Square = (0, 0)


_CLEAR, _WALLED_OFF = Snag(Hindrance.NONE), Snag(Hindrance.ROCK)


class Reach:
    """The party opens every door and follows every clue, but only once it has come upon that clue."""

    def __init__(self, level: Level, origins: Iterable[Square]) -> None:
        self._board = Board(level.rows)
        self.layout = Layout(level.areas, self._board.doors)
        self._lairs = {
            at: level.areas[m.area] for m in level.markers for at in (m.at, *(who.at for who in m.monsters))
        }
        self._hatches = {at: hatch.to for at, hatch in level.every(Hatch).items()}
        self._obstacles = {
            at: Hindrance.SECRET_DOOR for at in self._board.doors if self._board[at] is Tile.SECRET
        }
        self._clues: dict[Square | int, list[Clue]] = defaultdict(list)
        """A map, by the squares from which it is searched for. Any other, by the areas where it is seen."""
        for at, feature in level.features:
            if isinstance(feature, Furnishing):
                self._obstacles[at] = Hindrance.FURNITURE
            elif feature == Trap("falling-block"):
                self._obstacles[at] = Hindrance.FALLING_BLOCK
            elif isinstance(feature, Clue):
                for where in around(at) if feature.kind == "map" else self.layout.areas_at(at):
                    self._clues[where].append(feature)
        self._reached: dict[Square, Snag] = {}
        self._marked: dict[Square, Snag] = {}
        self._queue = sorted((_CLEAR, square) for square in origins)
        while self._queue:
            snag, square = heappop(self._queue)
            if square not in self._reached:
                self._arrive(square, snag)

    def onto(self, squares: Iterable[Square]) -> Snag:
        """To stand on any one of these."""
        return min(self._reached.get(square, _WALLED_OFF) for square in squares)

    def next_to(self, square: Square) -> Snag:
        return self.onto((square, *around(square)))

    def to_meet(self, square: Square) -> Snag:
        """A monster in an unexplored area is met on entering it, wherever it is written."""
        return self.onto(self._lairs[square].squares) if square in self._lairs else self.next_to(square)

    def clue_to(self, square: Square) -> Snag:
        """To come upon a clue that marks it."""
        return self._marked.get(square, _WALLED_OFF)

    def _arrive(self, square: Square, snag: Snag) -> None:
        self._reached[square] = snag
        here: list[Square | int] = [square, *self.layout.areas_at(square)]
        for where in here:
            for clue in self._clues.pop(where, ()):
                for marked in clue.patch:
                    self._mark(marked, snag)
        for side in beside(square):
            if side not in self._reached and self._board[side] is not Tile.ROCK:
                self._enter(side, snag)
        if square in self._hatches:
            self._descend(square, snag)

    def _mark(self, square: Square, snag: Snag) -> None:
        """A secret way that the party has already passed may open now."""
        self._marked.setdefault(square, snag)
        if self._board[square] is Tile.SECRET and any(side in self._reached for side in beside(square)):
            self._enter(square, snag)
        elif square in self._hatches and square in self._reached:
            self._descend(square, snag)

    def _enter(self, square: Square, snag: Snag) -> None:
        hindrance = self._obstacles.get(square, Hindrance.NONE)
        is_known = hindrance is Hindrance.SECRET_DOOR and square in self._marked
        is_worse = hindrance > snag.hindrance and not is_known
        heappush(self._queue, (Snag(hindrance, square) if is_worse else snag, square))

    def _descend(self, hatch: Square, snag: Snag) -> None:
        is_worse = snag.hindrance < Hindrance.HATCH and hatch not in self._marked
        self._enter(self._hatches[hatch], Snag(Hindrance.HATCH, hatch) if is_worse else snag)

"""The board: what each square is, and whether it stops steps or sight."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum

import numpy as np

from crawler.geometry.squares import Square

MAX_SIDE = 256


class Tile(StrEnum):
    ROCK = "#"
    ROOM = "."
    CORRIDOR = ","
    CLOSED = "+"
    OPEN = "/"
    SECRET = "S"
    DARK = "?"
    """Floor of an unexplored area. It stops sight, so that a hero sees just a corridor's mouth."""


FLOORS = frozenset({Tile.ROOM, Tile.CORRIDOR, Tile.DARK})
DOORS = frozenset({Tile.CLOSED, Tile.OPEN, Tile.SECRET})
UNSEEN = " "


class Clearance(IntEnum):
    """What a square lets through."""

    SOLID = 0
    CLEAR = 1
    DOOR = 2
    DARK = 3
    LOW = 4
    """Sight, but no steps."""


_PASSAGES = {
    Tile.ROCK: Clearance.SOLID,
    Tile.SECRET: Clearance.SOLID,
    Tile.ROOM: Clearance.CLEAR,
    Tile.CORRIDOR: Clearance.CLEAR,
    Tile.OPEN: Clearance.CLEAR,
    Tile.CLOSED: Clearance.DOOR,
    Tile.DARK: Clearance.DARK,
}


class Board:
    """A square that was never set counts as rock. On the party's chart, those are the unseen ones."""

    def __init__(self, rows: Iterable[str] = ()) -> None:
        self.tiles: dict[Square, Tile] = {}
        self.doors: set[Square] = set()
        self.walkable: set[Square] = set()
        """The squares that a step can enter: floor and doors, less what obstacles stand on."""
        self.width = self.height = 0
        self.passages = np.zeros((MAX_SIDE + 1, MAX_SIDE + 1), np.uint8)
        """By [x, y], with room for the rock beyond the last floor."""
        self.sight_lines: dict[tuple[Square, int], frozenset[Square]] = {}
        """The cache of `sight.seen_from`."""
        self.known = np.zeros(self.passages.shape, np.bool_)
        """Which squares have been set."""
        self.is_chart = False
        self._obstacles: dict[Square, Clearance] = {}
        for y, row in enumerate(rows):
            for x, glyph in enumerate(row):
                if glyph != UNSEEN:
                    self.set_tile((x, y), Tile(glyph))

    def __getitem__(self, square: Square) -> Tile:
        return self.tiles.get(square, Tile.ROCK)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self.tiles, self._obstacles) == (other.tiles, other._obstacles)

    def set_tile(self, square: Square, tile: Tile) -> None:
        if min(square) < 0 or max(square) > MAX_SIDE:
            raise ValueError(f"{list(square)} is off the board")
        if square not in self.tiles:
            self.known[square] = True
            self.width, self.height = max(self.width, square[0] + 1), max(self.height, square[1] + 1)
            self.sight_lines.clear()
        self.tiles[square] = tile
        (self.doors.add if tile in DOORS else self.doors.discard)(square)
        self._update(square)

    def set_obstacle(self, square: Square, passage: Clearance | None) -> None:
        """Stand something on a square that lets only this through, or with None clear it."""
        if passage is None:
            self._obstacles.pop(square, None)
        else:
            self._obstacles[square] = passage
        self._update(square)

    def edges(self) -> list[Square]:
        """The walkable squares that are dark, or lie beside a square that was never set."""
        unset = ~self.known[: self.width + 1, : self.height + 1]
        passages = self.passages[: self.width + 1, : self.height + 1]
        edge = passages == Clearance.DARK.value
        edge[1:] |= unset[:-1]
        edge[:-1] |= unset[1:]
        edge[:, 1:] |= unset[:, :-1]
        edge[:, :-1] |= unset[:, 1:]
        xs, ys = (edge & (passages != Clearance.SOLID.value) & (passages != Clearance.LOW.value)).nonzero()
        return list(zip(xs.tolist(), ys.tolist(), strict=True))

    def rows(self) -> list[str]:
        grid = [[UNSEEN] * self.width for _ in range(self.height)]
        for (x, y), tile in self.tiles.items():
            grid[y][x] = tile
        return ["".join(row).rstrip() for row in grid]

    def _update(self, square: Square) -> None:
        passage = self._obstacles.get(square, _PASSAGES[self[square]])
        (self.walkable.discard if passage in (Clearance.SOLID, Clearance.LOW) else self.walkable.add)(square)
        if self.passages.item(square) != passage:
            self.passages[square] = passage.value
            self.sight_lines.clear()

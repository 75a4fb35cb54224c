"""The board: what each square is, and whether it stops steps or sight."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from functools import cache
from typing import Any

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


_CLEARANCES = {
    Tile.ROCK: Clearance.SOLID,
    Tile.SECRET: Clearance.SOLID,
    Tile.ROOM: Clearance.CLEAR,
    Tile.CORRIDOR: Clearance.CLEAR,
    Tile.OPEN: Clearance.CLEAR,
    Tile.CLOSED: Clearance.DOOR,
    Tile.DARK: Clearance.DARK,
}
_IMPASSABLE = frozenset({Clearance.SOLID, Clearance.LOW})
# Python 3.11 is slow to get a member from its enum, by name or by value.
_ROCK, _CLOSED, _CLEAR = Tile.ROCK, Tile.CLOSED, Clearance.CLEAR
tile_of = cache(Tile)
"""The tile that a glyph stands for."""


class Board:
    """A square that was never set counts as rock. On the party's chart, those are the unseen ones."""

    def __init__(self, rows: Iterable[str] = ()) -> None:
        self.tiles: dict[Square, Tile] = {
            (x, y): tile_of(glyph)
            for y, row in enumerate(rows)
            for x, glyph in enumerate(row)
            if glyph != UNSEEN
        }
        self.doors = {square for square, tile in self.tiles.items() if tile in DOORS}
        self.walkable = {
            square for square, tile in self.tiles.items() if _CLEARANCES[tile] not in _IMPASSABLE
        }
        """The squares that a step can enter: floor and doors, less what obstacles stand on."""
        self.width = self.height = 0
        self.clearances = np.zeros((MAX_SIDE + 1, MAX_SIDE + 1), np.uint8)
        """By [x, y], with room for the rock beyond the last floor."""
        self.sight_lines: dict[tuple[Square, int], frozenset[Square]] = {}
        """The cache of `sight.seen_from`."""
        self.step_maps: dict[object, Any] = {}
        """The cache of `terrain.monster_steps`. It holds until any tile or feature changes."""
        self.layout: Any = None
        """The cache of `charted_layout`. It holds until any tile changes."""
        self.room_corners: dict[Square, tuple[Square, ...]] = {}
        """The cache of `room_corners`, which holds as long."""
        self._is_shared = False
        self.known = np.zeros(self.clearances.shape, np.bool_)
        """Which squares have been set."""
        self.is_chart = False
        self._obstacles: dict[Square, Clearance] = {}
        if self.tiles:
            xs, ys = zip(*self.tiles, strict=True)
            self._stretch_to((max(xs), max(ys)))
            every = np.array(xs), np.array(ys)
            self.known[every] = True
            self.clearances[every] = bytearray(map(_CLEARANCES.__getitem__, self.tiles.values()))

    def __getitem__(self, square: Square) -> Tile:
        return self.tiles.get(square, _ROCK)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self.tiles, self._obstacles) == (other.tiles, other._obstacles)

    def twin(self) -> "Board":
        """A copy that costs nothing: the two share their squares until either is changed."""
        self._is_shared = True
        twin = Board.__new__(Board)
        twin.__dict__.update(self.__dict__)
        return twin

    def is_clear(self, square: Square) -> bool:
        """Whether it is explored floor or an open door, with no obstacle on it."""
        return bool(self.clearances.item(square) == _CLEAR)

    def set_tile(self, square: Square, tile: Tile) -> None:
        self.set_tiles([(square, tile)])

    def set_tiles(self, tiles: Iterable[tuple[Square, Tile]]) -> None:
        changed = [(square, tile) for square, tile in tiles if self.tiles.get(square) is not tile]
        if not changed:
            return
        self._own()
        self.layout, self.room_corners, self.step_maps = None, {}, {}
        for square, tile in changed:
            if square not in self.tiles:
                self._stretch_to(square)
                self.known[square] = True
                self.sight_lines.clear()
            self.tiles[square] = tile
            if tile in DOORS:
                self.doors.add(square)
            else:
                self.doors.discard(square)
            self._update(square)

    def set_obstacle(self, square: Square, clearance: Clearance | None) -> None:
        """Stand something on a square that lets only this through, or with None clear it."""
        self.step_maps = {}
        if self._obstacles.get(square) is clearance:
            return
        self._own()
        if clearance is None:
            del self._obstacles[square]
        else:
            self._obstacles[square] = clearance
        self._update(square)

    def closed_doors(self) -> list[Square]:
        return [door for door in self.doors if self.tiles[door] is _CLOSED]

    def edges(self) -> list[Square]:
        """The walkable squares that are dark, or lie beside a square that was never set."""
        unset = ~self.known[: self.width + 1, : self.height + 1]
        clearances = self.clearances[: self.width + 1, : self.height + 1]
        edge = clearances == Clearance.DARK.value
        edge[1:] |= unset[:-1]
        edge[:-1] |= unset[1:]
        edge[:, 1:] |= unset[:, :-1]
        edge[:, :-1] |= unset[:, 1:]
        xs, ys = (
            edge & (clearances != Clearance.SOLID.value) & (clearances != Clearance.LOW.value)
        ).nonzero()
        return list(zip(xs.tolist(), ys.tolist(), strict=True))

    def rows(self) -> list[str]:
        grid = [[UNSEEN] * self.width for _ in range(self.height)]
        for (x, y), tile in self.tiles.items():
            grid[y][x] = tile
        return ["".join(row).rstrip() for row in grid]

    def _own(self) -> None:
        if self._is_shared:
            for name in ("tiles", "doors", "walkable", "clearances", "known", "sight_lines", "_obstacles"):
                setattr(self, name, getattr(self, name).copy())
            self._is_shared = False

    def _stretch_to(self, square: Square) -> None:
        x, y = square
        if not (0 <= x <= MAX_SIDE and 0 <= y <= MAX_SIDE):
            raise ValueError(f"{list(square)} is off the board")
        if x >= self.width or y >= self.height:
            self.width, self.height = max(self.width, x + 1), max(self.height, y + 1)

    def _update(self, square: Square) -> None:
        clearance = self._obstacles.get(square, _CLEARANCES[self.tiles.get(square, _ROCK)])
        if clearance in _IMPASSABLE:
            self.walkable.discard(square)
        else:
            self.walkable.add(square)
        if self.clearances.item(square) != clearance:
            self.clearances[square] = int(clearance)
            self.sight_lines.clear()

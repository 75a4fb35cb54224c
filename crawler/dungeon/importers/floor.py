"""The floor of a sketch, made into a sound map, and which of its squares are still free."""

from collections.abc import Callable, Collection, Iterable

from crawler.dungeon.builder import LevelBuilder
from crawler.dungeon.importers.sketch import CORRIDOR, ROOM, Sketch, Unfit
from crawler.geometry.areas import TooIntricate
from crawler.geometry.grid import MAX_SIDE
from crawler.geometry.squares import Square, around, beside, flood, grid_steps, reading_order

SMALLEST_PART = 4
"""Squares. Fewer could not hold a hatch besides what is there."""


def nearest(squares: Collection[Square], at: Square) -> Square:
    if at in squares:
        return at
    return min(squares, key=lambda square: (grid_steps(square, at), reading_order(square)))


class Floor:
    def __init__(self, sketch: Sketch) -> None:
        self.tiles, self._report = sketch.tiles, sketch.report
        if (side := 2 + max(map(max, self.tiles))) > MAX_SIDE:
            raise Unfit(f"its map would be {side} squares across; the limit is {MAX_SIDE}")
        self._mend()
        self.squares = {at for at, glyph in self.tiles.items() if glyph in (ROOM, CORRIDOR)}
        """Without the doors."""
        self._drop_what_is_idle(sketch)
        try:
            self.layout = LevelBuilder(self.rows()).layout
        except TooIntricate as error:
            raise Unfit(f"its map {error}") from None
        self.passable = set(self.tiles)
        """Less the furniture so far."""
        self.taken: set[Square] = set()
        """By a monster, a trap or a way in or out."""

    def rows(self) -> list[str]:
        walls = {near for at in self.tiles for near in around(at)}
        if not any(y == 0 for _, y in walls):
            walls.add((0, 0))  # An empty first row would be taken for the line end after the quotes.
        width, height = (1 + max(wall[axis] for wall in walls) for axis in (0, 1))
        return [
            "".join(self.tiles.get((x, y), "#" if (x, y) in walls else " ") for x in range(width)).rstrip()
            for y in range(height)
        ]

    def is_free(self, square: Square) -> bool:
        return square in self.squares and square in self.passable and square not in self.taken

    def find(self, at: Square, fits: Callable[[Square], bool] = lambda _: True) -> Square | None:
        """The free square that fits, and is the fewest steps from there."""
        squares = flood(nearest(self.squares, at), self.tiles)
        return next((square for square in squares if self.is_free(square) and fits(square)), None)

    def take(self, at: Square, what: str, fits: Callable[[Square], bool] = lambda _: True) -> Square:
        """That square or, if it will not do, the nearest that will."""
        square = self.find(at, fits) or self.find(at)
        if square is None:
            if not (free := set(filter(self.is_free, self.squares))):
                raise Unfit(f"has no free square for {what or 'all that it holds'}")
            square = nearest(free, at)
        if square != at and what:
            self._report.add("Moved to a square that will take it", f"{what} to {list(square)}")
        self.taken.add(square)
        return square

    def room_in(self, square: Square) -> int:
        """How many could gather in its area."""
        layout = self.layout
        squares = {at for area in layout.areas_at(square) for at in layout.areas[area].squares}
        return sum(self.is_free(at) and not layout.is_junction(at) for at in squares)

    def would_cut(self, squares: Iterable[Square], passable: Collection[Square]) -> bool:
        """Whether filling those would part any of the squares beside them from the others."""
        filled = set(squares)
        left = {at for at in passable if at not in filled}
        sides = {side for square in filled for side in beside(square) if side in left}
        for square in flood(min(sides), left) if sides else ():
            sides.discard(square)
            if not sides:
                return False
        return True

    def _mend(self) -> None:
        """Rule 1.1: a door has floor on two opposite sides, and no corridor touches a room."""
        tiles = self.tiles
        for at in [at for at, glyph in tiles.items() if glyph not in (ROOM, CORRIDOR)]:
            north, west, east, south = (tiles.get(side) in (ROOM, CORRIDOR) for side in beside(at))
            if not ((north and south) or (west and east)):
                tiles[at] = CORRIDOR
                self._report.stand_in("a door that lacks floor on two sides", "floor")
        corridors = {at for at, glyph in tiles.items() if glyph == CORRIDOR}
        for at in sorted(corridors):
            if tiles[at] == CORRIDOR and any(tiles.get(side) == ROOM for side in beside(at)):
                tiles |= dict.fromkeys(flood(at, corridors), ROOM)
                self._report.stand_in("a corridor that meets a room with no door", "part of the room")

    def _drop_what_is_idle(self, sketch: Sketch) -> None:
        """Floor that nothing leads to, is rock if it is a mere pocket or has nothing on it."""
        things = [thing.at for thing in (*sketch.monsters, *sketch.furniture, *sketch.traps)]
        things += [room.at for room in sketch.rooms]
        things += [*(at for at, _ in sketch.notes), *(end for hatch in sketch.hatches for end in hatch)]
        things += [at for at in (sketch.entrance, sketch.exit) if at]
        used = {nearest(self.squares, at) for at in things}
        parts = sorted(self.parts(), key=len)
        needed = [part for part in parts if len(part) >= SMALLEST_PART and not used.isdisjoint(part)]
        kept = needed or parts[-1:]
        for part in parts:
            if part not in kept:
                self.squares -= part
                for at in part:
                    del self.tiles[at]
                self._report.add("Left out", "floor that nothing leads to")

    def parts(self) -> list[set[Square]]:
        """The stretches of floor between which there is no way."""
        parts, seen = [], set[Square]()
        for at in sorted(self.tiles, key=reading_order):
            if at not in seen:
                parts.append(set(flood(at, self.tiles)))
                seen |= parts[-1]
        return parts

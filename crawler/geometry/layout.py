"""How areas meet: their doors and junctions, which are their ways out."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from crawler.geometry.areas import Area, TooIntricate
from crawler.geometry.squares import Square, beside, reading_order

MAX_JUNCTION_SQUARES = 100_000


class Way(NamedTuple):
    """A door or a junction, and the areas that it joins."""

    kind: Literal["door", "junction"]
    squares: tuple[Square, ...]
    areas: tuple[int, ...]


class Layout:
    def __init__(self, areas: Sequence[Area], doors: Collection[Square]) -> None:
        self.areas = areas
        self.doors = frozenset(doors)
        self._owners: dict[Square, tuple[int, ...]] = {}
        for area in areas:
            for square in area.squares:
                self._owners[square] = (*self._owners.get(square, ()), area.id)
        self._dead_ends: dict[int, bool] = {}
        self.ways = [*self._door_ways(), *self._junctions()]
        self.ways_out: dict[int, list[Way]] = {area.id: [] for area in areas}
        for way in self.ways:
            for area_id in way.areas:
                self.ways_out[area_id].append(way)

    def areas_at(self, square: Square) -> tuple[int, ...]:
        """The areas that a square belongs to: two or more on a junction, none on a door."""
        return self._owners.get(square, ())

    def areas_touching(self, square: Square) -> tuple[int, ...]:
        """The square's own areas or, for a door, those on both sides."""
        if square not in self.doors:
            return self.areas_at(square)
        return tuple(sorted({area for side in beside(square) for area in self.areas_at(side)}))

    def floor_of(self, area_ids: Iterable[int]) -> set[Square]:
        return {square for area_id in area_ids for square in self.areas[area_id].squares}

    def is_junction(self, square: Square) -> bool:
        return len(self.areas_at(square)) > 1

    def is_dead_end(self, area_id: int) -> bool:
        if area_id not in self._dead_ends:
            self._dead_ends[area_id] = len(self.distinct_ways(area_id)) == 1
        return self._dead_ends[area_id]

    def distinct_ways(self, area_id: int) -> list[Way]:
        """Its ways out, with a double door as one."""
        ways = self.ways_out[area_id]
        doors = {way.squares[0] for way in ways if way.kind == "door"}
        second_leaves = {(x, y) for x, y in doors if (x - 1, y) in doors or (x, y - 1) in doors}
        return [way for way in ways if way.kind != "door" or way.squares[0] not in second_leaves]

    def in_long_side(self, door: Square, area_id: int) -> bool:
        """Whether the door is in the long side of a corridor. A square corridor has no long side."""
        area = self.areas[area_id]
        (left, top), (right, bottom) = area.squares[0], area.squares[-1]
        if area.kind == "room" or right - left == bottom - top:
            return False
        return left <= door[0] <= right if right - left > bottom - top else top <= door[1] <= bottom

    def _door_ways(self) -> list[Way]:
        return [
            Way("door", (door,), self.areas_touching(door)) for door in sorted(self.doors, key=reading_order)
        ]

    def _junctions(self) -> list[Way]:
        shared = [(square, owners) for square, owners in self._owners.items() if len(owners) > 1]
        if sum(len(owners) * (len(owners) - 1) // 2 for _, owners in shared) > MAX_JUNCTION_SQUARES:
            raise TooIntricate("has too many junctions; draw wide spaces as room floor (.)")
        overlaps: dict[tuple[int, int], list[Square]] = defaultdict(list)
        for square, owners in shared:
            for pair in combinations(owners, 2):
                overlaps[pair].append(square)
        return [
            Way("junction", tuple(sorted(squares, key=reading_order)), pair)
            for pair, squares in sorted(overlaps.items())
        ]

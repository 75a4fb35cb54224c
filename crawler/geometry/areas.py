"""Areas: rooms, and corridors as the largest rectangles of corridor floor."""

from collections.abc import Collection, Iterator
from typing import Literal

from msgspec import Struct

from crawler.geometry.squares import Square, flood, reading_order

MAX_AREAS = 4000
MAX_CORRIDOR_SQUARES = 200_000


class TooIntricate(ValueError):
    """A map with more areas or junctions than we take on."""


class Area(Struct, frozen=True, forbid_unknown_fields=True):
    id: int
    kind: Literal["room", "corridor"]
    squares: tuple[Square, ...]
    """In reading order."""

    @property
    def middle(self) -> Square:
        """Of the box around it, so it need not be floor."""
        xs, ys = zip(*self.squares, strict=True)
        return (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2


def find_areas(room_floor: Collection[Square], corridor_floor: Collection[Square]) -> tuple[Area, ...]:
    """Every area, numbered from 0: the rooms, then the corridors."""
    rooms = list(_rooms(room_floor))
    boxes = sorted(_largest_rectangles(corridor_floor))
    if len(rooms) + len(boxes) > MAX_AREAS:
        raise TooIntricate(f"has more than the limit of {MAX_AREAS} rooms and corridors")
    if sum(width * height for _, _, width, height in boxes) > MAX_CORRIDOR_SQUARES:
        raise TooIntricate("has too many overlapping corridors; draw wide spaces as room floor (.)")
    corridors = [
        tuple((x, y) for y in range(top, top + height) for x in range(left, left + width))
        for top, left, width, height in boxes
    ]
    return (
        *(Area(number, "room", squares) for number, squares in enumerate(rooms)),
        *(Area(number, "corridor", squares) for number, squares in enumerate(corridors, len(rooms))),
    )


def _rooms(floor: Collection[Square]) -> Iterator[tuple[Square, ...]]:
    left = set(floor)
    for first in sorted(floor, key=reading_order):
        if first in left:
            room = sorted(flood(first, left), key=reading_order)
            left.difference_update(room)
            yield tuple(room)


def _largest_rectangles(floor: Collection[Square]) -> Iterator[tuple[int, int, int, int]]:
    """(top, left, width, height) of each rectangle of floor that cannot grow in any direction.

    Each row is read as a histogram of how far the floor runs upward. A bar that ends closes a
    rectangle, which counts unless the row below would let it grow.
    """
    heights: dict[Square, int] = {}
    bars: list[tuple[int, int]] = []
    for x, y in sorted(floor, key=reading_order):
        heights[x, y] = heights.get((x, y - 1), 0) + 1
        columns = [(x, heights[x, y])]
        if (x + 1, y) not in floor:
            # The row ends, and a column of no height closes every bar.
            columns.append((x + 1, 0))
        for column, height in columns:
            start = column
            while bars and bars[-1][1] > height:
                start, tall = bars.pop()
                if any((below, y + 1) not in floor for below in range(start, column)):
                    yield y - tall + 1, start, column - start, tall
            if height and (not bars or bars[-1][1] < height):
                bars.append((start, height))

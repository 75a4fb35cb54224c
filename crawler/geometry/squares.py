"""Squares and directions. A square is (x, y) from the top left."""

from collections.abc import Container, Iterator
from itertools import product
from typing import Literal

Square = tuple[int, int]
Direction = Literal["n", "e", "s", "w"]

OFFSETS: dict[Direction, Square] = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
_DIRECTIONS = {offset: direction for direction, offset in OFFSETS.items()}


def toward(square: Square, direction: Direction, steps: int = 1) -> Square:
    dx, dy = OFFSETS[direction]
    return square[0] + dx * steps, square[1] + dy * steps


def direction_of(start: Square, end: Square) -> Direction:
    """The direction of the one step between these squares."""
    return _DIRECTIONS[end[0] - start[0], end[1] - start[1]]


def heading(start: Square, end: Square) -> Square:
    """The nearest of the eight ways from one square to another, as an offset."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    across = 0 if 2 * abs(dx) <= abs(dy) else dx // abs(dx)
    down = 0 if 2 * abs(dy) <= abs(dx) else dy // abs(dy)
    return across, down


def beyond(start: Square, middle: Square) -> Square:
    """Where a straight line through these two neighbours goes next."""
    return 2 * middle[0] - start[0], 2 * middle[1] - start[1]


def straight_line(start: Square, end: Square) -> list[Square]:
    """The squares entered on the way along a row or a column; none if the two share neither."""
    (x, y), steps = start, grid_steps(start, end)
    if x != end[0] and y != end[1]:
        return []
    return [(x + (end[0] - x) * n // steps, y + (end[1] - y) * n // steps) for n in range(1, steps + 1)]


def beside(square: Square) -> tuple[Square, ...]:
    """The four squares one step away, in reading order."""
    x, y = square
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def around(square: Square) -> tuple[Square, ...]:
    """The eight squares around, in reading order."""
    x, y = square
    return (
        (x - 1, y - 1), (x, y - 1), (x + 1, y - 1),
        (x - 1, y), (x + 1, y),
        (x - 1, y + 1), (x, y + 1), (x + 1, y + 1),
    )  # fmt: skip


def rectangle(corner: Square, size: Square) -> list[Square]:
    """The squares of one with that top left corner, width and height, column by column."""
    (left, top), (width, height) = corner, size
    return list(product(range(left, left + width), range(top, top + height)))


def flood(origin: Square, passable: Container[Square]) -> Iterator[Square]:
    """The origin, and then each square that steps lead to from it, the nearest first."""
    queue, seen = [origin], {origin}
    for square in queue:
        yield square
        fresh = [side for side in beside(square) if side in passable and side not in seen]
        seen.update(fresh)
        queue += fresh


def distance(a: Square, b: Square) -> int:
    """Range and distance: the larger of the two coordinate differences."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def grid_steps(a: Square, b: Square) -> int:
    """The steps between two squares if nothing were in the way."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def reading_order(square: Square) -> tuple[int, int]:
    return square[1], square[0]

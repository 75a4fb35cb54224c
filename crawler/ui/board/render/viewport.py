"""Between the board's squares and the terminal's cells. Nothing else knows how large a square is drawn."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from crawler.geometry.squares import Square
from crawler.ui.core.rows import Row, blank


class Zoom(NamedTuple):
    """The cells of one square."""

    columns: int
    rows: int


SMALL = Zoom(2, 1)


class Viewport(NamedTuple):
    corner: Square
    """The top left square."""
    width: int
    height: int
    """In whole squares."""
    zoom: Zoom

    def shows(self, square: Square) -> bool:
        return 0 <= square[0] - self.corner[0] < self.width and 0 <= square[1] - self.corner[1] < self.height

    def squares(self) -> Iterator[Square]:
        left, top = self.corner
        return product(range(left, left + self.width), range(top, top + self.height))

    def cell_of(self, square: Square) -> tuple[int, int]:
        """The column and row of its top left cell, from the top left of the map."""
        return (square[0] - self.corner[0]) * self.zoom.columns, (square[1] - self.corner[1]) * self.zoom.rows

    def square_at(self, column: int, row: int) -> Square | None:
        square = self.corner[0] + column // self.zoom.columns, self.corner[1] + row // self.zoom.rows
        return square if self.shows(square) else None

    def paint(self, signs: Mapping[Square, Row]) -> list[Row]:
        """The map's rows, from the sign on each square that has one."""
        zoom = self.zoom
        rows = [list(blank(self.width * zoom.columns)) for _ in range(self.height * zoom.rows)]
        for square in signs.keys() & self.squares():
            left, top = self.cell_of(square)
            for y, cells in enumerate(_enlarged(signs[square], zoom), top):
                rows[y][left : left + len(cells)] = cells
        return [tuple(row) for row in rows]


@lru_cache(maxsize=2048)
def _enlarged(sign: Row, zoom: Zoom) -> list[Row]:
    """A pattern, such as a wall, fills the square. Any other sign stands in its middle."""
    filling = sign[:1] if len(set(sign)) == 1 else blank(1, sign[0][1])
    margin = filling * ((zoom.columns - len(sign)) // 2)
    rows = [filling * zoom.columns] * zoom.rows
    rows[(zoom.rows - 1) // 2] = (margin + sign + margin + filling)[: zoom.columns]
    return rows


class Camera:
    """It moves in jumps near the edge: keeping it centred would redraw the whole map at every step."""

    def __init__(self, zoom: Zoom = SMALL) -> None:
        self.zoom = zoom
        self.viewport: Viewport | None = None
        """As last drawn."""

    def follow(
        self, focus: Square, others: Sequence[Square], columns: int, rows: int, room: Sequence[Square] = ()
    ) -> Viewport:
        """The focus is always in view; the others too if they fit, and then the room."""
        width, height = columns // self.zoom.columns, rows // self.zoom.rows
        left, top = self.viewport.corner if self.viewport else (None, None)
        wishes = [(focus, *others, *room), (focus, *others), (focus,)]
        left = _scrolled(left, width, focus[0], [[x for x, _ in wish] for wish in wishes])
        top = _scrolled(top, height, focus[1], [[y for _, y in wish] for wish in wishes])
        self.viewport = Viewport((left, top), width, height, self.zoom)
        return self.viewport


def _scrolled(start: int | None, length: int, focus: int, wishes: list[list[int]]) -> int:
    """Along one axis: where the view starts, so as to hold the first of the wishes that fits."""
    wish = next(wish for wish in wishes if max(wish) - min(wish) < max(1, length - 2))
    low, high, margin = min(wish), max(wish), min(length // 4, 6)
    if start is not None:
        end = start + length
        if start < low and high < end - 1 and start + margin <= focus < end - margin:
            return start
    return min(max(focus - length // 2, high - length + 2), low - 1)

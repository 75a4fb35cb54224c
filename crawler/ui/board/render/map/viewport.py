"""Between the board's squares and the terminal's cells."""

from functools import lru_cache
from typing import NamedTuple

from crawler.geometry.squares import Square, rectangle


class Zoom(NamedTuple):
    """The cells of one square."""

    columns: int
    rows: int
    fold: int = 0
    """In a miniature, a cell holds so many squares across, and twice as many down."""

    @property
    def middle(self) -> tuple[int, int]:
        """The cell at which a sign of two columns begins."""
        return (self.columns - 1) // 2, (self.rows - 1) // 2


ZOOMS = SMALL, MEDIUM, LARGE = Zoom(2, 1), Zoom(4, 2), Zoom(6, 3)


class Viewport(NamedTuple):
    corner: Square
    """The top left square."""
    width: int
    height: int
    """In whole squares."""
    zoom: Zoom

    def shows(self, square: Square) -> bool:
        return 0 <= square[0] - self.corner[0] < self.width and 0 <= square[1] - self.corner[1] < self.height

    def squares(self) -> frozenset[Square]:
        return _squares(self.corner, self.width, self.height)

    def cell_of(self, square: Square) -> tuple[int, int]:
        """The column and row of its top left cell, from the top left of the map."""
        x, y, zoom = square[0] - self.corner[0], square[1] - self.corner[1], self.zoom
        if zoom.fold:
            return x // zoom.fold, y // (2 * zoom.fold)
        return x * zoom.columns, y * zoom.rows

    def middle_of(self, square: Square) -> tuple[int, int]:
        (left, top), (column, row) = self.cell_of(square), self.zoom.middle
        return left + column, top + row

    def square_at(self, column: int, row: int) -> Square | None:
        zoom = self.zoom
        x, y = column // zoom.columns, row // zoom.rows
        if zoom.fold:
            x, y = column * zoom.fold, row * 2 * zoom.fold
        square = self.corner[0] + x, self.corner[1] + y
        return square if self.shows(square) else None


@lru_cache(maxsize=4)
def _squares(corner: Square, width: int, height: int) -> frozenset[Square]:
    return frozenset(rectangle(corner, (width, height)))

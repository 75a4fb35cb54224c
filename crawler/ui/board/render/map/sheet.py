"""The map's cells, while they are drawn one layer over another."""

from collections.abc import Sequence
from functools import lru_cache

from crawler.geometry.squares import Square
from crawler.ui.board.render.map.viewport import Viewport
from crawler.ui.core.rows import Cell, Row, blank
from crawler.ui.core.style import Ink

Block = tuple[Row, ...]
"""The cells of one square."""


class Sheet:
    """Whatever falls outside it is left out."""

    def __init__(self, viewport: Viewport, cells: Sequence[Sequence[Cell]] = ()) -> None:
        """It is blank, or a copy of those cells."""
        self.viewport, (columns, rows, _) = viewport, viewport.zoom
        self.width, self.height = viewport.width * columns, viewport.height * rows
        self._reserved: list[tuple[int, int, int, int]] = []
        self.cells = list(map(list, cells or [blank(self.width)] * self.height))

    def holds(self, column: int, row: int) -> bool:
        return 0 <= column < self.width and 0 <= row < self.height

    def reserve(self, left: int, top: int, width: int, height: int) -> None:
        """No label is to be written over these cells."""
        self._reserved.append((left, top, left + width, top + height))

    def is_free(self, left: int, top: int, width: int, height: int) -> bool:
        """Whether all these cells are on the sheet, and none is reserved."""
        right, bottom = left + width, top + height
        if not (self.holds(left, top) and self.holds(right - 1, bottom - 1)):
            return False
        return not any(
            left < east and west < right and top < south and north < bottom
            for west, north, east, south in self._reserved
        )

    def lay(self, square: Square, block: Block) -> None:
        (left, top), width, height, (columns, rows, _) = self.viewport
        x, y = square[0] - left, square[1] - top
        if 0 <= x < width and 0 <= y < height:
            column, row = x * columns, y * rows
            for part in block:
                self.cells[row][column : column + columns] = part
                row += 1

    def put(self, column: int, row: int, cells: Row) -> None:
        """They are moved sideways if that brings them all onto the sheet."""
        if 0 <= row < self.height and len(cells) <= self.width:
            column = max(0, min(column, self.width - len(cells)))
            self.cells[row][column : column + len(cells)] = cells

    def write(self, column: int, row: int, chars: str, colour: str, bold: bool = False) -> None:
        """On the background that is there. A space leaves its cell alone."""
        if 0 <= row < self.height:
            cells = self.cells[row]
            for x, char in enumerate(chars, column):
                if char != " " and 0 <= x < self.width:
                    cells[x] = _cell(char, colour, cells[x][1].bg, bold)

    def rows(self) -> list[Row]:
        return list(map(tuple, self.cells))


@lru_cache(maxsize=1024)
def _cell(char: str, colour: str, ground: str, bold: bool) -> Cell:
    return char, Ink(colour, ground, bold)

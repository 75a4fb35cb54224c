"""HeroScribe's board. Its walls lie between squares and ours are squares, so it is stretched."""

from collections.abc import Iterable

from crawler.dungeon.importers.heroscribe_file import ScribedQuest
from crawler.dungeon.importers.sketch import CORRIDOR, ROOM, Unfit
from crawler.geometry.squares import Square, rectangle

ROOMS = (
    (2, 2, 4, 3), (6, 2, 4, 3), (10, 2, 3, 5), (15, 2, 3, 5), (18, 2, 4, 4), (22, 2, 4, 4),
    (2, 5, 4, 5), (6, 5, 4, 5), (11, 8, 6, 5), (18, 6, 4, 4), (22, 6, 4, 4),
    (2, 11, 4, 4), (6, 11, 2, 3), (8, 11, 2, 3), (18, 11, 4, 4), (22, 11, 4, 4),
    (2, 15, 4, 4), (6, 14, 4, 5), (10, 14, 3, 5), (15, 14, 4, 5), (19, 15, 3, 4), (22, 15, 4, 4),
)  # fmt: skip
"""The left, top, width and height of each. No file holds them. Where two overlap, the later wins."""
_PASSAGE = 0
"""The region of all corridors. Each room has a number of its own."""

Edge = tuple[Square, Square]
"""Between a cell and the one to its right, or below it."""


def edge_between(a: Square, b: Square) -> Edge:
    return min(a, b), max(a, b)


class Cells:
    """The floor in their squares, with a wall wherever two regions meet."""

    def __init__(self, quest: ScribedQuest, size: Square) -> None:
        self.regions: dict[Square, int] = {}
        self.doors: dict[Edge, str] = {}
        """With the glyph of each."""
        self._rooms = 0
        for left, top in quest.boards:
            self.regions |= dict.fromkeys(rectangle((left + 1, top + 1), size), _PASSAGE)
            for x, y, width, height in ROOMS:
                self._new_room(rectangle((left + x, top + y), (width, height)))
        self._printed = dict(self.regions)
        self.regions |= dict.fromkeys(quest.bridges, _PASSAGE)
        self.fill(quest.dark)

    def fill(self, cells: Iterable[Square]) -> None:
        for cell in cells:
            self.regions.pop(cell, None)

    def lay_floor(self, cells: Iterable[Square]) -> None:
        """A tile that brings no walls of its own."""
        for cell in filter(self._printed.__contains__, cells):
            self.regions.setdefault(cell, self._printed[cell])

    def lay_room(self, cells: list[Square]) -> None:
        """One that lies within a printed room only furnishes it."""
        under = {self._printed.get(cell, _PASSAGE) for cell in cells}
        if len(under) == 1 and _PASSAGE not in under:
            self.lay_floor(cells)
        else:
            self._new_room(cells)

    def has_floor_on_both_sides(self, edge: Edge) -> bool:
        return all(cell in self.regions for cell in edge)

    def is_wall(self, edge: Edge) -> bool:
        return self.has_floor_on_both_sides(edge) and self.regions[edge[0]] != self.regions[edge[1]]

    def _new_room(self, cells: Iterable[Square]) -> None:
        self._rooms += 1
        self.regions |= dict.fromkeys(cells, self._rooms)


class Stretched:
    """The cells as our squares: a row or a column is put in wherever there is a wall or a door."""

    def __init__(self, cells: Cells) -> None:
        if not cells.regions:
            raise Unfit("has no floor: its boards are all dark")
        self._cells = cells
        self._xs, self._ys = self._lines(0), self._lines(1)

    def square(self, cell: Square) -> Square:
        """For one that is off the floor altogether, the nearest in line."""
        x, y = cell
        return (
            self._xs[min(max(x, min(self._xs)), max(self._xs))],
            self._ys[min(max(y, min(self._ys)), max(self._ys))],
        )

    def door(self, edge: Edge) -> Square:
        (left, top), (right, bottom) = map(self.square, edge)
        return (left + right) // 2, (top + bottom) // 2

    def tiles(self) -> dict[Square, str]:
        regions, tiles = self._cells.regions, dict[Square, str]()
        for (x, y), region in regions.items():
            left, top = self._xs[x], self._ys[y]
            glyph = CORRIDOR if region == _PASSAGE else ROOM
            right, down = self._is_open((x, y), (x + 1, y)), self._is_open((x, y), (x, y + 1))
            corner = self._is_open((x + 1, y), (x + 1, y + 1)) and self._is_open((x, y + 1), (x + 1, y + 1))
            # Where no line was put in, these are the squares of the next cells, which are of this region.
            spans = {(0, 0): True, (1, 0): right, (0, 1): down, (1, 1): right and down and corner}
            tiles |= {(left + dx, top + dy): glyph for (dx, dy), is_floor in spans.items() if is_floor}
        return tiles | {self.door(edge): glyph for edge, glyph in self._cells.doors.items()}

    def _is_open(self, a: Square, b: Square) -> bool:
        cells = self._cells
        return (
            cells.has_floor_on_both_sides((a, b)) and not cells.is_wall((a, b)) and (a, b) not in cells.doors
        )

    def _lines(self, axis: int) -> dict[int, int]:
        """Our column for each of theirs, or our row."""
        cells, (dx, dy) = self._cells, (1, 0) if axis == 0 else (0, 1)
        edges = [((x, y), (x + dx, y + dy)) for x, y in cells.regions]
        parted = {edge[0][axis] for edge in edges if cells.is_wall(edge) or edge in cells.doors}
        used = [cell[axis] for cell in cells.regions]
        lines, ours = {}, 1
        for theirs in range(min(used), max(used) + 1):
            lines[theirs] = ours
            ours += 2 if theirs in parted else 1
        return lines

"""A picture made of square dots, two to a cell."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import sqrt

from crawler.ui.core.rows import Cell, Row
from crawler.ui.core.style import Ink, Look


def shows_pictures(look: Look) -> bool:
    """Any other terminal gets drawings made of letters."""
    return look.depth >= 256 and not look.ascii_only


def scatter(x: int, y: int) -> float:
    """From 0 to 1 with no pattern to the eye, and always the same for that place."""
    mixed = (x * 374761393 + y * 668265263) % 2**32
    return ((mixed ^ mixed >> 13) * 1274126177 >> 16) % 1000 / 1000


class Picture:
    """Shapes are given by their left, top, width and height. What falls outside is lost."""

    def __init__(self, columns: int, rows: int, ground: str = "night") -> None:
        self.width, self.height = columns, 2 * rows
        self.dots = [[ground] * columns for _ in range(self.height)]

    def box(self, left: int, top: int, width: int, height: int, paint: str) -> None:
        start, end = max(0, left), min(self.width, left + width)
        if start < end:
            for line in self.dots[max(0, top) : max(0, top + height)]:
                line[start:end] = [paint] * (end - start)

    def gable(self, left: int, top: int, width: int, height: int, paint: str) -> None:
        for step in range(height):
            inset = int((width - 1) / 2 * (1 - (step + 1) / height) + 0.5)
            self.box(left + inset, top + step, width - 2 * inset, 1, paint)

    def arch(self, left: int, top: int, width: int, height: int, paint: str) -> None:
        for step in range(height):
            inset = _inset(width, min(step + 0.5, width / 2))
            self.box(left + inset, top + step, width - 2 * inset, 1, paint)

    def disc(self, left: int, top: int, width: int, height: int, paint: str) -> None:
        for step in range(height):
            inset = _inset(width, (step + 0.5) * width / height)
            self.box(left + inset, top + step, width - 2 * inset, 1, paint)

    def stamp(self, lines: Sequence[str], left: int, top: int, paints: Mapping[str, str], scale: int) -> None:
        """Each letter is a paint, and one that is not in `paints` is clear."""
        for y, line in enumerate(lines):
            for x, letter in enumerate(line):
                if letter in paints:
                    self.box(left + x * scale, top + y * scale, scale, scale, paints[letter])

    def rows(self) -> list[Row]:
        return [tuple(map(_cell, *self.dots[y : y + 2])) for y in range(0, self.height, 2)]


def _inset(width: int, depth: float) -> int:
    """Of a circle from its square, at that depth."""
    radius = width / 2
    return round(radius - sqrt(max(0, radius**2 - (radius - depth) ** 2)))


@cache
def _cell(upper: str, lower: str) -> Cell:
    return (" ", Ink(bg=upper)) if upper == lower else ("▄", Ink(lower, upper))

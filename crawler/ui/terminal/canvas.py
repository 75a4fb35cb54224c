"""A frame as a Textual widget, for Textual's own drivers: in tests, and for screenshots."""

from collections.abc import Sequence
from itertools import groupby

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from crawler.ui.core.rows import Row
from crawler.ui.core.style import Look, Pen
from crawler.ui.core.tones import EXACT


class Canvas(Widget):
    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"
    _frame: Sequence[Row] = ()
    _look: Look

    def paint(self, frame: list[Row], look: Look) -> None:
        self._frame, self._look = frame, look
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        rows = (self._frame[y] if y < len(self._frame) else () for y in crop.line_range)
        return [Strip(self._segments(row)).crop_extend(crop.x, crop.right, None) for row in rows]

    def _segments(self, row: Row) -> list[Segment]:
        return [
            Segment(self._look.spell("".join(char for char, _ in cells)), _style(self._look.pen(ink)))
            for ink, cells in groupby(row, key=lambda cell: cell[1])
        ]


def _style(pen: Pen) -> Style:
    fg, bg = (None if number is None else _colour(number) for number in (pen.fg, pen.bg))
    return Style(
        color=fg, bgcolor=bg, bold=pen.bold, dim=pen.dim, underline=pen.underline, reverse=pen.reverse
    )


def _colour(number: int) -> Color:
    return Color.parse(f"#{number - EXACT:06x}") if number >= EXACT else Color.from_ansi(number)

"""Frames as a widget and events as input, for Textual's own drivers: on Windows, and in tests."""

import sys
from collections.abc import Sequence
from itertools import groupby
from time import monotonic

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from crawler.ui.core.keys import ALT
from crawler.ui.core.mouse import Deed, Mouse
from crawler.ui.core.rows import Row
from crawler.ui.core.style import Look, Pen
from crawler.ui.core.tones import EXACT
from crawler.ui.terminal.conductor import Key
from crawler.ui.terminal.key_parser import MAX_KEPT, Paste

_BUTTONS: dict[int, Deed] = {1: "click", 3: "right-click"}
_DEEDS: dict[type[events.Event], Deed] = {
    events.MouseMove: "move",
    events.MouseScrollUp: "wheel-up",
    events.MouseScrollDown: "wheel-down",
}


class Canvas(Widget):
    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"
    _frame: Sequence[Row] = ()
    _look: Look | None = None

    def paint(self, frame: list[Row], look: Look) -> None:
        old, old_look, self._frame, self._look = self._frame, self._look, frame, look
        if look is not old_look or len(old) != len(frame):
            self.refresh()
        elif changed := [Region(0, y, len(row), 1) for y, row in enumerate(frame) if row != old[y]]:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        rows = (self._frame[y] if y < len(self._frame) else () for y in crop.line_range)
        return [Strip(self._segments(row)).crop_extend(crop.x, crop.right, None) for row in rows]

    def _segments(self, row: Row) -> list[Segment]:
        if not self._look:
            return []
        return [
            Segment(self._look.spell("".join(char for char, _ in cells)), _style(self._look.pen(ink)))
            for ink, cells in groupby(row, key=lambda cell: cell[1])
        ]


def input_of(event: events.InputEvent | events.Paste, has_mouse: bool) -> Key | Paste | Mouse | None:
    """What our own parser would have made of it."""
    if isinstance(event, events.Paste):
        return Paste(event.text[:MAX_KEPT])
    if isinstance(event, events.Key):
        # On Windows, Textual stamps its events by another clock than ours.
        time = monotonic() if sys.platform == "win32" else event.time
        return Key(ALT, None, time) if event.key.startswith("alt+") else Key(event.key, event.character, time)
    if has_mouse and isinstance(event, events.MouseEvent):
        deed = _BUTTONS.get(event.button) if isinstance(event, events.MouseDown) else _DEEDS.get(type(event))
        return Mouse(deed, event.screen_x, event.screen_y, monotonic()) if deed else None
    return None


def _style(pen: Pen) -> Style:
    fg, bg = (None if number is None else _colour(number) for number in (pen.fg, pen.bg))
    return Style(
        color=fg, bgcolor=bg, bold=pen.bold, dim=pen.dim, underline=pen.underline, reverse=pen.reverse
    )


def _colour(number: int) -> Color:
    return Color.parse(f"#{number - EXACT:06x}") if number >= EXACT else Color.from_ansi(number)

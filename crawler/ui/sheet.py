"""The base of every screen: one widget that shows rows of cells."""

from itertools import groupby
from typing import TYPE_CHECKING, cast

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from crawler.ui import painter
from crawler.ui.ink import FAINT, STRONG
from crawler.ui.keys import Press, press_of
from crawler.ui.rows import Row, centred, fit, para

if TYPE_CHECKING:
    from crawler.ui.app import Earshot

MIN_WIDTH, MIN_HEIGHT = 80, 24


class Canvas(Widget):
    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"

    def __init__(self, sheet: "Sheet") -> None:
        super().__init__()
        self._sheet = sheet

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's cache of lines is passed over, since the painter changes the frame behind its back.
        frame, look = self._sheet.frame(), self._sheet.earshot.look
        strips = []
        for y in crop.line_range:
            runs = groupby(frame[y] if y < len(frame) else (), key=lambda cell: cell[1])
            segments = [
                Segment(look.spell("".join(c for c, _ in cells)), look.style(ink)) for ink, cells in runs
            ]
            strips.append(Strip(segments).crop_extend(crop.x, crop.right, None))
        return strips


class Sheet(Screen[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        self._frame: list[Row] = []

    @property
    def earshot(self) -> "Earshot":
        return cast("Earshot", self.app)

    def draw(self, width: int, height: int) -> list[Row]:
        """The rows to show. They need not fill the screen."""
        raise NotImplementedError

    def press(self, press: Press) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Canvas(self)

    def frame(self) -> list[Row]:
        """What is on the screen, drawn afresh if its size has changed."""
        if not self._fits_screen():
            self._frame = self._draw_frame()
        return self._frame

    def redraw(self) -> None:
        if self.is_active and self._fits_screen():
            old, self._frame = self._frame, self._draw_frame()
            painter.send(self.app, painter.difference(old, self._frame, self.earshot.look))
        else:
            self._frame = []
            self.refresh()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        if self.is_active and not self._too_small() and self.hears(event):
            self.press(press_of(event.key, event.character))
            if self.is_active:
                self.redraw()

    def hears(self, event: events.Key) -> bool:
        return True

    def _too_small(self) -> bool:
        return self.app.size.width < MIN_WIDTH or self.app.size.height < MIN_HEIGHT

    def _fits_screen(self) -> bool:
        return bool(self._frame) and (len(self._frame[0]), len(self._frame)) == self.app.size

    def _draw_frame(self) -> list[Row]:
        width, height = self.app.size
        rows = _too_small_message(width, height) if self._too_small() else self.draw(width, height)
        return [fit(row, width) for row in (rows + [()] * height)[:height]]


def _too_small_message(width: int, height: int) -> list[Row]:
    needs = f"Earshot needs {MIN_WIDTH}x{MIN_HEIGHT}, not {width}x{height}. Enlarge it: nothing is lost."
    rows = [*para("The terminal is too small.", width, STRONG), *para(needs, width, FAINT)]
    return [()] * max(0, (height - len(rows)) // 2) + [centred(row, width) for row in rows]

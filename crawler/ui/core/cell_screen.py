"""The base of every screen: it draws rows of cells, and is handed the keys."""

from itertools import groupby
from time import monotonic
from typing import TYPE_CHECKING, cast

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from crawler.ui.core.key_guard import Risk
from crawler.ui.core.keyboard_layouts import in_latin
from crawler.ui.core.keys import Press, press_of
from crawler.ui.core.rows import Row, centred, fit, para, text
from crawler.ui.core.style import FAINT, STRONG, Ink, Pen
from crawler.ui.terminal.key_parser import ALT

if TYPE_CHECKING:
    from crawler.ui.terminal.app import EarshotApp

MIN_WIDTH, MIN_HEIGHT = 80, 24


class Canvas(Widget):
    """Shows the frame under Textual's own drivers, as in its tests and screenshots."""

    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"

    def __init__(self, sheet: "CellScreen") -> None:
        super().__init__()
        self._sheet = sheet

    def render_lines(self, crop: Region) -> list[Strip]:
        frame, look = self._sheet.frame(), self._sheet.earshot.look
        strips = []
        for y in crop.line_range:
            runs = groupby(frame[y] if y < len(frame) else (), key=lambda cell: cell[1])
            segments = [
                Segment(look.spell("".join(c for c, _ in cells)), _style(look.pen(ink)))
                for ink, cells in runs
            ]
            strips.append(Strip(segments).crop_extend(crop.x, crop.right, None))
        return strips


def _style(pen: Pen) -> Style:
    fg, bg = (None if number is None else Color.from_ansi(number) for number in (pen.fg, pen.bg))
    return Style(
        color=fg, bgcolor=bg, bold=pen.bold, dim=pen.dim, underline=pen.underline, reverse=pen.reverse
    )


class CellScreen(Screen[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        self._frame: list[Row] = []
        self._remark = ""
        """Why the latest input did nothing. It covers the hints until the next key."""

    @property
    def earshot(self) -> "EarshotApp":
        return cast("EarshotApp", self.app)

    @property
    def is_typing(self) -> bool:
        """Whether letters go into a field of text, and are not orders."""
        return False

    def draw(self, width: int, height: int) -> list[Row]:
        """The rows to show. They need not fill the screen."""
        raise NotImplementedError

    def press(self, press: Press) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        if not self.earshot.terminal:
            yield Canvas(self)

    def frame(self) -> list[Row]:
        """What is on the screen, drawn afresh if its size has changed."""
        if not self._fits_screen():
            self._frame = self._draw_frame()
        return self._frame

    def redraw(self) -> None:
        self._frame = []
        if not (terminal := self.earshot.terminal):
            self.refresh()
        elif self.is_active:
            terminal.paint(self.frame(), self.earshot.look)

    def on_screen_resume(self) -> None:
        self.redraw()
        self.earshot.call_later(self.earshot.play_keys)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        self.earshot.take_key(event)

    def take_key(self, event: events.Key) -> None:
        if not self.is_active or self._too_small():
            return
        press, self._remark = press_of(event.key, event.character), ""
        if not (press.action or press.char.isascii() or self.is_typing):
            letter = in_latin(press.char)
            press = press_of(letter, letter)
            if not letter.isascii():
                self._remark = f"'{letter}' is not a key here. Use a Latin layout, or the arrows and Enter."
        if event.key == ALT:
            self._remark = "A key with Alt does nothing."
        else:
            self.press(press)
        self.earshot.redraw()

    def take_paste(self, pasted: str) -> None:
        """It is only ever text. The end of its first line closes the field, and the rest is dropped."""
        self._remark = "" if self.is_typing else "That came as pasted text, so it was not taken for keys."
        for char in pasted.lstrip("\r\n") or pasted:
            if not self.is_typing:
                break
            if char in "\r\n":
                self.press(Press("confirm", ""))
            elif char.isprintable():
                self.press(Press("", char))
        self.earshot.redraw()

    def drop_typed_keys(self) -> None:
        """Those typed before the player could see what is now shown, and one for as long as it is held."""
        self.guard_against("surprise")

    def guard_against(self, risk: Risk) -> None:
        """Call this on showing something that the keys already on their way were not meant for."""
        self.earshot.guard.expect(risk, monotonic())

    def _too_small(self) -> bool:
        return self.app.size.width < MIN_WIDTH or self.app.size.height < MIN_HEIGHT

    def _fits_screen(self) -> bool:
        return bool(self._frame) and (len(self._frame[0]), len(self._frame)) == self.app.size

    def _draw_frame(self) -> list[Row]:
        width, height = self.app.size
        rows = _too_small_message(width, height) if self._too_small() else self.draw(width, height)
        rows = (rows + [()] * height)[:height]
        if self._remark:
            rows[-1:] = [text(f" {self._remark} ", Ink("black", "orange"))]
        return [fit(row, width) for row in rows]


def _too_small_message(width: int, height: int) -> list[Row]:
    needs = f"Earshot needs {MIN_WIDTH}x{MIN_HEIGHT}, not {width}x{height}. Enlarge it: nothing is lost."
    rows = [*para("The terminal is too small.", width, STRONG), *para(needs, width, FAINT)]
    return [()] * max(0, (height - len(rows)) // 2) + [centred(row, width) for row in rows]

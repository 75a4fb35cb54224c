"""The base of every screen: it draws rows of cells, and answers a key or a click with what comes next."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic

from crawler.ui.core.key_guard import Risk
from crawler.ui.core.keyboard_layouts import in_latin
from crawler.ui.core.keys import ALT, Press, press_of
from crawler.ui.core.mouse import Mouse, NamedKey, Target, target_in
from crawler.ui.core.results import Result
from crawler.ui.core.rows import Row, centred, fit, padded, para, text
from crawler.ui.core.style import FAINT, STRONG, Ink, Look

MIN_WIDTH, MIN_HEIGHT = 80, 24

Timer = Callable[[], bool]
"""It returns whether the screen must be drawn again."""


class Screen:
    run_file: Path | None = None
    """The run that it shows, if that is not the one being played."""
    look = Look(256, False)
    """What the terminal can show. The app keeps it up to date."""

    def __init__(self) -> None:
        self.fault = ""
        """Why what it last asked for could not be done."""
        self.risks: list[Risk] = []
        """Add one on showing something that the keys already on their way were not meant for."""
        self.timers: dict[Timer, float] = {}
        """When each is due. They run only while the screen is on top."""
        self.height = MIN_HEIGHT
        self._is_too_small = False
        self._remark = ""
        """Why the latest input did nothing. It covers the hints until the next key."""
        self._frame: list[Row] = []
        self._pointed: Target | None = None

    @property
    def is_typing(self) -> bool:
        """Whether letters go into a field of text, and are not orders."""
        return False

    def draw(self, width: int, height: int) -> list[Row]:
        """The rows to show. They need not fill the screen."""
        raise NotImplementedError

    def press(self, press: Press) -> Result | None:
        """None stays on this screen."""
        raise NotImplementedError

    def target_at(self, column: int, row: int) -> Target | None:
        """In the frame that is on show."""
        return target_in(self._frame, column, row)

    def point(self, target: Target | None) -> bool:
        """The mouse has come to it. Returns whether the screen must be drawn again."""
        return False

    def click(self, target: Target | None) -> Result | None:
        return None

    def scroll(self, turn: int, target: Target | None) -> None:
        """The wheel has turned over it: 1 is down, and -1 up."""

    def resume(self) -> None:
        """A screen that was laid over this one has closed."""

    def set_timer(self, timer: Timer, seconds: float | None) -> None:
        """None stops it."""
        if seconds is None:
            self.timers.pop(timer, None)
        else:
            self.timers[timer] = monotonic() + seconds

    def run_timers(self) -> bool:
        """Those that are due. Returns whether the screen must be drawn again."""
        has_changed = False
        for timer, due in list(self.timers.items()):
            if due <= monotonic():
                del self.timers[timer]
                has_changed = timer() or has_changed
        return has_changed

    def take_key(self, key: str, character: str | None) -> Result | None:
        if self._is_too_small:
            return None
        press, self._remark, self._pointed = press_of(key, character), "", None
        if key == ALT:
            self._remark = "A key with Alt does nothing."
            return None
        if not (press.action or press.char.isascii() or self.is_typing):
            letter = in_latin(press.char)
            press = press_of(letter, letter)
            if not letter.isascii():
                self._remark = f"'{letter}' is not a key here. Use a Latin layout, or the arrows and Enter."
        return self.press(press)

    def take_motion(self, mouse: Mouse) -> bool:
        """Returns whether the screen must be drawn again. Within one target, motion is nothing."""
        target = None if self._is_too_small else self.target_at(mouse.column, mouse.row)
        if target == self._pointed:
            return False
        self._pointed = target
        return self.point(target)

    def take_button(self, mouse: Mouse) -> Result | None:
        """A click, or a turn of the wheel. The right button backs out, as Esc does."""
        if self._is_too_small:
            return None
        target, self._remark, self._pointed = self.target_at(mouse.column, mouse.row), "", None
        match mouse.deed, target:
            case "right-click", _:
                return self.take_key("escape", None)
            case "click", NamedKey(key):
                return self.take_key(key, key if len(key) == 1 else None)
            case "click", _:
                return self.click(target)
        self.scroll(1 if mouse.deed == "wheel-down" else -1, target)
        return None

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

    def frame(self, width: int, height: int) -> list[Row]:
        """Every cell of a terminal of that size."""
        self.height, self._is_too_small = height, width < MIN_WIDTH or height < MIN_HEIGHT
        draw = _too_small_message if self._is_too_small else self.draw
        rows = padded(draw(width, height), height)
        if self._remark:
            rows[-1:] = [text(f" {self._remark} ", Ink("black", "orange"))]
        self._frame = [fit(row, width) for row in rows]
        return self._frame


def _too_small_message(width: int, height: int) -> list[Row]:
    needs = f"Earshot needs {MIN_WIDTH}x{MIN_HEIGHT}, not {width}x{height}. Enlarge it: nothing is lost."
    rows = [*para("The terminal is too small.", width, STRONG), *para(needs, width, FAINT)]
    return [()] * ((height - len(rows)) // 2) + [centred(row, width) for row in rows]

"""All that is sent to a terminal, however it is reached. It needs no event loop."""

import contextlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from time import monotonic

from crawler.ui.core.rows import Row
from crawler.ui.core.style import Look
from crawler.ui.terminal import painter
from crawler.ui.terminal.key_parser import PAGE_CODE, KeyParser

MAX_WIDTH, MAX_HEIGHT = 500, 200
"""Of a larger terminal, only this much is used."""

# The other screen, no cursor, no wrapping, digits from the keypad, and brackets round a paste; and back. The
# Linux console may have no other screen, so ours is wiped before it is left.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b>\x1b[?2004h"
_LEAVE = "\x1b[?2004l\x1b[m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l"
# Buttons, all motion, and reports in decimal.
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1003h\x1b[?1006h", "\x1b[?1003l\x1b[?1000l\x1b[?1006l"
# One character from each block of ambiguous ones, since some terminals widen only certain blocks. They are
# written unseen, and the cursor's column then tells how wide they were.
AMBIGUOUS = "·±…→∩─█■☆θ"
_ASK_WIDTH = f"\x1b[2;1H\x1b[8m{AMBIGUOUS}\x1b[6n\x1b[m\x1b[2K"
_ASK_RECEIPT = "\x1b[5n"


class Tty(ABC):
    def __init__(self) -> None:
        self.parser = KeyParser()
        self.on_loss: Callable[[], None] = lambda: None
        self.frames = 0
        """How many have been sent."""
        self.is_tracking = self.has_heard_mouse = self.has_answered = False
        self.is_ours = False
        """Whether it is in our modes."""
        self._shown: list[Row] = []
        self._look: Look | None = None
        self._has_asked_width = False
        self._owed, self._asked_at = 0, 0.0
        """How many of our questions the terminal has yet to answer, and when the last was put."""

    @abstractmethod
    def measure(self) -> tuple[int, int]:
        """Its width and height, or as much of them as is used."""

    @abstractmethod
    def _write(self, data: bytes) -> int:
        """How many of the bytes were taken. Raises OSError if it has been closed."""

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """From before the driver starts. No error can leave the terminal in our modes."""
        try:
            self.enter()
            yield
        finally:
            self.leave()

    def enter(self) -> None:
        self.is_tracking, self.is_ours = False, True
        self._send(_ENTER)

    def leave(self) -> None:
        self.track_mouse(False)
        self._send(_LEAVE)
        self.is_ours = False

    def lose(self) -> None:
        """It has been closed."""
        self.is_ours = False
        self.on_loss()

    def paint(self, frame: list[Row], look: Look) -> None:
        if self.is_ours and frame:
            old, self._shown = self._shown, frame
            fits = look is self._look and len(old) == len(frame) and len(old[0]) == len(frame[0])
            self._look = look
            if not (look.ascii_only or self._has_asked_width):
                self._has_asked_width = True
                self._ask(_ASK_WIDTH)
                fits = False
            if changes := painter.difference(old, frame, look) if fits else painter.whole(frame, look):
                self.frames += 1
                self._send(changes)

    def forget_frame(self) -> None:
        """The next is painted whole."""
        self._shown = []

    def forget_width(self) -> None:
        """It is asked again with the next frame, as another terminal may have been attached."""
        self._has_asked_width = False

    def track_mouse(self, is_wanted: bool) -> None:
        if self.is_ours and is_wanted != self.is_tracking:
            self.is_tracking = is_wanted
            self._send(_MOUSE_ON if is_wanted else _MOUSE_OFF)

    def ask_receipt(self) -> None:
        """The answer comes once the terminal has all that was sent before."""
        self._ask(_ASK_RECEIPT)

    def note_answer(self) -> None:
        self._owed, self.has_answered = max(0, self._owed - 1), True

    def tell_page(self, facts: Mapping[str, str]) -> None:
        """For the web page that this terminal is a part of."""
        self._send(f"\x1b]{PAGE_CODE};{json.dumps(facts)}\x07")

    def _ask(self, question: str) -> None:
        self._owed, self._asked_at = self._owed + 1, monotonic()
        self.parser.expect_answer(self._asked_at)
        self._send(question)

    def _send(self, text: str) -> None:
        data = text.encode(errors="replace")
        while data and self.is_ours:
            try:
                data = data[self._write(data) :]
            except OSError:
                self.lose()


def usable(width: int, height: int) -> tuple[int, int]:
    """A serial line has no size, and is taken to have the classic one."""
    return min(width or 80, MAX_WIDTH), min(height or 24, MAX_HEIGHT)

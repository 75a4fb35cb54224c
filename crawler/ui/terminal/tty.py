"""The terminal's modes, and all that is sent to it. It needs neither Textual nor an event loop."""

import contextlib
import os
import select
import signal
import termios
import tty
from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any

from crawler.ui.core.rows import Row
from crawler.ui.core.style import Look
from crawler.ui.terminal import painter
from crawler.ui.terminal.key_parser import LATE, Answer, KeyParser

MAX_WIDTH, MAX_HEIGHT = 500, 200
"""Of a larger terminal, only this much is used."""
PARTING = 0.5
"""The longest wait, on leaving, for reports that would otherwise land in the shell."""

IN, OUT = 0, 1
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
ENDINGS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


class Tty:
    def __init__(self) -> None:
        self.parser = KeyParser()
        self.on_loss: Callable[[], None] = lambda: None
        self.put_off: list[int] = []
        """The signals that came before the driver was there to take them."""
        self.frames = 0
        """How many have been sent."""
        self.is_tracking = self.has_heard_mouse = self.has_answered = False
        self._modes: list[Any] | None = None
        """The terminal's own, while it is in ours."""
        self._shown: list[Row] = []
        self._look: Look | None = None
        self._has_asked_width = False
        self._owed, self._asked_at = 0, 0.0
        """How many of our questions the terminal has yet to answer, and when the last was put."""

    @property
    def is_ours(self) -> bool:
        return self._modes is not None

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """From before the driver starts. No signal and no error can leave the terminal in our modes."""
        before = {
            number: signal.signal(number, lambda caught, _: self.put_off.append(caught))
            for number in (signal.SIGTSTP, *ENDINGS)
        }
        try:
            self.enter()
            yield
        finally:
            self.leave()
            for number, handler in before.items():
                signal.signal(number, handler)

    def enter(self) -> None:
        self.is_tracking = False
        try:
            self._modes = self._modes or termios.tcgetattr(IN)
            modes = termios.tcgetattr(IN)
            modes[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
            modes[tty.IFLAG] &= ~(
                termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR | termios.IGNCR
            )
            modes[tty.CC][termios.VMIN], modes[tty.CC][termios.VTIME] = 1, 0
            termios.tcsetattr(IN, termios.TCSANOW, modes)
        except termios.error:
            self.lose()
        self._send(_ENTER)

    def leave(self) -> None:
        if modes := self._modes:
            self.track_mouse(False)
            self._drain()
            self._send(_LEAVE)
            with contextlib.suppress(termios.error):
                termios.tcflush(IN, termios.TCIFLUSH)
                termios.tcsetattr(IN, termios.TCSANOW, modes)
        self._modes = None

    def lose(self) -> None:
        """It has been closed."""
        self._modes = None
        self.on_loss()

    def paint(self, frame: list[Row], look: Look) -> None:
        if self._modes and frame:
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
        if self._modes and is_wanted != self.is_tracking:
            self.is_tracking = is_wanted
            self._send(_MOUSE_ON if is_wanted else _MOUSE_OFF)

    def ask_receipt(self) -> None:
        """The answer comes once the terminal has all that was sent before."""
        self._ask(_ASK_RECEIPT)

    def note_answer(self) -> None:
        self._owed, self.has_answered = max(0, self._owed - 1), True

    def _drain(self) -> None:
        """Once the last question is answered, every report that was on its way has come."""
        if monotonic() > self._asked_at + LATE:
            self._owed = 0
        if self.has_heard_mouse:
            self._ask(_ASK_RECEIPT)
        deadline = monotonic() + PARTING
        with contextlib.suppress(OSError):
            while self._owed > 0 and select.select([IN], [], [], max(0, deadline - monotonic()))[0]:
                if not (data := os.read(IN, 4096)) or monotonic() > deadline:
                    break
                self._owed -= sum(isinstance(it, Answer) for it in self.parser.feed(data, monotonic()))
        self._owed = 0
        self.forget_width()

    def _ask(self, question: str) -> None:
        self._owed, self._asked_at = self._owed + 1, monotonic()
        self.parser.expect_answer(self._asked_at)
        self._send(question)

    def _send(self, text: str) -> None:
        data = text.encode(errors="replace")
        while data and self._modes:
            try:
                data = data[os.write(OUT, data) :]
            except BlockingIOError:
                select.select([], [OUT], [])
            except OSError:
                self.lose()


def measure() -> tuple[int, int]:
    """A serial line has no size, and is taken to have the classic one."""
    try:
        width, height = os.get_terminal_size(OUT)
    except OSError:
        width = height = 0
    return min(width or 80, MAX_WIDTH), min(height or 24, MAX_HEIGHT)

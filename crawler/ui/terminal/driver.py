"""The terminal itself, in place of Textual's driver.

That one polls ten times a second, passes every key and every frame between threads, and spins on a closed
pty. This one sleeps in the event loop until a byte or a signal comes, and paints only the cells that have
changed. `Driver`'s attributes `_app`, `_loop` and `_size` are private to Textual.
"""

import contextlib
import os
import select
import signal
import termios
import tty
from asyncio import TimerHandle
from time import monotonic
from typing import Any, Protocol, cast

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from crawler.ui.core.mouse import Mouse
from crawler.ui.core.rows import Row
from crawler.ui.core.style import Look
from crawler.ui.terminal import painter
from crawler.ui.terminal.key_parser import LATE, Answer, Input, KeyParser, Paste

MAX_WIDTH, MAX_HEIGHT = 500, 200
"""Of a larger terminal, only this much is used."""
MOTION_GAP = 0.1
"""Seconds between frames that follow the mouse, on a terminal that does not say when it has one."""
PARTING = 0.5
"""The longest wait, on leaving, for reports that would otherwise land in the shell."""

_IN, _OUT = 0, 1
# The other screen, no cursor, no wrapping, digits from the keypad, and brackets round a paste; and back. The
# Linux console may have no other screen, so ours is wiped before it is left.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b>\x1b[?2004h"
_LEAVE = "\x1b[?2004l\x1b[m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l"
# Buttons, all motion, and reports in decimal.
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1003h\x1b[?1006h", "\x1b[?1003l\x1b[?1000l\x1b[?1006l"
# One character from each block of ambiguous ones, since some terminals widen only certain blocks. They are
# written unseen, and the cursor's column then tells how wide they were.
_AMBIGUOUS = "·±…→∩─█■☆θ"
_ASK_WIDTH = f"\x1b[2;1H\x1b[8m{_AMBIGUOUS}\x1b[6n\x1b[m\x1b[2K"
_ASK_RECEIPT = "\x1b[5n"
_ENDINGS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


class Listener(Protocol):
    """What the driver needs of the app."""

    terminal: "TerminalDriver | None"

    def queue(self, typed: events.Key | Paste | Mouse) -> None: ...

    def play_keys(self) -> None: ...

    def hang_up(self) -> None: ...

    def note_double_width(self) -> None: ...


class TerminalDriver(Driver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._listener = cast(Listener, app)
        self._listener.terminal, self._size = self, _measure()
        self._parser = KeyParser()
        self._waiting: TimerHandle | None = None
        self._modes: list[Any] | None = None
        """The terminal's own, while it is in ours."""
        self._shown: list[Row] = []
        self._look: Look | None = None
        self.ended_by: signal.Signals | None = None
        self._has_asked_width = self._has_answered = False
        self._owed, self._asked_at = 0, 0.0
        """How many of our questions the terminal has yet to answer, and when the last was put."""
        self._is_tracking = self._has_heard_mouse = False
        self._motion: Mouse | None = None
        """The latest, kept back while the frame for the one before is on its way."""
        self._pacing: TimerHandle | None = None
        self._frames = 0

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
                self._frames += 1
                self._send(changes)

    def track_mouse(self, is_wanted: bool) -> None:
        if self._modes and is_wanted != self._is_tracking:
            self._is_tracking = is_wanted
            self._send(_MOUSE_ON if is_wanted else _MOUSE_OFF)

    def write(self, data: str) -> None:
        """What Textual would paint is dropped: every frame comes through `paint`."""

    def start_application_mode(self) -> None:
        self._loop.add_reader(_IN, self._read)
        self._loop.add_signal_handler(signal.SIGWINCH, self._start_afresh)
        self._loop.add_signal_handler(signal.SIGCONT, self._resume)
        self._catch_signals()
        self._enter()

    def disable_input(self) -> None:
        self._loop.remove_reader(_IN)
        for timer in (self._waiting, self._pacing):
            if timer:
                timer.cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self._leave()
        for number in (signal.SIGWINCH, signal.SIGCONT, signal.SIGTSTP, *_ENDINGS):
            self._loop.remove_signal_handler(number)

    def _catch_signals(self) -> None:
        """Those that would leave the terminal in our modes."""
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend, os.getpid())
        for number in _ENDINGS:
            self._loop.add_signal_handler(number, self._end, number)

    def _end(self, number: signal.Signals) -> None:
        self.ended_by = number
        self.disable_input()
        self._listener.hang_up()

    def _enter(self) -> None:
        try:
            self._modes = self._modes or termios.tcgetattr(_IN)
            modes = termios.tcgetattr(_IN)
            modes[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
            modes[tty.IFLAG] &= ~(
                termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR | termios.IGNCR
            )
            modes[tty.CC][termios.VMIN], modes[tty.CC][termios.VTIME] = 1, 0
            termios.tcsetattr(_IN, termios.TCSANOW, modes)
        except termios.error:
            self._hang_up()
        self._send(_ENTER)

    def _leave(self) -> None:
        if modes := self._modes:
            self.track_mouse(False)
            self._drain()
            self._send(_LEAVE)
            with contextlib.suppress(termios.error):
                termios.tcflush(_IN, termios.TCIFLUSH)
                termios.tcsetattr(_IN, termios.TCSANOW, modes)
        self._modes = None

    def _drain(self) -> None:
        """Once the last question is answered, every report that was on its way has come."""
        if monotonic() > self._asked_at + LATE:
            self._owed = 0
        if self._has_heard_mouse:
            self._ask(_ASK_RECEIPT)
        deadline = monotonic() + PARTING
        with contextlib.suppress(OSError):
            while self._owed > 0 and select.select([_IN], [], [], max(0, deadline - monotonic()))[0]:
                if not (data := os.read(_IN, 4096)) or monotonic() > deadline:
                    break
                self._owed -= sum(isinstance(it, Answer) for it in self._parser.feed(data, monotonic()))
        self._owed, self._has_asked_width = 0, False

    def _ask(self, question: str) -> None:
        self._owed, self._asked_at = self._owed + 1, monotonic()
        self._parser.expect_answer(self._asked_at)
        self._send(question)

    def _send(self, text: str) -> None:
        data = text.encode(errors="replace")
        while data and self._modes:
            try:
                data = data[os.write(_OUT, data) :]
            except BlockingIOError:
                select.select([], [_OUT], [])
            except OSError:
                self._hang_up()

    def _read(self) -> None:
        try:
            data = os.read(_IN, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if self._waiting:
            self._waiting.cancel()
        if not data:
            self._hang_up()
            return
        self._take(self._parser.feed(data, monotonic()))
        if patience := self._parser.patience:
            self._waiting = self._loop.call_later(patience, lambda: self._take(self._parser.give_up()))

    def _take(self, inputs: list[Input]) -> None:
        # They are all stamped and queued before any is played, so that it shows which were typed ahead.
        for heard in inputs:
            if isinstance(heard, Answer):
                self._take_answer(heard)
            elif isinstance(heard, Mouse):
                self._take_mouse(heard)
            elif isinstance(heard, Paste):
                self._listener.queue(heard)
            else:
                self._take_key(heard)
        self._listener.play_keys()
        if not self._pacing:
            self._follow_motion()

    def _take_key(self, key: str) -> None:
        self._motion = None
        if key == "ctrl+l":
            self._has_asked_width = False
            self._start_afresh()
        elif key != "ctrl+z":
            self._listener.queue(events.Key(key, " " if key == "space" else None))
        elif _is_foreground():
            self._suspend(0)

    def _take_mouse(self, mouse: Mouse) -> None:
        if self._is_tracking:
            self._has_heard_mouse = True
            self._motion = mouse if mouse.deed == "move" else None
            if not self._motion:
                self._listener.queue(mouse)

    def _take_answer(self, answer: Answer) -> None:
        self._owed, self._has_answered = max(0, self._owed - 1), True
        if answer.column is None:
            if self._pacing:
                self._pacing.cancel()
                self._pacing = None
        elif answer.column > len(_AMBIGUOUS):
            self._listener.note_double_width()

    def _follow_motion(self) -> None:
        """One frame at a time is on the line, however slow: the next waits for the terminal's receipt."""
        motion, frames = self._motion, self._frames
        self._motion = self._pacing = None
        if motion:
            self._listener.queue(motion)
            self._listener.play_keys()
        if self._frames != frames:
            self._ask(_ASK_RECEIPT)
            seconds = LATE if self._has_answered else MOTION_GAP
            self._pacing = self._loop.call_later(seconds, self._follow_motion)

    def _suspend(self, pid: int) -> None:
        """With no shell to bring it back, as under `ssh`, the kernel drops the signal and play goes on.

        Nothing is caught meanwhile: a job that is stopped could not obey `kill`.
        """
        self._leave()
        if self._pacing:
            self._pacing.cancel()
        self._motion = self._pacing = None
        for number in (signal.SIGTSTP, *_ENDINGS):
            self._loop.remove_signal_handler(number)
        os.kill(pid, signal.SIGTSTP)
        self._resume()
        self._catch_signals()

    def _resume(self) -> None:
        self._is_tracking = False
        self._enter()
        self._start_afresh()

    def _start_afresh(self) -> None:
        """The app paints when it hears of its size, even if that is what it was."""
        self._shown, size = [], Size(*_measure())
        self._app.post_message(events.Resize(size, size))

    def _hang_up(self) -> None:
        self._modes = None
        self.disable_input()
        self._listener.hang_up()


def _is_foreground() -> bool:
    try:
        return os.tcgetpgrp(_IN) == os.getpgrp()
    except OSError:
        return False


def _measure() -> tuple[int, int]:
    """A serial line has no size, and is taken to have the classic one."""
    try:
        width, height = os.get_terminal_size(_OUT)
    except OSError:
        width = height = 0
    return min(width or 80, MAX_WIDTH), min(height or 24, MAX_HEIGHT)

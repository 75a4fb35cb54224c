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

from crawler.ui.core.rows import Row
from crawler.ui.core.style import Look
from crawler.ui.terminal import painter
from crawler.ui.terminal.key_parser import KeyParser, Paste

MAX_WIDTH, MAX_HEIGHT = 500, 200
"""Of a larger terminal, only this much is used."""

_IN, _OUT = 0, 1
# The other screen, no cursor, no wrapping, digits from the keypad, and brackets round a paste; and back. The
# Linux console may have no other screen, so ours is wiped before it is left.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b>\x1b[?2004h"
_LEAVE = "\x1b[?2004l\x1b[m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l"
_ENDINGS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


class Listener(Protocol):
    """What the driver needs of the app."""

    terminal: "TerminalDriver | None"

    def queue(self, typed: events.Key | Paste) -> None: ...

    def play_keys(self) -> None: ...

    def hang_up(self) -> None: ...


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

    def paint(self, frame: list[Row], look: Look) -> None:
        if self._modes and frame:
            old, self._shown = self._shown, frame
            fits = look is self._look and len(old) == len(frame) and len(old[0]) == len(frame[0])
            self._look = look
            self._send(painter.difference(old, frame, look) if fits else painter.whole(frame, look))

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
        if self._waiting:
            self._waiting.cancel()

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
            self._send(_LEAVE)
            with contextlib.suppress(termios.error):
                termios.tcflush(_IN, termios.TCIFLUSH)
                termios.tcsetattr(_IN, termios.TCSANOW, modes)
        self._modes = None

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

    def _take(self, keys: list[str | Paste]) -> None:
        # They are all stamped and queued before any is played, so that it shows which were typed ahead.
        for key in keys:
            if isinstance(key, Paste):
                self._listener.queue(key)
            elif key == "ctrl+l":
                self._start_afresh()
            elif key != "ctrl+z":
                self._listener.queue(events.Key(key, " " if key == "space" else None))
            elif _is_foreground():
                self._suspend(0)
        self._listener.play_keys()

    def _suspend(self, pid: int) -> None:
        """With no shell to bring it back, as under `ssh`, the kernel drops the signal and play goes on.

        Nothing is caught meanwhile: a job that is stopped could not obey `kill`.
        """
        self._leave()
        for number in (signal.SIGTSTP, *_ENDINGS):
            self._loop.remove_signal_handler(number)
        os.kill(pid, signal.SIGTSTP)
        self._resume()
        self._catch_signals()

    def _resume(self) -> None:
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

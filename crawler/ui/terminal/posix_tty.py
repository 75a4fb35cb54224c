"""The terminal on standard input and output, on Linux and macOS: its modes and its size."""

import contextlib
import os
import select
import signal
import termios
import tty
from collections.abc import Iterator
from time import monotonic
from typing import Any

from crawler.ui.terminal.key_parser import LATE, Answer
from crawler.ui.terminal.tty import Tty, usable

PARTING = 0.5
"""The longest wait, on leaving, for reports that would otherwise land in the shell."""

IN, OUT = 0, 1
ENDINGS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


class PosixTty(Tty):
    def __init__(self) -> None:
        super().__init__()
        self.put_off: list[int] = []
        """The signals that came before the driver was there to take them."""
        self._own_modes: list[Any] = []

    def measure(self) -> tuple[int, int]:
        try:
            return usable(*os.get_terminal_size(OUT))
        except OSError:
            return usable(0, 0)

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """No signal can leave it in our modes either."""
        before = {
            number: signal.signal(number, lambda caught, _: self.put_off.append(caught))
            for number in (signal.SIGTSTP, *ENDINGS)
        }
        try:
            with super().held():
                yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def enter(self) -> None:
        try:
            if not self.is_ours:
                self._own_modes = termios.tcgetattr(IN)
            modes = termios.tcgetattr(IN)
            modes[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
            modes[tty.IFLAG] &= ~(
                termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR | termios.IGNCR
            )
            modes[tty.CC][termios.VMIN], modes[tty.CC][termios.VTIME] = 1, 0
            termios.tcsetattr(IN, termios.TCSANOW, modes)
        except termios.error:
            self.lose()
        else:
            super().enter()

    def leave(self) -> None:
        if self.is_ours:
            self.track_mouse(False)
            self._drain()
            super().leave()
            with contextlib.suppress(termios.error):
                termios.tcflush(IN, termios.TCIFLUSH)
                termios.tcsetattr(IN, termios.TCSANOW, self._own_modes)

    def _drain(self) -> None:
        """Once the last question is answered, every report that was on its way has come."""
        if monotonic() > self._asked_at + LATE:
            self._owed = 0
        if self.has_heard_mouse:
            self.ask_receipt()
        deadline = monotonic() + PARTING
        with contextlib.suppress(OSError):
            while self._owed > 0 and select.select([IN], [], [], max(0, deadline - monotonic()))[0]:
                if not (data := os.read(IN, 4096)) or monotonic() > deadline:
                    break
                self._owed -= sum(isinstance(it, Answer) for it in self.parser.feed(data, monotonic()))
        self._owed = 0
        self.forget_width()

    def _write(self, data: bytes) -> int:
        try:
            return os.write(OUT, data)
        except BlockingIOError:
            select.select([], [OUT], [])
            return 0

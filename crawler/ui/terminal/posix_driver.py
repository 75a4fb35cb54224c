"""The input of a terminal on Linux or macOS, and the signals."""

import os
import signal

from crawler.ui.terminal.driver import TerminalDriver
from crawler.ui.terminal.posix_tty import ENDINGS, IN, PosixTty


class PosixDriver(TerminalDriver):
    tty: PosixTty
    ended_by: signal.Signals | None = None

    def _start_listening(self) -> None:
        self._loop.add_reader(IN, self._read)
        self._loop.add_signal_handler(signal.SIGWINCH, self._start_afresh)
        self._loop.add_signal_handler(signal.SIGCONT, self._resume)
        self._catch_signals()
        if not self.tty.is_ours:
            self.tty.enter()
        while self.tty.put_off:
            signal.raise_signal(self.tty.put_off.pop(0))

    def _stop_listening(self) -> None:
        self._loop.remove_reader(IN)
        super()._stop_listening()

    def _finish(self) -> None:
        super()._finish()
        for number in (signal.SIGWINCH, signal.SIGCONT, signal.SIGTSTP, *ENDINGS):
            self._loop.remove_signal_handler(number)

    def _catch_signals(self) -> None:
        """Those that would leave the terminal in our modes."""
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend, os.getpid())
        for number in ENDINGS:
            self._loop.add_signal_handler(number, self._end, number)

    def _end(self, number: signal.Signals) -> None:
        self.ended_by = number
        self.hang_up()

    def _read(self) -> None:
        try:
            data = os.read(IN, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self._hear(data)
        else:
            self.tty.lose()

    def _take_key(self, key: str) -> None:
        super()._take_key(key)
        if key == "ctrl+z" and _is_foreground():
            self._suspend(0)

    def _suspend(self, pid: int) -> None:
        """With no shell to bring it back, as under `ssh`, the kernel drops the signal and play goes on.

        Nothing is caught meanwhile: a job that is stopped could not obey `kill`.
        """
        self.tty.leave()
        if self._pacing:
            self._pacing.cancel()
        self._motion = self._pacing = None
        for number in (signal.SIGTSTP, *ENDINGS):
            self._loop.remove_signal_handler(number)
        os.kill(pid, signal.SIGTSTP)
        self._resume()
        self._catch_signals()

    def _resume(self) -> None:
        self.tty.enter()
        self._start_afresh()


def _is_foreground() -> bool:
    try:
        return os.tcgetpgrp(IN) == os.getpgrp()
    except OSError:
        return False

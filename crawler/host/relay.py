"""Between a client and its game: keys one way, paint the other, and the end of both."""

import asyncio
import contextlib
import os
import signal
import termios
import tty
from collections.abc import Callable

from crawler.host.fork_client import ForkClient
from crawler.host.game import CRASHED, TROUBLE
from crawler.host.launch_request import LaunchRequest
from crawler.host.limits import MAX_HEIGHT, MAX_TYPED_AHEAD, MAX_WIDTH, Limits, Refusal, span

PATIENCE = 2.0
"""Seconds from hanging up on a game to killing it."""

# What a game that is cut short cannot send itself: cancel any half-sent escape, and undo its driver's modes.
_RESTORE = b"\x18\x1b[?1003l\x1b[?1000l\x1b[?1006l\x1b[m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?2004l\x1b[?1049l"


class Relay:
    def __init__(
        self,
        forks: ForkClient,
        request: LaunchRequest,
        size: tuple[int, int] | None,
        limits: Limits,
        paint: Callable[[bytes], None],
        listen: Callable[[bool], None],
    ) -> None:
        """With no size, the client has no terminal, and so wants neither echo nor carriage returns.

        `listen` is told when to stop reading from the client, and when to go on.
        """
        self._listen, self._is_listening = listen, True
        self._loop, self._paint, self._limits = asyncio.get_running_loop(), paint, limits
        self.ended: asyncio.Future[tuple[int, str]] = self._loop.create_future()
        """Once the process has gone: the exit status, and what the player must be told."""
        self._typed, self._report, self._words = bytearray(), b"", ""
        self._is_open, self._on_other_screen = True, False
        with contextlib.ExitStack() as theirs, contextlib.ExitStack() as ours:
            try:
                self._master, terminal = os.openpty()
                ours.callback(os.close, self._master)
                theirs.callback(os.close, terminal)
                self._pipe, pipe = os.pipe()
                ours.callback(os.close, self._pipe)
                theirs.callback(os.close, pipe)
            except OSError as error:
                raise Refusal(f"The server cannot start a game: {error.strerror}.") from None
            _set_modes(terminal, size is not None)
            self.resize(*size or (0, 0))
            forks.start_game(request, terminal, pipe)
            ours.pop_all()
        os.set_blocking(self._master, False)
        self._loop.add_reader(self._pipe, self._hear)
        self.resume()
        self._last_key = self._loop.time()
        self._timer = self._loop.call_later(limits.idle_seconds, self._check_idle)

    def type(self, data: bytes) -> None:
        self._last_key = self._loop.time()
        if self._is_open:
            self._typed += data
            self._write()

    def resize(self, width: int, height: int) -> None:
        if self._is_open:
            termios.tcsetwinsize(self._master, (min(height or 24, MAX_HEIGHT), min(width or 80, MAX_WIDTH)))

    def pause(self) -> None:
        """For a slow client. Its game then waits on a full terminal, and nothing piles up here."""
        if self._is_open:
            self._loop.remove_reader(self._master)

    def resume(self) -> None:
        if self._is_open:
            self._loop.add_reader(self._master, self._read)

    def hang_up(self, words: str = "") -> None:
        if self._is_open:
            self._words = words
            self._close()
            self._timer = self._loop.call_later(PATIENCE, self._kill)

    def _write(self) -> None:
        try:
            del self._typed[: os.write(self._master, self._typed)]
        except BlockingIOError:
            pass
        except OSError:
            self._typed.clear()
        if self._typed:
            self._loop.add_writer(self._master, self._write)
        else:
            self._loop.remove_writer(self._master)
        if (has_room := len(self._typed) < MAX_TYPED_AHEAD) != self._is_listening:
            self._is_listening = has_room
            self._listen(has_room)

    def _read(self) -> bool:
        try:
            data = os.read(self._master, 65536)
        except BlockingIOError:
            return False
        except OSError:
            data = b""
        if not data:
            self.pause()
            return False
        if (switch := data.rfind(b"\x1b[?1049")) >= 0:
            self._on_other_screen = not data.startswith(b"\x1b[?1049l", switch)
        self._paint(data)
        return True

    def _hear(self) -> None:
        if data := os.read(self._pipe, 4096):
            self._report += data
            return
        while self._is_open and self._read():
            pass
        self._close()
        self._loop.remove_reader(self._pipe)
        os.close(self._pipe)
        if self._on_other_screen:
            self._paint(_RESTORE)
        self.ended.set_result(self._goodbye())

    def _goodbye(self) -> tuple[int, str]:
        status, words, trouble = 1, CRASHED, ""
        for line in self._report.decode(errors="replace").splitlines()[1:]:
            first, _, rest = line.partition(" ")
            if first == TROUBLE:
                trouble = rest
            else:
                status, words = int(first), rest
        if self._words:
            status, words = 1, self._words
        # A game that ends by itself has said this already.
        if words and trouble:
            words += f" The last turns could not be saved: {trouble}."
        return status, words

    def _check_idle(self) -> None:
        if (left := self._last_key + self._limits.idle_seconds - self._loop.time()) > 0:
            self._timer = self._loop.call_later(left, self._check_idle)
        else:
            idle = span(self._limits.idle_seconds)
            self.hang_up(f"No key was pressed for {idle}. Connect again to go on.")

    def _kill(self) -> None:
        """The pipe is still open, so the id is still the game's."""
        if self._report:
            with contextlib.suppress(ProcessLookupError):
                os.kill(int(self._report.split()[0]), signal.SIGKILL)

    def _close(self) -> None:
        self._timer.cancel()
        if self._is_open:
            self._is_open = False
            self._loop.remove_reader(self._master)
            self._loop.remove_writer(self._master)
            os.close(self._master)


def _set_modes(terminal: int, echo: bool) -> None:
    """No key stops or aborts the process. Those of the client's own terminal are not taken."""
    modes = termios.tcgetattr(terminal)
    disabled = bytes([os.fpathconf(terminal, "PC_VDISABLE")])
    modes[tty.CC][termios.VSUSP] = modes[tty.CC][termios.VQUIT] = disabled
    modes[tty.IFLAG] &= ~termios.IXON
    if not echo:
        modes[tty.LFLAG] &= ~termios.ECHO
        modes[tty.OFLAG] &= ~termios.OPOST
    termios.tcsetattr(terminal, termios.TCSANOW, modes)

"""The input of a terminal behind pipes. Windows cannot wait on a pipe in the event loop, so a thread does."""

import contextlib
import threading

from crawler.ui.terminal.driver import TerminalDriver
from crawler.ui.terminal.pipe_tty import PipeTty, Size


class PipeDriver(TerminalDriver):
    tty: PipeTty
    _is_listening = False

    def _start_listening(self) -> None:
        self._is_listening, self._taken = True, threading.Semaphore(0)
        threading.Thread(target=self._listen, daemon=True).start()

    def _stop_listening(self) -> None:
        self._is_listening = False
        super()._stop_listening()

    def _listen(self) -> None:
        """One piece at a time, so that a flood waits in the pipe and not in memory."""
        with contextlib.suppress(RuntimeError):  # The loop has been closed.
            for news in self.tty.news:
                self._loop.call_soon_threadsafe(self._take_news, news)
                self._taken.acquire()
            self._loop.call_soon_threadsafe(self.tty.lose)

    def _take_news(self, news: bytes | Size) -> None:
        self._taken.release()
        if not self._is_listening:
            return
        if isinstance(news, bytes):
            self._hear(news)
        else:
            self.tty.size = news
            self._start_afresh()

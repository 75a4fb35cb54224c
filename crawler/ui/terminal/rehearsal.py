"""A walk and a fight, played to nobody. A host's games then share whatever is loaded on first use."""

import asyncio

from crawler.ui.core.key_guard import KeyGuard
from crawler.ui.terminal.conductor import key_now
from crawler.ui.terminal.driver import TerminalDriver
from crawler.ui.terminal.opening import Opening
from crawler.ui.terminal.tty import Tty

_BEGINNING = ("n", "s", *"rehearsal", "enter", "enter")
_PLAYING = ("o", "enter", "a", "enter") * 5


class _Nobody(Tty):
    def measure(self) -> tuple[int, int]:
        return 120, 36

    def _write(self, data: bytes) -> int:
        return len(data)


class _Rehearsal(TerminalDriver):
    def _start_listening(self) -> None:
        self.guard = KeyGuard(minds_pace=False)
        asyncio.get_running_loop().call_soon(self._perform)

    def _perform(self) -> None:
        for key in (*_BEGINNING, *_PLAYING):
            self.queue(key_now(key))
            self.play_keys()
        self.hang_up()


def rehearse() -> None:
    """It leaves a run in CRAWLER_HOME."""
    tty = _Nobody()
    driver = _Rehearsal(Opening(animations=False, tty=tty))
    with tty.held():
        driver.conduct()
    driver.navigator.close_session()
    if driver.fault:
        raise driver.fault

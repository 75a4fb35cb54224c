"""Connections that have no game yet. They may wait only so long, and a crowd pushes out its own oldest."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, cast

from crawler.host.listening import origin

MOST_WAITING = 256


class _Waiting(NamedTuple):
    origin: str
    timer: asyncio.TimerHandle


class Lobby:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._waiting: dict[asyncio.Transport, _Waiting] = {}
        """The oldest first."""

    def receive(self, handler: Callable[[], asyncio.Protocol]) -> asyncio.Protocol:
        """A protocol that notes a new connection, and then hands it to the handler."""
        return _Arrival(self._note, handler())

    def release(self, transport: asyncio.Transport) -> None:
        if waiting := self._waiting.pop(transport, None):
            waiting.timer.cancel()

    def empty(self) -> None:
        for transport in list(self._waiting):
            self._drop(transport)

    def _note(self, transport: asyncio.Transport) -> None:
        peer = (transport.get_extra_info("peername") or ("0.0.0.0",))[0]
        timer = asyncio.get_running_loop().call_later(self._seconds, self._drop, transport)
        self._waiting[transport] = _Waiting(origin(peer), timer)
        if len(self._waiting) > MOST_WAITING:
            for gone in [it for it in self._waiting if it.is_closing() and not it.get_write_buffer_size()]:
                self.release(gone)
        if len(self._waiting) > MOST_WAITING:
            [(crowd, _)] = Counter(it.origin for it in self._waiting.values()).most_common(1)
            self._drop(next(one for one, it in self._waiting.items() if it.origin == crowd))

    def _drop(self, transport: asyncio.Transport) -> None:
        self.release(transport)
        cut_off(transport)


def cut_off(transport: asyncio.Transport) -> None:
    """Whatever it has yet to read is thrown away."""
    if not transport.is_closing() or transport.get_write_buffer_size():
        transport.abort()


class _Arrival(asyncio.Protocol):
    def __init__(self, note: Callable[[asyncio.Transport], None], handler: asyncio.Protocol) -> None:
        self._note, self._handler = note, handler

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.set_protocol(self._handler)
        self._handler.connection_made(transport)
        self._note(cast(asyncio.Transport, transport))

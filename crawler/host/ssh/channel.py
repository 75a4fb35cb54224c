"""A connection's one session: whatever it asks for, it gets the game or a refusal."""

import asyncio
import contextlib
from collections.abc import Callable

import asyncssh

from crawler.host.launch_request import launch_request
from crawler.host.limits import STOPPING, TO_SAY_GOODBYE, Refusal
from crawler.host.listening import log
from crawler.host.relay import Relay
from crawler.host.server_state import ServerState

MAX_UNSENT = 4 * 2**20


class Channel(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self,
        server: ServerState,
        conn: asyncssh.SSHServerConnection,
        name: str,
        address: str,
        admit: Callable[[bool], None],
    ) -> None:
        self._server, self._conn, self._name, self._admit = server, conn, name, admit
        self._who = f"{name} at {address}"
        self._relay: Relay | None = None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._chan = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Accepted so that the refusal can be in words. It is never run."""
        return True

    def session_started(self) -> None:
        chan, server = self._chan, self._server
        term, size = chan.get_terminal_type(), chan.get_terminal_size()[:2]
        sent = chan.get_environment_bytes().items()
        environment = {name.decode("latin-1"): value.decode("latin-1") for name, value in sent}
        try:
            if server.closing:
                raise Refusal(STOPPING)
            request = launch_request(self._name, chan.get_command() or "", term, size, environment)
            self._admit(term is not None)
            screen = None if term is None else size
            relay = Relay(server.forks, request, screen, server.limits, self._paint, self._listen)
        except Refusal as refusal:
            log(f"{self._who} is refused: {refusal}")
            self._end(1, str(refusal))
            return
        self._relay = relay
        server.keep(relay, self._who)
        relay.ended.add_done_callback(lambda ended: self._end(*ended.result()))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self._relay:
            self._relay.type(data)

    def eof_received(self) -> bool:
        """A game that reads lines is told by ^D: one ends any line begun, and the next is the end."""
        if self._relay and self._chan.get_terminal_type() is None:
            self._relay.type(b"\x04\x04")
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._relay:
            self._relay.resize(width, height)

    def pause_writing(self) -> None:
        if self._relay:
            self._relay.pause()

    def resume_writing(self) -> None:
        if self._relay:
            self._relay.resume()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._relay:
            self._relay.hang_up("The connection was closed.")
        else:
            self._close_soon()

    def _listen(self, wanted: bool) -> None:
        if wanted:
            self._chan.resume_reading()
        else:
            self._chan.pause_reading()

    def _paint(self, data: bytes) -> None:
        with contextlib.suppress(BrokenPipeError):
            self._chan.write(data)
        # asyncssh pauses only for the window that a client grants, which may be far more than it reads.
        transport = getattr(self._conn, "_transport", None)
        if transport and transport.get_write_buffer_size() > MAX_UNSENT:
            self._conn.abort()

    def _end(self, status: int, words: str) -> None:
        newline = "\n" if self._chan.get_terminal_type() is None else "\r\n"
        with contextlib.suppress(BrokenPipeError):
            if words:
                self._chan.write_stderr(f"{words}{newline}".encode())
        self._chan.exit(status)
        self._close_soon()

    def _close_soon(self) -> None:
        """A client that is still there closes the connection itself."""
        asyncio.get_running_loop().call_later(TO_SAY_GOODBYE, self._conn.abort)

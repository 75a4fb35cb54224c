"""One SSH connection, up to its session. Whatever is not granted here, asyncssh refuses."""

import asyncio
import contextlib
import socket

import asyncssh

from crawler.catalog.errors import FileError
from crawler.host.limits import Refusal, span
from crawler.host.listening import log
from crawler.host.names import name_of
from crawler.host.server_state import TOLD, ServerState
from crawler.host.ssh.channel import Channel
from crawler.host.ssh.keys import GuestList

# The kernel finds a peer that has vanished in about five minutes, with no byte on the SSH connection.
_TCP = {"TCP_KEEPIDLE": 240, "TCP_KEEPINTVL": 20, "TCP_KEEPCNT": 3, "TCP_USER_TIMEOUT": 300_000}
MAX_OFFERS = 24
"""Of keys. One that is accepted is offered twice."""
TO_HEAR_A_REFUSAL = 5


class Connection(asyncssh.SSHServer):
    def __init__(self, server: ServerState, guests: GuestList | None) -> None:
        self._server, self._guests = server, guests
        self._name = self._fingerprint = self._unwelcome = self._told = ""
        self._offers, self._has_session = 0, False
        self._may_have_terminal = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        server, self._conn = self._server, conn
        self._address = (conn.get_extra_info("peername") or ("0.0.0.0",))[0]
        self._unwelcome = server.enter(self._address)
        if self._unwelcome:
            server.turning_away += 1
        seconds = TO_HEAR_A_REFUSAL if self._unwelcome else server.limits.login_seconds
        late = self._unwelcome or f"No game was begun within the login time of {span(seconds)}."
        self._timer = asyncio.get_running_loop().call_later(seconds, self._refuse, late)
        if self._unwelcome and server.turning_away > TOLD:
            conn.abort()
        for option, value in _TCP.items():
            with contextlib.suppress(AttributeError, OSError):
                conn.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, getattr(socket, option), value)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        if self._unwelcome:
            self._server.turning_away -= 1
        else:
            self._server.leave(self._address)

    def begin_auth(self, username: str) -> bool:
        try:
            if self._unwelcome:
                raise Refusal(self._unwelcome)
            name_of(username)
        except Refusal as refusal:
            self._refuse(str(refusal))
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Asked before the client has proved that the key is its own, so nothing is kept yet."""
        server = self._server
        self._offers += 1
        if self._offers > MAX_OFFERS:
            self._refuse("Too many keys were tried. Choose one with `ssh -i KEY -o IdentitiesOnly=yes`.")
            return False
        try:
            options = self._guests.options_of(key, self._address) if self._guests else {}
            if options is None:
                return False
            name, fingerprint = name_of(username), key.get_fingerprint()
            server.names.check(name, fingerprint)
        except FileError as fault:
            log(f"Nobody can log in: {fault}")
            return False
        except Refusal as refusal:
            # The client may have the right key still to offer.
            if str(refusal) != self._told:
                self._told = str(refusal)
                self._conn.send_auth_banner(f"{refusal}\n")
            return False
        self._name, self._fingerprint = name, fingerprint
        self._may_have_terminal = "no-pty" not in options
        return not self._unwelcome

    def session_requested(self) -> Channel | bool:
        # A key can be asked about under any name, so the name noted must be the one that logged in.
        if self._has_session or name_of(self._conn.get_extra_info("username")) != self._name:
            return False
        self._has_session = True
        return Channel(self._server, self._conn, self._name, self._address, self._admit)

    def _admit(self, has_terminal: bool) -> None:
        if has_terminal and not self._may_have_terminal:
            raise Refusal("The host allows your key no terminal. Use `ssh -T` and the word `text`.")
        self._server.names.claim(self._name, self._fingerprint)
        self._timer.cancel()

    def _refuse(self, words: str) -> None:
        log(f"{self._address} is refused: {words}")
        self._conn.disconnect(asyncssh.DISC_BY_APPLICATION, words)

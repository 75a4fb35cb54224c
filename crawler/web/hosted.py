"""Listening for browsers on a host. They get the same names, seats, limits and relay as SSH clients."""

import contextlib
import re
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path

from crawler.catalog.errors import FileError
from crawler.host.invitations import Invitations, fingerprint_of, keep_address
from crawler.host.launch_request import LaunchRequest
from crawler.host.limits import PAGE_TERMINAL, STOPPING, Refusal
from crawler.host.listening import log
from crawler.host.names import name_of
from crawler.host.relay import Relay
from crawler.host.server_state import ServerState
from crawler.web.addresses import Addresses
from crawler.web.gate import Admission, Caller, Hello, NameWanted
from crawler.web.site import open_site

_CARRY = "choose 'Use another device' in the browser that has your player"
UNINVITED = f"This server is by invitation. Ask its host for a link, or {_CARRY}."
_SECRET = re.compile(r"[0-9a-f]{32,128}")


@contextlib.asynccontextmanager
async def listen_for_browsers(
    addresses: Addresses, port: int, is_open: bool, folder: Path, server: ServerState
) -> AsyncIterator[list[str]]:
    gate = HostGate(server, Invitations(folder, server.names), is_open)
    async with open_site(addresses, port, gate, server.limits.login_seconds) as port:
        link = addresses.link(port)
        keep_address(folder, link)
        lines = [f"Browsers play at {link}"]
        if addresses.public:
            lines.append(f"That must lead to {Addresses(addresses.host).link(port)}")
        lines.append("Anybody may come in there." if is_open else "`crawler invite NAME` makes a link.")
        if not (addresses.is_private or link.startswith("https:")):
            lines.append("It is not encrypted. Beyond a network that you trust, put a TLS proxy before it.")
        yield lines


class HostGate:
    def __init__(self, server: ServerState, invitations: Invitations, is_open: bool) -> None:
        self._server, self._invitations, self._is_open = server, invitations, is_open

    async def admit(self, hello: Hello, caller: Caller) -> Admission:
        server = self._server
        try:
            if unwelcome := STOPPING if server.closing else server.enter(caller.address):
                raise Refusal(unwelcome)
            with contextlib.ExitStack() as counted:
                counted.callback(server.leave, caller.address)
                admission = self._start(hello, caller)
                counted.pop_all()
                return admission
        except NameWanted:
            raise
        except Refusal as refusal:
            log(f"A browser at {caller.address} is refused: {refusal}")
            raise
        except FileError as fault:
            log(f"A browser at {caller.address} is refused: {fault}")
            raise Refusal("The server cannot use its own files. Its log tells the host why.") from None

    def _start(self, hello: Hello, caller: Caller) -> Admission:
        server, fingerprint = self._server, fingerprint_of(hello.secret)
        name = self._player(hello, fingerprint)
        request = LaunchRequest(name, [], PAGE_TERMINAL | {"CRAWLER_PLACE": hello.place})
        size, who = (hello.size.width, hello.size.height), f"{name} at {caller.address}, in a browser,"
        relay = Relay(server.forks, request, size, server.limits, caller.paint, caller.listen)
        server.keep(relay, who)
        relay.ended.add_done_callback(lambda _: server.leave(caller.address))
        return Admission(relay, name, hello.secret, partial(server.names.has_key, name, fingerprint))

    def _player(self, hello: Hello, fingerprint: str) -> str:
        """A stranger learns nothing, not even which names are taken."""
        if not _SECRET.fullmatch(hello.secret):
            raise Refusal("That link is not whole. Copy all of it." if hello.secret else UNINVITED)
        if hello.invitation:
            choose = partial(self._claim, hello.name, fingerprint)
            return self._invitations.redeem(hello.invitation, fingerprint, choose)
        if self._is_open:
            return self._claim(hello.name, fingerprint)
        with contextlib.suppress(Refusal):
            name = name_of(hello.name)
            if self._server.names.has_key(name, fingerprint) and self._invitations.admits(fingerprint):
                return name
        raise Refusal(UNINVITED)

    def _claim(self, word: str, fingerprint: str) -> str:
        if not word:
            raise NameWanted("")
        names = self._server.names
        try:
            if names.is_taken(name := name_of(word)) and not names.has_key(name, fingerprint):
                raise Refusal(f"The name '{name}' is taken. If it is yours, {_CARRY}.")
            names.claim(name, fingerprint)
        except Refusal as refusal:
            raise NameWanted(str(refusal)) from None
        return name

"""Your own game, with your own saves, for a browser on this machine."""

import asyncio
import contextlib
import os
import secrets
import signal
import sys
import threading
import webbrowser
from collections.abc import Sequence

from crawler.catalog.errors import FileError
from crawler.host.limits import Limits, Refusal
from crawler.web.addresses import Addresses
from crawler.web.gate import Admission, Caller, Hello
from crawler.web.piped_game import PipedGame
from crawler.web.site import open_site

ADDRESSES = Addresses("127.0.0.1")
NO_TOKEN = "This page needs its token. Open the whole address that `crawler web` has printed."
OUSTED = "The game has been opened in another tab, and goes on there."
STOPPED = "`crawler web` has stopped. Start it again to go on."


class LocalGate:
    """One game at a time, for whoever has the token."""

    def __init__(self, program: Sequence[str]) -> None:
        self.token = secrets.token_hex(16)
        self.ticket = secrets.token_hex(16)
        """Good for the token, once. Other users here can read the address that a browser is started with."""
        self._program, self._turn = program, asyncio.Lock()
        self._game: PipedGame | None = None
        self._is_closed = False

    async def admit(self, hello: Hello, caller: Caller) -> Admission:
        if secrets.compare_digest(hello.secret.encode(), self.ticket.encode()):
            self.ticket = self.token
        elif not secrets.compare_digest(hello.secret.encode(), self.token.encode()):
            raise Refusal(NO_TOKEN)
        async with self._turn:
            if self._is_closed:
                raise Refusal(STOPPED)
            await self._end_game(OUSTED)
            self._game = await PipedGame.start(self._program, hello, caller)
            return Admission(self._game, "", self.token)

    async def close(self) -> None:
        async with self._turn:
            self._is_closed = True
            await self._end_game(STOPPED)

    async def _end_game(self, words: str) -> None:
        if self._game:
            self._game.hang_up(words)
            await asyncio.wait([self._game.ended])


async def serve_locally(ports: Sequence[int], opens_browser: bool, program: Sequence[str]) -> None:
    """On the first of the ports that is free, until Ctrl-C. `program` is what runs a game."""
    stop, loop, gate = asyncio.Event(), asyncio.get_running_loop(), LocalGate(program)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with contextlib.AsyncExitStack() as stack:
        for wanted in ports:
            try:
                port = await stack.enter_async_context(
                    open_site(ADDRESSES, wanted, gate, Limits().login_seconds)
                )
                break
            except FileError:
                if wanted == ports[-1]:
                    raise
        stack.push_async_callback(gate.close)
        page = f"{ADDRESSES.link(port)}#token="
        print(f"Earshot is at {page}{gate.token}\nCtrl-C stops it. Every turn is saved.", flush=True)
        if opens_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=_open, args=[page + gate.ticket], daemon=True).start()
        await stop.wait()


def _open(address: str) -> None:
    """With no desktop, Python would start a text browser, in which the page cannot run."""
    has_desktop = sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    if not (has_desktop and webbrowser.open(address)):
        print("No browser could be started: open that address yourself.", flush=True)

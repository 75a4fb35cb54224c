"""The server, from its first start to SIGTERM. It has a listener for SSH, and one for browsers."""

import asyncio
import contextlib
import resource
import signal
from collections.abc import Callable, Sequence
from pathlib import Path

from crawler.catalog.errors import FileError
from crawler.host.fork_client import ForkClient
from crawler.host.limits import STOPPING, Limits
from crawler.host.names import Names
from crawler.host.relay import PATIENCE
from crawler.host.server_state import ServerState

Listener = Callable[[ServerState], contextlib.AbstractAsyncContextManager[list[str]]]
"""It listens while it is entered, and gives the lines that tell how to come in."""

_MOST_FILES_ON_MACOS = 10240


def serve(listeners: Sequence[Listener], folder: Path, limits: Limits, program: list[str]) -> None:
    _allow_more_files()
    with contextlib.closing(ForkClient(program, folder, limits)) as forks:
        asyncio.run(_listen(listeners, ServerState(limits, Names(folder, limits.names), forks)))


def _allow_more_files() -> None:
    """Each player takes three descriptors. macOS says that it has no limit, and then refuses that."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    for wanted in (most, _MOST_FILES_ON_MACOS):
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
            return


async def _listen(listeners: Sequence[Listener], server: ServerState) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGTERM, stop.set)
    for number in (signal.SIGINT, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:
            loop.add_signal_handler(number, stop.set)
    if not server.forks.wait_until_ready():
        raise FileError("the game", "", "cannot be loaded, for the reason above")
    async with contextlib.AsyncExitStack() as opened:
        lines: list[str] = []
        for listener in listeners:
            lines += await opened.enter_async_context(listener(server))
        print("\n".join(lines), flush=True)
        await stop.wait()
        server.closing = True
        if endings := [relay.ended for relay in server.relays]:
            for relay in server.relays:
                relay.hang_up(STOPPING)
            await asyncio.wait(endings, timeout=2 * PATIENCE)
            await asyncio.sleep(0.2)  # For the clients to read that, and to close their ends.

"""The SSH server, from its first start to SIGTERM."""

import asyncio
import contextlib
import os
import resource
import signal
import socket
from pathlib import Path

import asyncssh

from crawler.catalog.errors import FileError
from crawler.host.fork_client import ForkClient
from crawler.host.limits import Limits
from crawler.host.names import Names
from crawler.host.relay import PATIENCE, STOPPING
from crawler.host.server_state import ServerState, log
from crawler.host.ssh.connection import Connection
from crawler.host.ssh.keys import GuestList, host_key


def serve(host: str, port: int, keys: Path | None, folder: Path, limits: Limits, program: list[str]) -> None:
    """With no `keys`, any key is let in."""
    guests = GuestList(keys, log) if keys else None
    key = host_key(folder / "host_key")
    # Each player takes three descriptors.
    with contextlib.suppress(ValueError, OSError):
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with contextlib.closing(ForkClient(program, folder, limits)) as forks:
        asyncio.run(_listen(host, port, key, ServerState(limits, guests, Names(folder, limits.names), forks)))


async def _listen(host: str, port: int, key: asyncssh.SSHKey, server: ServerState) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGTERM, stop.set)
    for number in (signal.SIGINT, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:
            loop.add_signal_handler(number, stop.set)
    if not server.forks.wait_until_ready():
        raise FileError("the game", "", "cannot be loaded, for the reason above")
    try:
        listener = await asyncssh.listen(
            host,
            port,
            server_factory=lambda: Connection(server),
            server_host_keys=[key],
            server_version="Earshot",
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            password_auth=False,
            kbdint_auth=False,
            host_based_auth=False,
            gss_host=None,
            x509_trusted_certs=None,
            login_timeout=0,  # Ours says why, and lasts until a game has begun.
            window=64 * 1024,
        )
    except (OSError, UnicodeError) as error:
        raise FileError(f"{host} port {port}", "", f"cannot be listened on: {_cause(error)}") from None
    _announce(host, listener.get_port(), key, server)
    await stop.wait()
    listener.close()
    server.closing = True
    if endings := [relay.ended for relay in server.relays]:
        for relay in server.relays:
            relay.hang_up(STOPPING)
        await asyncio.wait(endings, timeout=2 * PATIENCE)
        await asyncio.sleep(0.2)  # For the clients to read that, and to close their ends.


def _cause(error: OSError | UnicodeError) -> str:
    if isinstance(error, socket.gaierror | UnicodeError):
        return "no such address"
    return os.strerror(error.errno) if error.errno else str(error)


def _announce(host: str, port: int, key: asyncssh.SSHKey, server: ServerState) -> None:
    shown = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
    guests = f"the keys in {server.guests.path}" if server.guests else "any key"
    print(f"Earshot is open to {guests}.")
    print(f"Its host key is {key.get_fingerprint()}.")
    print(f"Connect with: ssh -p {port} NAME@{shown}", flush=True)

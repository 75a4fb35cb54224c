"""Listening for SSH clients."""

import contextlib
from collections.abc import AsyncIterator

import asyncssh

from crawler.host.listening import cannot_listen, shown_host
from crawler.host.server_state import ServerState
from crawler.host.ssh.connection import Connection
from crawler.host.ssh.keys import GuestList


@contextlib.asynccontextmanager
async def listen_for_ssh(
    host: str, port: int, guests: GuestList | None, key: asyncssh.SSHKey, server: ServerState
) -> AsyncIterator[list[str]]:
    """With no `guests`, any key is let in."""
    try:
        listener = await asyncssh.listen(
            host,
            port,
            server_factory=lambda: Connection(server, guests),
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
        raise cannot_listen(host, port, error) from None
    with contextlib.closing(listener):
        yield [
            f"Earshot is open to {f'the keys in {guests.path}' if guests else 'any key'}.",
            f"Its host key is {key.get_fingerprint()}.",
            f"Connect with: ssh -p {listener.get_port()} NAME@{shown_host(host)}",
        ]

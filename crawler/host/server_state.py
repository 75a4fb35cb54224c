"""What all the connections to one server have in common."""

import sys
from collections import Counter
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address, ip_network

from crawler.catalog.errors import plain
from crawler.host.fork_client import ForkClient
from crawler.host.limits import PER_ADDRESS, Limits
from crawler.host.names import Names
from crawler.host.relay import Relay
from crawler.host.ssh.keys import GuestList

AT_THE_DOOR = 100
"""Connections beyond those of the players."""
TOLD = 20
"""Of the connections over a limit, so many at a time are told why. The rest are just closed."""


@dataclass
class ServerState:
    limits: Limits
    guests: GuestList | None
    """None lets any key in."""
    names: Names
    forks: ForkClient
    relays: set[Relay] = field(default_factory=set)
    closing: bool = False
    turning_away: int = 0
    _callers: Counter[str] = field(default_factory=Counter)

    def enter(self, address: str) -> str:
        """Count a connection until `leave`, or else say why not."""
        most = self.limits.per_address or PER_ADDRESS
        counted = self.limits.per_address or not ip_address(address).is_loopback
        if counted and self._callers[origin(address)] >= most:
            return f"Too many connections from your address: the limit is {most}."
        if self._callers.total() >= self.limits.players + AT_THE_DOOR:
            return "The server has too many connections. Try again later."
        self._callers[origin(address)] += 1
        return ""

    def leave(self, address: str) -> None:
        self._callers -= Counter([origin(address)])


def origin(address: str) -> str:
    """One IPv6 subscriber has a whole /64."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return address


def log(line: str) -> None:
    try:
        print(plain(line), file=sys.stderr, flush=True)
    except OSError:
        return  # The games go on, though the terminal that started the server has gone.

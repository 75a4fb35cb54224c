"""What all the connections to one server have in common."""

from collections import Counter
from dataclasses import dataclass, field
from ipaddress import ip_address

from crawler.host.fork_client import ForkClient
from crawler.host.limits import PER_ADDRESS, Limits
from crawler.host.listening import log, origin
from crawler.host.names import Names
from crawler.host.relay import Relay

AT_THE_DOOR = 100
"""Connections beyond those of the players."""
TOLD = 20
"""Of the connections over a limit, so many at a time are told why. The rest are just closed."""


@dataclass
class ServerState:
    limits: Limits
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

    def keep(self, relay: Relay, who: str) -> None:
        """Until its game ends. Both the beginning and the end are logged."""

        def note_end(_: object) -> None:
            words = relay.ended.result()[1]
            log(f"{who} has left: {words}" if words else f"{who} has left.")
            self.relays.discard(relay)

        log(f"{who} has come.")
        self.relays.add(relay)
        relay.ended.add_done_callback(note_end)

    def leave(self, address: str) -> None:
        self._callers -= Counter([origin(address)])

"""What a host allows, and how anything more is refused."""

from typing import NamedTuple

MAX_WIDTH, MAX_HEIGHT = 500, 200
PER_ADDRESS = 10
MAX_TYPED_AHEAD = 64 * 1024
"""Bytes that may wait for a game, before its client must wait."""
MAX_PLACE = 620
"""Characters. The longest is a slot's name of 50 letters, quoted at 12 each."""
TO_SAY_GOODBYE = 5
"""Seconds for a client to read the last words of its game."""
STOPPING = "The server is stopping."
PAGE_TERMINAL = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8", "NO_COLOR": ""}
"""The environment of a game that is shown on the web page."""


class Refusal(Exception):
    """Its text is for the player."""


class Limits(NamedTuple):
    players: int = 64
    names: int = 1000
    per_address: int | None = None
    """If the host sets none, loopback is not counted: a tunnel brings everyone from there."""
    login_seconds: int = 30
    idle_seconds: int = 1800
    disk_mib: int = 50


def span(seconds: int) -> str:
    number, unit = (seconds, "second") if seconds % 60 else (seconds // 60, "minute")
    return f"{number} {unit}" if number == 1 else f"{number} {unit}s"

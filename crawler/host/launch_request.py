"""All that a game is told of its player. Nothing else that a client sends gets any further."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from crawler.catalog.relics import GENTLEST, HARDEST
from crawler.host.limits import MAX_HEIGHT, MAX_WIDTH, Refusal

WISHES = ("text", "ascii", "daily")
"""The words that may stand where `ssh` takes a command."""
_ORDEALS = tuple(f"ordeal={step}" for step in range(GENTLEST, HARDEST + 1))

_TERM = re.compile(r"[A-Za-z0-9][A-Za-z0-9+._-]{0,39}")
_BEFORE_UTF8 = ("vt", "dumb", "ansi")


class LaunchRequest(NamedTuple):
    name: str
    wishes: list[str]
    environment: dict[str, str]


def launch_request(
    name: str, command: str, term: str | None, size: tuple[int, int], sent: Mapping[str, str]
) -> LaunchRequest:
    """A `term` of None means that the client has asked for no terminal."""
    words = " ".join(command.split()).replace("ordeal ", "ordeal=").split()
    wishes = sorted({word.removeprefix("--") for word in words})
    if not set(wishes) <= {*WISHES, *_ORDEALS}:
        known = f"{', '.join(WISHES)}, and ordeal with a number from {GENTLEST} to {HARDEST}"
        raise Refusal(f"This server runs the game and no commands. It knows the words: {known}.")
    if "text" not in wishes and term is None:
        raise Refusal("The game needs a terminal: use `ssh -t`. Or add the word `text` for plain lines.")
    if "text" not in wishes and (size[0] > MAX_WIDTH or size[1] > MAX_HEIGHT):
        most = f"{MAX_WIDTH}x{MAX_HEIGHT}"
        raise Refusal(f"Your terminal is {size[0]}x{size[1]}, and the limit is {most}. Make it smaller.")
    term = term if term and _TERM.fullmatch(term) else "xterm"
    environment = {"TERM": term, "LC_ALL": "C.UTF-8" if _speaks_utf8(term, sent) else "C"}
    if sent.get("NO_COLOR"):
        environment["NO_COLOR"] = "1"
    if sent.get("COLORTERM") in ("truecolor", "24bit"):
        environment["COLORTERM"] = "truecolor"
    return LaunchRequest(name, wishes, environment)


def _speaks_utf8(term: str, sent: Mapping[str, str]) -> bool:
    """Many clients send no locale, and nearly all of those speak UTF-8."""
    locale = sent.get("LC_ALL") or sent.get("LC_CTYPE") or sent.get("LANG")
    return "utf8" in locale.lower().replace("-", "") if locale else not term.startswith(_BEFORE_UTF8)

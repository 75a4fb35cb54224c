"""The `lessons` of a quest file, which coach the player through it."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, Literal

from msgspec import Meta

from crawler.catalog.cards import TomlTable
from crawler.catalog.errors import unknown
from crawler.geometry.squares import Square

Cue = Literal[
    "step", "listen", "open", "surprise", "ambush", "attack", "cast", "wound", "woken", "round", "quiet",
    "search", "find", "clue", "secret", "loot", "equip", "suspicion", "disarm", "sprung",
    "knock", "burst", "wait", "manoeuvre", "windup", "alarm",
]  # fmt: skip
Moment = Literal["march", "door", "trap", "fight", "placing", "coming", "windup"]

KEYS = (
    "arrows", "north", "south", "west", "east", "explore", "travel", "listen", "search", "pace", "loot",
    "pack", "cast", "attack", "weapon", "reload", "next", "previous", "done", "wait", "undo", "swap", "close",
    "look", "log", "bestiary", "descend", "leave", "confirm", "back", "quit", "help", "page-up", "page-down",
    "zoom-in", "zoom-out", "level",
    "manoeuvre",
)  # fmt: skip
"""What may stand in braces: an action, for whichever key the player has given it."""

_BRACES = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|[{}])")


class Lesson(TomlTable, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=24)]
    text: Annotated[str, Meta(min_length=1, max_length=240)]
    during: Moment = "march"
    at: Square | None = None
    """It begins only once a hero has come to this square's area, and on the march is shown only there."""
    when: Cue | None = None
    until: tuple[Cue, ...] = ()

    def __post_init__(self) -> None:
        for words, is_key in pieces(self.text):
            if is_key and words not in KEYS:
                raise ValueError(f"in its text: {unknown('action', words, KEYS)}")


def pieces(text: str) -> Iterator[tuple[str, bool]]:
    """The text in runs, each with whether it is the name of an action."""
    for index, piece in enumerate(_BRACES.split(text)):
        if piece in ("{", "}"):
            raise ValueError(f"its text has a lone {piece}; write {piece * 2} for a brace that is meant")
        if piece in ("{{", "}}"):
            yield piece[0], False
        elif piece:
            yield (piece[1:-1].strip().lower(), True) if index % 2 else (piece, False)


def spelt(text: str, name_of_key: Callable[[str], str]) -> str:
    return "".join(name_of_key(words) if is_key else words for words, is_key in pieces(text))

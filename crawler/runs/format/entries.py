"""What the records of a run file hold."""

import struct
from typing import Annotated, NamedTuple, get_args

import msgpack
from msgspec import Meta, Struct, field

from crawler.dungeon.quest import Setup
from crawler.model.commands import Command, March
from crawler.model.encoding import to_data
from crawler.model.events import Event
from crawler.model.events.secrets import Revealed
from crawler.model.events.turns import Checkpointed, Marched, Stepped
from crawler.runs.scores.leagues import ORDINARY, Terms

RULES_VERSION = 3
"""Raised whenever the same setup and commands would give other events."""

MAX_DICTIONARY = 32 * 1024


class Header(Struct, frozen=True, forbid_unknown_fields=True):
    setup: Setup
    began: Annotated[str, Meta(pattern=r"\A[0-9T:+-]{25}\Z")]
    """In UTC, as ISO 8601. Nothing in the rules reads it."""
    dictionary: Annotated[bytes, Meta(max_length=MAX_DICTIONARY)]
    """The preset dictionary with which every turn is deflated."""
    terms: Terms = ORDINARY
    player: str = ""
    token: str = ""
    """Random, so that no two runs have the same checksums."""
    card_fields: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Those that each deck's cards could have when it was written. Any other is taken from today's card."""


class Bookmark(NamedTuple):
    """What a turn record begins with, not deflated, so that a replay finds its place quickly."""

    round: int
    """The round once the turn is over."""
    fight: bool
    """A fight began in this turn."""


BOOKMARK = struct.Struct(">I?")


class TurnRecord(Struct, frozen=True, forbid_unknown_fields=True):
    """One turn record: a command and its events. The opening has no command, and nor has a `Restored`."""

    command: Command | None
    events: tuple[Event, ...]


def dictionary_for(setup: Setup) -> bytes:
    """The words that turns repeat, with the commonest last, where deflate finds them cheapest."""
    kinds = (*get_args(Event), *get_args(Command))
    names = [{kind.__struct_config__.tag: kind.__struct_encode_fields__} for kind in kinds]
    steps = [Stepped(f"{kind}-1", (0, 0), 1) for kind in setup.party]
    march = TurnRecord(March(f"{setup.party[0]}-1", "n"), (Checkpointed(), Marched(()), *steps, Revealed(())))
    return msgpack.packb([names, to_data(march)])[-MAX_DICTIONARY:]

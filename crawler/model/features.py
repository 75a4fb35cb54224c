"""What can be on a square besides its tile and figures. A square holds at most one of each type."""

from typing import Literal, Self

from msgspec import Struct

from crawler.board.grid import Passage
from crawler.catalog.cards import Item


class _Feature(Struct, frozen=True, omit_defaults=True, tag_field="type"):
    def as_seen(self) -> Self | None:
        """What a hero who looks at it learns."""
        return self

    def obstacle(self) -> Passage | None:
        """What it lets through, if it is in the way."""
        return None


class Furnishing(_Feature, frozen=True, tag="furniture"):
    kind: str
    tall: bool = False

    def obstacle(self) -> Passage:
        return Passage.SOLID if self.tall else Passage.LOW


class Lock(_Feature, frozen=True, tag="lock"):
    pass


class Swung(_Feature, frozen=True, tag="swung"):
    """The mark on a door that was opened in this round."""


class Overheard(_Feature, frozen=True, tag="overheard"):
    """The mark on a door at which the party has listened. Both fields are None if that failed."""

    occupied: bool | None = None
    dead_end: bool | None = None


class Stairs(_Feature, frozen=True, tag="stairs"):
    way: Literal["up", "down"]


class Pile(_Feature, frozen=True, tag="pile"):
    """Things on the floor. `body` names the hero who fell here."""

    items: tuple[Item, ...] = ()
    body: str = ""


Feature = Furnishing | Lock | Swung | Overheard | Stairs | Pile

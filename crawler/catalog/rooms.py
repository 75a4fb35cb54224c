"""The cards from which levels are dealt: rooms, corridors and their furniture."""

from collections.abc import Collection
from typing import Annotated, Literal, get_args

from msgspec import Meta

from crawler.catalog.cards import Card, Character, Colour, Count, Id, Prose, Share, TomlTable

FixtureKind = Literal["gong", "alarm", "shrine", "kegs", "banner", "ward"]
"""The rules that turn on a piece of furniture which a hero can work."""
RuleKind = Literal["sleepers", "sentries", "echo", "muffled", "chasm", "mire", "gloom", FixtureKind]

FIXTURES: tuple[FixtureKind, ...] = get_args(FixtureKind)
_PIECES = {
    "gong": "gong",
    "alarm": "clock",
    "shrine": "font",
    "kegs": "keg",
    "banner": "banner",
    "chasm": "chasm",
    "ward": "altar",
}
_AMOUNTS = {"alarm": 4, "shrine": 4, "kegs": 3, "banner": 6, "mire": 2, "gloom": 2}


class RoomRule(TomlTable, frozen=True):
    """A room's rule of its own. docs/authors/content.md says what `amount` and `piece` are to each kind."""

    kind: RuleKind
    amount: Annotated[int, Meta(ge=1, le=20)] | None = None
    piece: Id | None = None

    def __post_init__(self) -> None:
        if self.amount and self.kind not in _AMOUNTS:
            raise ValueError(f"the rule '{self.kind}' has no amount")
        if self.piece and self.kind not in _PIECES:
            raise ValueError(f"the rule '{self.kind}' has no piece")

    @property
    def number(self) -> int:
        """Its amount, or the usual one."""
        return self.amount or _AMOUNTS.get(self.kind, 0)

    @property
    def furniture(self) -> str | None:
        """Its piece, or the usual one."""
        return self.piece or _PIECES.get(self.kind)

    @property
    def needs_monsters(self) -> bool:
        return self.kind in ("sleepers", "sentries", "gong", "banner")

    def fault(self, furniture: Collection[str]) -> str | None:
        """Why it cannot be the rule of a room with these kinds of furniture."""
        if self.furniture and self.furniture not in furniture:
            return f"the rule '{self.kind}' needs the furniture '{self.furniture}' in its room"
        return None


class Furniture(Card, frozen=True):
    mark: Character
    """The letter that stands for it in a room card's map."""
    glyph: Character
    ascii: Character
    colour: Colour = "brown"
    tall: bool = False
    hides: Share = 0
    """The chance that one in a dealt level hides something of use; 0 if it cannot be searched."""
    harm: Count = 1
    """The Body that it costs a monster who is shoved into it."""


class Shape(Card, frozen=True):
    """A room card or a corridor card."""

    map: str
    text: Prose = ""
    role: Literal["entrance", "objective"] | None = None
    themes: tuple[Id, ...] = ()
    """Those in whose levels it is dealt; with none, in all."""
    rule: RoomRule | None = None
    foe: Id | None = None
    """The named foe whose own room it is. It is the objective's room where that foe is, and nowhere else."""
    archways: bool = False
    """Its exits have no doors in them."""
    joined: bool = False
    """Squares of one kind of furniture that touch are one piece."""

    @property
    def rows(self) -> list[str]:
        return self.map.strip("\n").split("\n")

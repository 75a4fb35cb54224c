"""The kinds of card. Each entry of a file in content/ is one of these; docs/content.md lists the fields."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Id = Annotated[str, Meta(pattern=r"\A[a-z0-9][a-z0-9-]{0,39}\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=200)]
Prose = Annotated[str, Meta(max_length=2000)]
Glyph = Annotated[str, Meta(min_length=1, max_length=1)]
Count = Annotated[int, Meta(ge=0, le=30)]
Bonus = Annotated[int, Meta(ge=-999, le=999)]
Body = Annotated[int, Meta(ge=1, le=9999)]
Speed = Annotated[int, Meta(ge=0, le=99)]
Colour = Literal["red", "orange", "yellow", "green", "cyan", "blue", "purple", "white", "grey", "brown"]


class Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Anything written in a content or quest file."""


class Card(Entry, frozen=True):
    id: Id
    name: Name


class Attack(Entry, frozen=True):
    name: Name
    dice: Annotated[int, Meta(ge=1, le=20)]
    force: Annotated[int, Meta(ge=1, le=4)] = 1
    range: Count = 0
    """0 for a melee attack."""
    uses: Count = 0
    """0 for no limit."""
    firearm: bool = False
    loud: bool = False
    ignores_armour: bool = False


class Item(Card, frozen=True):
    text: Prose = ""
    slot: Literal["melee", "ranged", "armour", "shield", "head", "back"] | None = None
    attacks: tuple[Attack, ...] = ()
    weight: Literal["light", "heavy"] | None = None
    buffer: Count = 0
    toughness: Count = 0
    movement: Bonus = 0
    stealth: Bonus = 0
    fragile: bool = False


class Creature(Card, frozen=True):
    glyph: Glyph
    body: Body
    toughness: Count
    colour: Colour = "white"
    text: Prose = ""
    level: Count = 1
    listen: Bonus = 0


class Hero(Creature, frozen=True):
    gear: tuple[Id, ...] = ()
    stealth: Bonus = 0
    knack: bool = False
    """A dwarf's way with locks and traps."""


class Monster(Creature, frozen=True):
    attacks: tuple[Attack, ...] = ()
    speed: Speed = 6
    fearless: bool = False
    difficult: Annotated[int, Meta(ge=0, le=99)] = 0
    named: bool = False


class Furniture(Card, frozen=True):
    mark: Glyph
    """The letter that stands for it in a room card's map."""
    glyph: Glyph
    ascii: Glyph
    colour: Colour = "brown"
    tall: bool = False


class Shape(Card, frozen=True):
    """A room card or a corridor card."""

    map: str
    text: Prose = ""
    role: Literal["entrance", "objective"] | None = None

    @property
    def rows(self) -> list[str]:
        return self.map.strip("\n").split("\n")


class Theme(Card, frozen=True):
    titles: Annotated[tuple[Name, ...], Meta(min_length=1)]
    foes: Annotated[tuple[Id, ...], Meta(min_length=1)]
    deck: Annotated[dict[str, Count], Meta(min_length=1)]
    """How many cards of each monster."""
    stone: Colour = "grey"

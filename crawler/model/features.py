"""What can be on a square besides its tile and figures. A square holds at most one of each type."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from crawler.catalog.cards import Item
from crawler.catalog.rooms import FixtureKind
from crawler.geometry.grid import Clearance
from crawler.geometry.squares import Square


class _Feature(Struct, frozen=True, omit_defaults=True, tag_field="type", forbid_unknown_fields=True):
    def as_seen(self) -> Self | None:
        """What a hero who looks at it learns."""
        return self

    def obstacle(self) -> Clearance | None:
        """What it lets through, if it is in the way."""
        return None


class _Hidden(_Feature, frozen=True):
    def as_seen(self) -> None:
        return None


FloorTrap = Literal["falling-block", "spear", "pit"]
ObjectTrap = Literal["crossbow", "poison", "blast"]
ClueKind = Literal["scratches", "statue", "draught", "map"]
Manner = Literal["sleepers", "sentries", "guard"]
"""How a room keeps watch, if it is not at ease."""


class Furnishing(_Feature, frozen=True, tag="furniture"):
    kind: str
    tall: bool = False
    search: Literal["open", "done"] | None = None
    """None if it cannot be searched."""
    squares: tuple[Square, ...] = ()
    """All those of a piece that has several. Each has this feature and any trap, and one has any stash."""

    def obstacle(self) -> Clearance:
        return Clearance.SOLID if self.tall else Clearance.LOW


class Fixture(_Feature, frozen=True, tag="fixture"):
    """The mark on furniture that its room's rule turns on."""

    kind: FixtureKind
    spent: bool = False
    due: int = 0
    """The round at whose end it sounds or bursts, once it has been set going."""
    by: str | None = None
    """The hero who lit it."""

    @property
    def is_ticking(self) -> bool:
        return self.kind == "alarm" and bool(self.due) and not self.spent


class Lock(_Feature, frozen=True, tag="lock"):
    key: str = ""
    """The item that opens it."""
    firm: bool = False
    """It cannot be picked or forced."""


class Arch(_Feature, frozen=True, tag="arch"):
    """The mark on an open door that is an archway, and so has nothing to shut."""


class Note(_Feature, frozen=True, tag="note"):
    """What a quest tells whoever comes to this square. Until then the party sees only that it is there."""

    text: str = ""
    read: bool = False

    def as_seen(self) -> Self:
        return self if self.read else replace(self, text="")


class Swung(_Feature, frozen=True, tag="swung"):
    """The mark on a door that was opened in this round."""


class Overheard(_Feature, frozen=True, tag="overheard"):
    """The mark on a door at which the party has listened. What it did not make out is None."""

    occupied: bool | None = None
    dead_end: bool | None = None
    manner: Manner | None = None
    count: int | None = None
    kinds: tuple[str, ...] | None = None
    ears: tuple[int, ...] | None = None
    """What each of them adds to its listen check."""
    clarity: int = 0
    """How many of the four things of rule 5.5 were made out."""
    on_edge: bool = False
    """They have heard a noise."""
    knocked: bool = False
    """They have been lured once, and will not be again."""
    pressed: bool = False
    """A hero has spent an action at it, which can be done once."""
    names: tuple[str | None, ...] = ()
    """One for each of `kinds`, if the quest has given any of them a name of its own."""


class Coming(_Feature, frozen=True, tag="coming"):
    """The mark on a door or a junction by which monsters are heard coming."""

    what: Literal["patrol", "woken", "scouts"]
    due: int
    """The round at whose end they are here."""


class Snare(_Feature, frozen=True, tag="snare"):
    body: int
    by: str


class Stairs(_Feature, frozen=True, tag="stairs"):
    way: Literal["up", "down", "out"]
    routes: tuple[str, ...] = ()
    """Those to choose from, on the way down."""


class Reliquary(_Feature, frozen=True, tag="reliquary"):
    """The party may claim one of these relics."""

    relics: tuple[str, ...]
    price: int = 0
    declined: bool = False
    """The party has turned them down, so exploring does not lead here again."""


class Pile(_Feature, frozen=True, tag="pile"):
    """Things on the floor. `body` names the hero who fell here."""

    items: tuple[Item, ...] = ()
    body: str = ""
    gold: int = 0


class Stash(_Hidden, frozen=True, tag="stash"):
    """What a search finds: in an object, or as a cache under a tile or in a wall."""

    items: tuple[Item, ...] = ()
    gold: int = 0


class Trap(_Hidden, frozen=True, tag="trap"):
    kind: FloorTrap | ObjectTrap


class Clue(_Hidden, frozen=True, tag="clue"):
    """It marks its patch once it is seen or, if it is a map, once its object is searched."""

    kind: ClueKind
    patch: tuple[Square, ...]


class Patch(_Feature, frozen=True, tag="patch"):
    """A square that a clue points at, and that has not been searched. `squares` is the whole patch."""

    squares: tuple[Square, ...]


class Hatch(_Feature, frozen=True, tag="hatch"):
    """A secret door in the floor. Its other end has one too."""

    to: Square
    found: bool = False
    used: bool = False

    def as_seen(self) -> Self | None:
        return replace(self, to=(0, 0)) if self.found else None


class Concealed(_Feature, frozen=True, tag="concealed"):
    """The mark on a secret door that has been found."""


class Swept(_Feature, frozen=True, tag="swept"):
    """The mark on a section of wall that has been searched."""


class Suspicious(_Feature, frozen=True, tag="suspicious"):
    pass


class Pit(_Feature, frozen=True, tag="pit"):
    pass


class Wedge(_Feature, frozen=True, tag="wedge"):
    holds: int
    """For so many more rounds of battering."""
    battered: int = 0
    """The round in which it last was."""


class Ceiling(_Feature, frozen=True, tag="ceiling"):
    """The mark on a door that takes a climb."""

    climb: int


class BlindDoor(_Feature, frozen=True, tag="blind_door"):
    """A door of a turned room that has only rock behind it."""

    secret: bool = False

    def as_seen(self) -> Self | None:
        return None if self.secret else self


class Winch(_Feature, frozen=True, tag="winch"):
    turns: int
    """Quarter turns from how its room was dealt."""
    home: tuple[Square, ...] = ()
    """Where the room's doors were dealt."""

    def as_seen(self) -> Self:
        return replace(self, home=())


class Fountain(_Feature, frozen=True, tag="fountain"):
    pass


class Magma(_Feature, frozen=True, tag="magma"):
    """A `crack` glows on the dungeon's next turn, and a `glow` is `molten` on the one after."""

    stage: Literal["crack", "glow", "molten"]
    by: str | None = None
    """The hero whose search let it out."""

    def obstacle(self) -> Clearance | None:
        return Clearance.LOW if self.stage == "molten" else None


class Hush(_Feature, frozen=True, tag="hush"):
    """No noise is made within this distance of the square, until that round begins."""

    radius: int
    until: int


class Trail(_Feature, frozen=True, tag="trail"):
    name: str
    until: int


Feature = (
    Furnishing | Lock | Swung | Overheard | Stairs | Pile | Stash | Trap | Clue | Patch | Hatch | Concealed
    | Swept | Suspicious | Pit | Wedge | Ceiling | BlindDoor | Winch | Fountain | Magma | Hush | Trail
    | Fixture | Coming | Snare | Reliquary | Arch | Note
)  # fmt: skip

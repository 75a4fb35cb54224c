"""A level as it was dealt or written, before anyone sets foot in it."""

from msgspec import Struct

from crawler.catalog.rooms import RoomRule
from crawler.catalog.traits import QuestTrigger
from crawler.geometry.areas import Area
from crawler.geometry.squares import Square
from crawler.model.features import Arch, Feature, Furnishing, Stash
from crawler.model.ground import F

ARCHWAY = ":"
"""Its glyph in a quest's map. On a board it is an open door with an `Arch`."""


class Spawn(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A figure that a quest calls for by kind, with any numbers that override its card."""

    kind: str
    at: Square
    body: int | None = None
    speed: int | None = None
    listen: int | None = None
    name: str | None = None
    foe: bool = False
    items: tuple[str, ...] = ()
    """In its pack, besides what its card gives it."""
    stays: bool = False
    """It is found on its square, and not placed by the rules."""
    fearless: bool = False


class Marker(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A face-down encounter marker."""

    area: int
    at: Square
    monsters: tuple[Spawn, ...] = ()
    """Those that are there whatever is drawn."""
    draws: int | None = None
    """How many cards more or fewer than the party's size asks for; None to draw none at all."""

    @property
    def is_bare(self) -> bool:
        """It has no monsters of its own, and only marks where an escaped one hides."""
        return not self.monsters and self.draws is None


class Label(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the party is told on exploring an area."""

    area: int
    name: str
    text: str
    rule: RoomRule | None = None


class Level(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    rows: tuple[str, ...]
    areas: tuple[Area, ...]
    start: Square
    explored: tuple[int, ...]
    goal: Square | None = None
    """Where the objective, or the stairs down, lies."""
    features: tuple[tuple[Square, Feature], ...] = ()
    markers: tuple[Marker, ...] = ()
    standing: tuple[Spawn, ...] = ()
    """Monsters in explored areas, which are on the board from the start."""
    labels: tuple[Label, ...] = ()
    deck: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    triggers: tuple[QuestTrigger, ...] = ()

    @property
    def rules(self) -> dict[Square, RoomRule]:
        """The squares of the rooms that have a rule of their own."""
        return {
            sq: label.rule for label in self.labels if label.rule for sq in self.areas[label.area].squares
        }

    @property
    def monsters(self) -> list[Spawn]:
        """All that are written, and not drawn from the deck."""
        return [*self.standing, *(monster for marker in self.markers for monster in marker.monsters)]

    @property
    def drawing(self) -> list[str]:
        """The rows, as a quest file has them."""
        arches = self.every(Arch)
        return [
            "".join(ARCHWAY if (x, y) in arches else glyph for x, glyph in enumerate(row))
            for y, row in enumerate(self.rows)
        ]

    @property
    def caches(self) -> dict[Square, Stash]:
        """The treasure that lies under a tile or in a wall, and not in an object."""
        furniture = self.every(Furnishing)
        return {at: stash for at, stash in self.every(Stash).items() if at not in furniture}

    def every(self, kind: type[F]) -> dict[Square, F]:
        return {at: feature for at, feature in self.features if isinstance(feature, kind)}

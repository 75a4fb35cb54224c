"""The keys of a quest file. docs/quests.md describes them."""

from typing import Annotated, Any, TypeVar

from msgspec import Meta, field

from crawler.catalog.cards import Body, Bonus, Gold, Name, Prose, Speed, TomlTable
from crawler.catalog.rooms import RoomRule
from crawler.dungeon.quest_file.lessons import Lesson
from crawler.geometry.squares import Square
from crawler.model.features import ClueKind, FloorTrap, ObjectTrap

FORMAT = 1
MAX_MONSTERS = 500

T = TypeVar("T")
Several = Annotated[tuple[T, ...], Meta(max_length=5000)]
Items = Annotated[tuple[str, ...], Meta(max_length=50)]


class FigureSpec(TomlTable, frozen=True):
    kind: str
    at: Square
    name: Name | None = None
    body: Body | None = None
    speed: Speed | None = None
    listen: Bonus | None = None
    items: Items = ()


class LootSpec(TomlTable, frozen=True, kw_only=True):
    at: Square
    items: Items = ()
    gold: Gold = 0


class FurnitureSpec(LootSpec, frozen=True):
    kind: str
    search: bool | None = None


class TrapSpec(TomlTable, frozen=True):
    kind: FloorTrap | ObjectTrap
    at: Square


class HatchSpec(TomlTable, frozen=True):
    at: Square
    to: Square


class ClueSpec(TomlTable, frozen=True):
    at: Square
    patch: Annotated[tuple[Square, ...], Meta(min_length=1, max_length=25)]
    kind: ClueKind = "scratches"


class RoomSpec(TomlTable, frozen=True):
    at: Square
    name: Name
    text: Prose = ""
    rule: RoomRule | None = None


class ObjectiveSpec(TomlTable, frozen=True):
    slay: str | None = None
    steal: str | None = None
    rescue: str | None = None
    escape: Square | None = None
    at: Square | None = None
    name: Name | None = None

    def __post_init__(self) -> None:
        if sum(bool(aim) for aim in (self.slay, self.steal, self.rescue, self.escape)) != 1:
            raise ValueError("give exactly one of slay, steal, rescue and escape")
        if self.rescue and not self.at:
            raise ValueError("'at' is missing; it says where the captive is chained")
        if (self.at and not (self.steal or self.rescue)) or (self.name and not self.at):
            raise ValueError("'at' goes with steal and rescue, and 'name' with 'at'")


class QuestFile(TomlTable, frozen=True):
    format: int
    start: Square
    map: str
    name: Name = "A quest"
    text: Prose = ""
    theme: str = "crypt"
    level: Annotated[int, Meta(ge=0, le=99)] = 1
    objective: ObjectiveSpec | None = None
    explored: Several[Square] = ()
    heroes: Several[FigureSpec] = ()
    hirelings: Several[FigureSpec] = ()
    monsters: Annotated[tuple[FigureSpec, ...], Meta(max_length=MAX_MONSTERS)] = ()
    encounters: Several[Square] = ()
    deck: Several[str] = ()
    furniture: Several[FurnitureSpec] = ()
    piles: Several[LootSpec] = ()
    locked: Several[Square] = ()
    wedged: Several[Square] = ()
    pits: Several[Square] = ()
    traps: Several[TrapSpec] = ()
    caches: Several[LootSpec] = ()
    hatches: Several[HatchSpec] = ()
    clues: Several[ClueSpec] = ()
    rooms: Several[RoomSpec] = ()
    lessons: Several[Lesson] = ()
    cards: dict[str, dict[str, Any]] = field(default_factory=dict)

"""The keys of a quest file. docs/authors/quests.md describes them."""

from typing import Annotated, Any, TypeVar, get_args

from msgspec import Meta, field

from crawler.catalog.cards import Body, Bonus, Gold, LongProse, Name, Number, Prose, Speed, TomlTable
from crawler.catalog.rooms import RoomRule
from crawler.catalog.traits import QuestTrigger
from crawler.dungeon.quest import Reward
from crawler.dungeon.quest_file.lessons import Lesson
from crawler.geometry.squares import Square
from crawler.model.features import ClueKind, FloorTrap, ObjectTrap

FORMAT = 1
MAX_MONSTERS, MAX_TRIGGERS, MAX_LEVELS = 500, 200, 9

T = TypeVar("T")
Several = Annotated[tuple[T, ...], Meta(max_length=5000)]
Side = Annotated[int, Meta(ge=1, le=16)]

# These are any text to the types, so that a wrong one gets a hint that fits its place. The schema is exact.
TrapKind = Annotated[str, Meta(extra_json_schema={"enum": [*get_args(FloorTrap), *get_args(ObjectTrap)]})]
MonsterId = Annotated[str, Meta(extra_json_schema={"deck": "monsters"})]
HeroId = Annotated[str, Meta(extra_json_schema={"deck": "heroes"})]
HirelingId = Annotated[str, Meta(extra_json_schema={"deck": "hirelings"})]
FurnitureId = Annotated[str, Meta(extra_json_schema={"deck": "furniture"})]
ThemeId = Annotated[str, Meta(extra_json_schema={"deck": "themes"})]
ItemId = Annotated[str, Meta(extra_json_schema={"deck": "items"})]
Items = Annotated[tuple[ItemId, ...], Meta(max_length=50)]


class FigureSpec(TomlTable, frozen=True):
    kind: str
    at: Square
    name: Name | None = None
    body: Body | None = None
    speed: Speed | None = None
    listen: Bonus | None = None
    items: Items = ()


class HeroSpec(FigureSpec, frozen=True):
    kind: HeroId


class HirelingSpec(FigureSpec, frozen=True):
    kind: HirelingId


class MonsterSpec(FigureSpec, frozen=True):
    kind: MonsterId
    stays: bool | None = None


class LootSpec(TomlTable, frozen=True, kw_only=True):
    at: Square
    items: Items = ()
    gold: Gold = 0


class FurnitureSpec(LootSpec, frozen=True):
    kind: FurnitureId
    search: bool | None = None
    size: tuple[Side, Side] = (1, 1)
    text: LongProse = ""


class LockSpec(TomlTable, frozen=True):
    at: Square
    key: ItemId | None = None
    pick: bool | None = None


class TrapSpec(TomlTable, frozen=True):
    kind: TrapKind
    at: Square


class HatchSpec(TomlTable, frozen=True):
    at: Square
    to: Square
    secret: bool = True


class NoteSpec(TomlTable, frozen=True):
    at: Square
    text: Annotated[str, Meta(min_length=1, max_length=10_000)]


class ClueSpec(TomlTable, frozen=True):
    at: Square
    patch: Annotated[tuple[Square, ...], Meta(min_length=1, max_length=25)]
    kind: ClueKind = "scratches"


class RoomSpec(TomlTable, frozen=True):
    at: Square
    name: Name
    text: Prose = ""
    rule: RoomRule | None = None


class WanderingSpec(TomlTable, frozen=True):
    kind: MonsterId
    count: Number = (0, 6, 1)
    text: Prose = ""


class ObjectiveSpec(TomlTable, frozen=True):
    slay: MonsterId | None = None
    steal: ItemId | None = None
    rescue: ItemId | None = None
    escape: Square | None = None
    task: Name | None = None
    at: Square | None = None
    name: Name | None = None

    def __post_init__(self) -> None:
        if sum(bool(aim) for aim in (self.slay, self.steal, self.rescue, self.escape, self.task)) != 1:
            raise ValueError("give exactly one of slay, steal, rescue, escape and task")
        if self.rescue and not self.at:
            raise ValueError("'at' is missing; it says where the captive is chained")
        if (self.at and not (self.steal or self.rescue)) or (self.name and not self.at):
            raise ValueError("'at' goes with steal and rescue, and 'name' with 'at'")


class LevelSpec(TomlTable, frozen=True, kw_only=True):
    """One level of a quest."""

    start: Square
    map: str
    stairs: Square | None = None
    explored: Several[Square] = ()
    monsters: Annotated[tuple[MonsterSpec, ...], Meta(max_length=MAX_MONSTERS)] = ()
    encounters: Several[Square] = ()
    deck: Several[MonsterId] = ()
    furniture: Several[FurnitureSpec] = ()
    piles: Several[LootSpec] = ()
    locked: Several[Square | LockSpec] = ()
    wedged: Several[Square] = ()
    pits: Several[Square] = ()
    traps: Several[TrapSpec] = ()
    caches: Several[LootSpec] = ()
    hatches: Several[HatchSpec] = ()
    clues: Several[ClueSpec] = ()
    rooms: Several[RoomSpec] = ()
    notes: Several[NoteSpec] = ()
    triggers: Annotated[tuple[QuestTrigger, ...], Meta(max_length=MAX_TRIGGERS)] = ()


class QuestFile(LevelSpec, frozen=True, kw_only=True):
    """A quest for Earshot. The keys of its first level stand among its own."""

    format: int
    name: Name = "A quest"
    text: LongProse = ""
    theme: ThemeId = "crypt"
    level: Annotated[int, Meta(ge=0, le=99)] = 1
    objective: ObjectiveSpec | None = None
    reward: Gold | Reward | None = None
    wandering: MonsterId | WanderingSpec | None = None
    stays: bool = False
    heroes: Several[HeroSpec] = ()
    hirelings: Several[HirelingSpec] = ()
    lessons: Several[Lesson] = ()
    levels: Annotated[tuple[LevelSpec, ...], Meta(max_length=MAX_LEVELS - 1)] = ()
    rules: dict[str, Any] = field(default_factory=dict)
    cards: dict[str, dict[str, Any]] = field(default_factory=dict)

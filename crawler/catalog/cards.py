"""The kinds of card: one for each entry of a file in content/. docs/authors/content.md lists the fields."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Id = Annotated[str, Meta(pattern=r"\A[a-z0-9][a-z0-9-]{0,39}\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=200)]
Prose = Annotated[str, Meta(max_length=2000)]
Character = Annotated[str, Meta(min_length=1, max_length=1)]
Count = Annotated[int, Meta(ge=0, le=30)]
Bonus = Annotated[int, Meta(ge=-999, le=999)]
Body = Annotated[int, Meta(ge=1, le=9999)]
Speed = Annotated[int, Meta(ge=0, le=99)]
Colour = Literal["red", "orange", "yellow", "green", "cyan", "blue", "purple", "white", "grey", "brown"]
Affliction = Literal["prone", "held", "asleep"]
Share = Annotated[float, Meta(ge=0, le=1)]
LongProse = Annotated[str, Meta(max_length=10_000)]
Gold = Annotated[int, Meta(ge=0, le=1_000_000)]

Number = tuple[Count, Annotated[int, Meta(ge=1, le=20)], Count]
"""So many dice of so many sides, plus so many. A file may write it as 2, "1d3+1" or "2-4"."""

MAX_GROUP = 40


class TomlTable(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Anything written in a content or quest file."""


class Card(TomlTable, frozen=True):
    id: Id
    name: Name


class Attack(TomlTable, frozen=True):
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
    harms: Literal["body", "mind", "nothing"] = "body"
    inflicts: Affliction | None = None
    """On a target whom any skull gets through to."""
    by_mind: bool = False
    """It is resisted with Mind instead of armour and toughness."""
    brands: Id | None = None
    """On a target whom any skull gets through to, until the fight ends."""
    quiet: bool = False
    """A melee attack that makes no noise."""

    def __post_init__(self) -> None:
        if self.firearm and not self.range:
            raise ValueError("a firearm needs a range")
        if self.quiet and (self.loud or self.firearm):
            raise ValueError("an attack cannot be both quiet and loud")


class Boon(TomlTable, frozen=True):
    """What a spell or a potion adds, until a fight ends."""

    toughness: Count = 0
    dice: Count = 0
    movement: Count = 0
    traits: tuple[Id, ...] = ()
    brand: Id | None = None


class Power(TomlTable, frozen=True):
    """What a spell or a used item does."""

    effect: Literal[
        "attack", "heal", "revive", "boon", "silence", "din", "scry", "detect", "unlock", "dread", "blink",
        "spur", "swap", "teach",
    ]  # fmt: skip
    target: Literal["self", "friend", "monster", "square"] = "self"
    range: Count = 1
    radius: Count = 0
    amount: Count = 0
    attack: Attack | None = None
    boon: Boon = Boon()
    trait: Id | None = None
    """What it teaches, for the rest of the quest."""
    loud: bool = False
    free: bool = False
    """It takes no action, as a potion."""

    def __post_init__(self) -> None:
        needs = _TARGETS[self.effect]
        if self.target not in needs:
            raise ValueError(f"the target of '{self.effect}' is {' or '.join(needs)}")
        if self.effect in ("attack", "dread") and not self.attack:
            raise ValueError(f"'{self.effect}' needs an attack, to give its dice")
        if self.effect == "teach" and not self.trait:
            raise ValueError("'teach' needs a trait")


_TARGETS = {
    "attack": ("monster",),
    "dread": ("monster",),
    **dict.fromkeys(("heal", "revive", "boon", "teach"), ("self", "friend")),
    **dict.fromkeys(("spur", "swap"), ("friend",)),
    **dict.fromkeys(("silence", "scry", "detect"), ("self",)),
    **dict.fromkeys(("din", "unlock", "blink"), ("square",)),
}


class Item(Card, frozen=True):
    text: Prose = ""
    slot: Literal["melee", "ranged", "armour", "shield", "head", "back", "mount", "barding"] | None = None
    attacks: tuple[Attack, ...] = ()
    weight: Literal["light", "heavy"] | None = None
    buffer: Count = 0
    toughness: Count = 0
    movement: Bonus = 0
    stealth: Bonus = 0
    fragile: bool = False
    listen: Bonus = 0
    power: Power | None = None
    """Using it uses it up."""
    common: Count = 0
    """How many of it are in the deck from which dealt levels hide things."""
    prize: bool = False
    """It is a quest's objective, and its `movement` burdens whoever carries it."""
    price: Gold = 0
    """0 if no shop deals in it."""
    stocked: bool = True
    """If not, shops buy it, but sell it only where it is among the town's own wares."""
    traits: tuple[Id, ...] = ()
    """For whoever wears or wields it."""
    key: bool = False
    """A quest's locks can name it. It is never stolen or run off with, and does not outlast the quest."""

    @property
    def belongs_to_the_quest(self) -> bool:
        """It is never lost to a thief or a falling block, and is handed in afterwards."""
        return self.prize or self.key

    @property
    def is_stabled(self) -> bool:
        """It counts only out of doors, and is never in a pack."""
        return self.slot in ("mount", "barding")

    @property
    def shop(self) -> Literal["smith", "apothecary", "stable"]:
        return "stable" if self.is_stabled else "apothecary" if self.power and not self.slot else "smith"


class Creature(Card, frozen=True):
    glyph: Character
    body: Body
    toughness: Count
    colour: Colour = "white"
    text: Prose = ""
    level: Count = 1
    listen: Bonus = 0
    mind: Count = 2
    """0 for the mindless, whom nothing that works on the mind can touch."""


class Hero(Creature, frozen=True):
    gear: tuple[Id, ...] = ()
    spells: tuple[Id, ...] = ()
    stealth: Bonus = 0
    knack: bool = False
    """A dwarf's way with locks and traps."""
    charisma: Count = 0
    marshal: bool = False
    """Hirelings under this hero's command have the commander effect."""
    manoeuvres: Annotated[tuple[Id, ...], Meta(max_length=2)] = ("shove", "guard")
    retinue: tuple[Id, ...] = ()
    """Hirelings who come along, unless a quest file fixes the party."""
    traits: tuple[Id, ...] = ()


class WindUp(TomlTable, frozen=True):
    """A heavy move. It marks squares a round ahead, and lands on whoever is there."""

    shape: Literal["arc", "ring", "line", "cross", "blast"]
    attack: Attack
    """Its `range` is the length of a line, the radius of a ring, or how far a cross or a blast is thrown."""
    fatal: bool = False
    """It is the end of the monster too."""


class Monster(Creature, frozen=True):
    attacks: tuple[Attack, ...] = ()
    speed: Speed = 6
    fearless: bool = False
    difficult: Annotated[int, Meta(ge=0, le=99)] = 0
    named: bool = False
    leaves: Id | None = None
    """The monster that stands in its place when it is slain, as a rider does."""
    traits: tuple[Id, ...] = ()
    brood: Id | None = None
    """The monster that it buds, broods or ripens into."""
    windup: WindUp | None = None


class Result(TomlTable, frozen=True):
    """One entry of a search table."""

    effect: Literal[
        "gold", "warband", "turn", "statue", "fountain", "nothing", "ceiling", "wanderers",
        "pit", "crossbow", "poison", "magma", "boulder", "blast",
    ]  # fmt: skip
    text: Prose
    gold: Gold = 0
    monster: Id | None = None
    count: Number = (0, 6, 1)

    def __post_init__(self) -> None:
        if self.effect in ("warband", "statue", "wanderers") and not self.monster:
            raise ValueError(f"'{self.effect}' needs a monster")
        dice, sides, plus = self.count
        if not 0 < dice * sides + plus <= MAX_GROUP:
            raise ValueError(f"the count must bring 1 to {MAX_GROUP} monsters")


Six = Annotated[tuple[Result, ...], Meta(min_length=6, max_length=6)]


class Tables(Card, frozen=True):
    treasure: Six
    events: Six
    wandering: Six
    traps: Six

    def result(self, table: int, entry: int) -> Result:
        """By the faces of the two dice."""
        return (self.treasure, self.events, self.wandering, self.traps)[table - 1][entry - 1]


class Theme(Card, frozen=True):
    titles: Annotated[tuple[Name, ...], Meta(min_length=1)]
    foes: Annotated[tuple[Id, ...], Meta(min_length=1)]
    deck: Annotated[dict[str, Count], Meta(min_length=1)]
    """How many cards of each monster."""
    stone: Colour = "grey"
    wall: Character = "█"
    """Drawn twice for each square of rock."""
    wall_ascii: Character = "#"
    floor: Character = "·"
    floor_ascii: Character = "."
    tables: Id = "standard"
    prizes: tuple[Id, ...] = ()
    """Items to steal."""
    captives: tuple[Id, ...] = ()
    """Items too, since they must be carried."""

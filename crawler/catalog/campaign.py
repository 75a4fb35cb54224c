"""The kinds of card that a campaign adds: its story, towns, roads, hirelings and talents."""

from typing import Annotated, Literal

from msgspec import Meta, field

from crawler.catalog.cards import Bonus, Card, Count, Gold, Hero, Id, LongProse, Name, Prose, TomlTable

DEFAULT_STORY = "the-ninth-bell"
HIGHEST_LEVEL = 30

Service = Literal["smith", "apothecary", "stable", "temple", "tavern"]
LevelNumber = Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)]


class Passage(TomlTable, frozen=True):
    """A piece of the story."""

    text: Prose
    name: Prose = ""


class Hireling(Hero, frozen=True):
    manoeuvres: Annotated[tuple[Id, ...], Meta(max_length=2)] = ()
    wage: Gold = 0
    """Paid on hiring, and after each quest."""


class Talent(Card, frozen=True):
    """What a hero may choose on gaining a level. Its numbers add to the card's."""

    text: Prose = ""
    heroes: tuple[Id, ...] = ()
    """Who may learn it; nobody named means anybody."""
    level: LevelNumber = 2
    body: Count = 0
    mind: Count = 0
    toughness: Count = 0
    speed: Count = 0
    listen: Bonus = 0
    stealth: Bonus = 0
    charisma: Count = 0
    might: Count = 0
    """Dice for each melee attack."""
    aim: Count = 0
    """Dice for each shot."""
    knack: bool = False
    traits: tuple[Id, ...] = ()
    spells: tuple[Id, ...] = ()


class Town(Card, frozen=True):
    services: tuple[Service, ...]
    text: Prose = ""
    wares: dict[str, Count] = field(default_factory=dict)
    """How many of each item its shops always have, besides what is dealt."""


class Field(Card, frozen=True):
    """An outdoor map."""

    map: str
    text: Prose = ""

    @property
    def rows(self) -> list[str]:
        return self.map.strip("\n").split("\n")


class Hazard(Card, frozen=True):
    text: Prose
    effect: Literal["fight", "rob", "spoil", "lame", "forewarn", "desert", "gift"]
    after: Passage
    """Told once it has happened, or the fight is won."""
    level: LevelNumber = 1
    """That of the easiest quest on whose road it lies."""
    toll: Gold = 0
    """What buys it off, or buys a gift, for each level of the quest; 0 if nothing does."""
    dodge: Count = 0
    """The best listener avoids it with this on a d20; 0 if nobody can."""
    field: Id | None = None
    monsters: tuple[Id, ...] = ()
    """They come in this order, over again, until there are enough."""
    gold: Gold = 0
    """For each level of the quest: the spoils of a fight, or a gift, or what is robbed."""
    item: Id | None = None

    def __post_init__(self) -> None:
        if self.effect == "fight" and not (self.field and self.monsters):
            raise ValueError("a fight needs a field and monsters")

    @property
    def is_for_sale(self) -> bool:
        """A gift with a toll goes only to a party that pays."""
        return self.effect == "gift" and self.toll > 0


class QuestOffer(TomlTable, frozen=True):
    """A quest of a story. Its levels are dealt, unless it names a file."""

    name: Name = ""
    text: LongProse = ""
    theme: Id = ""
    foe: Id = ""
    town: Id = ""
    """Where the party goes afterwards. Without one, back to the town from which it set out."""
    after: Passage = Passage("The work is done, and the party turns for home.")
    aim: Literal["slay", "steal", "rescue", "escape"] = "slay"
    prize: Id | None = None
    level: LevelNumber = 1
    depth: Annotated[int, Meta(ge=1, le=9)] = 1
    gold: Gold = 0
    item: Id | None = None
    file: Prose = ""
    """A quest file in the `quests` of a content folder. It gives whatever else the story leaves out."""

    def __post_init__(self) -> None:
        for key in () if self.file else ("name", "theme", "foe"):
            if not getattr(self, key):
                raise ValueError(f"'{key}' is missing; or name a quest's 'file'")
        if (self.aim in ("steal", "rescue")) != bool(self.prize):
            raise ValueError("a prize goes with steal and rescue, and with nothing else")


class Chapter(TomlTable, frozen=True, kw_only=True):
    name: Name = ""
    text: Prose = ""
    quests: Annotated[tuple[QuestOffer, ...], Meta(min_length=1, max_length=3)]


class Story(Card, frozen=True, kw_only=True, omit_defaults=False):
    text: Prose = ""
    town: Id = "market-hollow"
    chapters: Annotated[tuple[Chapter, ...], Meta(min_length=1, max_length=20)]
    setback: Passage = Passage("The party turns back, and the work is left undone.")
    """Told when the party turns back from a quest."""
    won: Passage = Passage("The last quest is done, and there is nothing left but to tell of it.", "Home")
    lost: Passage = Passage("For a while somebody leaves a lamp in the window.", "Nobody came back")
    late: Passage = Passage("Too much was left undone, and nobody will send for you again.", "Too late")
    """The ending after too many setbacks, or one in the last chapter."""
    retired: Passage = Passage("You hang up your swords, and somebody else goes down.", "A quiet life")
    alms: Id = "cudgel"
    """The weapon that a temple gives to the raised."""

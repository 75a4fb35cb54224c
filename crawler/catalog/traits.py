"""A trait is a rule that a card brings, written as abilities. docs/authors/content.md explains each word."""

from typing import Annotated, Literal

from msgspec import Meta, field

from crawler.catalog.cards import Affliction, Bonus, Boon, Card, Count, Id, LongProse, Prose, TomlTable

Modifying = Literal["attacking", "attacked", "friend-attacking", "friend-attacked"]
Reacting = Literal[
    "approached", "hits", "is-hit", "is-missed", "wounded", "dies", "sees-death", "round-ends",
    "kills", "catches", "routs", "manoeuvres", "waits", "fight-begins", "alarm-steps",
]  # fmt: skip
Happening = Literal["entered", "searched", "slain", "heard"]
"""What sets off a quest's own triggers."""
Trigger = Literal["always", "used", Modifying, Reacting, Happening]

OfHolder = Literal["bloodied", "unscathed", "carrying", "composed", "warded", "waiting"]
OfWeapon = Literal["melee", "shot"]
OfBout = Literal[
    "charge",
    "target-alone",
    "target-unhurt",
    "target-mighty",
    "target-mindless",
    "target-flanked",
    "target-unaware",
    "target-helpless",
    "target-routed",
]
Condition = Literal[OfHolder, OfWeapon, OfBout, "still", "seen", "audible", "engaged", "alarmed", "unalarmed"]

Switch = Literal[
    "steadfast",
    "unbowed",
    "slippery",
    "cleave",
    "taunt",
    "bully",
    "blind",
    "stifle",
    "never-rally",
    "overlooked",
    "eager",
    "tireless",
    "domino",
]
"""Each turns a rule on or off for as long as the trait is held."""
Guard = Literal["toughness", "cap", "no-save"]
Reaction = Literal[
    "hurt", "heal", "daze", "afflict", "brand", "boon", "grant", "push", "pull", "flit", "steal", "reload",
    "free-blow", "rout", "die", "noise", "call", "spawn", "become",
    "shove", "haul", "trade", "stance", "guard", "spur", "interrupt", "snare", "hush",
    "again", "frighten", "calm", "alarm", "recall", "gold",
]  # fmt: skip
QuestEffect = Literal["say", "open", "wake", "give", "win"]
Whom = Literal["self", "other", "enemies", "friends", "everybody", "nearest-enemy", "hurt-friend"]

IN_SIGHT = 30
"""The greatest `range`, which is beyond anybody's sight."""


class Effect(TomlTable, frozen=True):
    effect: Literal[Switch, "dice", Guard, Reaction, QuestEffect]
    amount: Bonus = 1
    whom: Whom = "self"
    range: Count = 1
    per: Literal["friend-beside-target", "alarm-step"] | None = None
    most: Count = 0
    lethal: bool = True
    cause: Prose = ""
    inflicts: Affliction | None = None
    trait: Id | None = None
    boon: Boon = Boon()
    text: LongProse = ""
    at: tuple[int, int] | None = None
    item: Id | None = None


class Ability(TomlTable, frozen=True):
    """When this happens, and these conditions hold, do these things, so many times a quest."""

    when: Trigger
    do: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=8)]
    conditions: Annotated[tuple[Condition, ...], Meta(max_length=8)] = field(default=(), name="if")
    range: Count = 1
    """How near the friend's bout, the death, or what a manoeuvre is aimed at must be."""
    aim: Literal["self", "friend", "monster", "square"] = "self"
    loud: bool = False
    limit: Count = 0
    after: Id | None = None
    """The manoeuvre that it follows, if not any."""
    shared: bool = False
    """Of those in the party who have it, only the first one's works."""
    says: Prose = ""
    warning: Prose = ""
    """The first time it only says this, and it works a round later."""
    about_to: Prose = ""
    flag: Annotated[str, Meta(max_length=6)] = ""


class QuestTrigger(Ability, frozen=True):
    """An ability of the dungeon itself. Whoever sets it off stands as its holder."""

    when: Happening
    do: Annotated[tuple[Effect, ...], Meta(max_length=8)] = ()
    limit: Count = 1
    at: tuple[int, int] | None = None
    area: tuple[int, int] | None = None
    """Any square of a room or a corridor."""
    who: str = ""
    """A monster's name or kind."""
    needs: Id | None = None
    """An item that the party must have."""

    @property
    def wins(self) -> bool:
        return any(effect.effect == "win" for effect in self.do)


class Worth(TomlTable, frozen=True):
    """To a hero, in dice: for choosing who should wear a thing."""

    melee: Annotated[float, Meta(ge=-99, le=99)] = 0
    shooting: Annotated[float, Meta(ge=-99, le=99)] = 0
    always: Annotated[float, Meta(ge=-99, le=99)] = 0


class Trait(Card, frozen=True):
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=8)] = ()
    holders: Literal["anybody", "monsters", "branded", "stance"] = "anybody"
    order: Annotated[int, Meta(ge=0, le=999)] = 100
    """Of the reactions to one thing, the lowest goes first."""
    fear: Annotated[float, Meta(ge=0, le=99)] = 0
    """What it adds to a monster's menace for the bots, in dice a round."""
    worth: Worth = Worth()


SLOWED, PINNED = "slowed", "pinned"
"""The two traits with no abilities: a figure's movement reads them, and knows no cards."""
UNAWARE, WAITING, EXPOSED, WARDED = "unaware", "waiting", "exposed", "warded"
AMBUSHING, STARTLED = "ambushing", "startled"
"""The rules give these out themselves."""

"""Events that change nothing. They tell what was rolled, and why."""

from typing import Literal

from crawler.geometry.squares import Square
from crawler.model.dice import Face
from crawler.model.events.base import EventBase, SubjectEvent
from crawler.model.features import ClueKind, FloorTrap, ObjectTrap
from crawler.model.figure import Behaviour
from crawler.model.run import Waking

Reason = Literal[
    "most-heroes",
    "closest-hero",
    "closest-hero-alone",
    "approach",
    "blocked",
    "fallen",
    "no-way",
    "cornered",
    "seek-shot",
    "back-off",
    "least-danger",
    "stand-off",
    "edge-closer",
    "surprised",
    "rush",
    "mill",
    "flee",
    "flee-entrance",
    "cower",
    "pass",
    "in-the-way",
    "batter",
    "helpless",
    "taunted",
    "weakest-hero",
    "listening",
    "staggered",
    "pinned",
    "curious",
    "homeward",
]
Test = Literal["spot", "disarm", "block", "spear", "sidestep", "poison", "boulder", "break-free", "wake"]
Stir = Literal[
    "wanderers", "trail-cold", "wedged", "battered", "wedge-broke", "unlocked",
    "room-turned", "magma-glows", "magma-floods", "magma-cools", "hush-ends", "left-behind", "squeezed",
    "hatch", "dismounted", "boons-end", "answered",
    "hangs-on",
    "burst-in", "scouts", "not-fooled", "missed", "patrol", "woken", "traps-shown", "key-turned", "opened",
]  # fmt: skip


class Blow(EventBase, frozen=True):
    """The dice of any attack. `damage` is the skulls that got through."""

    target: str
    attack: str
    dice: tuple[Face, ...]
    damage: int
    save_needed: int | None
    save_roll: int | None
    toughness: tuple[Face, ...]
    harms: Literal["body", "mind", "nothing"]
    helpless: bool


class Attacked(Blow, frozen=True, tag="attacked"):
    who: str
    ranged: bool = False
    opportunity: bool = False
    charge: bool = False
    traits: tuple[tuple[str, int], ...] = ()
    """Those that bore on it, each with the dice that it added; 0 for one of the target's defence."""
    heavy: bool = False
    """It is a wind-up that lands."""


class TrapStruck(Blow, frozen=True, tag="trap_struck"):
    pass


class Noise(EventBase, frozen=True, tag="noise"):
    at: Square
    cause: str
    alarm: int = 0
    """What it adds, if it carries."""


class Woken(EventBase, frozen=True, tag="woken"):
    at: Square
    """The door or junction that they come through."""
    door: bool
    why: Waking
    noise: Square
    cause: str


class ListenChecked(EventBase, frozen=True, tag="listen_checked"):
    hero: str
    totals: tuple[int, ...]
    needed: int
    aware: bool
    forewarned: bool
    """They had heard a noise, and the totals include the bonus for it."""
    bonus: int | None = None
    """What the best of the totals adds to its d20."""


class Decided(SubjectEvent, frozen=True, tag="decided"):
    reason: Reason
    target: str | None = None


class BehaviourChanged(SubjectEvent, frozen=True, tag="behaviour_changed"):
    behaviour: Behaviour


class Described(EventBase, frozen=True, tag="described"):
    name: str
    text: str


class Told(EventBase, frozen=True, tag="told"):
    """A quest's own words: a note, or what a trigger says."""

    text: str


class Muffled(EventBase, frozen=True, tag="muffled"):
    """A noise that a spell of silence has swallowed."""

    at: Square


class Invoked(SubjectEvent, frozen=True, tag="invoked"):
    name: str
    text: str
    spell: bool
    at: Square


class Manoeuvred(SubjectEvent, frozen=True, tag="manoeuvred"):
    manoeuvre: str
    target: str | None
    at: Square


class Knocked(SubjectEvent, frozen=True, tag="knocked"):
    at: Square


Impact = Literal["wall", "furniture", "monster", "pit", "trap", "snare", "chasm", "magma", "keg"]


class Collided(SubjectEvent, frozen=True, tag="collided"):
    """A monster is thrown against something, or onto it."""

    into: Impact
    at: Square
    name: str
    """Of what it meets."""


class Tested(SubjectEvent, frozen=True, tag="tested"):
    """A roll of d6s against a number."""

    test: Test
    roll: int
    against: int
    passed: bool


class Jumped(SubjectEvent, frozen=True, tag="jumped"):
    face: Face


class TrapSprung(SubjectEvent, frozen=True, tag="trap_sprung"):
    kind: FloorTrap | ObjectTrap
    at: Square


class Hurt(SubjectEvent, frozen=True, tag="hurt"):
    """Harm that allows no save and no toughness."""

    cause: str
    lost: int
    dice: tuple[Face, ...] = ()


class Searched(SubjectEvent, frozen=True, tag="searched"):
    target: str
    found: Literal["nothing", "stash", "tables", "trap", "door", "hatch"]
    at: Square


class ClueFound(EventBase, frozen=True, tag="clue_found"):
    kind: ClueKind
    at: Square
    """The middle of its patch."""


class BoulderRolled(EventBase, frozen=True, tag="boulder_rolled"):
    path: tuple[Square, ...]


class Stirred(EventBase, frozen=True, tag="stirred"):
    """Something that the party notices, wherever it happens."""

    what: Stir
    at: Square
    name: str = ""


Report = (
    Attacked | TrapStruck | Hurt | Noise | Muffled | Woken | ListenChecked | Decided | BehaviourChanged
    | Described | Invoked | Tested | Jumped | TrapSprung | Searched | ClueFound | BoulderRolled | Stirred
    | Manoeuvred | Knocked | Collided | Told
)  # fmt: skip

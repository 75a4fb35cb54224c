"""Events that change nothing. They tell what was rolled, and why."""

from typing import Literal

from crawler.board.squares import Square
from crawler.model.dice import Face
from crawler.model.events.base import About, Happening
from crawler.model.figure import Behaviour

Reason = Literal[
    "most-heroes",
    "closest-hero",
    "closest-hero-alone",
    "approach",
    "blocked",
    "no-way",
    "cornered",
    "seek-shot",
    "back-off",
    "least-danger",
    "stand-off",
    "edge-closer",
    "surprised",
]


class Attacked(About, frozen=True, tag="attacked"):
    target: str
    attack: str
    dice: tuple[Face, ...]
    damage: int
    ranged: bool = False
    opportunity: bool = False
    charge: bool = False
    save_needed: int | None = None
    save_roll: int | None = None
    toughness: tuple[Face, ...] = ()


class Noise(Happening, frozen=True, tag="noise"):
    at: Square
    cause: str


class Woken(Happening, frozen=True, tag="woken"):
    at: Square
    """The door or junction that they come through."""
    door: bool
    why: Literal["dead-end", "source", "loud"]
    noise: Square
    cause: str


class ListenChecked(Happening, frozen=True, tag="listen_checked"):
    hero: str
    totals: tuple[int, ...]
    needed: int
    aware: bool
    forewarned: bool
    """They had heard a noise, and the totals include the bonus for it."""


class Decided(About, frozen=True, tag="decided"):
    reason: Reason
    target: str | None = None


class BehaviourChanged(About, frozen=True, tag="behaviour_changed"):
    behaviour: Behaviour


class Described(Happening, frozen=True, tag="described"):
    name: str
    text: str


Report = Attacked | Noise | Woken | ListenChecked | Decided | BehaviourChanged | Described

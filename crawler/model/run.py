"""The whole truth of a run: its state, and what the party must not know."""

from typing import Literal

from msgspec import Struct, field

from crawler.catalog.traits import QuestTrigger
from crawler.geometry.areas import Area
from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.model.ground import Ground, blank_chart
from crawler.model.level import Label, Marker
from crawler.model.state import State

Interruption = Literal["ambush", "surprise"]
Waking = Literal["dead-end", "source", "loud", "called"]


class PendingSpawn(Struct, frozen=True, forbid_unknown_fields=True):
    """A monster that has been drawn and waits to be placed."""

    figure: Figure
    area: int
    entrance: Square
    aware: bool = True
    walks_in: bool = False
    """It comes in at the entrance, instead of lying in wait."""
    returning: bool = False
    post: Square | None = None
    """Where it was drawn, if it stays there."""


class PendingWake(Struct, frozen=True, forbid_unknown_fields=True):
    """An area that a noise has woken, until its monsters come out."""

    area: int
    through: Square
    why: Waking
    noise: Square
    cause: str
    """What made the noise, such as "Knight's sword"."""
    due: int = 0
    """The round at whose end they come."""


class Sortie(Struct, frozen=True, forbid_unknown_fields=True):
    """An area that has been lured, and those who leave it to look."""

    area: int
    through: Square
    spot: Square
    count: int
    """How many are still to come out."""
    scouts: tuple[str, ...] = ()
    due: int = 0
    """The round at whose end they are missed."""


class Fugitive(Struct, frozen=True, forbid_unknown_fields=True):
    """An escaped monster, whose card is held out of the deck until its trail goes cold."""

    figure: Figure
    area: int
    until: int


class PendingTrigger(Struct, frozen=True, forbid_unknown_fields=True):
    """A trigger that has been set off, until its effects are carried out."""

    number: int
    by: str
    """The hero."""


Deck = tuple[str | Figure, ...]
"""Kinds of monster, and escaped ones as they were. The top card is first."""


class Secrets(Struct, forbid_unknown_fields=True):
    """Those of the current level."""

    areas: tuple[Area, ...] = ()
    labels: tuple[Label, ...] = ()
    explored: set[int] = field(default_factory=set)
    markers: dict[int, Marker] = field(default_factory=dict)
    unsure: set[int] = field(default_factory=set)
    alarmed: set[int] = field(default_factory=set)
    """Areas whose monsters will be aware without a roll."""
    roused: tuple[PendingWake, ...] = ()
    deck: Deck = ()
    goal: Square | None = None
    shuffles: int = 0
    waiting: tuple[PendingSpawn, ...] = ()
    interruption: Interruption | None = None
    """How an activation cuts the round short, once its monsters are placed."""
    groups: tuple[tuple[str, ...], ...] = ()
    dead: set[str] = field(default_factory=set)
    fugitives: tuple[Fugitive, ...] = ()
    calm: int = 0
    """Rounds without a wound since time last raised the alarm."""
    bloodied: bool = False
    """Somebody has been wounded in this round."""
    chart: Ground = field(default_factory=blank_chart)
    """Each square as the party last saw it."""
    sighted: set[str] = field(default_factory=set)
    """The monsters in a hero's sight."""
    sorties: dict[int, Sortie] = field(default_factory=dict)
    triggers: tuple[QuestTrigger, ...] = ()
    trips: dict[int, int] = field(default_factory=dict)
    """How often each trigger has been set off."""
    due: tuple[PendingTrigger, ...] = ()

    @property
    def alerted(self) -> set[int]:
        """The areas that are woken or alarmed, whose monsters are aware without a roll."""
        return {wake.area for wake in self.roused} | self.alarmed


class Run(State):
    secrets: Secrets = field(default_factory=Secrets)
    dice: int = 0
    """The position of the dice."""
    drawn: dict[str, int] = field(default_factory=dict)
    """How many monsters of each kind have been drawn, which numbers the next."""

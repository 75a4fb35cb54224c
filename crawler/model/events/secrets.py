"""Events that change what the party must not know. crawler/model/apply.py applies them."""

from typing import Literal

from crawler.geometry.squares import Square
from crawler.model.events.base import EventBase, SubjectEvent
from crawler.model.level import Level, Marker
from crawler.model.run import (
    Deck,
    Fugitive,
    Interruption,
    PendingSpawn,
    PendingTrigger,
    PendingWake,
    Run,
    Sortie,
)

Posting = Literal["lane", "flank", "range", "nearest", "farthest", "player", "written", "walk-in", "scout"]


class Dealt(EventBase, frozen=True, tag="dealt"):
    level: Level


class Restored(EventBase, frozen=True, tag="restored"):
    """The turns of these rounds were lost to damage in the file. They left the run as this."""

    run: Run
    rounds: tuple[int, int]


class Rolled(EventBase, frozen=True, tag="rolled"):
    position: int


class Explored(EventBase, frozen=True, tag="explored"):
    area: int


class Unsettled(EventBase, frozen=True, tag="unsettled"):
    """The area heard a noise and stayed shut."""

    area: int


class Alarmed(EventBase, frozen=True, tag="alarmed"):
    area: int


class Surprised(EventBase, frozen=True, tag="surprised"):
    """The monsters drawn for the area are unaware."""

    area: int


class Roused(EventBase, frozen=True, tag="roused"):
    rousing: PendingWake


class Mustered(EventBase, frozen=True, tag="mustered"):
    """The cards of an unexplored area are drawn, or some of its monsters have left it."""

    marker: Marker


class Lured(EventBase, frozen=True, tag="lured"):
    sortie: Sortie


class Tripped(EventBase, frozen=True, tag="tripped"):
    tripping: PendingTrigger


class Triggered(EventBase, frozen=True, tag="triggered"):
    """The first trigger that is due is carried out. The events that follow are its effects."""


class Reshuffled(EventBase, frozen=True, tag="reshuffled"):
    deck: tuple[str, ...]


class CardTaken(EventBase, frozen=True, tag="card_taken"):
    """The top card leaves the monster deck."""


class Drawn(EventBase, frozen=True, tag="drawn"):
    arrival: PendingSpawn


class Grouped(EventBase, frozen=True, tag="grouped"):
    monsters: tuple[str, ...]


class Escaped(EventBase, frozen=True, tag="escaped"):
    """A routed monster leaves the board."""

    who: str
    name: str
    loot: tuple[str, ...]


class Departed(SubjectEvent, frozen=True, tag="departed"):
    """One of a passing warband leaves the board."""


class Hid(EventBase, frozen=True, tag="hid"):
    fugitive: Fugitive


class Unhid(SubjectEvent, frozen=True, tag="unhid"):
    """A fugitive has been found, or its trail has gone cold."""


class Restacked(EventBase, frozen=True, tag="restacked"):
    deck: Deck


class ClockReset(EventBase, frozen=True, tag="clock_reset"):
    pass


class Interrupted(EventBase, frozen=True, tag="interrupted"):
    interruption: Interruption | None


class Placed(SubjectEvent, frozen=True, tag="placed"):
    kind: str
    at: Square
    why: Posting
    seen: bool
    unaware: bool = False


class Revealed(EventBase, frozen=True, tag="revealed"):
    """These squares go on the chart as they now look."""

    squares: tuple[Square, ...]


class Sighted(SubjectEvent, frozen=True, tag="sighted"):
    pass


class LostSight(SubjectEvent, frozen=True, tag="lost_sight"):
    pass


SecretEvent = (
    Dealt | Rolled | Explored | Unsettled | Alarmed | Surprised | Roused | Reshuffled | CardTaken
    | Drawn | Interrupted | Placed | Revealed | Sighted | LostSight
    | Grouped | Escaped | Departed | Hid | Unhid | Restacked | ClockReset | Restored | Mustered | Lured
    | Tripped | Triggered
)  # fmt: skip

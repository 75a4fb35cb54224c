"""Events that change what the party must not know. crawler/model/apply.py applies them."""

from typing import Literal

from crawler.board.squares import Square
from crawler.model.events.base import About, Happening
from crawler.model.level import Level
from crawler.model.run import Arrival, Deck, Fugitive, Interruption, Rousing, Run

Posting = Literal["lane", "flank", "range", "nearest", "farthest", "player", "written", "walk-in"]


class Dealt(Happening, frozen=True, tag="dealt"):
    level: Level


class Restored(Happening, frozen=True, tag="restored"):
    """The turns of these rounds were lost to damage in the file. They left the run as this."""

    run: Run
    rounds: tuple[int, int]


class Rolled(Happening, frozen=True, tag="rolled"):
    position: int


class Explored(Happening, frozen=True, tag="explored"):
    area: int


class Unsettled(Happening, frozen=True, tag="unsettled"):
    """The area heard a noise and stayed shut."""

    area: int


class Alarmed(Happening, frozen=True, tag="alarmed"):
    area: int


class Surprised(Happening, frozen=True, tag="surprised"):
    """The monsters drawn for the area are unaware."""

    area: int


class Roused(Happening, frozen=True, tag="roused"):
    rousing: Rousing


class Reshuffled(Happening, frozen=True, tag="reshuffled"):
    deck: tuple[str, ...]


class CardTaken(Happening, frozen=True, tag="card_taken"):
    """The top card leaves the monster deck."""


class Drawn(Happening, frozen=True, tag="drawn"):
    arrival: Arrival


class Grouped(Happening, frozen=True, tag="grouped"):
    monsters: tuple[str, ...]


class Escaped(Happening, frozen=True, tag="escaped"):
    """A routed monster leaves the board."""

    who: str
    name: str
    loot: tuple[str, ...]


class Departed(About, frozen=True, tag="departed"):
    """One of a passing warband leaves the board."""


class Hid(Happening, frozen=True, tag="hid"):
    fugitive: Fugitive


class Unhid(About, frozen=True, tag="unhid"):
    """A fugitive has been found, or its trail has gone cold."""


class Restacked(Happening, frozen=True, tag="restacked"):
    deck: Deck


class ClockReset(Happening, frozen=True, tag="clock_reset"):
    pass


class Interrupted(Happening, frozen=True, tag="interrupted"):
    interruption: Interruption | None


class Placed(About, frozen=True, tag="placed"):
    kind: str
    at: Square
    why: Posting
    seen: bool


class Revealed(Happening, frozen=True, tag="revealed"):
    """These squares go on the chart as they now look."""

    squares: tuple[Square, ...]


class Sighted(About, frozen=True, tag="sighted"):
    pass


class LostSight(About, frozen=True, tag="lost_sight"):
    pass


SecretEvent = (
    Dealt | Rolled | Explored | Unsettled | Alarmed | Surprised | Roused | Reshuffled | CardTaken
    | Drawn | Interrupted | Placed | Revealed | Sighted | LostSight
    | Grouped | Escaped | Departed | Hid | Unhid | Restacked | ClockReset | Restored
)  # fmt: skip

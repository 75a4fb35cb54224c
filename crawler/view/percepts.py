"""The one function that turns an event into what the party perceives."""

from copy import copy
from typing import cast, get_args

from msgspec.structs import replace

from crawler.catalog.rooms import RoomRule
from crawler.geometry.squares import Square
from crawler.model.events import Event
from crawler.model.events.base import EventBase, SubjectEvent
from crawler.model.events.campaign import CampaignEvent
from crawler.model.events.company import CompanyEvent
from crawler.model.events.figures import FigureEvent
from crawler.model.events.ground import DoorBurst, Furnished, GroundEvent, Retiled
from crawler.model.events.reports import Report
from crawler.model.events.rooms import RoomReport
from crawler.model.events.secrets import (
    Escaped,
    Explored,
    LostSight,
    Placed,
    Restored,
    Revealed,
    SecretEvent,
    Sighted,
    Triggered,
    Tripped,
)
from crawler.model.events.turns import TurnEvent
from crawler.model.features import Feature
from crawler.model.figure import Figure
from crawler.model.run import Run
from crawler.model.state import State


class Charted(EventBase, frozen=True, tag="charted"):
    """Squares as they look: a glyph of `tiles` for each, and the features and rule of any that have them."""

    squares: tuple[Square, ...]
    tiles: str
    features: tuple[tuple[Square, tuple[Feature, ...]], ...]
    rules: tuple[tuple[Square, RoomRule], ...] = ()


class Appeared(EventBase, frozen=True, tag="appeared"):
    """A monster comes into sight. If it has just been placed, `Placed` follows and says why there."""

    figure: Figure
    placed: bool = False
    order: int = 0
    """How many of the figures that the party knows of come before it in the order of play."""


class Skipped(EventBase, frozen=True, tag="skipped"):
    """These rounds were lost to damage in the run's file. This is what the party knew after them."""

    state: State
    rounds: tuple[int, int]


Percept = (
    TurnEvent | FigureEvent | GroundEvent | Report | RoomReport | CompanyEvent | CampaignEvent
    | Charted | Appeared | Placed | LostSight | Escaped | Skipped
)  # fmt: skip

# Sets of types, since `isinstance` is slow with long unions and every event comes this way.
_SECRET = frozenset(get_args(SecretEvent))
_UNTOLD = frozenset({Furnished, Retiled, DoorBurst})


def perceive(run: Run, event: Event) -> tuple[Percept, ...]:
    """What the party makes of an event that has just been applied to this run."""
    if type(event) in _SECRET:
        return _glimpse(run, event)
    if type(event) in _UNTOLD:
        return ()
    if (
        isinstance(event, SubjectEvent)
        and event.who not in run.roster
        and event.who not in run.secrets.sighted
    ):
        return ()
    return (cast(Percept, event),)


def _glimpse(run: Run, event: Event) -> tuple[Percept, ...]:
    match event:
        case Revealed(squares):
            chart = run.secrets.chart
            features = tuple(
                (square, chart.features[square]) for square in squares if square in chart.features
            )
            rules = tuple((square, chart.rules[square]) for square in squares if square in chart.rules)
            tiles = "".join(chart.board.tiles[square] for square in squares)
            return (Charted(squares, tiles, features, rules),)
        case Explored() | Tripped() | Triggered():
            # It may show nothing new, but like any discovery it cannot be undone.
            return (Charted((), "", ()),)
        case Sighted(who):
            return (_appearance(run, who, placed=False),)
        case Placed(who, seen=True):
            return _appearance(run, who, placed=True), event
        case Restored():
            return (Skipped(known_state(event.run), event.rounds),)
        case LostSight() | Escaped():
            return (event,)
    return ()


def _appearance(run: Run, who: str, placed: bool) -> Appeared:
    return Appeared(copy(run.scene.figures[who]), placed, list(_known_figures(run)).index(who))


def _known_figures(run: Run) -> dict[str, Figure]:
    known = run.roster.keys() | run.secrets.sighted
    return {who: figure for who, figure in run.scene.figures.items() if who in known}


def known_state(run: Run) -> State:
    """What the party knows of a run. It shares its parts with the run."""
    scene = replace(run.scene, ground=run.secrets.chart, figures=_known_figures(run))
    return replace(State(*(getattr(run, name) for name in State.__struct_fields__)), scene=scene)

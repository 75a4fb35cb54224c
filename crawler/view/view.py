"""The view: all that the party knows, and all that a screen, an order or a bot may read."""

from collections.abc import Callable, Hashable
from copy import copy
from typing import Any, TypeVar, cast, get_args

from crawler.catalog.catalog import Catalog
from crawler.geometry.grid import tile_of
from crawler.model.encoding import copy_into, from_data, to_data
from crawler.model.events import RULE_CHANGING
from crawler.model.events.campaign import CampaignEvent, apply_campaign_event
from crawler.model.events.company import CompanyEvent, Credited, apply_company_event
from crawler.model.events.figures import FigureEvent, apply_figure_event
from crawler.model.events.secrets import Escaped, LostSight
from crawler.model.events.turns import REVERSIBLE, Entered, FightEnded, TurnEvent, apply_turn_event
from crawler.model.figure import Figure
from crawler.model.run import Run
from crawler.model.state import Scene, State
from crawler.view.percepts import Appeared, Charted, Percept, Skipped, known_state

T = TypeVar("T")

_RULE_CHANGING = RULE_CHANGING | {Skipped}
_KEEPS_CHECKPOINTS = frozenset(REVERSIBLE)
_TELLS_OF_LURKERS = frozenset({LostSight, Escaped, Appeared, Credited, FightEnded, Entered, Skipped})


class View:
    def __init__(self, state: State, catalog: Catalog) -> None:
        self.state = state
        self._box = catalog
        """The cards as they are between quests."""
        self.catalog = catalog.within(state.own)
        self.rules = self.catalog.rules_with(state.relics, state.route)
        self.lurkers: dict[str, Figure] = {}
        """The monsters that have gone out of sight, as last seen, until they are known to be gone."""
        self._kept: dict[Hashable, Any] = {}

    @property
    def scene(self) -> Scene:
        return self.state.scene

    def copy(self) -> "View":
        view = View(from_data(to_data(self.state), State), self._box)
        view.lurkers = dict(self.lurkers)
        return view

    def kept(self, name: Hashable, work_out: Callable[[], T]) -> T:
        """What is worked out once, and then shared by all who ask until the state changes."""
        if name not in self._kept:
            self._kept[name] = work_out()
        return cast(T, self._kept[name])

    def forget(self) -> None:
        """The state has changed."""
        self._kept.clear()

    def update(self, percept: Percept) -> None:
        """Keep the view up. Only `Charted` changes its ground."""
        self.forget()
        if type(percept) not in _KEEPS_CHECKPOINTS:
            self.state.scene.checkpoints = ()
        if type(percept) in _TELLS_OF_LURKERS:
            self._track_lurkers(percept)
        if update := _UPDATES.get(type(percept)):
            update(self.state, percept)
        if type(percept) in _RULE_CHANGING:
            self.catalog = self._box.within(self.state.own)
            self.rules = self.catalog.rules_with(self.state.relics, self.state.route)

    def _track_lurkers(self, percept: Percept) -> None:
        lurkers = self.lurkers
        match percept:
            case LostSight(who):
                lurkers[who] = self.scene.figures[who]
            case Escaped(who):
                lurkers.pop(who, None)
            case Appeared(figure):
                lurkers.pop(figure.id, None)
                # One that turns into another monster is lost from sight just before that takes its square.
                last = next(reversed(lurkers.values()), None)
                if percept.placed and last and last.at == figure.at:
                    del lurkers[last.id]
            case Credited(kind=kind):
                lurkers.pop(next((it.id for it in lurkers.values() if it.kind == kind), ""), None)
            case FightEnded(leaves="lurking"):
                pass
            case _:
                lurkers.clear()


def view_of(run: Run, catalog: Catalog) -> View:
    """The view to which a run's percepts have led, for taking one up without going through them all."""
    return View(known_state(run), catalog).copy()


def _appear(state: State, percept: Appeared) -> None:
    scene = state.scene
    figures = list(scene.figures.values())
    figures.insert(percept.order, copy(percept.figure))
    scene.figures.clear()
    scene.figures.update((figure.id, figure) for figure in figures)
    state.meet(percept.figure.kind)


def _lose_sight(state: State, percept: LostSight) -> None:
    del state.scene.figures[percept.who]


def _chart(state: State, percept: Charted) -> None:
    ground, features = state.scene.ground, dict(percept.features)
    ground.board.set_tiles(zip(percept.squares, map(tile_of, percept.tiles), strict=True))
    for square in percept.squares:
        if square in features or square in ground.features:
            ground.set_features(square, features.get(square, ()))
    for square, rule in percept.rules:
        ground.set_rule(square, rule)


_UPDATES: dict[type[Percept], Callable[[State, Any], None]] = {
    **dict.fromkeys(get_args(TurnEvent), apply_turn_event),
    **dict.fromkeys(get_args(FigureEvent), apply_figure_event),
    **dict.fromkeys(get_args(CompanyEvent), apply_company_event),
    **dict.fromkeys(get_args(CampaignEvent), apply_campaign_event),
    Appeared: _appear,
    LostSight: _lose_sight,
    Charted: _chart,
    Skipped: lambda state, percept: copy_into(state, percept.state),
}
"""By the type of the percept. The other types only report."""

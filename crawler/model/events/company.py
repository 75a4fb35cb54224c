"""Events that change who is in the company, and what they know."""

from copy import copy
from typing import Literal, assert_never

from crawler.catalog.campaign import Talent
from crawler.model.commands import Pause
from crawler.model.events.base import EventBase
from crawler.model.figure import Figure
from crawler.model.state import Parting, State


class Quit(EventBase, frozen=True, tag="quit"):
    """A hireling leaves the company."""

    who: str
    why: Parting


class Strayed(EventBase, frozen=True, tag="strayed"):
    """A hireling whom the player cannot move in this round, and what they do instead."""

    who: str
    deed: Literal["rush", "rejoin", "flee", "cower"]


class Regrouped(EventBase, frozen=True, tag="regrouped"):
    """A routed hireling comes back once the fight is over."""

    who: str


class Rested(EventBase, frozen=True, tag="rested"):
    """The company is now these, whole in Body and Mind, and in this order."""

    figures: tuple[Figure, ...]


class Raised(EventBase, frozen=True, tag="raised"):
    figure: Figure


class Advanced(EventBase, frozen=True, tag="advanced"):
    """The hero has completed a quest, and is of this level."""

    who: str
    level: int


class Learned(EventBase, frozen=True, tag="learned"):
    talent: Talent
    figure: Figure
    """The hero, with it."""


class Credited(EventBase, frozen=True, tag="credited"):
    """A monster of this kind has died out of sight, by the hero's doing."""

    who: str
    kind: str
    cause: str


class Claimed(EventBase, frozen=True, tag="claimed"):
    """Every hero has the relic. Its price comes from their purses, in the party's order."""

    relic: str
    price: int


class Descended(EventBase, frozen=True, tag="descended"):
    route: str
    pause: Pause


class Rumoured(EventBase, frozen=True, tag="rumoured"):
    """The party has heard enough of the quest's named foe to put it in the bestiary."""

    kind: str


CompanyEvent = (
    Credited
    | Quit
    | Strayed
    | Regrouped
    | Rested
    | Raised
    | Advanced
    | Learned
    | Claimed
    | Descended
    | Rumoured
)


def apply_company_event(state: State, event: CompanyEvent) -> None:
    scene = state.scene
    match event:
        case Quit(who, why):
            del scene.figures[who]
            scene.active = None if scene.active == who else scene.active
            state.roster[who].gone = why
        case Credited(who, kind):
            state.roster[who].kills += (kind,)
        case Claimed(relic, price):
            state.relics += (relic,)
            for hero in scene.heroes:
                paid = min(price, hero.gold)
                hero.gold, price = hero.gold - paid, price - paid
                if hero.side == "hero":
                    hero.traits += (relic,)
        case Descended(route):
            state.route = route
        case Rumoured(kind):
            state.meet(kind)
        case Strayed():
            pass
        case Regrouped(who):
            scene.figures[who].morale = "tested"
        case Rested(figures):
            scene.figures, scene.active = {figure.id: copy(figure) for figure in figures}, None
            state.company, state.relics, state.route = tuple(scene.figures), (), ""
        case Raised(figure):
            scene.figures[figure.id], state.roster[figure.id].killed_by = copy(figure), ""
            state.company += (figure.id,)
        case Advanced(who):
            state.roster[who].quests += 1
        case Learned(talent, figure):
            scene.figures[figure.id] = copy(figure)
            state.roster[figure.id].talents += (talent.id,)
        case _:
            assert_never(event)

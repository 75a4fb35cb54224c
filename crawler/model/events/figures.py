"""Events that change what a figure is or has."""

from copy import copy
from typing import assert_never

from crawler.catalog.cards import Item
from crawler.model.events.base import About, Happening
from crawler.model.figure import Figure
from crawler.model.state import Member, State


class Joined(Happening, frozen=True, tag="joined"):
    figure: Figure


class Wounded(About, frozen=True, tag="wounded"):
    lost: int
    body: int


class Died(About, frozen=True, tag="died"):
    cause: str
    """Who or what did it, by name."""
    by: str | None = None


class Used(About, frozen=True, tag="used"):
    attack: str


class Reloaded(About, frozen=True, tag="reloaded"):
    attack: str


class Ruined(About, frozen=True, tag="ruined"):
    item: Item


FigureEvent = Joined | Wounded | Died | Used | Reloaded | Ruined


def apply_figure_event(state: State, event: FigureEvent) -> None:
    scene = state.scene
    if isinstance(event, Joined):
        scene.figures[event.figure.id] = copy(event.figure)
        state.roster[event.figure.id] = Member(event.figure.kind, event.figure.name)
        return
    figure = scene.figures[event.who]
    match event:
        case Wounded():
            figure.body = event.body
        case Died(who, cause, by):
            del scene.figures[who]
            scene.active = None if scene.active == who else scene.active
            if who in state.roster:
                state.roster[who].killed_by = cause
            elif by in state.roster:
                state.roster[by].kills += (figure.kind,)
        case Used():
            figure.used += (event.attack,)
        case Reloaded():
            figure.used = tuple(name for name in figure.used if name != event.attack)
        case Ruined():
            figure.worn = tuple(item for item in figure.worn if item != event.item)
        case _:
            assert_never(event)

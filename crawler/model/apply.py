"""Applying an event: the only thing that changes a run."""

from collections.abc import Callable
from copy import copy
from typing import Any, assert_never, get_args

from msgspec.structs import replace

from crawler.geometry.grid import Board, Tile
from crawler.model.encoding import copy_into
from crawler.model.events import Event
from crawler.model.events import secrets as ev
from crawler.model.events.campaign import Arrived, CampaignEvent, apply_campaign_event
from crawler.model.events.company import CompanyEvent, apply_company_event
from crawler.model.events.figures import Died, FigureEvent, Wounded, apply_figure_event
from crawler.model.events.ground import GroundEvent, apply_ground_event
from crawler.model.events.reports import Report
from crawler.model.events.rooms import RoomReport
from crawler.model.events.turns import REVERSIBLE, RoundBegan, TurnEvent, apply_turn_event
from crawler.model.features import Swung
from crawler.model.figure import Turn
from crawler.model.ground import Ground
from crawler.model.level import Level, Marker
from crawler.model.run import Run, Secrets

# `Rolled` closes a command, whose dice may all have been rolled before its checkpoint.
_KEEPS_CHECKPOINTS = frozenset({*REVERSIBLE, ev.Rolled})


def apply(run: Run, event: Event) -> None:
    if type(event) not in _KEEPS_CHECKPOINTS:
        run.scene.checkpoints = ()
    _APPLIERS[type(event)](run, event)


def _begin_round(run: Run, event: RoundBegan) -> None:
    apply_turn_event(run, event)
    run.secrets.chart.remove_every(Swung)
    if not run.secrets.bloodied:
        run.secrets.calm += 1
    run.secrets.bloodied = False


def _apply_to_figure(run: Run, event: FigureEvent) -> None:
    apply_figure_event(run, event)
    if isinstance(event, Wounded):
        run.secrets.bloodied = True
    elif isinstance(event, Died):
        run.secrets.dead.add(event.who)


def _arrive(run: Run, event: Arrived) -> None:
    apply_campaign_event(run, event)
    run.secrets = Secrets()


def _apply_secret(run: Run, event: ev.SecretEvent) -> None:
    secrets, ground = run.secrets, run.scene.ground
    match event:
        case ev.Revealed(squares):
            secrets.chart.board.set_tiles(zip(squares, map(ground.tile_as_seen, squares), strict=True))
            for square in squares:
                if square in ground.features or square in secrets.chart.features:
                    secrets.chart.set_features(square, ground.features_as_seen(square))
                if square in ground.rules and ground.board[square] is not Tile.DARK:
                    secrets.chart.set_rule(square, ground.rules[square])
        case ev.Rolled(position):
            run.dice = position
        case ev.Sighted(who):
            secrets.sighted.add(who)
            run.meet(run.scene.figures[who].kind)
        case ev.LostSight(who):
            secrets.sighted.discard(who)
        case ev.Explored(area):
            secrets.explored.add(area)
            secrets.markers.pop(area, None)
            secrets.roused = tuple(wake for wake in secrets.roused if wake.area != area)
            floor = Tile.ROOM if secrets.areas[area].kind == "room" else Tile.CORRIDOR
            ground.board.set_tiles((square, floor) for square in secrets.areas[area].squares)
        case ev.Unsettled(area):
            secrets.unsure.add(area)
        case ev.Alarmed(area):
            secrets.alarmed.add(area)
        case ev.Surprised(area):
            secrets.waiting = tuple(replace(a, aware=False) if a.area == area else a for a in secrets.waiting)
        case ev.Roused(wake):
            secrets.roused += (wake,)
        case ev.Mustered(marker):
            secrets.markers[marker.area] = marker
            _drop_if_empty(secrets, marker.area)
        case ev.Lured(sortie):
            secrets.sorties[sortie.area] = sortie
        case ev.Tripped(tripping):
            secrets.due += (tripping,)
            secrets.trips[tripping.number] = secrets.trips.get(tripping.number, 0) + 1
        case ev.Triggered():
            secrets.due = secrets.due[1:]
        case ev.Reshuffled(deck):
            secrets.deck, secrets.shuffles = deck, secrets.shuffles + 1
        case ev.CardTaken():
            secrets.deck = secrets.deck[1:]
        case ev.Drawn(arrival):
            secrets.waiting += (arrival,)
            run.drawn.setdefault(arrival.figure.kind, 0)
            if not arrival.returning:
                run.drawn[arrival.figure.kind] += 1
        case ev.Grouped(monsters):
            secrets.groups += (monsters,)
        case ev.Escaped(who) | ev.Departed(who):
            del run.scene.figures[who]
        case ev.Hid(fugitive):
            secrets.fugitives += (fugitive,)
            secrets.markers.setdefault(
                fugitive.area, Marker(fugitive.area, secrets.areas[fugitive.area].squares[0])
            )
        case ev.Unhid(who):
            _unhide(secrets, who)
        case ev.Restacked(deck):
            secrets.deck = deck
        case ev.ClockReset():
            secrets.calm = 0
        case ev.Interrupted(interruption):
            secrets.interruption = interruption
        case ev.Placed():
            _place(run, event)
        case ev.Dealt(level):
            _lay_out(run, level)
        case ev.Restored():
            copy_into(run, event.run)
        case _:
            assert_never(event)


def _place(run: Run, event: ev.Placed) -> None:
    arrival = next(arrival for arrival in run.secrets.waiting if arrival.figure.id == event.who)
    run.secrets.waiting = tuple(other for other in run.secrets.waiting if other is not arrival)
    figure = run.scene.figures[event.who] = copy(arrival.figure)
    # A monster that has been caught unawares has no turn in this round.
    figure.at, figure.turn = event.at, Turn(over=event.why == "player" or not arrival.aware)
    figure.unaware = event.unaware
    if event.seen:
        run.secrets.sighted.add(event.who)
        run.meet(figure.kind)


def _unhide(secrets: Secrets, who: str) -> None:
    area = next(fugitive.area for fugitive in secrets.fugitives if fugitive.figure.id == who)
    secrets.fugitives = tuple(fugitive for fugitive in secrets.fugitives if fugitive.figure.id != who)
    _drop_if_empty(secrets, area)


def _drop_if_empty(secrets: Secrets, area: int) -> None:
    marker = secrets.markers.get(area)
    if marker and marker.is_bare and all(fugitive.area != area for fugitive in secrets.fugitives):
        del secrets.markers[area]
        secrets.roused = tuple(wake for wake in secrets.roused if wake.area != area)


def _lay_out(run: Run, level: Level) -> None:
    ground = run.scene.ground = Ground(Board(level.rows), rules=level.rules)
    lit = {square for area in level.explored for square in level.areas[area].squares}
    dark = {square for area in level.areas for square in area.squares} - lit
    ground.board.set_tiles(dict.fromkeys(dark, Tile.DARK).items())
    for square, feature in level.features:
        ground.put(square, feature)
    markers = {marker.area: marker for marker in level.markers}
    run.secrets = Secrets(
        level.areas, level.labels, set(level.explored), markers, deck=level.deck, goal=level.goal
    )
    run.secrets.triggers = level.triggers


_APPLIERS: dict[type[Event], Callable[[Run, Any], None]] = {
    **dict.fromkeys(get_args(TurnEvent), apply_turn_event),
    **dict.fromkeys(get_args(FigureEvent), _apply_to_figure),
    **dict.fromkeys(get_args(GroundEvent), lambda run, event: apply_ground_event(run.scene.ground, event)),
    **dict.fromkeys(get_args(ev.SecretEvent), _apply_secret),
    **dict.fromkeys(get_args(CompanyEvent), apply_company_event),
    **dict.fromkeys(get_args(CampaignEvent), apply_campaign_event),
    **dict.fromkeys(get_args(Report | RoomReport), lambda run, event: None),
    RoundBegan: _begin_round,
    Arrived: _arrive,
}
"""By the type of the event. A table is many times as quick as `isinstance` with such long unions."""

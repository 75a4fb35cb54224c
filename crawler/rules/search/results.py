"""Rules 9.4 and 9.5: what each entry of the search tables does on the board."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from crawler.catalog.cards import Result
from crawler.geometry.areas import Area
from crawler.geometry.grid import Tile
from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, distance, grid_steps, reading_order
from crawler.model.events.turns import Shifted
from crawler.model.features import Ceiling, Fountain, Furnishing, Pit, Winch
from crawler.model.figure import Figure
from crawler.rules.combat.loot import gain
from crawler.rules.combat.reach import in_reach
from crawler.rules.encounters import wanderers
from crawler.rules.encounters.activation import explore_from
from crawler.rules.engine.game import Game
from crawler.rules.hazards import boulder, magma, traps, turning_room
from crawler.rules.movement.terrain import is_sound, nearest_free
from crawler.rules.movement.visibility import refresh

Consequence = Callable[[], object]

SIDESTEP_ROLL = 6
_OF_AN_OBJECT = ("turn", "fountain")
"""The object becomes a winch or a fountain, so neither can follow the search of a room in general."""


def consequence(game: Game, hero: Figure, at: Square, result: Result) -> Consequence | None:
    """What the result does to a hero who searches there; None if it cannot happen here."""
    area = game.area_at(at)
    room = area if area.kind == "room" else None
    if result.effect in _OF_AN_OBJECT and not game.scene.ground.find(at, Furnishing):
        return None
    match result.effect:
        case "gold":
            return partial(gain, game, hero, (), result.gold, "table")
        case "nothing":
            return lambda: None
        case "wanderers" | "warband":
            return wanderers.way_to_bring(game, hero, result)
        case "statue":
            return _statue(game, room, result) if room else None
        case "turn":
            return partial(turning_room.turn, game, area, at) if turning_room.can_turn(game, area) else None
        case "fountain":
            return partial(game.put, at, Fountain())
        case "ceiling":
            return _ceiling_doors(game, room) if room else None
        case "pit":
            return _pit(game, hero)
        case "crossbow":
            return partial(traps.crossbow, game, hero)
        case "poison":
            return partial(traps.poison, game, hero)
        case "magma":
            return partial(magma.crack, game, area, at, hero.id) if magma.can_flood(game, area) else None
        case "boulder":
            path = boulder.path_through(game.scene.ground.board, hero.at)
            return partial(boulder.roll, game, hero, path) if path else None
        case "blast":
            return partial(traps.blast, game, hero, at)
        case _:
            assert_never(result.effect)


def _statue(game: Game, room: Area, result: Result) -> Consequence | None:
    middle = room.middle
    free = [sq for sq in room.squares if distance(sq, middle) <= 1 and game.scene.is_free(sq)]
    free = [square for square in free if is_sound(game.scene.ground, square)]
    if not free:
        return None
    plinth = min(free, key=lambda square: (grid_steps(square, middle), reading_order(square)))
    return partial(wanderers.bring, game, result, room.id, plinth)


def _ceiling_doors(game: Game, room: Area) -> Consequence | None:
    """Every door but the one nearest the way home."""
    ground = game.scene.ground
    doors = [
        way.squares[0]
        for way in game.layout.ways_out[room.id]
        if ground.board[way.squares[0]] is not Tile.SECRET
    ]
    if len(doors) < 2 or any(ground.find(square, Winch) for square in room.squares):
        return None
    steps = Steps(ground.board, [game.scene.entrance], doors=True)
    others = sorted(doors, key=steps.__getitem__)[1:]

    def lift() -> None:
        for door in others:
            game.put(door, Ceiling(game.rules.climb_cost))
        refresh(game, others)

    return lift


def _pit(game: Game, hero: Figure) -> Consequence | None:
    ground, at = game.scene.ground, hero.at
    aside = [square for square in nearest_free(game.scene, at)[:1] if in_reach(square, at)]
    if at in ground.features or at in ground.board.doors or not aside:
        return None

    def open_up() -> None:
        if game.passes(hero, "sidestep", SIDESTEP_ROLL):
            game.emit(Shifted(hero.id, aside[0]))
            game.put(at, Pit())
            explore_from(game, hero)
        else:
            traps.fall_into_pit(game, hero)

    return open_up

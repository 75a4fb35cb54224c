"""Rule 10.4: an evasive monster keeps out of striking distance, and shoots."""

from typing import NamedTuple

from crawler.catalog.cards import Attack
from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import Square, distance, reading_order
from crawler.model.events.reports import Decided, Reason
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.fighting import melee, reload, shoot, weakest
from crawler.rules.combat.reach import best_shot, provoked_by_shot, threats
from crawler.rules.engine.game import Game
from crawler.rules.monsters.striking_distance import strikers
from crawler.rules.monsters.tactics import approach, steps_from, walk
from crawler.rules.movement.routes import Route, Routes
from crawler.rules.traits.lures import quarry, singled_out


class Aim(NamedTuple):
    target: Figure
    shot: Attack
    lure: Reason | None


def cornered_by(scene: Scene, monster: Figure) -> list[Figure]:
    """The heroes whom it must fight hand to hand. A nimble one is never caught in reach."""
    return threats(scene, monster) if monster.melee_attacks and not monster.has("nimble") else []


def take_aim(scene: Scene, rules: Rules, monster: Figure, at: Square, heroes: list[Figure]) -> Aim | None:
    """From that square, at the nearest of these heroes that it can shoot, the weakest among equals."""
    shots = {hero.id: shot for hero in heroes if (shot := best_shot(scene, rules, monster, at, hero.at))}
    if not shots or (provoked_by_shot(scene, monster, at) and not monster.fearless):
        return None
    targets, lure = singled_out(monster, [hero for hero in heroes if hero.id in shots])
    nearest = min(distance(at, hero.at) for hero in targets)
    target = weakest(hero for hero in targets if distance(at, hero.at) == nearest)
    return Aim(target, shots[target.id], lure)


def way_to_shot(
    scene: Scene, rules: Rules, monster: Figure, routes: Routes, heroes: list[Figure]
) -> Route | None:
    """To the safest square from which it could shoot one of these heroes, and the nearest among equals."""
    posts = [
        square
        for square in routes.stops
        if not threats(scene, monster, square)
        and any(best_shot(scene, rules, monster, square, hero.at) for hero in heroes)
    ]
    if not posts:
        return None
    danger = strikers(scene, monster)
    return routes.stops[
        min(posts, key=lambda sq: (danger[sq], len(routes.stops[sq].path), reading_order(sq)))
    ]


def fight_evasively(game: Game, monster: Figure) -> None:
    if holders := cornered_by(game.scene, monster):
        holders, _ = singled_out(monster, holders)
        game.emit(Decided(monster.id, "cornered", weakest(holders).id))
        melee(game, monster, weakest(holders))
    elif not monster.ranged_attacks:
        reload(game, monster)
        _move_away(game, monster)
    elif _shoot(game, monster):
        _move_away(game, monster)
    else:
        _seek_shot(game, monster)


def _shoot(game: Game, monster: Figure) -> bool:
    """False if there is no shot."""
    if not (aim := take_aim(game.scene, game.rules, monster, monster.at, quarry(game.scene, monster))):
        return False
    if aim.lure:
        game.emit(Decided(monster.id, aim.lure))
    shoot(game, monster, aim.target, aim.shot)
    return True


def _move_away(game: Game, monster: Figure) -> None:
    if not game.in_play(monster):
        return
    stops, danger = Routes(game.scene, monster, monster.movement_left).stops, strikers(game.scene, monster)

    def safety(square: Square) -> tuple[int, int, int, Square]:
        # One safe square is as good as another. Among unsafe ones, the farthest from any hero is best.
        gap = min(distance(square, hero.at) for hero in game.scene.heroes) if danger[square] else 0
        return danger[square], -gap, len(stops[square].path), reading_order(square)

    square = min(stops, key=safety)
    why: Reason = "least-danger" if danger[square] else "back-off" if square != monster.at else "stand-off"
    game.emit(Decided(monster.id, why))
    walk(game, monster, stops[square])


def _seek_shot(game: Game, monster: Figure) -> None:
    routes = Routes(game.scene, monster, monster.movement_left)
    if route := way_to_shot(game.scene, game.rules, monster, routes, quarry(game.scene, monster)):
        walk(game, monster, route)
        if game.in_play(monster):
            game.emit(Decided(monster.id, "seek-shot"))
            _shoot(game, monster)
        return
    # With no shot to be had it edges nearer, safely while it can: it never waits for ever round a corner.
    stops = {sq: route for sq, route in routes.stops.items() if not threats(game.scene, monster, sq)}
    danger = strikers(game.scene, monster)
    steps = steps_from(game, [hero.at for hero in quarry(game.scene, monster)])
    if nearer := [square for square in stops if steps[square] < steps[monster.at]]:
        square = min(nearer, key=lambda sq: (danger[sq], steps[sq], len(stops[sq].path), reading_order(sq)))
        game.emit(Decided(monster.id, "edge-closer"))
        walk(game, monster, stops[square])
    else:
        approach(game, monster, routes)

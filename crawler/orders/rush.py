"""The few steps that every hero has after bursting in."""

from collections.abc import Sequence

from crawler.geometry.squares import Square, distance
from crawler.model.commands import EndRound
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.orders.doors import FIT_BODY
from crawler.orders.travel import Order, best_route, if_allowed, step_along, walking
from crawler.rules.combat.reach import threats
from crawler.rules.movement.routes import Routes
from crawler.rules.movement.visibility import sees
from crawler.view.forecast import after_moving
from crawler.view.perils import imperilled, perils
from crawler.view.view import View

Moves = Sequence[tuple[str, tuple[Square, ...]]]
"""Heroes, in the order in which they go, each with a path."""

ELBOW_ROOM = 4
"""A shooter wants no more than this between them and the nearest monster."""


def is_rushing(view: View) -> bool:
    """The monsters are too startled for free blows, nobody has an action, and somebody has yet to run."""
    scene = view.scene
    if not scene.monsters or not all(monster.turn.took_opportunity for monster in scene.monsters):
        return False
    return not any(hero.can_act for hero in scene.heroes) and any(
        hero.movement_left == min(hero.movement_score, view.rules.burst_steps) > 0 and not hero.turn.left
        for hero in scene.heroes
    )


def rush_moves(view: View) -> Moves:
    """Fighters get out of the doorway and at the shooters; shooters get a line of sight, and keep clear."""
    scene, moves = view.scene, []
    steps = walking(view, [monster.at for monster in scene.monsters])
    for hero in sorted(scene.heroes, key=lambda it: (it.id != view.scene.active, steps[it.at])):
        if hero.movement_left and (path := _way_in(view, scene, hero)):
            moves.append((hero.id, path))
            scene = after_moving(scene, hero, path)
    return moves


def _way_in(view: View, scene: Scene, hero: Figure) -> tuple[Square, ...]:
    stops, deadly = Routes(scene, view.rules, hero, hero.movement_left).stops, perils(view)

    def rank(square: Square) -> tuple[int, ...]:
        near = threats(scene, hero, square)
        gap = min(distance(square, monster.at) for monster in scene.monsters)
        is_blind = not any(sees(scene, view.rules, monster.at, square) for monster in scene.monsters)
        danger = square in deadly, len(stops[square].provoked), square in scene.ground.board.doors
        if hero.ranged_attacks or hero.body < FIT_BODY:
            return *danger, len(near), is_blind, -min(gap, ELBOW_ROOM)
        return *danger, is_blind, not any(monster.ranged_attacks for monster in near), gap, len(near)

    return best_route(stops, rank).path


def after_moves(scene: Scene, moves: Moves) -> Scene:
    for who, path in moves:
        scene = after_moving(scene, scene.figures[who], path)
    return scene


def rush(view: View, moves: Moves) -> Order:
    """The round ends with it, unless more monsters have come into sight or somebody is left in peril."""
    known = {monster.id for monster in view.scene.monsters}
    for who, path in moves:
        if hero := view.scene.figures.get(who):
            yield from step_along(view, hero, path)
        if any(monster.id not in known for monster in view.scene.monsters):
            return
    if not imperilled(view):
        yield from if_allowed(view, EndRound())

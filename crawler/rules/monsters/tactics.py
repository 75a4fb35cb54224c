"""Chapter 10: how monsters fight.

A monster never rolls to choose. It lists the squares that it could reach this turn without provoking anyone,
ranks them by the rule of its behaviour, and says which rule it followed. Every ranking ends in the same
tie-break: fewest steps, then the target with the lowest Body, then a charge, then reading order.
"""

from typing import NamedTuple

from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import Square, around, beside, reading_order
from crawler.model.events.reports import Decided, Reason
from crawler.model.events.turns import Shifted
from crawler.model.features import Wedge
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.fighting import melee, weakest
from crawler.rules.combat.reach import in_reach, threats
from crawler.rules.engine.game import Game
from crawler.rules.engine.turns import is_crowded
from crawler.rules.movement.doors import wedge_holds
from crawler.rules.movement.routes import NOBODY, Route, Routes
from crawler.rules.movement.steps import step
from crawler.rules.movement.terrain import monster_costs, nearest_free
from crawler.rules.movement.visibility import look, sees
from crawler.rules.traits.lures import quarry, singled_out


class Onset(NamedTuple):
    """How a monster comes at a hero in this turn. Choosing one rolls nothing, so the odds can ask too."""

    path: tuple[Square, ...]
    target: Figure
    why: Reason


def aggressive_onset(monster: Figure, routes: Routes, heroes: list[Figure]) -> Onset | None:
    """Go where it threatens the most heroes, and attack."""
    prey, squares, lure = _prey_in_reach(monster, routes, heroes)
    victims = {square: [hero for hero in prey if in_reach(square, hero.at)] for square in squares}
    if not victims:
        return None
    square = min(victims, key=lambda sq: (-len(victims[sq]), _tie_break(routes, sq, weakest(victims[sq]))))
    return _onset(routes, square, weakest(victims[square]), lure or "most-heroes")


def neutral_onset(scene: Scene, monster: Figure, routes: Routes, heroes: list[Figure]) -> Onset | None:
    """Go to threaten the closest hero, on a square that no other threatens if there is one, and attack."""
    prey, squares, lure = _prey_in_reach(monster, routes, heroes)
    if not squares:
        return None
    target = _closest(scene, monster, prey)
    beside_target = [square for square in squares if in_reach(square, target.at)]
    alone = [
        square for square in beside_target if all(hero is target for hero in threats(scene, monster, square))
    ]
    square = min(alone or beside_target, key=lambda square: _tie_break(routes, square, target))
    went_round = alone and square != min(beside_target, key=lambda square: _tie_break(routes, square, target))
    why: Reason = "closest-hero-alone" if went_round else "closest-hero"
    return _onset(routes, square, target, lure or why)


def wild_onset(scene: Scene, monster: Figure, routes: Routes, seen: list[Figure]) -> Onset | None:
    """Rush the nearest of the heroes that it sees, or else turn on one who holds it up."""
    if not seen:
        return None
    target = _closest(scene, monster, seen)
    if squares := [sq for sq in around(target.at) if sq in routes.stops and monster.melee_attacks]:
        return _onset(routes, min(squares, key=lambda sq: _tie_break(routes, sq, target)), target, "rush")
    held_by = threats(scene, monster)
    return _onset(routes, monster.at, weakest(held_by), "rush") if held_by else None


def fight_aggressively(game: Game, monster: Figure) -> None:
    routes = Routes(game.scene, monster, monster.movement_left)
    if onset := aggressive_onset(monster, routes, quarry(game.scene, monster)):
        _close_in(game, monster, onset)
    else:
        approach(game, monster, routes)


def fight_neutrally(game: Game, monster: Figure) -> None:
    routes = Routes(game.scene, monster, monster.movement_left)
    if onset := neutral_onset(game.scene, monster, routes, quarry(game.scene, monster)):
        _close_in(game, monster, onset)
    else:
        approach(game, monster, routes)


def run_wild(game: Game, monster: Figure) -> None:
    """Rule 11.2: out of command, it rushes the nearest enemy that it sees, or else hardly moves."""
    scene = game.scene
    seen = [hero for hero in quarry(scene, monster) if sees(scene, game.rules, hero.at, monster.at)]
    if not seen:
        steps = min(monster.movement_left, game.rules.unruly_steps)
        approach(game, monster, Routes(scene, monster, steps), "mill")
        return
    routes = Routes(scene, monster, monster.movement_left)
    if onset := wild_onset(scene, monster, routes, seen):
        _close_in(game, monster, onset)
    else:
        approach(game, monster, routes, "rush", [_closest(scene, monster, seen)])


def approach(
    game: Game, monster: Figure, routes: Routes, why: Reason = "approach", heroes: list[Figure] | None = None
) -> None:
    """One that cannot get in reach comes as near as it can, and batters a wedged door that is in the way."""
    ground, goals = game.scene.ground, [hero.at for hero in heroes or quarry(game.scene, monster)]
    steps = steps_from(game, goals)
    if steps[monster.at] == FAR:
        steps = steps_from(game, goals, battering=True)
    if steps[monster.at] == FAR:
        game.emit(Decided(monster.id, "no-way"))
        return
    square = min(routes.stops, key=lambda sq: (steps[sq], routes.stops[sq].cost, reading_order(sq)))
    door = next(
        (side for side in beside(square) if steps[side] < steps[square] and ground.find(side, Wedge)), None
    )
    if square == monster.at and not door and monster.melee_attacks and (fallen := _in_the_way(game, monster)):
        _close_in(game, monster, _onset(routes, square, weakest(fallen), "fallen"))
        return
    is_blocked = square == monster.at and why == "approach"
    game.emit(Decided(monster.id, "batter" if door else "blocked" if is_blocked else why))
    walk(game, monster, routes.stops[square])
    if door and game.in_play(monster):
        wedge_holds(game, door)


def _in_the_way(game: Game, monster: Figure) -> list[Figure]:
    """Rule 6.8: the unconscious are spared only while a monster can get on."""
    heroes = game.scene.heroes
    return [hero for hero in heroes if hero.helpless == "unconscious" and in_reach(monster.at, hero.at)]


def steps_from(game: Game, origins: list[Square], battering: bool = False) -> Steps:
    """Steps as a monster counts them: in explored areas, and through the doors between those."""
    ground, key = game.scene.ground, (tuple(origins), battering)
    if key not in game.step_maps:
        game.step_maps[key] = Steps(ground.board, origins, costs=monster_costs(ground, battering))
    return game.step_maps[key]


def walk(game: Game, monster: Figure, route: Route) -> None:
    for square in route.path:
        if game.in_play(monster):
            step(game, monster, square)
    # A free blow on the way can make it bud, and the bud may have taken the square that it was making for.
    if game.in_play(monster) and is_crowded(game.scene, monster):
        game.emit(Shifted(monster.id, nearest_free(game.scene, monster.at)[0], "crowded"))
        look(game)


def _prey_in_reach(
    monster: Figure, routes: Routes, heroes: list[Figure]
) -> tuple[list[Figure], list[Square], Reason | None]:
    """The heroes that it could attack in this turn, the squares from which, and any trait that chose them."""
    heroes = heroes if monster.melee_attacks else []
    prey = [hero for hero in heroes if any(square in routes.stops for square in around(hero.at))]
    prey, lure = singled_out(monster, prey)
    return prey, sorted({sq for hero in prey for sq in around(hero.at) if sq in routes.stops}), lure


def _closest(scene: Scene, monster: Figure, heroes: list[Figure]) -> Figure:
    if len(heroes) == 1:
        return heroes[0]
    steps = Steps(scene.ground.board, [monster.at], costs=monster_costs(scene.ground))
    fewest = min(steps[hero.at] for hero in heroes)
    return weakest(hero for hero in heroes if steps[hero.at] == fewest)


def _route(routes: Routes, square: Square, target: Figure) -> tuple[Route, bool]:
    """The shortest route, as a charge if one is no longer."""
    charge = routes.charge(square, target.at)
    if charge and charge.cost == routes.stops[square].cost:
        return charge, True
    return routes.stops[square], False


def _tie_break(routes: Routes, square: Square, target: Figure) -> tuple[int, int, bool, Square]:
    route, charges = _route(routes, square, target)
    return route.cost, target.body, not charges, reading_order(square)


def _onset(routes: Routes, square: Square, target: Figure, why: Reason) -> Onset:
    return Onset(_route(routes, square, target)[0].path, target, why)


def _close_in(game: Game, monster: Figure, onset: Onset) -> None:
    walk(game, monster, Route(onset.path, NOBODY))
    if game.in_play(monster):
        game.emit(Decided(monster.id, onset.why, onset.target.id))
        melee(game, monster, onset.target)

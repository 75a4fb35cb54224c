"""Chapter 10: how monsters fight.

A monster never rolls to choose. It lists the squares that it could reach this turn without provoking anyone,
ranks them by the rule of its behaviour, and says which rule it followed. Every ranking ends in the same
tie-break: fewest steps, then the target with the lowest Body, then a charge, then reading order.
"""

from crawler.catalog.rule_settings import Rules
from crawler.geometry.paths import FAR
from crawler.geometry.squares import Square, around, beside, reading_order
from crawler.model.events.reports import Reason
from crawler.model.features import Wedge
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.reach import enemies_in_reach, in_reach, threats, weakest
from crawler.rules.monsters.behaviour import singled_out
from crawler.rules.monsters.intent import Intent
from crawler.rules.movement.routes import Route, Routes
from crawler.rules.movement.terrain import monster_steps
from crawler.rules.movement.visibility import sees


def fight_aggressively(scene: Scene, rules: Rules, monster: Figure, heroes: list[Figure]) -> Intent:
    """Go where it threatens the most heroes, and attack."""
    routes = Routes(scene, rules, monster, monster.movement_left)
    prey, squares, lure = _prey_in_reach(rules, monster, routes, heroes)
    victims = {square: [hero for hero in prey if in_reach(square, hero.at)] for square in squares}
    if not victims:
        return approach(scene, monster, routes, heroes)
    square = min(victims, key=lambda sq: (-len(victims[sq]), _tie_break(routes, sq, weakest(victims[sq]))))
    return _attack(routes, square, weakest(victims[square]), lure or "most-heroes")


def fight_neutrally(scene: Scene, rules: Rules, monster: Figure, heroes: list[Figure]) -> Intent:
    """Go to threaten the closest hero, on a square that no other threatens if there is one, and attack."""
    routes = Routes(scene, rules, monster, monster.movement_left)
    prey, squares, lure = _prey_in_reach(rules, monster, routes, heroes)
    if not squares:
        return approach(scene, monster, routes, heroes)
    target = _closest(scene, monster, prey)
    beside_target = [square for square in squares if in_reach(square, target.at)]
    alone = [
        square for square in beside_target if all(hero is target for hero in threats(scene, monster, square))
    ]
    square = min(alone or beside_target, key=lambda square: _tie_break(routes, square, target))
    went_round = alone and square != min(beside_target, key=lambda square: _tie_break(routes, square, target))
    why: Reason = "closest-hero-alone" if went_round else "closest-hero"
    return _attack(routes, square, target, lure or why)


def run_wild(scene: Scene, rules: Rules, monster: Figure, heroes: list[Figure]) -> Intent:
    """Rule 11.2: out of command, it rushes the nearest enemy that it sees, or else hardly moves."""
    seen = [hero for hero in heroes if sees(scene, rules, hero.at, monster.at)]
    if not seen:
        steps = min(monster.movement_left, rules.unruly_steps)
        return approach(scene, monster, Routes(scene, rules, monster, steps), heroes, "mill")
    routes, target = Routes(scene, rules, monster, monster.movement_left), _closest(scene, monster, seen)
    if squares := [sq for sq in around(target.at) if sq in routes.stops and monster.melee_attacks]:
        return _attack(routes, min(squares, key=lambda sq: _tie_break(routes, sq, target)), target, "rush")
    if held_by := threats(scene, monster):
        return _attack(routes, monster.at, weakest(held_by), "rush")
    return approach(scene, monster, routes, [target], "rush")


def approach(
    scene: Scene, monster: Figure, routes: Routes, heroes: list[Figure], why: Reason = "approach"
) -> Intent:
    """One that cannot get in reach comes as near as it can, and batters a wedged door that is in the way."""
    ground, goals = scene.ground, [hero.at for hero in heroes]
    steps = monster_steps(ground, goals)
    if steps[monster.at] == FAR:
        steps = monster_steps(ground, goals, battering=True)
    if steps[monster.at] == FAR:
        return Intent("wait", "no-way")
    square = min(routes.stops, key=lambda sq: (steps[sq], routes.stops[sq].cost, reading_order(sq)))
    path = routes.stops[square].path
    for side in beside(square):
        if steps[side] < steps[square] and ground.find(side, Wedge):
            return Intent("batter", "batter", path, at=side)
    if square != monster.at:
        return Intent("move", why, path)
    # Rule 6.8: the unconscious are spared only while a monster can get on.
    fallen = [hero for hero in enemies_in_reach(scene, monster) if hero.helpless == "unconscious"]
    if fallen and monster.melee_attacks:
        return _attack(routes, square, weakest(fallen), "fallen")
    return Intent("wait", "blocked" if why == "approach" else why)


def _prey_in_reach(
    rules: Rules, monster: Figure, routes: Routes, heroes: list[Figure]
) -> tuple[list[Figure], list[Square], Reason | None]:
    """The heroes that it could attack in this turn, the squares from which, and any trait that chose them."""
    heroes = heroes if monster.melee_attacks else []
    prey = [hero for hero in heroes if any(square in routes.stops for square in around(hero.at))]
    prey, lure = singled_out(rules, monster, prey)
    return prey, sorted({sq for hero in prey for sq in around(hero.at) if sq in routes.stops}), lure


def _closest(scene: Scene, monster: Figure, heroes: list[Figure]) -> Figure:
    if len(heroes) == 1:
        return heroes[0]
    steps = monster_steps(scene.ground, [monster.at])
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


def _attack(routes: Routes, square: Square, target: Figure, why: Reason) -> Intent:
    return Intent("attack", why, _route(routes, square, target)[0].path, target.id)

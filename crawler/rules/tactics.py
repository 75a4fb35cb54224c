"""Chapter 10: how monsters fight.

A monster never rolls to choose. It lists the squares that it could reach this turn without provoking anyone,
ranks them by the rule of its behaviour, and says which rule it followed. Every ranking ends in the same
tie-break: fewest steps, then the target with the lowest Body, then a charge, then reading order.
"""

from crawler.board.paths import FAR, Steps
from crawler.board.squares import Square, around, reading_order
from crawler.model.events.reports import Decided, Reason
from crawler.model.figure import Figure
from crawler.rules.fighting import melee, weakest
from crawler.rules.game import Game
from crawler.rules.moving import step
from crawler.rules.reach import in_reach, threats
from crawler.rules.routes import Route, Routes, monster_doors


def fight_aggressively(game: Game, monster: Figure) -> None:
    """Go where it threatens the most heroes, and attack."""
    routes = Routes(game.scene, monster, monster.movement_left)
    victims = {sq: threats(game.scene, monster, sq) for sq in _squares_in_reach(game, monster, routes)}
    if not victims:
        approach(game, monster, routes)
        return
    square = min(victims, key=lambda sq: (-len(victims[sq]), _tie_break(routes, sq, weakest(victims[sq]))))
    _close_in(game, monster, routes, square, weakest(victims[square]), "most-heroes")


def fight_neutrally(game: Game, monster: Figure) -> None:
    """Go to threaten the closest hero, on a square that no other threatens if there is one, and attack."""
    scene = game.scene
    routes = Routes(scene, monster, monster.movement_left)
    if not (squares := _squares_in_reach(game, monster, routes)):
        approach(game, monster, routes)
        return
    steps = steps_from(game, [monster.at])
    within_reach = [hero for hero in scene.heroes if any(in_reach(square, hero.at) for square in squares)]
    closest = min(steps[hero.at] for hero in within_reach)
    target = weakest(hero for hero in within_reach if steps[hero.at] == closest)
    beside_target = [square for square in squares if in_reach(square, target.at)]
    alone = [square for square in beside_target if threats(scene, monster, square) == [target]]
    square = min(alone or beside_target, key=lambda square: _tie_break(routes, square, target))
    went_round = alone and square != min(beside_target, key=lambda square: _tie_break(routes, square, target))
    _close_in(game, monster, routes, square, target, "closest-hero-alone" if went_round else "closest-hero")


def approach(game: Game, monster: Figure, routes: Routes) -> None:
    """One that cannot get in reach comes as near as it can."""
    steps = steps_from(game, [hero.at for hero in game.scene.heroes])
    if steps[monster.at] == FAR:
        game.emit(Decided(monster.id, "no-way"))
        return
    square = min(routes.stops, key=lambda sq: (steps[sq], len(routes.stops[sq].path), reading_order(sq)))
    game.emit(Decided(monster.id, "approach" if square != monster.at else "blocked"))
    walk(game, monster, routes.stops[square])


def steps_from(game: Game, origins: list[Square]) -> Steps:
    """Steps as a monster counts them: in explored areas, and through the doors between those."""
    return Steps(game.scene.ground.board, origins, costs=monster_doors(game.scene.ground))


def walk(game: Game, monster: Figure, route: Route) -> None:
    for square in route.path:
        if game.in_play(monster):
            step(game, monster, square)


def _squares_in_reach(game: Game, monster: Figure, routes: Routes) -> list[Square]:
    squares = {square for hero in game.scene.heroes for square in around(hero.at)}
    return [square for square in routes.stops if square in squares and monster.melee_attacks]


def _route(routes: Routes, square: Square, target: Figure) -> tuple[Route, bool]:
    """The shortest route, as a charge if one is no longer."""
    charge = routes.charge(square, target.at)
    if charge and len(charge.path) == len(routes.stops[square].path):
        return charge, True
    return routes.stops[square], False


def _tie_break(routes: Routes, square: Square, target: Figure) -> tuple[int, int, bool, Square]:
    route, charges = _route(routes, square, target)
    return len(route.path), target.body, not charges, reading_order(square)


def _close_in(
    game: Game, monster: Figure, routes: Routes, square: Square, target: Figure, why: Reason
) -> None:
    walk(game, monster, _route(routes, square, target)[0])
    if game.in_play(monster):
        game.emit(Decided(monster.id, why, target.id))
        melee(game, monster, target)

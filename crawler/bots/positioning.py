"""In a fight: where to stand when not attacking."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import Square, beside, distance
from crawler.model.figure import Figure
from crawler.orders.travel import Order, best_route, safe_stops, step_along, walking
from crawler.rules.movement.routes import Routes
from crawler.view.view import View

DOOR_STEPS = 6
"""How far a party falls back to hold a door."""


class Doorway(NamedTuple):
    door: Square
    post: Square
    """The square beside it on the party's side."""

    def shelters(self, square: Square) -> bool:
        return sum((square[i] - self.door[i]) * (self.post[i] - self.door[i]) for i in (0, 1)) > 0


def doorway(view: View) -> Doorway | None:
    """The nearest open door that has every monster beyond it, if any of them must come to blows."""
    scene, board = view.scene, view.scene.ground.board
    if not any(monster.threatens and not monster.ranged_attacks for monster in scene.monsters):
        return None
    steps = Steps(board, [hero.at for hero in scene.heroes], limit=DOOR_STEPS)
    for door in sorted(board.doors, key=lambda door: (steps[door], door)):
        if board[door] is Tile.OPEN and steps[door] < FAR:
            for way in (Doorway(door, side) for side in beside(door) if side in board.walkable):
                if not any(way.shelters(monster.at) for monster in scene.monsters):
                    return way
    return None


def hold_door(view: View, hero: Figure, way: Doorway) -> Order:
    """Fighters stand round the door, so that all of them reach the one monster in it. Shooters stand back."""
    gap = 3 if hero.ranged_attacks else 1
    stops = Routes(view.scene, view.rules, hero, hero.movement_left).stops
    # Shelter is worth one free blow.
    posts = [sq for sq, route in stops.items() if len(route.provoked) <= (1 if way.shelters(sq) else 0)]
    posts.sort(key=lambda sq: (not way.shelters(sq), abs(distance(sq, way.door) - gap), stops[sq].cost, sq))
    return step_along(view, hero, stops[posts[0]].path if posts else ())


def back_off(view: View, hero: Figure) -> Order:
    """Without provoking, to just beyond where any monster could strike, or else as far as may be."""
    monsters = [monster for monster in view.scene.monsters if monster.threatens]
    if not monsters or not hero.movement_left:
        return
    steps = Steps(view.scene.ground.board, [monster.at for monster in monsters], doors=True)
    safe = max(monster.speed for monster in monsters) + 3
    if steps[hero.at] < safe:
        route = best_route(safe_stops(view, hero), lambda square: (-min(safe, steps[square]),))
        yield from step_along(view, hero, route.path)


def press_on(view: View, hero: Figure, goals: list[Square]) -> Order:
    """Toward the nearest of these by any way, doors and traps included, and into it if it is a door."""
    steps = walking(view, [hero.at], through_traps=True)
    sides = {side: goal for goal in goals for side in beside(goal)}
    if post := steps.nearest(sides):
        path = [*steps.path_to(post), sides[post]][: hero.movement_left]
        while path and view.scene.figure_at(path[-1]):
            path.pop()
        yield from step_along(view, hero, path)


def way_unharmed(view: View, hero: Figure, posts: Iterable[Square]) -> Sequence[Square] | None:
    """To the nearest of these that the hero can get to in this turn without provoking, if there is one."""
    stops = safe_stops(view, hero)
    routes = {post: stops[post] for post in posts if post in stops}
    return best_route(routes).path if routes else None

"""Getting out of harm's way: off marked squares, and out of a room that is flooding with magma."""

from collections.abc import Callable

from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import Square, beside, reading_order
from crawler.model.commands import EndRound
from crawler.model.features import Lock, Magma, Suspicious
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.orders.travel import Order, best_route, routes_of, step_along
from crawler.rules.combat.reach import threats
from crawler.rules.movement.routes import NOBODY, Route
from crawler.rules.movement.terrain import hero_costs
from crawler.view.legal import allows
from crawler.view.perils import floods_now, imperilled, perils
from crawler.view.view import View


def is_flooding(ground: Ground) -> bool:
    return any(ground.every(Magma))


def flee_magma(view: View, if_stuck: Callable[[list[Figure]], None] | None = None) -> Order:
    """A round of running for the doors. The nearest goes first, and farthest, to leave room for the rest.

    The round is then ended whoever it leaves behind, unless there is an `if_stuck` to hand them to.
    """
    number = view.scene.round
    if is_flooding(view.scene.ground):
        _, doors = _flooding_room(view.scene.ground)
        steps = Steps(view.scene.ground.board, _open(view, doors) or doors, costs=_costs(view))
        runners = sorted(view.scene.heroes, key=lambda hero: steps[hero.at])
        for place, hero in enumerate(runners):
            if hero.id in view.scene.figures and view.scene.fighting:
                yield from step_along(view, hero, _way_out(view, hero, len(runners) - place))
    if if_stuck and (stuck := imperilled(view)):
        if_stuck(stuck)
    elif view.scene.round == number and allows(view, EndRound()):
        yield EndRound()


def _way_out(view: View, hero: Figure, beyond: int) -> list[Square]:
    """As far as the hero gets in this turn, up to so many squares `beyond` the door.

    A shut door is opened only if no open one can be reached, since nobody knows what is behind it.
    """
    scene, board, costs = view.scene, view.scene.ground.board, _costs(view)
    room, doors = _flooding_room(scene.ground)
    to_door = Steps(board, _open(view, doors), costs=costs)
    if to_door[hero.at] == FAR:
        shut = [door for door in doors if board[door] is Tile.CLOSED and not scene.ground.find(door, Lock)]
        costs |= dict.fromkeys(shut, 1)
        to_door = Steps(board, shut, costs=costs)
    steps = Steps(board, [hero.at], costs=costs)

    def danger(square: Square) -> tuple[bool, int, int, Square]:
        inside = to_door[square] if square in room else -min(to_door[square], beyond)
        return floods_now(scene.ground, square), inside, steps[square], reading_order(square)

    stops = [sq for sq in steps.reached(hero.movement_left) if not scene.figure_at(sq, besides=hero)]
    return steps.path_to(min(stops, key=danger, default=hero.at))


def _costs(view: View) -> dict[Square, int]:
    """Floor that has not flooded yet can be run across."""
    ground, costs = view.scene.ground, hero_costs(view.scene.ground)
    for square, magma in ground.every(Magma):
        if (
            magma.stage != "molten"
            and square in ground.board.walkable
            and not ground.find(square, Suspicious)
        ):
            costs[square] = ground.mire.get(square, 1)
    return costs | {monster.at: 0 for monster in view.scene.monsters}


def _open(view: View, doors: list[Square]) -> list[Square]:
    return [door for door in doors if view.scene.ground.board[door] is Tile.OPEN]


def _flooding_room(ground: Ground) -> tuple[set[Square], list[Square]]:
    """Its floor and its doors, as far as they are charted."""
    floor = [square for square, _ in ground.every(Magma)]
    seen, doors = set(floor), []
    for square in floor:
        for side in beside(square):
            if side not in seen and side in ground.board.doors:
                doors.append(side)
            elif side not in seen and ground.board[side] == ground.board[square]:
                floor.append(side)
            seen.add(side)
    return set(floor), doors


def way_clear(view: View, hero: Figure) -> Route:
    """Off a square that the round's end will harm, even for a free blow; or safely out of a doorway."""
    scene, deadly = view.scene, perils(view)
    doors = scene.ground.board.doors
    if not (hero.at in deadly or hero.at in doors) or not hero.movement_left:
        return Route((), NOBODY)
    stops = routes_of(view, hero).stops
    engaged = bool(threats(scene, hero)) and not hero.ranged_attacks

    def rank(square: Square) -> tuple[int, ...]:
        near = len(threats(scene, hero, square))
        return (
            square in deadly,
            len(stops[square].provoked),
            square in doors,
            abs(near - (1 if engaged else 0)),
        )

    return best_route(stops, rank)


def stand_clear(view: View, hero: Figure) -> Order:
    return step_along(view, hero, way_clear(view, hero).path)

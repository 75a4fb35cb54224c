"""Walking somewhere: as one party out of contact, and hero by hero in a fight."""

from collections.abc import Iterable, Iterator

from crawler.board.grid import Tile
from crawler.board.paths import FAR, Steps
from crawler.board.squares import Square, beside, direction_of, reading_order
from crawler.model.commands import Command, March, Step
from crawler.model.features import Lock
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.rules.routes import Route, Routes
from crawler.view.earshot import hides_something
from crawler.view.legal import allows
from crawler.view.view import View

Order = Iterator[Command]
"""Each command is played before the next is asked for, so an order sees what its last one did."""


def known_doors(ground: Ground) -> dict[Square, int]:
    """The closed doors that the party passes without a thought, as costs for `Steps`."""
    board = ground.board
    return {
        door: 1
        for door in board.doors
        if board[door] is Tile.CLOSED and not ground.find(door, Lock) and not hides_something(board, door)
    }


def walking(view: View, origins: list[Square]) -> Steps:
    """Steps over what the party knows to be safe."""
    return Steps(view.scene.ground.board, origins, costs=known_doors(view.scene.ground))


def way_to(view: View, hero: Figure, goal: Square) -> list[Square]:
    """The path to a square or, if it is a shut door, a dark mouth or furniture, up to it."""
    steps = walking(view, [hero.at])
    end = goal if steps[goal] < FAR else steps.nearest(beside(goal))
    return steps.path_to(end) if end else []


def march_along(view: View, leader: Figure, path: Iterable[Square]) -> Order:
    """Ends at contact, or when the leader does not arrive where they were sent."""
    for square in path:
        command = March(leader.id, direction_of(leader.at, square))
        if not allows(view, command):
            return
        yield command
        if leader.at != square:
            return


def step_along(view: View, hero: Figure, path: Iterable[Square]) -> Order:
    """Ends when another monster comes into sight, as soon as the hero has a square of their own."""
    known = {monster.id for monster in view.scene.monsters}
    for square in path:
        command = Step(hero.id, direction_of(hero.at, square))
        if not allows(view, command):
            return
        yield command
        news = any(monster.id not in known for monster in view.scene.monsters)
        if hero.at != square or (news and not view.scene.figure_at(hero.at, besides=hero)):
            return


def route_toward(view: View, hero: Figure, goals: list[Square], careful: bool = False) -> Route:
    """As near as the hero gets in this turn; if `careful`, without provoking anyone."""
    stops, steps = Routes(view.scene, hero, hero.movement_left).stops, walking(view, goals)
    squares = [square for square, route in stops.items() if not (careful and route.provoked)]
    best = min(squares, key=lambda sq: (steps[sq], len(stops[sq].path), reading_order(sq)), default=None)
    return stops[best] if best else Route((), frozenset())


def travel(view: View, hero: Figure, goal: Square) -> Order:
    if view.scene.fighting:
        return step_along(view, hero, route_toward(view, hero, [goal]).path)
    return march_along(view, hero, way_to(view, hero, goal))

"""Exploring until something matters."""

from crawler.board.grid import Tile
from crawler.board.paths import FAR
from crawler.board.squares import Square, beside, reading_order
from crawler.model.features import Lock, Overheard
from crawler.model.figure import Figure
from crawler.orders.travel import Order, march_along, walking
from crawler.view.earshot import hides_something
from crawler.view.view import View

DOOR_DELAY = 4
"""In steps: a corner that is nearly as close is looked into before a door is opened."""
LOCK_DELAY = 1000


def is_frontier(view: View, square: Square) -> bool:
    """Whether going to this square of the chart would show something new."""
    board = view.scene.ground.board
    if board[square] is Tile.CLOSED:
        return hides_something(board, square)
    return board[square] is Tile.DARK or any(
        side not in board.tiles and min(side) >= 0 for side in beside(square)
    )


def frontiers(view: View, leader: Figure) -> list[Square]:
    """Every place left to explore that the party can get to, the most inviting first."""
    return [square for square, _ in _ranked(view, leader)]


def _ranked(view: View, leader: Figure) -> list[tuple[Square, list[Square]]]:
    ground, steps = view.scene.ground, walking(view, [leader.at])
    found = []
    for square in ground.board.walkable:
        if square != leader.at and is_frontier(view, square) and (before := steps.nearest(beside(square))):
            is_door = ground.board[square] is Tile.CLOSED
            delay = LOCK_DELAY if ground.find(square, Lock) else DOOR_DELAY * is_door
            if is_door or steps[square] < FAR or ground.board[square] is Tile.DARK:
                found.append((steps[before] + delay, reading_order(square), square, before))
    found.sort()
    # Only the first is ever walked, so only it needs its path.
    return [(sq, [] if rank else steps.path_to(before)) for rank, (_, _, sq, before) in enumerate(found)]


def door_ahead(view: View, leader: Figure) -> Square | None:
    """The unopened door that the leader stands at, if any."""
    board = view.scene.ground.board
    doors = [
        side for side in beside(leader.at) if board[side] is Tile.CLOSED and hides_something(board, side)
    ]
    return min(doors, key=lambda door: bool(view.scene.ground.find(door, Lock)), default=None)


def explore(view: View, leader: Figure) -> Order:
    """Stops at contact, and before each new door unless that is where it begins or nobody is behind it."""
    ground = view.scene.ground
    if (door := door_ahead(view, leader)) and not ground.find(door, Lock):
        yield from march_along(view, leader, [door])
    while not view.scene.fighting and not view.state.outcome and (ranked := _ranked(view, leader)):
        goal, path = ranked[0]
        heard = ground.find(goal, Overheard)
        stops = ground.board[goal] is Tile.CLOSED and (
            ground.find(goal, Lock) or not heard or heard.occupied is not False
        )
        before = leader.at
        for command in march_along(view, leader, path if stops else [*path, goal]):
            yield command
            if not is_frontier(view, goal):
                break
        if leader.at == before or (stops and is_frontier(view, goal)):
            return

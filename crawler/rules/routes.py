"""Where a figure can go in this turn, by which squares, and whom that would provoke.

The monsters ask this of the true scene and the player's orders of the view. The search is ours rather than
tcod's because the price of a step depends on the square that it leaves as well as the one that it enters.
"""

from collections.abc import Collection
from typing import NamedTuple

from crawler.board.grid import Tile
from crawler.board.squares import Square, around, beside, beyond, grid_steps
from crawler.model.features import Lock
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.state import Scene

NOBODY = frozenset[str]()


class Route(NamedTuple):
    path: tuple[Square, ...]
    provoked: frozenset[str]
    """The enemies that get an opportunity attack on the way."""


def monster_doors(ground: Ground) -> dict[Square, int]:
    """Rule 10.6: the closed doors that monsters open, as costs for `Steps`."""
    board = ground.board
    return {
        door: 1
        for door in board.doors
        if board[door] is Tile.CLOSED
        and not ground.find(door, Lock)
        and all(board[side] is not Tile.DARK for side in beside(door))
    }


class Routes:
    """Heroes' routes keep to explored floor. A monster's provoke nobody, unless it is fearless."""

    def __init__(self, scene: Scene, figure: Figure, movement: int) -> None:
        self._board, self._start, self._movement = scene.ground.board, figure.at, movement
        self._doors: Collection[Square] = monster_doors(scene.ground) if figure.is_monster else ()
        self._wary = figure.is_monster and not figure.fearless
        enemies = scene.enemies_of(figure)
        self._barred = {enemy.at for enemy in enemies}
        self._watchers: dict[Square, frozenset[str]] = {}
        for enemy in enemies:
            for square in around(enemy.at) if not enemy.turn.seized else ():
                self._watchers[square] = self._watchers.get(square, NOBODY) | {enemy.id}
        self._passing = self._search(fewest_provoked=not figure.is_monster)
        friends = {other.at for other in scene.figures.values() if other is not figure}
        self.stops = {square: route for square, route in self._passing.items() if square not in friends}
        """The best route to each square where the figure may stop."""

    def charge(self, stop: Square, target: Square) -> Route | None:
        """A route to that square whose last two steps run straight at the target, if movement allows."""
        if grid_steps(stop, target) != 1 or stop not in self.stops:
            return None
        middle = beyond(target, stop)
        route = self._passing.get(first := beyond(stop, middle))
        for here, there in ((first, middle), (middle, stop)):
            route = route and self._extend(route, here, there)
        return route if route and len(route.path) <= self._movement else None

    def _search(self, fewest_provoked: bool) -> dict[Square, Route]:
        best = {self._start: Route((), NOBODY)}
        frontier, tried = list(best.items()), {(self._start, NOBODY)}
        for _ in range(self._movement):
            latest, frontier = frontier, []
            for here, route in latest:
                for there in beside(here):
                    if (there, NOBODY) in tried or not (longer := self._extend(route, here, there)):
                        continue
                    if (there, longer.provoked) not in tried:
                        tried.add((there, longer.provoked))
                        frontier.append((there, longer))
                        known = best.setdefault(there, longer)
                        if fewest_provoked and len(longer.provoked) < len(known.provoked):
                            best[there] = longer
        return best

    def _extend(self, route: Route, here: Square, there: Square) -> Route | None:
        if there not in self._board.walkable or there in self._barred:
            return None
        tile = self._board.tiles[there]
        if tile is Tile.DARK or (tile is Tile.CLOSED and there not in self._doors):
            return None
        if here in self._watchers and (left := self._watchers[here] - self._watchers.get(there, NOBODY)):
            return None if self._wary else Route((*route.path, there), route.provoked | left)
        return Route((*route.path, there), route.provoked)

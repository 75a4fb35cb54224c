"""Where a figure can go in this turn, by which squares, and whom that would provoke.

The monsters ask this of the true scene and the player's orders of the view. The search is ours rather than
tcod's because the price of a step depends on the square that it leaves as well as the one that it enters.
"""

from itertools import chain

from msgspec import Struct

from crawler.catalog.rule_settings import Rules
from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR
from crawler.geometry.squares import Square, around, beside, beyond, grid_steps
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.modifiers import switch
from crawler.rules.movement.terrain import hero_costs, monster_costs, step_cost

NOBODY = frozenset[str]()
_SHUT = (Tile.DARK, Tile.CLOSED)


class Route(Struct, frozen=True):
    path: tuple[Square, ...]
    provoked: frozenset[str]
    """The enemies that get an opportunity attack on the way."""
    cost: int = 0


def _watchers(enemies: list[Figure]) -> dict[Square, frozenset[str]]:
    """For each square, the enemies that threaten it and have their free blow still to make."""
    watchers: dict[Square, frozenset[str]] = {}
    for enemy in enemies:
        if enemy.threatens and not enemy.turn.took_opportunity:
            for square in around(enemy.at):
                watchers[square] = watchers.get(square, NOBODY) | {enemy.id}
    return watchers


class Routes:
    """Heroes keep to explored floor, and off suspicious squares. Only a fearless monster will provoke."""

    def __init__(self, scene: Scene, rules: Rules, figure: Figure, movement: int) -> None:
        self._ground, self._figure, self._movement = scene.ground, figure, movement
        self._wary = figure.is_monster and not figure.fearless
        enemies = scene.enemies_of(figure)
        self._costs = monster_costs(scene.ground) if figure.is_monster else hero_costs(scene.ground)
        self._costs |= {enemy.at: 0 for enemy in enemies}
        self._watchers = {} if switch(rules, figure, "slippery") else _watchers(enemies)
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
        return route

    def _search(self, fewest_provoked: bool) -> dict[Square, Route]:
        best: dict[Square, Route] = {}
        settled: set[Square] = set()
        tried: set[tuple[Square, frozenset[str]]] = set()
        # The cost of a route to each square that provokes nobody. No route as dear can be better.
        safe = {self._figure.at: 0}
        walkable, tiles, costs = self._ground.board.walkable, self._ground.board.tiles, self._costs
        by_cost: list[list[tuple[Square, Route]]] = [[] for _ in range(self._movement + 1)]
        by_cost[0].append((self._figure.at, Route((), NOBODY)))
        for here, route in chain.from_iterable(by_cost):
            if here in settled or (route.provoked and (here, route.provoked) in tried):
                continue
            if route.provoked:
                tried.add((here, route.provoked))
            else:
                settled.add(here)
            known = best.setdefault(here, route)
            if known is not route and fewest_provoked and len(route.provoked) < len(known.provoked):
                best[here] = route
            if route.cost == self._movement:
                continue
            cost, is_unhindered = route.cost + 1, here not in costs and here not in self._watchers
            for there in beside(here):
                if there not in walkable or safe.get(there, FAR) <= cost:
                    continue
                if is_unhindered and there not in costs and tiles[there] not in _SHUT:
                    longer: Route | None = Route((*route.path, there), route.provoked, cost)
                else:
                    longer = self._extend(route, here, there)
                if longer:
                    by_cost[longer.cost].append((there, longer))
                    if not longer.provoked:
                        safe.setdefault(there, longer.cost)
        return best

    def _extend(self, route: Route, here: Square, there: Square) -> Route | None:
        board = self._ground.board
        price = self._costs.get(there)
        if there not in board.walkable or price == 0 or (not price and board.tiles[there] in _SHUT):
            return None
        is_plain = not price and here not in self._costs
        cost = route.cost + (1 if is_plain else step_cost(self._ground, self._figure, here, there))
        left = self._watchers[here] - self._watchers.get(there, NOBODY) if here in self._watchers else NOBODY
        if cost > self._movement or (left and self._wary):
            return None
        return Route((*route.path, there), route.provoked | left if left else route.provoked, cost)

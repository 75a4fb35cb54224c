"""Distances in steps, and the shortest paths that follow from them."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

import numpy as np
import tcod.path
from numpy.typing import NDArray

from crawler.geometry.grid import Board, Clearance
from crawler.geometry.squares import Square, beside, beyond

FAR = 1_000_000
"""The distance of a square that cannot be reached."""
_UNREACHED = np.iinfo(np.int32).max

_COSTS = {
    (doors, dark): np.array(
        [
            p is Clearance.CLEAR or (p is Clearance.DOOR and doors) or (p is Clearance.DARK and dark)
            for p in Clearance
        ],
        np.int32,
    )
    for doors in (False, True)
    for dark in (False, True)
}


@lru_cache(maxsize=64)
def _finder(shape: tuple[int, ...]) -> tuple[NDArray[np.int32], tcod.path.Pathfinder]:
    """Prices to fill in, and the finder that reads them. tcod's `dijkstra2d` would leak 4 KB a search."""
    cost, graph = np.zeros(shape, np.int32), tcod.path.CustomGraph(shape)
    for step in beside((0, 0)):
        graph.add_edge(step, cost=cost)
    return cost, tcod.path.Pathfinder(graph)


class Steps:
    """How many steps each square lies from the nearest of some origins.

    Closed `doors` and `dark` floor are crossed only if asked for. `costs` sets the price of entering
    single squares, 0 for never. A `limit` cuts the work down to the squares that near.
    """

    def __init__(
        self,
        board: Board,
        origins: Collection[Square],
        *,
        doors: bool = False,
        dark: bool = False,
        costs: Mapping[Square, int] | None = None,
        limit: int = FAR - 1,
    ) -> None:
        xs, ys = [x for x, _ in origins] or [0], [y for _, y in origins] or [0]
        self._left, self._top = max(0, min(xs) - limit), max(0, min(ys) - limit)
        self._right = min(max(board.width, max(xs) + 1), max(xs) + limit + 1)
        self._bottom = min(max(board.height, max(ys) + 1), max(ys) + limit + 1)
        self._limit = limit
        passages = board.passages[self._left : self._right, self._top : self._bottom]
        cost, finder = _finder(passages.shape)
        cost[:] = _COSTS[doors, dark].take(passages)
        for (x, y), price in (costs or {}).items():
            if self._left <= x < self._right and self._top <= y < self._bottom:
                cost[x - self._left, y - self._top] = price
        # Its `clear` would also rebuild the traversal, which is slow and which nothing here reads.
        finder.distance.fill(_UNREACHED)
        for x, y in origins:
            finder.add_root((x - self._left, y - self._top))
        finder.resolve()
        self._steps = finder.distance.copy()

    def __getitem__(self, square: Square) -> int:
        x, y = square
        if self._left <= x < self._right and self._top <= y < self._bottom:
            steps: int = self._steps.item(x - self._left, y - self._top)
            if steps <= self._limit:
                return steps
        return FAR

    def reached(self, within: int = FAR) -> list[Square]:
        xs, ys = (self._steps <= min(within, self._limit)).nonzero()
        return list(zip((xs + self._left).tolist(), (ys + self._top).tolist(), strict=True))

    def nearest(self, squares: Iterable[Square]) -> Square | None:
        """The nearest of these that can be reached, the first in reading order among equals."""
        steps, y, x = min(((self[square], square[1], square[0]) for square in squares), default=(FAR, 0, 0))
        return (x, y) if steps < FAR else None

    def path_to(self, goal: Square) -> list[Square]:
        """The squares entered on the way from an origin to the goal; none if there is no way."""
        if self[goal] == FAR:
            return []
        path = [goal]
        while self[path[-1]]:
            # Among equal steps, go straight on: a zigzag is harder to follow by eye.
            straight = (beyond(path[-2], path[-1]),) if len(path) > 1 else ()
            path.append(min((*straight, *beside(path[-1])), key=self.__getitem__))
        return path[-2::-1]

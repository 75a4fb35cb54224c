"""Distances in steps, and the shortest paths that follow from them."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import tcod.path
from numpy.typing import NDArray

from crawler.geometry.grid import Board, Clearance
from crawler.geometry.squares import Square, around, beside, beyond

FAR = 1_000_000
"""The distance of a square that cannot be reached."""
_UNREACHED = np.iinfo(np.int32).max


@lru_cache(maxsize=64)
def _finder(shape: tuple[int, ...]) -> tuple[NDArray[np.int32], tcod.path.Pathfinder]:
    """Prices to fill in, and the finder that reads them. tcod's `dijkstra2d` would leak 4 KB a search."""
    cost, graph = np.zeros(shape, np.int32), tcod.path.CustomGraph(shape)
    for step in beside((0, 0)):
        graph.add_edge(step, cost=cost)
    return cost, tcod.path.Pathfinder(graph)


class _Window(NamedTuple):
    """The part of a board that is searched: its corner, its size, and each square's `Clearance`."""

    left: int
    top: int
    shape: tuple[int, ...]
    clearances: bytes


@lru_cache(maxsize=32)
def _search(
    window: _Window,
    origins: tuple[Square, ...],
    doors: bool,
    dark: bool,
    costs: tuple[tuple[Square, int], ...],
) -> NDArray[np.int32]:
    """The steps to each square of the window. Kept, since the same is often asked again."""
    left, top, (width, height), clearances = window
    cost, finder = _finder(window.shape)
    cost[:] = _prices(doors, dark).take(np.frombuffer(clearances, np.uint8)).reshape(window.shape)
    for (x, y), price in costs:
        if 0 <= x - left < width and 0 <= y - top < height:
            cost[x - left, y - top] = price
    # Its `clear` would also rebuild the traversal, which is slow and which nothing here reads.
    finder.distance.fill(_UNREACHED)
    for x, y in origins:
        finder.add_root((x - left, y - top))
    finder.resolve()
    return finder.distance.copy()


@cache
def _prices(doors: bool, dark: bool) -> NDArray[np.int32]:
    """By `Clearance`: 1 if such a square can be entered, else 0."""
    is_open = {Clearance.CLEAR: True, Clearance.DOOR: doors, Clearance.DARK: dark}
    return np.array([is_open.get(clearance, False) for clearance in Clearance], np.int32)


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
        self._limit, self._costs = limit, dict(costs or {})
        xs, ys = zip(*origins or [(0, 0)], strict=True)
        right, bottom = max(xs) + 1, max(ys) + 1
        self._left, self._top = max(0, min(xs) - limit), max(0, min(ys) - limit)
        self._right = min(max(board.width, right), right + limit)
        self._bottom = min(max(board.height, bottom), bottom + limit)
        clearances = board.clearances[self._left : self._right, self._top : self._bottom]
        window = _Window(self._left, self._top, clearances.shape, clearances.tobytes())
        self._steps = _search(window, tuple(origins), doors, dark, tuple(self._costs.items()))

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

    def around_reached(self) -> list[Square]:
        """Every square that has a reached one among the eight around it."""
        width, height = self._steps.shape
        reached, near = self._steps <= self._limit, np.zeros((width + 2, height + 2), np.bool_)
        for x, y in around((1, 1)):
            near[x : x + width, y : y + height] |= reached
        xs, ys = near.nonzero()
        return list(zip((xs + (self._left - 1)).tolist(), (ys + (self._top - 1)).tolist(), strict=True))

    def nearest(self, squares: Iterable[Square]) -> Square | None:
        """The nearest of these that can be reached, the first in reading order among equals."""
        steps, y, x = min([(self[x, y], y, x) for x, y in squares], default=(FAR, 0, 0))
        return (x, y) if steps < FAR else None

    def path_to(self, goal: Square) -> list[Square]:
        """The squares entered on the way from an origin to the goal; none if there is no way."""
        if (steps := self[goal]) == FAR:
            return []
        path = [goal]
        while steps:
            here = path[-1]
            steps -= self._costs.get(here, 1)
            # Among equal steps, go straight on: a zigzag is harder to follow by eye.
            if len(path) > 1 and self[straight := beyond(path[-2], here)] == steps:
                path.append(straight)
            else:
                path.append(min(beside(here), key=self.__getitem__))
        return path[-2::-1]

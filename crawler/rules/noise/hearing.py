"""Rules 4.2 and 4.3: how far a noise carries. This reads the walls, and nothing of who is behind them."""

from collections.abc import Collection
from heapq import heappop, heappush
from typing import NamedTuple

from crawler.geometry.grid import Tile
from crawler.geometry.layout import Layout, Way
from crawler.geometry.squares import Square
from crawler.model.features import Concealed, Lock
from crawler.model.ground import Ground

MOST_BARRIERS_HEARD = 1
"""Two light barriers are as good as a heavy one."""


class SoundPath(NamedTuple):
    """The best way for a sound to reach an area."""

    barriers: int
    through: Way | None
    """By which it enters; None where it starts."""
    before: int | None
    """The area from which it enters."""


def barriers(ground: Ground, layout: Layout, way: Way, between: tuple[int, int]) -> int | None:
    """The light barriers between two areas at this way, or None for a heavy one."""
    if way.kind == "junction":
        return 1
    door = way.squares[0]
    if ground.board[door] is not Tile.OPEN:
        # A secret door is as thick as the wall, whether it has been found or not. So is a firmly locked one.
        is_secret = ground.board[door] is Tile.SECRET or ground.find(door, Concealed)
        lock = ground.find(door, Lock)
        return None if is_secret or (lock and lock.firm) else 1
    # In the long side of a corridor, the sound has to turn a corner.
    return 1 if any(layout.in_long_side(door, area) for area in between) else 0


def carry(ground: Ground, layout: Layout, at: Square, echo_in: Collection[int] = ()) -> dict[int, SoundPath]:
    """The best path from a noise to every area that no heavy barrier shuts off.

    A noise that echoes starts one barrier to the good, and keeps that for as long as it stays in the
    areas of `echo_in`, which are the explored ones. So whatever it wakes has an open way to the party.
    """
    start = -1 if echo_in else 0
    paths = {area: SoundPath(start, None, None) for area in layout.areas_touching(at)}
    nearest = [(start, area) for area in sorted(paths)]
    while nearest:
        so_far, here = heappop(nearest)
        for way in layout.ways_out[here]:
            for there in way.areas:
                if there in paths and paths[there].barriers <= so_far:
                    continue
                if (more := barriers(ground, layout, way, (here, there))) is None:
                    continue
                total = so_far + more
                if echo_in and there not in echo_in:
                    total = max(total, MOST_BARRIERS_HEARD)
                if there not in paths or total < paths[there].barriers:
                    paths[there] = SoundPath(total, way, here)
                    heappush(nearest, (total, there))
    return paths

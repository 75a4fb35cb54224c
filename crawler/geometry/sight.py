"""Line of sight. It is symmetric, and figures never block it."""

from functools import cache
from itertools import product

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import NDArray

from crawler.geometry.grid import MAX_SIDE, Board, Clearance
from crawler.geometry.squares import Square

_TRANSPARENT = np.array([clearance in (Clearance.CLEAR, Clearance.LOW) for clearance in Clearance])
_MAX_CACHED = 256
_USUAL_SIDE = 128
"""Most levels fit in this, and are spared the larger table of squares."""


def seen_from(board: Board, origin: Square, reach: int) -> frozenset[Square]:
    """The squares in sight within that distance, the walls among them."""
    if (seen := board.sight_lines.get((origin, reach))) is None:
        if len(board.sight_lines) >= _MAX_CACHED:
            board.sight_lines.clear()
        seen = board.sight_lines[origin, reach] = _cast(board, origin, reach)
    return seen


def cleared(chart: Board, board: Board) -> list[Square]:
    """The squares that stop sight on the chart, and no longer do so on the board."""
    frame = np.s_[: chart.width, : chart.height]
    was_clear, is_clear = (_TRANSPARENT.take(it.clearances[frame]) for it in (chart, board))
    return [(x, y) for x, y in np.argwhere(chart.known[frame] & is_clear & ~was_clear).tolist()]


def _cast(board: Board, origin: Square, reach: int) -> frozenset[Square]:
    # tcod's radius is a circle, but our distance is a square: so the window sets the limit.
    x, y = origin
    left, top = max(0, x - reach), max(0, y - reach)
    frame = np.s_[left : x + reach + 1, top : y + reach + 1]
    window = _TRANSPARENT.take(board.clearances[frame])
    if board.is_chart:
        # Sight charts all that stops it, but passes over some floor without showing it. So with the
        # unseen taken as clear, a hero sees on the chart exactly what they see in the dungeon.
        window |= ~board.known[frame]
    lit = tcod.map.compute_fov(window, (x - left, y - top), algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST)
    side = _USUAL_SIDE if max(x, y) + reach < _USUAL_SIDE else MAX_SIDE + 1
    return frozenset(_squares(side)[frame][lit].tolist())


@cache
def _squares(side: int) -> NDArray[np.object_]:
    """Each square, by [x, y]. Sets that share their members are compared several times as fast."""
    return np.fromiter(product(range(side), repeat=2), object).reshape(side, side)

"""What the ground costs to cross, and where a figure can be put."""

from collections.abc import Sequence

from crawler.geometry.grid import Board, Tile
from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, beside, beyond, reading_order
from crawler.model.features import Ceiling, Lock, Magma, Pit, Suspicious, Wedge
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.state import Scene

PIT_CLIMB = 3
_MOST_KEPT = 32


def step_cost(ground: Ground, figure: Figure, here: Square, there: Square) -> int:
    """No climb or wade takes more than a whole move, so that the slowest are not walled in."""
    if here not in ground.features and there not in ground.features and there not in ground.mire:
        return 1
    if ceiling := ground.find(there, Ceiling):
        climb = ceiling.climb
    elif ground.find(here, Pit) or ground.find(there, Pit):
        climb = PIT_CLIMB
    elif there in ground.mire:
        climb = ground.mire[there]
    else:
        return 1
    return max(1, min(climb, figure.movement_score))


def _climbs(ground: Ground) -> dict[Square, int]:
    """A price would open a square that is dark or has furniture on it, so those get none."""
    board = ground.board
    costs = {square: cost for square, cost in ground.mire.items() if board.is_clear(square)}
    costs |= {square: 2 * PIT_CLIMB - 1 for square, _ in ground.every(Pit) if square in board.walkable}
    return costs | {door: it.climb for door, it in ground.every(Ceiling) if board[door] is Tile.OPEN}


def hero_costs(ground: Ground) -> dict[Square, int]:
    """For `Steps`. A hero is never walked onto a suspicious square, or into the path of magma."""
    shunned = (*ground.every(Suspicious), *ground.every(Lock), *ground.every(Magma))
    return _climbs(ground) | {square: 0 for square, _ in shunned}


def monster_costs(ground: Ground, battering: bool = False) -> dict[Square, int]:
    """For `Steps`. Rule 10.6: monsters open ordinary doors between explored areas."""
    board = ground.board
    return _climbs(ground) | {
        door: 1
        for door in board.closed_doors()
        if _joins_explored_floor(board, door)
        and not ground.find(door, Lock)
        and (battering or not ground.find(door, Wedge))
    }


def _joins_explored_floor(board: Board, door: Square) -> bool:
    """On a chart, what lies behind a door is not even dark until it has been seen."""
    sides = [side for side in beside(door) if side in board.walkable]
    leads_through = any(beyond(side, door) in sides for side in sides if side not in board.doors)
    return leads_through and Tile.DARK not in map(board.tiles.get, beside(door))


def monster_steps(ground: Ground, origins: Sequence[Square], battering: bool = False) -> Steps:
    """Steps as a monster counts them: in explored areas, and through the doors between those."""
    kept, key = ground.board.step_maps, (tuple(origins), battering)
    if (steps := kept.get(key)) is None:
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        steps = kept[key] = Steps(ground.board, origins, costs=monster_costs(ground, battering))
    return steps


def is_sound(ground: Ground, square: Square) -> bool:
    """Whether a figure may be put on the square without having walked there."""
    return (
        square in ground.board.walkable
        and ground.board[square] is not Tile.CLOSED
        and not any(isinstance(f, Pit | Magma | Lock | Suspicious) for f in ground.features.get(square, ()))
    )


def nearest_free(scene: Scene, origin: Square, avoiding: Square | None = None) -> list[Square]:
    """The free, sound, explored squares that can be walked to from there, the nearest first."""
    steps = Steps(scene.ground.board, [origin], costs={avoiding: 0} if avoiding else None)
    taken = {figure.at for figure in scene.figures.values()}
    free = [sq for sq in steps.reached() if sq not in taken and is_sound(scene.ground, sq)]
    lit = [square for square in free if scene.ground.board[square] is not Tile.DARK]
    return sorted(lit, key=lambda square: (steps[square], reading_order(square)))

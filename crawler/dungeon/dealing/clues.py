"""Rule 8.4: the clues of a dealt level, and the patches that they mark."""

from crawler.dungeon.builder import LevelBuilder
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, grid_steps
from crawler.model.dice import Dice
from crawler.model.features import (
    Clue,
    ClueKind,
    Furnishing,
)

PATCH_SQUARES = 3


def clue_to_wall(
    builder: LevelBuilder, dice: Dice, wall: Square, front: Square, kind: ClueKind = "draught"
) -> None:
    """The patch is a run of wall that can all be searched from the same side."""
    board, (dx, dy) = builder.ground.board, (front[0] - wall[0], front[1] - wall[1])
    patch = [wall]
    for way in dice.shuffled((1, -1)):
        for offset in range(1, dice.between(1, PATCH_SQUARES) + 1):
            x, y = wall[0] + way * offset * dy, wall[1] + way * offset * dx
            is_plain = board[x, y] is Tile.ROCK and (x, y) not in builder.patched
            if not is_plain or (x + dx, y + dy) not in board.walkable or len(patch) == PATCH_SQUARES:
                break
            patch.append((x, y))
    builder.patched.update(patch)
    builder.ground.put(front, Clue(kind, tuple(sorted(patch))))


def clue_to_floor(builder: LevelBuilder, dice: Dice, at: Square) -> None:
    """A statue in the room points at it, or a map elsewhere shows it, or else the floor is scratched."""
    area = builder.layout.areas_at(at)[0]
    near = sorted(dice.shuffled(builder.hiding_places(area)), key=lambda square: grid_steps(square, at))
    patch = tuple(sorted([at, *near[: PATCH_SQUARES - 1]]))
    builder.patched.update(patch)
    pieces = [
        (square, piece)
        for square, piece in sorted(builder.ground.every(Furnishing))
        if area in builder.layout.areas_at(square) and not builder.ground.find(square, Clue)
    ]
    statues = [square for square, piece in pieces if piece.kind == "statue"]
    objects = [square for square, piece in pieces if piece.search]
    if statues:
        builder.ground.put(statues[0], Clue("statue", patch))
    elif objects and dice.chance(0.5):
        builder.ground.put(objects[0], Clue("map", patch))
    else:
        builder.ground.put(at, Clue("scratches", patch))

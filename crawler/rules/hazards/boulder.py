"""Rule 9.4: the boulder, which rolls down the longer straight line through the searcher."""

from crawler.geometry.grid import Board, Tile
from crawler.geometry.squares import OFFSETS, Direction, Square, toward
from crawler.model.events.reports import BoulderRolled, Tested
from crawler.model.figure import Figure
from crawler.rules.combat.wounds import hurt
from crawler.rules.engine.game import Game
from crawler.rules.noise.verdicts import make_noise

BOULDER_BODY, BOULDER_ROLL = 3, 6
SHORTEST_RUN = 3
"""The least room that it needs to roll in."""


def path_through(board: Board, at: Square) -> list[Square] | None:
    """From wall to wall; None if that is too short."""

    def run(direction: Direction) -> list[Square]:
        squares, ahead = [], toward(at, direction)
        while ahead in board.walkable and board[ahead] not in (Tile.CLOSED, Tile.DARK):
            squares.append(ahead)
            ahead = toward(ahead, direction)
        return squares

    north, east, south, west = map(run, OFFSETS)
    path = max([*reversed(west), at, *east], [*reversed(north), at, *south], key=len)
    return path if len(path) >= SHORTEST_RUN else None


def roll(game: Game, searcher: Figure, path: list[Square]) -> None:
    game.emit(BoulderRolled(tuple(path)))
    make_noise(game, searcher.at, "the boulder")
    in_path = [figure for figure in game.scene.figures.values() if figure.at in path]
    for figure in sorted(in_path, key=lambda figure: path.index(figure.at)):
        if game.in_play(figure):
            face = game.dice.roll()
            game.emit(Tested(figure.id, "boulder", face, BOULDER_ROLL, face < BOULDER_ROLL))
            if face == BOULDER_ROLL:
                hurt(game, figure, BOULDER_BODY, "a boulder", by=searcher.id)

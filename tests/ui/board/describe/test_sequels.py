"""What a shove, a hit or a death brings about is shown before it is done, and no more than is known."""

import pytest

from crawler.geometry.grid import Tile
from crawler.orders.manoeuvres import manoeuvre_plans
from crawler.orders.upshots import upshot_of
from crawler.ui.board.describe.upshots import result_lines
from tests.boards import board

CORNER = """
    #######
    #K.*..#
    #.o...#
    #.....#
    #######
"""


def shove_from_the_corner(game):
    plans = manoeuvre_plans(game.view, game.view.scene.figures["knight-1"])
    plan = next(it for it in plans if it.trait.id == "shove" and not it.path)
    return plan, [line.text for line in result_lines(game.view, upshot_of(game.view, plan))]


def forget(game, *squares):
    board = game.view.scene.ground.board
    for square in squares:
        board.set_tile(square, Tile.ROCK)
        del board.tiles[square]
    game.view.forget()


def test_a_shove_into_a_wall_that_has_been_seen_surely_hurts():
    plan, lines = shove_from_the_corner(board(CORNER, o={"body": 1}))
    assert plan.impact == 1 and lines == ["Orc crashes into the wall and dies."]


@pytest.mark.parametrize("unseen", [[(4, 4)], [(3, 3)], [(3, 2), (2, 3)]])
def test_an_unseen_square_is_not_taken_for_a_wall(unseen):
    game = board(CORNER, o={"body": 1})
    forget(game, *unseen)
    plan, lines = shove_from_the_corner(game)
    assert plan.impact == 0 and lines == ["Orc goes toward unseen ground, and may hit something."]

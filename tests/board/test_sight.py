"""Rule 1.5."""

from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.board.grid import Board, Tile
from crawler.board.sight import seen_from
from crawler.board.squares import distance
from crawler.model.dice import Dice


@settings(max_examples=12)
@given(st.integers(0, 2**32), st.sampled_from([0.02, 0.06, 0.2]))
def test_sight_is_symmetric(catalog, seed, rock):
    dice = Dice(seed)
    board = Board("".join("#" if dice.chance(rock) else "." for _ in range(22)) for _ in range(22))
    seen = {
        square: seen_from(board, square, catalog.rules.sight) & board.walkable for square in board.walkable
    }
    assert not [(a, b) for a in seen for b in seen[a] if a not in seen[b]]


def test_sight_reaches_as_far_along_a_diagonal_as_along_a_row():
    board = Board(["." * 21] * 21)
    assert seen_from(board, (1, 1), 18) == {
        square for square in board.tiles if distance(square, (1, 1)) <= 18
    }


def test_sight_follows_a_door_as_it_opens_and_shuts():
    board = Board([".+."])
    for tile, seen in [(Tile.CLOSED, False), (Tile.OPEN, True), (Tile.CLOSED, False)]:
        board.set_tile((1, 0), tile)
        assert ((2, 0) in seen_from(board, (0, 0), 18)) == seen

"""Rule 1.5."""

from fractions import Fraction
from math import ceil, floor

from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.geometry.grid import Board, Tile
from crawler.geometry.sight import seen_from
from crawler.geometry.squares import distance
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


def exact_shadowcast(board, origin, reach):
    """Symmetric shadowcasting with no rounding: each quarter is swept row by row between two slopes."""
    seen, half = {origin}, Fraction(1, 2)
    for (out_x, out_y), (side_x, side_y) in [
        ((0, -1), (1, 0)),
        ((0, 1), (1, 0)),
        ((1, 0), (0, 1)),
        ((-1, 0), (0, 1)),
    ]:
        wedges = [(1, Fraction(-1), Fraction(1))]
        for depth, low, high in wedges:
            if depth > reach:
                continue
            was_clear = None
            for side in range(floor(depth * low + half), ceil(depth * high - half) + 1):
                square = origin[0] + out_x * depth + side_x * side, origin[1] + out_y * depth + side_y * side
                is_clear = square in board.walkable
                if not is_clear or depth * low <= side <= depth * high:
                    seen.add(square)
                edge = (side - half) / depth
                if is_clear and was_clear is False:
                    low = edge
                if was_clear and not is_clear:
                    wedges.append((depth + 1, low, edge))
                was_clear = is_clear
            if was_clear:
                wedges.append((depth + 1, low, high))
    return seen & board.tiles.keys()


@settings(max_examples=60)
@given(st.integers(0, 2**32), st.sampled_from([0.02, 0.06, 0.2]))
def test_tcods_shadowcast_equals_the_algorithm_in_exact_fractions(seed, rock):
    """If this fails after an upgrade, tcod has drifted, and a seed is no longer the same game."""
    dice = Dice(seed)
    board = Board("".join("#" if dice.chance(rock) else "." for _ in range(30)) for _ in range(30))
    origin, reach = dice.pick(sorted(board.walkable)), 18
    assert seen_from(board, origin, reach) & board.tiles.keys() == exact_shadowcast(board, origin, reach)

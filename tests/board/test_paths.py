from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from crawler.board.grid import Board
from crawler.board.paths import FAR, Steps
from crawler.board.squares import beside, grid_steps
from crawler.model.dice import Dice


@given(st.integers(0, 2**32), st.integers(0, 30), st.booleans())
def test_steps_equal_a_plain_orthogonal_search(seed, limit, doors):
    dice = Dice(seed)
    board = Board("".join(dice.pick("......#+S") for _ in range(9)) for _ in range(9))
    start = dice.pick([square for square, tile in board.tiles.items() if tile == "."])
    found, queue = {start: 0}, [start]
    for here in queue:
        for side in beside(here):
            if side not in found and found[here] < limit and board[side] in (".+" if doors else "."):
                found[side] = found[here] + 1
                queue.append(side)
    steps = Steps(board, [start], doors=doors, limit=limit)
    for square in board.tiles:
        path = steps.path_to(square)
        assert (steps[square], len(path)) == (found.get(square, FAR), found.get(square, 0))
        assert all(grid_steps(a, b) == 1 and b in found for a, b in pairwise([start, *path]))

from heapq import heappop, heappush
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from crawler.geometry.grid import Board
from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import beside, beyond, grid_steps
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


@given(st.integers(0, 2**32))
def test_tcods_priced_distances_and_our_ties_equal_an_exact_search(seed):
    """If this fails after an upgrade, tcod has drifted, and a seed is no longer the same game."""
    dice = Dice(seed)
    board = Board("".join(dice.pick(".....#") for _ in range(9)) for _ in range(9))
    floor = sorted(board.walkable)
    origins, costs = (
        {dice.pick(floor) for _ in range(2)},
        {dice.pick(floor): dice.pick([0, 2, 5]) for _ in range(9)},
    )
    found, queue = {}, [(0, origin) for origin in sorted(origins)]
    while queue:
        cost, here = heappop(queue)
        if found.setdefault(here, cost) == cost:
            for side in beside(here):
                if side in board.walkable and side not in found and costs.get(side, 1):
                    heappush(queue, (cost + costs.get(side, 1), side))
    steps = Steps(board, origins, costs=costs)
    assert {square: steps[square] for square in steps.reached()} == found
    for goal in found:
        back = [goal]
        while found[back[-1]]:
            least = min(found.get(side, FAR) for side in beside(back[-1]))
            ties = [side for side in beside(back[-1]) if found.get(side) == least]
            straight = [side for side in ties if len(back) > 1 and side == beyond(back[-2], back[-1])]
            back.append((straight or ties)[0])
        assert steps.path_to(goal) == back[-2::-1]


def test_of_equal_paths_the_one_with_fewest_turns_is_taken():
    assert Steps(Board(["..."] * 3), [(0, 0)]).path_to((2, 2)) == [(1, 0), (2, 0), (2, 1), (2, 2)]

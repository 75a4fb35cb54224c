from collections import Counter
from itertools import product

import pytest

from crawler.model.dice import Dice


class Fixed(Dice):
    def __init__(self, *draws):
        self.draws = list(draws)

    def below(self, limit):
        return self.draws.pop(0)


@pytest.mark.parametrize(
    ("state", "outputs"),
    [
        (0, [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]),
        (1234567, [6457827717110365317, 3203168211198807973, 9817491932198370423]),
    ],
)
def test_the_generator_is_splitmix64(state, outputs):
    dice = Dice()
    dice._origin = state
    assert [dice.below(2**64) for _ in outputs] == outputs


def test_the_position_is_all_the_state_that_a_stream_has():
    dice = Dice(7, "dice")
    dice.combat(5)
    resumed = Dice(7, "dice", position=dice.position)
    assert resumed.shuffled(range(20)) == dice.shuffled(range(20))


def test_each_key_names_a_stream_of_its_own():
    keys = [(1, "dice"), (2, "dice"), (1, "layout"), (1, "layout", 1), (1, 11), (11, 1)]
    assert len({Dice(*key).below(2**64) for key in keys}) == len(keys)


@pytest.mark.parametrize("sides", [6, 20])
def test_a_die_shows_each_of_its_sides_and_no_other(sides):
    dice = Dice(1)
    assert {dice.roll(sides) for _ in range(500)} == set(range(1, sides + 1))


def test_a_combat_die_has_three_skulls_two_white_shields_and_a_black_one():
    assert Counter(Fixed(*range(6)).combat(6)) == {"skull": 3, "white": 2, "black": 1}


def test_every_order_is_one_way_for_a_shuffle_to_fall():
    orders = {tuple(Fixed(*draws).shuffled("abcd")) for draws in product(range(4), range(3), range(2))}
    assert len(orders) == 24

"""Rule 6.9: a hero who is well as the dungeon's turn begins lives through it."""

import pytest

from crawler.catalog.cards import Attack
from crawler.view.forecast import forecast
from tests.boards import board

BRUTE = {"attacks": (Attack("club", 20),), "speed": 0}


def mobbed(body):
    hero = {"body": body, "toughness": 0, "gear": ("longsword",)}
    return board("#oKz..M#", "hardy_body=5", K=hero, o=BRUTE, z=BRUTE)


def test_with_enough_body_a_hero_is_left_at_one_and_dies_in_the_next_turn():
    game = mobbed(5)
    game.load(combat="s" * 40).end_round()
    assert game["K"].body == 1
    game.load(combat="s" * 20).end_round()
    assert "knight-1" not in game


def test_with_less_the_hero_dies():
    game = mobbed(4)
    game.load(combat="s" * 20).end_round()
    assert "knight-1" not in game


@pytest.mark.parametrize(("body", "is_safe"), [(5, True), (4, False)])
def test_the_forecast_knows_it(body, is_safe):
    game = mobbed(body)
    coming = forecast(game.view)
    assert (coming.risk(game["K"]).dies == 0, coming.intents[-1].certain) == (is_safe, is_safe)
    assert sum(coming.risk(game["K"]).chances) == pytest.approx(1)

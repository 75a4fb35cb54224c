"""What a shop promises is what the rules then do."""

from fractions import Fraction

import pytest

from crawler.model import commands as do
from crawler.model.events.campaign import with_exchange, with_purchase
from crawler.view.shopping import prospects
from tests.campaigns import small_campaign


def test_the_odds_are_those_worked_out_by_hand():
    game = small_campaign(("knight",))
    odds = prospects(game.view, game["K"])
    # Two dice show one skull half the time, and two a quarter; two toughness dice each block a third.
    through = Fraction(1, 2) * Fraction(4, 9) + Fraction(1, 4) * Fraction(8, 9)
    assert (odds.save, odds.mounted_save, odds.shot) == (4, None, ())
    assert odds.light == pytest.approx(through / 2)


@pytest.mark.parametrize("item", ["plate", "shield", "pony", "courser"])
def test_before_and_after_are_the_hero_before_and_after(item):
    game = small_campaign(("wizard",))
    card, before = game.view.catalog.items[item], prospects(game.view, game["W"], True)
    promised = prospects(game.view, with_purchase(game["W"], card), True)
    game.play(do.Buy("wizard-1", item))
    assert prospects(game.view, game["W"], True) == promised != before
    promised = prospects(game.view, with_exchange(game["W"], card, None), True)
    game.play(do.Sell("wizard-1", item))
    assert prospects(game.view, game["W"], True) == promised == before


def test_a_mount_does_nothing_in_a_dungeon():
    game = small_campaign(("knight",))
    before = prospects(game.view, game["K"])
    game.play(do.Buy("knight-1", "courser"))
    assert prospects(game.view, game["K"]) == before._replace(mounted_save=3)

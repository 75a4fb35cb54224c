"""What the bot does with its gold in town."""

from itertools import takewhile

from crawler.bots.campaigning import campaigning
from crawler.model import commands as do
from tests.campaigns import small_campaign


def visit(game, saves):
    for command in takewhile(lambda it: not isinstance(it, do.SetOut), campaigning(game.view, saves=saves)):
        game.play(command)
    return game


def veterans():
    game = small_campaign(rules="raising_gold=1300 most_hirelings=0")
    game.complete()
    return game


def test_one_that_saves_keeps_the_price_of_a_raising():
    spent, saved = (visit(veterans(), saves).campaign.purse for saves in (False, True))
    assert spent < 1300 <= saved < veterans().campaign.purse


def bereaved(price):
    game = small_campaign(["knight", "ranger", "dwarf", "wizard"], f"raising_gold={price} most_hirelings=0")
    game.complete()
    game.set_out()
    game.slay("R")
    game.play(do.Leave())
    game.go_home()
    return game


def test_one_that_saves_keeps_a_place_for_a_veteran_whom_it_cannot_yet_afford():
    assert [len(visit(bereaved(5000), saves).scene.heroes) for saves in (False, True)] == [4, 3]


def test_a_veteran_is_raised_before_anybody_is_hired():
    assert "ranger-1" in [hero.id for hero in visit(bereaved(1000), saves=False).scene.heroes]

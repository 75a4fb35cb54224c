"""One question, about the worst danger, while something can still be done about it."""

import pytest

from crawler.model.commands import EndRound
from crawler.ui.board.describe.dangers import DEADLY
from crawler.view.forecast import forecast
from tests.ui.board.actions.test_warnings import LONG_HALL, knight_done_under_a_swing
from tests.ui.board.player import Player, staged
from tests.ui.board.test_tactics import CARDS, HALL, fight, said

FRAIL = '{ kind = "wizard", at = [4, 2], body = 1, items = [] }'


def facing_a_giant(hero, at=(5, 2), picture=HALL):
    keys = f'start = [1, 1]\nheroes = [{hero}]\nmonsters = [{{ kind = "brute", at = {list(at)} }}]\n'
    return Player(
        staged(picture, keys + CARDS.replace("dice = 2", "dice = 6").replace("body = 5", "body = 40"))
    )


def has_ended(player):
    return player.view.scene.round == 2 or bool(player.view.state.outcome)


def dies(player, who):
    return forecast(player.view).risk(player.view.scene.figures[who]).dies


@pytest.mark.parametrize("key", [".", "space"])
def test_a_likely_death_is_asked_about_once(key):
    player = fight(FRAIL)
    player.press(key)
    assert f"Wizard is in danger! {dies(player, 'wizard-1'):.0%} to die." in said(player)
    player.press("enter", key)
    assert not has_ended(player)
    player.press("y")
    assert has_ended(player)


def test_the_attack_key_asks_before_it_ends_a_deadly_round():
    player = facing_a_giant(FRAIL)
    player.press("a", "enter", "a")
    assert "Wizard is in danger!" in said(player) and player.view.scene.round == 1


def test_a_small_risk_is_shown_and_not_asked_about():
    player = fight('{ kind = "knight", at = [4, 2], body = 2 }')
    assert 0 < dies(player, "knight-1") < DEADLY
    assert "anyway" not in player.press(".") and has_ended(player)


def test_a_free_blow_that_is_unlikely_to_kill_is_shown_and_not_asked_about():
    player = fight('{ kind = "ranger", at = [8, 2], body = 2 }', at=(7, 2))
    player.press("d")
    assert "to die first" in said(player)
    assert "anyway" not in player.press("enter") and "free blow" in player.log


def test_the_question_names_the_hero_who_may_die():
    heroes = '{ kind = "knight", at = [2, 2], body = 40 }, { kind = "wizard", at = [4, 2], body = 40 }'
    keys = f'start = [1, 1]\nheroes = [{heroes}]\nmonsters = [{{ kind = "swinger", at = [3, 2] }}]\n'
    session = staged(HALL, keys + CARDS.replace('"arc"', '"ring"'))
    session.play(EndRound())
    scene = session.view.scene
    wizard = scene.figures["wizard-1"]
    wizard.body, wizard.at = 1, next(filter(scene.is_free, scene.monsters[0].winding.squares))
    session.hand_over()
    player = Player(session)
    player.press(".")
    assert said(player).startswith("Wizard is under the swing!") and "to die" in said(player)


def test_one_wind_up_is_asked_about_once():
    player = knight_done_under_a_swing()
    player.controller.choose_hero(player.view.scene.figures["knight-1"])
    assert "Stay there anyway" in player.press("space")
    player.press("y", "space")
    assert player.view.scene.round == 3


def test_an_order_given_anyway_is_not_asked_about_again():
    player = knight_done_under_a_swing()
    assert "Do it anyway" in player.press("a", "enter")
    player.press("y")
    if player.view.scene.round == 2:
        player.press(".")
    assert player.view.scene.round == 3


@pytest.mark.parametrize("items", ["", '"healing-draught"'])
def test_a_deadly_round_ends_by_itself_only_if_nothing_is_left_to_do(items):
    hero = f'{{ kind = "dwarf", at = [2, 2], body = 9, items = [{items}] }}'
    player = facing_a_giant(hero)
    player.view.scene.figures["dwarf-1"].body = 1
    player.press("a", "enter")
    assert has_ended(player) == (not items)
    assert not items or "z use" in player.screen


def test_closing_in_to_a_likely_death_is_asked_about():
    player = facing_a_giant('{ kind = "dwarf", at = [1, 1], body = 1 }', (11, 1), LONG_HALL)
    player.press("a", "enter")
    assert "That leaves Dwarf in danger!" in said(player) and player.view.scene.round == 1
    player.press("y")
    assert has_ended(player)

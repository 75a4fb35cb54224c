"""What is said and asked before an act that can kill its hero, and which target is offered first."""

import pytest

from crawler.model.commands import EndRound, Strike
from crawler.model.figure import Turn
from crawler.narration.phrases import percent
from crawler.ui.board.describe.dangers import left_behind
from crawler.ui.board.modes.powers import invoke
from crawler.view.odds import at_least, free_blow_chances
from tests.ui.board.player import Player, staged
from tests.ui.board.test_tactics import CARDS, HALL, fight, said

LONG_HALL = """
    ##################
    #................#
    #................#
    ##################
"""
WIZARD = """
    [cards.heroes.wizard]
    like = "wizard"
    spells = ["unmind"]
"""


def aim_spell(player, spell):
    invoke(player.controller, player.controller.hero, player.view.catalog.spells[spell], True)


def among(picture, hero, monsters):
    keys = f"start = [1, 1]\nheroes = [{hero}]\nmonsters = [{monsters}]\n"
    return Player(staged(picture, keys + CARDS + WIZARD))


@pytest.mark.parametrize("body", [1, 40])
@pytest.mark.parametrize("act", ["attack", "manoeuvre", "spell"])
def test_a_free_blow_that_can_kill_is_told_and_asked_about(act, body):
    kind = 'kind = "wizard"' if act == "spell" else 'kind = "ranger"'
    player = fight(f"{{ {kind}, at = [8, 2], body = {body} }}", more=WIZARD, at=(7, 2))
    hero, scene = player.controller.hero, player.view.scene
    if act == "spell":
        aim_spell(player, "unmind")
    else:
        player.press(*{"attack": "af", "manoeuvre": "d"}[act])
    dies = percent(at_least(free_blow_chances(player.view.rules, hero, scene.monsters), 1))
    assert "Free blow for Brute" in said(player)
    assert (f"{dies} to die first" in said(player)) == (body == 1)
    log = player.log
    assert ("Do it anyway" in player.press("enter")) == (player.log == log) == (body == 1)
    if body == 1:
        player.press("y")
        assert "free blow" in player.log


def test_a_target_that_strikes_back_as_it_dies_is_not_the_first_offered():
    monsters = '{ kind = "puffball", at = [3, 2] }, { kind = "brute", at = [2, 4] }'
    player = among(HALL, '{ kind = "knight", at = [2, 2], body = 40 }', monsters)
    player.view.scene.figures["puffball-1"].turn = Turn(took_opportunity=True)
    player.press("a")
    assert player.controller.mode.subject.kind == "brute"
    player.press("right")
    assert "you are asleep" in said(player)


def wizard_facing(*columns):
    brutes = ", ".join(f'{{ kind = "brute", at = [{x}, 1] }}' for x in columns)
    return among(LONG_HALL, '{ kind = "wizard", at = [1, 1], body = 40 }', brutes)


def test_a_spell_steps_into_range():
    player = wizard_facing(9)
    aim_spell(player, "unmind")
    assert "After 2 steps into range" in said(player)
    player.press("enter")
    wizard = player.view.scene.figures["wizard-1"]
    assert wizard.at == (3, 1) and not wizard.spells


def test_a_spell_opens_on_a_target_that_needs_no_step():
    player = wizard_facing(9, 5)
    aim_spell(player, "unmind")
    assert player.controller.mode.overlay().focus == (5, 1) and "into range" not in said(player)
    player.press("right")
    assert "into range" in said(player)


def test_a_spell_that_no_move_brings_into_range_says_so():
    player = wizard_facing(9)
    player.controller.hero.speed = 1
    aim_spell(player, "unmind")
    assert player.controller.complaint == "Wizard can get no target within 6 squares and in sight."


def knight_done_under_a_swing():
    """He has acted, and could still step clear, but only out of reach. The ranger is chosen."""
    heroes = '{ kind = "knight", at = [2, 2], body = 40 }, { kind = "ranger", at = [8, 4], body = 40 }'
    keys = f"""
    start = [1, 1]
    heroes = [{heroes}]
    monsters = [{{ kind = "swinger", at = [3, 2] }}]
    """
    player = Player(staged(HALL, keys + CARDS.replace('"arc"', '"ring"')))
    player.controller.give([EndRound()])
    player.controller.hurry()
    player.controller.give([Strike("knight-1", "swinger-1")])
    player.controller.hurry()
    figures = player.view.scene.figures
    assert left_behind(player.view, figures["ranger-1"]) is figures["knight-1"]
    player.controller.choose_hero(figures["ranger-1"])
    return player


def test_no_warning_is_given_of_a_wind_up_that_the_order_surely_interrupts():
    player = knight_done_under_a_swing()
    player.press("d")
    assert "interrupted" in said(player) and "leaves Knight" not in said(player)
    player.press("d")
    assert "swing is interrupted" in player.log


@pytest.mark.parametrize("who", ["ranger-1", "knight-1"])
@pytest.mark.parametrize("habit", ["a", "enter", "space"])
def test_no_habitual_key_steps_clear_for_a_free_blow(who, habit):
    player = knight_done_under_a_swing()
    player.controller.choose_hero(player.view.scene.figures[who])
    player.press(*(["a", "enter"] if who == "ranger-1" else ["a"]))
    assert "under the swing!" in said(player) and "A free blow for" in player.screen
    log = player.log
    player.press(habit)
    assert player.log == log


def test_stepping_clear_for_a_free_blow_has_a_key_of_its_own():
    player = knight_done_under_a_swing()
    player.press("a", "enter", "c")
    assert "free blow at Knight" in player.log

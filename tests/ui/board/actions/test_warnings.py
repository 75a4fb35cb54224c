"""What is said and asked before an act that can kill its hero, and which target is offered first."""

import pytest

from crawler.model.figure import Turn
from crawler.narration.phrases import percent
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

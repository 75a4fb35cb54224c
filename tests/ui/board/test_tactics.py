"""Manoeuvres, lying in wait and wind-ups, by keys and by what the modes say."""

import re

import pytest
from msgspec.structs import replace

from crawler.geometry.squares import around
from crawler.model.commands import EndRound
from crawler.ui.board.describe.figures import card_of
from crawler.ui.board.describe.lines import NoiseLine
from crawler.ui.text.speech import speak
from crawler.view.forecast import forecast
from crawler.view.perils import peril_of
from tests.ui.board.player import Player, staged

HALL = """
    ###############
    #.........#...#
    #.........+...#
    #.........#...#
    #.........#####
    ###########
"""
CARDS = """
    [cards.monsters.brute]
    name = "Brute"
    glyph = "b"
    body = 5
    toughness = 2
    mind = 1
    fearless = true
    attacks = [{ name = "fist", dice = 2 }]
    [cards.monsters.swinger]
    like = "brute"
    windup = { shape = "arc", attack = { name = "swing", dice = 2 } }
    [cards.furniture.spikes]
    like = "brazier"
    name = "spikes"
    mark = "Z"
    harm = 5
"""
SPIKES = 'furniture = [{ kind = "spikes", at = [6, 2] }]'


def fight(heroes='{ kind = "knight", at = [2, 2], body = 40 }', monster="brute", more="", at=(5, 2)):
    keys = f"""
    start = [1, 1]
    objective = {{ escape = [13, 3] }}
    heroes = [{heroes}]
    monsters = [{{ kind = "{monster}", at = {list(at)} }}]
    {more}
    """
    return Player(staged(HALL, keys + CARDS))


def said(player):
    return speak(player.controller.mode.panel())


def hints(player):
    return dict(player.controller.mode.hints())


def under_a_swing():
    player = fight(monster="swinger", at=(3, 2))
    player.controller.give([EndRound()])
    player.controller.hurry()
    assert peril_of(player.view, player.controller.hero) == "under the swing"
    return player


def test_a_manoeuvre_opens_on_its_best_use_and_does_what_it_showed():
    player = fight(more=SPIKES)
    assert (hints(player)["manoeuvre"], hints(player)["weapon"]) == ("shove", "guard")
    player.press("d")
    assert "Brute crashes into the spikes and dies." in said(player) and "% to 0%" in said(player)
    assert player.controller.mode.forecast().intents == [] and player.view.scene.monsters
    player.press("tab")
    assert "spikes" not in said(player)
    player.press("shift+tab", "d")
    assert not player.view.scene.monsters


def test_a_manoeuvre_with_no_use_says_so():
    player = fight()
    player.press("f")
    assert player.controller.complaint == "Knight can get to nothing on which guard would work."


def test_aiming_points_out_a_sure_kill_and_only_that():
    player, plain = fight(more=SPIKES), fight()
    player.press("a")
    plain.press("a")
    assert "Shove kills Brute, surely" in said(player) and "surely" not in said(plain)
    player.press("d", "enter")
    assert not player.view.scene.monsters


@pytest.mark.parametrize(("hero", "key"), [("knight", "a"), ("fury", "d")])
def test_a_loud_act_shows_what_it_adds_to_the_alarm(hero, key):
    player = fight(f'{{ kind = "{hero}", at = [2, 2] }}')
    player.press(key)
    (noise,) = [line for line in player.controller.mode.panel() if isinstance(line, NoiseLine)]
    player.press("enter")
    assert noise.alarm == player.view.scene.alarm > 0


def test_aiming_and_pointing_foresee_the_round_from_where_the_hero_would_stand():
    player = fight('{ kind = "knight", at = [1, 1] }, { kind = "wizard", at = [6, 4] }', at=(6, 1))
    assert forecast(player.view).intents[0].target == "wizard-1"
    for keys in (["a"], ["x", "left"], ["t", *["right"] * 4]):
        player.press(*keys)
        assert player.controller.mode.forecast().intents[0].target == "knight-1"
        player.press("escape")
    player.press("x", "right", "right", "right")
    assert player.controller.mode.forecast() is None


@pytest.mark.parametrize("keys", [["space"], ["."], ["up", "."]])
def test_an_action_that_is_left_over_is_spent_lying_in_wait(keys):
    player = fight()
    assert hints(player)["done"] == "lie in wait"
    player.press(*keys)
    assert "(lying in wait" in player.log and player.view.scene.round == 2


def test_ending_the_round_does_not_cost_the_hero_in_mid_turn_their_wait():
    player = fight('{ kind = "knight", at = [1, 1] }, { kind = "dwarf", at = [2, 3] }')
    player.press("tab", "right", ".")
    assert "Dwarf lies in wait" in player.log and "Knight lies in wait" in player.log


def test_aiming_points_out_that_a_shove_stops_a_wind_up():
    player = under_a_swing()
    player.press("a")
    assert "Winding up: swing!" in said(player) and "Shove stops Brute, surely" in said(player)


def test_the_attack_key_never_leaves_a_hero_under_a_wind_up():
    player = under_a_swing()
    number = player.view.scene.round
    player.press("a", "enter")
    assert player.view.scene.round == number and hints(player)["attack"] == "step clear"
    for _ in range(2):
        if player.view.scene.round == number:
            player.press("a")
    assert "swing hits nobody" in player.log


def test_cards_tell_of_manoeuvres_and_wind_ups():
    view = fight(monster="swinger").view
    assert "Shove: drives" in speak([card_of(view, view.scene.heroes[0])])
    assert "Winds up, over an arc, swing: 2 dice" in speak([card_of(view, view.scene.monsters[0])])


def test_a_blow_that_would_end_under_a_wind_up_offers_waiting_instead():
    player = under_a_swing()
    player.press("left")
    marked = player.view.scene.monsters[0]
    marked.winding = replace(marked.winding, squares=tuple(around(marked.at)))
    player.press("a", "enter")
    assert player.controller.mode.question == "That leaves Knight under the swing!"
    player.press("enter")
    assert "Knight lies in wait" in player.log and "Knight attacks" not in player.log


def test_a_free_blow_shows_its_odds_and_adds_nothing_to_the_alarm():
    player = fight('{ kind = "ranger", at = [8, 2], body = 40 }', at=(7, 2))
    player.press("d")
    assert re.search(r"Free blow for Brute: \d+% to hurt", said(player))
    [noise] = [line for line in player.controller.mode.panel() if isinstance(line, NoiseLine)]
    assert noise.listeners and noise.alarm == 0

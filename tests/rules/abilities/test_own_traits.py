"""Traits that a mod or a quest writes, with no Python."""

import pytest

from crawler.catalog.errors import FileError
from crawler.model.commands import Use
from crawler.model.events.reports import Attacked, Hurt
from crawler.narration.traits import trait_rule
from crawler.rules.abilities.reactions import LONGEST_CHAIN
from tests.boards import board
from tests.rules.abilities.test_dice_traits import planned


def own(traits, picture="#Ko#", **cards):
    monsters = {"orc": {"like": "orc", "body": 30, "traits": list(traits)}}
    return board(picture, quest={"cards": {"traits": traits, "monsters": monsters} | cards})


def trait(when, *effects, **more):
    order = {"order": more.pop("order")} if "order" in more else {}
    return {"name": "odd", "abilities": [{"when": when, "do": list(effects), **more}], **order}


def test_a_new_modifier_is_in_the_roll_the_odds_and_the_card():
    game = own({"wary": trait("attacked", {"effect": "dice", "amount": -2}, **{"if": ["melee"]})})
    assert planned(game, "K", "o")[1].bonus == -2
    assert len(game.attack("K", "o").one(Attacked).dice) == 1
    assert trait_rule(game.rules, "wary") == "weapons lose 2 dice against it in melee"


def test_reactions_run_in_their_order_and_keep_their_limit():
    sting = {"effect": "hurt", "whom": "other"}
    first, second = sting | {"cause": "first"}, sting | {"cause": "second"}
    game = own({"a": trait("is-hit", second, order=2), "b": trait("is-hit", first, order=1, limit=1)})
    assert game.load("sss").attack("K", "o").of(Hurt).each("cause") == ["first", "second"]
    game.end_round()
    assert game.load("sss").attack("K", "o").of(Hurt).each("cause") == ["second"]


def test_traits_that_answer_each_other_for_ever_are_cut_off():
    game = own({"echo": trait("wounded", {"effect": "heal"}, {"effect": "hurt"})})
    assert len(game.load("sss").attack("K", "o").of(Hurt)) == LONGEST_CHAIN


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (trait("always", {"effect": "hurt"}), "'hurt' goes with when"),
        (trait("round-ends", {"effect": "hurt", "whom": "other"}), "no other figure"),
        (trait("dies", {"effect": "heal"}, **{"if": ["charge"]}), "'charge' cannot be asked"),
        (trait("hits", {"effect": "brand", "whom": "other", "trait": "nothing"}), "nothing"),
    ],
)
def test_an_ability_that_makes_no_sense_is_refused_with_its_cause(written, cause):
    with pytest.raises(FileError, match=cause):
        own({"odd": written})


def test_a_hero_gains_an_ability_in_a_fight_and_is_neither_healed_nor_moved():
    scroll = {"name": "scroll", "power": {"effect": "teach", "trait": "frenzy", "free": True}}
    heroes = {"knight": {"like": "knight", "gear": ["longsword", "scroll"]}}
    game = board("#Ko#", quest={"cards": {"items": {"scroll": scroll}, "heroes": heroes}})
    game.load("sss").end_round()
    body = game["K"].body
    game.do(Use, "K", "scroll")
    assert game["K"].has("frenzy") and game["K"].body == body < game["K"].max_body and game.scene.fighting
    assert "Knight gains frenzy: +2 dice in melee at half Body or less." in game.log()

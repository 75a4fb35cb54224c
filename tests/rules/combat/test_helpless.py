"""Rules 6.4, 6.8 and 6.9: helplessness, Mind, and the dead."""

import pytest

from crawler.catalog.cards import Attack
from crawler.model import commands as do
from crawler.model.events.figures import Afflicted, Recovered
from crawler.model.events.reports import Attacked
from crawler.model.features import Pile
from crawler.model.objective import Objective
from crawler.view.forecast import forecast
from tests.boards import board, content

D6 = range(1, 7)
HEX = {"attacks": (Attack("hex", 3, harms="mind", by_mind=True),)}


def floored(condition, picture="#WKo#", roll=1, **more):
    attack = Attack("grip", 1, harms="nothing", inflicts=condition)
    game = board(picture, o={"attacks": (attack,)}, **more)
    assert game.load("sbb", [1, roll]).end_round().one(Afflicted).condition == condition
    return game


@pytest.mark.parametrize("condition", ["prone", "held", "asleep", "unconscious"])
def test_a_helpless_target_takes_every_die_and_threatens_nobody(condition):
    game = board("#.Ko#")
    game.game.emit(Afflicted("orc-1", condition))
    blow = game.attack("K", "o").one(Attacked)
    assert (blow.damage, blow.toughness, game["o"].body) == (3, (), 6)
    assert game["o"].helpless == (None if condition == "asleep" else condition)
    assert bool(game.step("K", "w").of(Attacked)) == (condition == "asleep")


def test_a_helpless_hero_has_no_save():
    game = board("#Ko#")
    game.game.emit(Afflicted("knight-1", "held"))
    assert game.load(d6=[6]).end_round().one(Attacked).damage == 3


def test_both_sides_have_a_source_of_each_condition():
    cards = content()
    theirs = [windup.attack for windup in cards.rules.windups.values()]
    ours = [card.power.attack for card in cards.spells.values() if card.power.attack]
    for attacks in (theirs, ours):
        assert {attack.inflicts for attack in attacks} >= {"prone", "held", "asleep"}
        assert any(attack.harms == "mind" for attack in attacks)


def test_the_prone_stand_up_for_some_of_their_movement():
    game = floored("prone")
    assert (game["K"].helpless, game["K"].movement_left, game["K"].can_act) == (None, 4, True)


@pytest.mark.parametrize(("condition", "needed"), [("held", 3), ("asleep", 5)])
def test_the_held_and_the_sleeping_roll_as_their_turn_begins(condition, needed):
    for roll in D6:
        assert bool(floored(condition, roll=roll).refuses(do.Strike, "K", "orc-1")) == (roll < needed)


def test_a_friend_can_help_for_an_action():
    game = floored("held")
    game.do(do.Aid, "W", "knight-1")
    assert (game["K"].can_act, game["W"].can_act) == (True, False)


def test_nobody_is_made_helpless_again_before_having_had_a_turn():
    game = board("#pKp#")
    assert len(game.load("ssbb" * 2).end_round().of(Afflicted)) == 1
    assert len(game.load("ssbb" * 2).end_round().of(Afflicted)) == 1


def test_a_monster_that_misses_its_turn_by_surprise_has_not_had_one():
    game = board("#zK+.o#", "noise=off").load(d20=[1])
    game.step("K", "e")
    game.accept()
    game.game.emit(Afflicted("orc-1", "asleep"))
    game.game.emit(Recovered("orc-1", "asleep"))
    game.end_round()
    assert game["o"].shaken


def test_mind_resists_and_at_0_a_hero_is_unconscious_until_no_monster_is_left():
    game = board("#R.Ko#", K={"mind": 2}, o=HEX | {"body": 1})
    assert len(game.load("ssswb").end_round().one(Attacked).toughness) == 2
    assert (game["K"].mind, game["K"].helpless, game["K"].body) == (0, "unconscious", 9)
    game.run.objective = Objective("escape")
    game.load("s").attack("R", "o")
    assert (game["K"].mind, game["K"].helpless) == (1, None)


def test_monsters_go_for_conscious_heroes_first():
    game = board("#R..#\n#.Ko#")
    game.game.emit(Afflicted("knight-1", "unconscious"))
    assert game.end_round().one(Attacked).target == "ranger-1"


@pytest.mark.parametrize(
    ("picture", "struck"), [("#RKo#", ["knight-1"]), ("#R.........Ko#\n#............#", [])]
)
def test_a_monster_strikes_the_unconscious_only_if_it_cannot_get_past(picture, struck):
    game = board(picture, o={"speed": 4})
    game.game.emit(Afflicted("knight-1", "unconscious"))
    assert game.end_round().of(Attacked).each("target") == struck


def test_a_party_that_is_all_unconscious_is_lost():
    game = board("#Ko#", K={"mind": 2}, o=HEX)
    game.load("sssbb").end_round()
    assert game.run.outcome == "lost"


def test_one_who_faints_at_an_opportunity_attack_gets_no_farther():
    game = board("#R..Ko#", K={"mind": 2}, o=HEX)
    game.load("sssbb").step("K", "w")
    assert (game["K"].helpless, game["K"].at) == ("unconscious", (4, 0))


def test_nobody_stays_helpless_out_of_contact():
    game = board("#KW..#")
    game.game.emit(Afflicted("knight-1", "held"))
    game.end_round()
    assert game["K"].can_act


def test_a_body_keeps_its_gear_and_no_potion_saves_it():
    gear = ("staff", "healing-draught")
    game = board("#KWz#", W={"body": 1, "gear": gear}, z={"mind": 0, "speed": 0})
    game.load("ssbb").end_round()
    assert "W" not in game and tuple(item.id for item in game.shown((2, 0), Pile).items) == gear
    game.do(do.Take, "K", (2, 0))
    assert tuple(item.id for item in game["K"].pack) == gear
    assert (game.shown((2, 0), Pile), game["K"].can_act) == (Pile(body="Wizard"), True)


@pytest.mark.parametrize("condition", ["held", "asleep"])
def test_getting_free_takes_a_monsters_turn_and_so_its_intent_is_certain(condition):
    game = board("#.Ko#")
    game.game.emit(Afflicted("orc-1", condition))
    intent = forecast(game.view).of(game["o"])
    assert (intent.action, intent.certain) == ("wait", True)
    events = game.load("", [6]).end_round()
    assert events.of(Recovered) and not events.of(Attacked)
    assert game.end_round().of(Attacked)

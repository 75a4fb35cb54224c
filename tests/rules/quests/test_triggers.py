"""A quest's notes, triggers, reward, wandering monster, rules and levels."""

import pytest

from crawler.geometry.grid import Tile
from crawler.model import commands as do
from crawler.model.events.figures import Gained
from crawler.model.events.reports import Told, Woken
from crawler.model.events.turns import Ended, TableRolled
from crawler.model.features import Note
from tests.boards import board

ROOMS = """
    #############
    #.K..#...#..#
    #....+...+.o#
    #############
"""
BRAWL = ROOMS.replace("#.K.", "#gK.")


def triggered(picture=ROOMS, quest=None, **trigger):
    return board(picture, quest={"triggers": [trigger]} | (quest or {}), g={"body": 1, "toughness": 0})


def told(events):
    return events.of(Told).each("text")


def test_a_note_is_read_at_its_square_once_and_the_view_has_no_word_of_it_before():
    game = board(ROOMS, quest={"notes": [{"at": [4, 1], "text": "Mind the gap."}]})
    assert (told(game.step("K", "e")), game.shown((4, 1), Note)) == ([], Note())
    assert told(game.step("K", "ewe")) == ["Mind the gap."]
    assert game.shown((4, 1), Note).text == "Mind the gap." and "Mind the gap." in game.log()


def test_an_objects_text_is_read_by_searching_it_or_else_from_beside_it():
    things = [
        {"kind": "chest", "at": [1, 1], "text": "Moths."},
        {"kind": "pillar", "at": [4, 1], "text": "Cold."},
    ]
    game = board(ROOMS, quest={"furniture": things})
    assert told(game.events) == []
    assert told(game.do(do.SearchTreasure, "K", (1, 1))) == ["Moths."]
    assert told(game.step("K", "e")) == ["Cold."]


@pytest.mark.parametrize(("limit", "times"), [(1, 1), (2, 2), (0, 3)])
def test_a_square_is_entered_up_to_its_limit(limit, times):
    game = triggered(when="entered", at=[3, 1], says="{who} slips.", limit=limit)
    assert told(game.step("K", "ewewe")) == ["Knight slips."] * times


def test_a_step_that_set_one_off_cannot_be_taken_back():
    game = triggered(when="entered", at=[3, 1], do=[{"effect": "heal"}])
    game.step("K", "e")
    assert game.refuses(do.Undo) and not game.scene.checkpoints


def test_an_area_is_entered_only_from_outside():
    game = triggered(when="entered", area=[7, 1], says="In.", limit=0)
    assert told(game.step("K", "seee")) == []
    assert told(game.step("K", "ee")) == ["In."]


def test_its_conditions_and_effects_are_those_of_abilities():
    hurt = {"when": "entered", "at": [3, 1], "do": [{"effect": "hurt", "amount": 5, "cause": "a nail"}]}
    groan = {"when": "entered", "at": [1, 1], "if": ["bloodied"], "says": "Ow."}
    game = board(ROOMS, quest={"triggers": [hurt, groan]})
    assert told(game.step("K", "wee")) == [] and game["K"].body == 4
    assert told(game.step("K", "ww")) == ["Ow."] and "to a nail" in game.log()


def test_a_search_gives_in_place_of_a_roll_and_a_task_needs_what_was_given():
    give = {"when": "searched", "area": [1, 1], "do": [{"effect": "give", "item": "bone-key"}]}
    win = {"when": "entered", "at": [3, 1], "needs": "bone-key", "do": [{"effect": "win"}]}
    game = board(ROOMS, quest={"triggers": [give, win], "objective": {"task": "Try the key"}})
    game.step("K", "ew")
    assert not game.do(do.SearchRoom, "K").of(TableRolled) and not game.run.outcome
    game.end_round()
    assert game.step("K", "e").one(Ended).outcome == "won"


def test_open_opens_a_door_that_nothing_else_will():
    quest = {"locked": [{"at": [5, 2], "pick": False}]}
    game = triggered(quest=quest, when="entered", at=[3, 1], do=[{"effect": "open", "at": [5, 2]}])
    game.step("K", "e")
    assert (game.charted((5, 2)), game.explored((7, 1))) == (Tile.OPEN, False)
    game.step("K", "see")
    assert game.explored((7, 1))


@pytest.mark.parametrize(("area", "heard"), [([7, 1], True), ([10, 1], False)])
def test_a_noise_is_heard_only_as_far_as_it_carries(area, heard):
    game = triggered(BRAWL, when="heard", area=area, says="Hark.")
    assert bool(told(game.attack("K", "g"))) == heard


def test_wake_brings_a_room_out_if_it_adjoins_the_party_and_else_puts_it_on_guard():
    wake = {"when": "entered", "at": [3, 1], "do": [{"effect": "wake", "at": [11, 2]}]}
    near, far = triggered(quest={"explored": [[7, 1]]}, **wake), triggered(**wake)
    for game in (near, far):
        game.step("K", "e")
    assert near.end_round().one(Woken).at == (9, 2)
    assert not far.end_round().of(Woken) and far.run.secrets.alarmed


def test_the_named_foes_last_words_and_the_reward_come_before_the_win():
    quest = {
        "monsters": [{"kind": "goblin", "at": [1, 1], "name": "Karn"}, {"kind": "goblin", "at": [11, 2]}],
        "objective": {"slay": "Karn"},
        "reward": {"gold": 30, "text": "Paid."},
    }
    game = triggered(quest=quest, when="slain", who="KARN", says="Ugh.").load(combat="sss")
    events = game.attack("K", "g").of((Told, Gained, Ended))
    assert events == [Told("Ugh."), Told("Paid."), Gained("knight-1", (), 30, "gift"), Ended("won")]


def test_a_number_is_a_reward_of_gold():
    game = triggered(quest={"reward": 30}, when="entered", at=[3, 1], do=[{"effect": "win"}])
    assert game.step("K", "e").of(Gained) == [Gained("knight-1", (), 30, "gift")]


def test_triggers_that_set_each_other_off_leave_the_player_a_turn():
    game = triggered(BRAWL, when="heard", area=[1, 1], limit=0, do=[{"effect": "noise"}])
    assert len(game.attack("K", "g")) < 200 and game.refuses(do.EndRound) is None


def test_its_wandering_monster_and_its_rules_hold():
    game = board(ROOMS, quest={"wandering": {"kind": "ghoul", "count": 2}, "rules": {"sight": 3}})
    game.load(d6=[3, 5]).do(do.SearchRoom, "K")
    assert [monster.kind for monster in game.scene.monsters] == ["ghoul"] * 2
    assert game.view.rules.sight == 3


def test_the_stairs_lead_to_the_next_level_which_has_the_objective():
    below = {"start": [0, 0], "map": "....\n....", "monsters": [{"kind": "goblin", "at": [1, 0]}]}
    game = board(ROOMS, quest={"stairs": [3, 1], "levels": [below]}, g={"body": 1, "toughness": 0})
    game.step("K", "e")
    game.do(do.TakeStairs, "K")
    assert (game.scene.depth, game["K"].at, game["g"].at) == (2, (0, 0), (1, 0))
    assert game.load(combat="sss").attack("K", "g").one(Ended).outcome == "won"

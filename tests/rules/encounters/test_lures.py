"""Rule 5.9: knocks and rattles, and the scouts who come to look."""

import pytest

from crawler.model.commands import Cast, EndRound, Knock, LieInWait, Listen, Step, Use, WedgeDoor
from crawler.model.events.reports import Attacked, ListenChecked, Muffled, Noise, Stirred, Woken
from crawler.model.events.secrets import Departed, Placed
from crawler.model.features import Coming
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from crawler.runs.session import Session
from crawler.view.doors import heard_at, lure_chance
from tests.boards import board
from tests.rules.rooms.test_rooms import ruled
from tests.runs.played import resume

DOOR = (7, 1)
GUARDROOM = """
    #############
    #.....K+.ooo#
    #......######
    #......#
    ########
"""
ONE = "most_scouts=1"
HIDDEN = f"{ONE} notice_range=0"


def knocked(picture=GUARDROOM, rules=HIDDEN, position=0, **figures):
    """The knight has listened, knocked and stood well aside."""
    game = board(picture, rules, **figures)
    game.play(EndRound())
    game.game.dice.position = position
    game.do(Knock, "K", "e")
    game.step("K", "sswwww")
    return game


def stirred(events):
    return events.of(Stirred).each("what")


def test_a_scout_is_heard_coming_and_walks_out_unaware_as_the_round_ends():
    game = knocked()
    assert game.shown(DOOR, Coming).what == "scouts" and game.scene.fighting and not game["K"].can_act
    events = game.end_round()
    assert events.one(Placed).at == DOOR and not events.of(Attacked | Woken)
    assert game["o"].unaware and game["o"].at == (5, 1)
    assert game.tile(DOOR) == "+" and not game.explored((9, 1)) and not game.shown(DOOR, Coming)


def test_a_knock_brings_one_or_two():
    games = (knocked(rules="most_scouts=2", position=position) for position in range(8))
    assert {len(game.end_round().of(Placed)) for game in games} == {1, 2}


def test_a_rattle_brings_one_more_to_where_it_fell_and_wakes_nobody():
    game = board(GUARDROOM, HIDDEN, K={"gear": ("tin-rattle",)})
    game.do(Use, "K", "tin-rattle", None, (1, 1))
    game.step("K", "ss")
    events = game.end_round()
    assert len(events.of(Placed, why="scout")) == 2 and not events.of(Woken)
    assert game["o"].at == (1, 1)


def test_a_rattle_turns_a_scout_that_is_already_out():
    game = knocked(K={"gear": ("tin-rattle",)})
    game.end_round()
    game.do(Use, "K", "tin-rattle", None, (1, 1))
    game.end_round()
    assert game["o"].at == (1, 1) and game["o"].unaware


def test_a_scout_that_sees_a_hero_near_as_its_turn_begins_attacks():
    game = knocked(rules=ONE)
    game.end_round()
    assert game.end_round().of(Attacked)[0].who == "orc-1"


def test_a_held_blow_kills_a_scout_without_a_sound():
    game = board(GUARDROOM.replace("#......##", "#.....M##"), ONE, o={"body": 1})
    game.play(Knock("knight-1", "e"), LieInWait("marshal-1"))
    events = game.load("s").end_round()
    assert events.one(Attacked).who == "marshal-1" and not events.of(Noise) and not game.scene.monsters


def test_a_scout_that_finds_nothing_goes_home_and_is_there_when_the_door_opens():
    game = knocked(K={"listen": 30})
    assert heard_at(game.view, DOOR).count == 3
    game.end_round()
    assert heard_at(game.view, DOOR).count == 2
    assert game.end_round().one(Departed).who == "orc-1"
    assert heard_at(game.view, DOOR).count == 3 and not game.scene.fighting
    assert "missed" not in stirred(game.end_round())
    assert len(game.step("K", "eeeenne").one(ListenChecked).totals) == 3


def test_a_scout_that_has_gone_home_is_still_to_be_cleared():
    game = knocked(
        GUARDROOM.replace("ooo", "o..").replace("#......##", "#z.....##"),
        z={"body": 1, "speed": 0, "attacks": ()},
    )
    game.end_round()
    game.end_round()
    game.load("s").attack("K", "z")
    assert not game.scene.monsters and game.run.outcome is None


def test_a_scout_that_does_not_come_back_puts_the_room_on_guard():
    game = knocked(o={"body": 1}, K={"listen": 30})
    game.end_round()
    game.step("K", "eeen")
    game.load("s").attack("K", "o")
    assert ["missed" in stirred(game.end_round()) for _ in range(3)] == [False, True, False]
    assert heard_at(game.view, DOOR).manner == "guard"
    events = game.load(d20=[1, 1]).step("K", "ene")
    assert events.of(Attacked) and not events.of(ListenChecked)


@pytest.mark.parametrize("card", [{"mind": 0}, {"speed": 0}, {"named": True}])
def test_the_mindless_the_rooted_and_named_foes_are_not_fooled(card):
    game = board(GUARDROOM, o=card, K={"listen": 30})
    game.do(Listen, "K", "e")
    game.end_round()
    assert lure_chance(game.view, DOOR) == 0
    assert stirred(game.do(Knock, "K", "e")) == ["not-fooled"] and not game.end_round().of(Placed)


def test_of_a_mixed_room_only_the_gullible_come():
    game = knocked(GUARDROOM.replace("ooo", "zzo"), "most_scouts=6", z={"mind": 0})
    assert game.end_round().of(Placed).each("kind") == ["orc"]


def test_sentries_are_not_fooled():
    game = ruled(GUARDROOM, "sentries", (9, 1))
    assert stirred(game.do(Knock, "K", "e")) == ["not-fooled"] and not game.end_round().of(Placed)


def test_nobody_is_fooled_twice_and_the_second_knock_puts_them_on_guard():
    game = knocked(rules=f"{HIDDEN} door_listen_target=99")
    game.end_round()
    game.end_round()
    game.step("K", "eeeenn")
    assert lure_chance(game.view, DOOR) == 0
    assert stirred(game.do(Knock, "K", "e")) == ["not-fooled"]
    assert heard_at(game.view, DOOR).manner == "guard"


def test_nobody_comes_from_an_empty_room_or_to_a_knock_that_is_muffled():
    assert not stirred(board("#K+..+o#").do(Knock, "K", "e"))
    game = board("#MK+.o#", M={"spells": ("hush",)})
    game.do(Cast, "M", "hush")
    assert game.do(Knock, "K", "e").of(Muffled) and not game.end_round().of(Placed)


def test_a_wedge_keeps_a_scout_in():
    game = knocked(M={"at": (5, 1), "gear": ("spike",)})
    game.step("M", "e")
    game.do(WedgeDoor, "M", "e")
    assert not game.end_round().of(Placed) and not game.scene.fighting
    assert "wedged" in game.refuses(Knock, "M", "e")


@pytest.mark.parametrize("saved_after", range(1, 5))
def test_a_run_that_is_saved_in_the_middle_of_a_lure_goes_on_the_same(saved_after):
    setup = board(GUARDROOM, HIDDEN).game.setup
    commands = [Knock("knight-1", "e"), Step("knight-1", "s"), *[EndRound()] * 4]
    unbroken, session = Session(setup), open_slot(Slot("a"), lambda: setup)
    for count, command in enumerate(commands, 1):
        assert session.play(command) == unbroken.play(command)
        if count == saved_after:
            session.close()
            session = resume()
    assert session.view.state == unbroken.view.state and session.view.state.met == ("orc",)

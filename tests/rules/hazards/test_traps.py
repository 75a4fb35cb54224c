"""Rules 4.5, 5.6 and 8.6 to 8.9: traps, and wedges."""

from itertools import product

import pytest

from crawler.model import commands as do
from crawler.model.events.reports import Attacked, Hurt, ListenChecked, Noise, Stirred, TrapSprung, Woken
from crawler.model.features import Pile, Pit, Suspicious, Trap
from crawler.model.state import LeapQuestion
from tests.boards import board

D6 = range(1, 7)
TWO_DICE = list(product(D6, D6))
LOOP = """
    #######
    #WKX..#
    #.###.#
    #.....#
    #######
"""


def suspecting(picture, who="K", **more):
    game = board(picture, **more)
    game.do(do.SearchTraps, who)
    game.end_round()
    return game


@pytest.mark.parametrize(("who", "score"), [("K", 7), ("D", 6)])
def test_a_block_rolls_a_combat_die_for_each_point_above_the_movement_score(who, score):
    for dice in TWO_DICE:
        game = board(f"#{who}X.#").load("s" * 6, dice)
        assert game.step(who, "e").one(Noise)
        assert game[who].body == 9 - max(0, sum(dice) - score)
        assert game.scene.question == LeapQuestion(game[who].id, (1, 0), (3, 0))


def test_only_the_skulls_of_a_block_hurt():
    game = board("#KX.#").load("swbs", (5, 6))
    game.step("K", "e")
    assert game["K"].body == 7


@pytest.mark.parametrize(("way", "landing"), [("back", (2, 1)), ("ahead", (4, 1))])
def test_the_hero_leaps_and_the_block_stays_in_the_way(way, landing):
    game = board(LOOP)
    game.step("K", "e")
    assert game.refuses(do.EndRound) and game.refuses(do.Undo)
    game.play(do.Leap(way))
    assert game["K"].at == landing
    assert game.refuses(do.Step, "K", "e" if way == "back" else "w")


def test_a_block_stops_sight():
    game = board("#KX...z#", z={"speed": 0})
    game.step("K", "e")
    assert game.view.scene.monsters
    game.play(do.Leap("back"))
    assert not game.view.scene.monsters


def test_a_block_does_not_stop_sound():
    game = board("#.o+.X.K.z#", quest={"start": (8, 0)}, z={"speed": 0})
    game.step("K", "ww")
    game.play(do.Leap("back"))
    assert game.end_round().one(Woken)


def test_a_block_stops_a_march_before_the_file_closes_up():
    game = board("#..WKX.#")
    game.march("K", "e")
    assert game["W"].at == (3, 0)
    game.play(do.Leap("back"))
    assert game["K"].at == (4, 0)


def test_back_is_the_way_that_a_jumper_came():
    game = suspecting("#KO..#")
    game.game.put((3, 0), Trap("falling-block"))
    game.do(do.Jump, "K", "e")
    assert game.scene.question == LeapQuestion("knight-1", (1, 0), (4, 0))


def test_a_hero_with_no_way_out_is_left_behind_and_the_prize_is_not():
    game = board("#.WKX..#", quest={"objective": {"steal": "saints-jaw", "at": (6, 0)}, "start": (1, 0)})
    game.step("K", "e")
    assert game.play(do.Leap("ahead")).one(Stirred, what="left-behind")
    assert "K" not in game and game.run.roster["knight-1"].killed_by
    assert game.find((3, 0), Pile).items[0].prize


def test_a_foe_is_not_walled_up_away_from_the_party():
    game = board("#..KX...o#", quest={"objective": {"slay": "orc"}})
    game.step("K", "e")
    game.play(do.Leap("back"))
    assert game["o"].at == (2, 0)


@pytest.mark.parametrize("party", ["K", "WK"])
def test_a_block_that_kills_asks_nothing(party):
    game = board(f"#{party}X.#", quest={"start": (1, 0)}, K={"body": 1}).load("s", (4, 4))
    game.step("K", "e")
    assert (game.scene.question, game.run.outcome) == (None, "lost" if party == "K" else None)


def test_a_spear_wounds_and_ends_the_turn_above_the_movement_score_and_is_spent_either_way():
    for dice in TWO_DICE:
        game, hit = board("#K^.#").load(d6=dice), sum(dice) > 7
        game.step("K", "e")
        assert (game["K"].body, game["K"].turn.over, game.find((2, 0), Trap)) == (9 - hit, hit, None)


def test_a_pit_wounds_ends_the_turn_and_stays_to_be_climbed_for_3():
    game = board("#KO..#")
    game.step("K", "e")
    assert (game["K"].body, game["K"].turn.over) == (8, True)
    game.end_round()
    game.step("K", "e")
    assert game["K"].movement_left == 4
    game.step("K", "w")
    assert (game["K"].movement_left, game["K"].body, game.shown((2, 0), Pit)) == (1, 8, Pit())


def test_two_may_stop_in_a_pit():
    game = board("#KOW#")
    game.step("K", "e")
    game.step("W", "w")
    game.end_round()
    assert game["K"].at == game["W"].at


def test_a_figure_in_a_pit_fights_with_a_die_fewer():
    game = board("#KOz#", z={"speed": 0})
    game.step("K", "e")
    game.end_round()
    assert len(game.attack("K", "z").one(Attacked).dice) == 2


@pytest.mark.parametrize(
    ("who", "gear", "needed"), [("K", (), 6), ("D", (), 5), ("K", ("tools",), 3), ("D", ("tools",), 2)]
)
def test_disarming_removes_a_trap_or_springs_it(who, gear, needed):
    for roll in D6:
        game = suspecting(f"#{who}O.#", who, **{who: {"gear": gear}}).load(d6=[roll])
        assert bool(game.do(do.Disarm, who, (2, 0)).of(TrapSprung)) == (roll < needed)
        assert (game[who].at, game[who].can_act) == ((2, 0), False)
        assert not game.find((2, 0), Trap) and not game.shown((2, 0), Suspicious)


@pytest.mark.parametrize("face", "swb")
def test_a_jump_takes_2_movement_and_a_skull_lands_on_the_trap(face):
    game = suspecting("#KO..#").load(face)
    game.do(do.Jump, "K", "e")
    assert (game["K"].at, game["K"].body, game["K"].movement_left) == (
        ((2, 0), 8, 0) if face == "s" else ((3, 0), 9, 5)
    )


@pytest.mark.parametrize("picture", ["#KO#", "#KOW#", "#KO|#", "#K..#"])
def test_a_jump_needs_a_gap_and_a_free_square_beyond(picture):
    assert suspecting(picture).refuses(do.Jump, "K", "e")


def test_monsters_never_set_off_their_traps():
    game = board("#KX^Oo#")
    assert not game.end_round().of(TrapSprung)
    assert game["o"].at == (2, 0) and game.find((2, 0), Trap)


def test_a_door_trap_is_spotted_and_disarmed_or_goes_off_and_warns_those_behind():
    for spot, disarm in TWO_DICE:
        game = board("#D+..o#", quest={"traps": [{"kind": "blast", "at": (2, 0)}]})
        events, sprung = game.load(d6=[spot, disarm], d20=[1]).step("D", "e"), spot < 4 or disarm < 2
        assert events.of(Hurt).each("lost") == [2] * sprung
        assert bool(events.of(ListenChecked)) == bool(game.scene.question) == (not sprung)


def test_even_a_silent_door_trap_warns_those_behind():
    game = board("#D+..o#", quest={"traps": [{"kind": "poison", "at": (2, 0)}]})
    events = game.load(d20=[1]).step("D", "e")
    assert not events.of(ListenChecked) and events.one(Attacked).who == "orc-1"


def test_a_door_trap_that_kills_opens_nothing():
    game = board("#W.K+o#", quest={"traps": [{"kind": "blast", "at": (4, 0)}]}, K={"body": 2})
    game.step("K", "e")
    assert (game.tile((4, 0)), game.scene.monsters) == ("+", [])


def test_a_wedge_takes_an_action_and_a_spike_and_holds_woken_monsters_for_two_rounds():
    game = board("#zWK+.o#", K={"gear": ("spike",)}, z={"speed": 0, "attacks": ()})
    game.do(do.WedgeDoor, "K", "e")
    assert (game["K"].pack, game["K"].can_act) == ((), False)
    game.attack("W", "z")
    assert [bool(game.end_round().of(Woken)) for _ in range(3)] == [False, False, True]


def test_a_wedge_holds_as_long_against_monsters_on_the_board_however_many():
    game = board("#K+*oo#", K={"gear": ("spike",)})
    game.do(do.WedgeDoor, "K", "e")
    stirs = [game.end_round().of(Stirred).each("what") for _ in range(3)]
    assert stirs == [["battered"], ["battered"], ["wedge-broke"]]

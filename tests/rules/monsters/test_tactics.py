"""Chapter 10."""

import pytest

from crawler.catalog.cards import Attack
from crawler.geometry.squares import distance
from crawler.model.events.reports import Attacked, BehaviourChanged, Decided
from crawler.model.events.turns import Stepped
from crawler.rules.monsters.behaviour import behaviour
from tests.boards import board

BOW, CLAW = Attack("bow", 2, range=12), Attack("claw", 1)


@pytest.mark.parametrize(
    ("attacks", "expected"),
    [((CLAW,), "neutral"), ((CLAW, CLAW), "aggressive"), ((BOW,), "evasive"), ((CLAW, CLAW, BOW), "evasive")],
)
def test_behaviour_follows_from_the_attacks(attacks, expected):
    assert behaviour(board("#K.o#", o={"attacks": attacks})["o"]) == expected


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        *((kind, "neutral") for kind in ("goblin", "orc")),
        ("ghoul", "aggressive"),
        *((kind, "evasive") for kind in ("orc-archer", "frogman", "hell-hound")),
    ],
)
def test_the_promised_cards_behave_as_promised(kind, expected, catalog):
    assert behaviour(board("#K.o#", o={"attacks": catalog.monsters[kind].attacks})["o"]) == expected


def test_a_frogman_finishes_the_turn_of_its_throw_evasive_and_is_then_neutral():
    game = board("#K.....f......#")
    events = game.end_round()
    assert (events.one(Attacked).attack, events.one(BehaviourChanged).behaviour) == ("javelin", "neutral")
    assert game["f"].at == (10, 0)
    game.end_round()
    assert game.end_round().one(Attacked).attack == "club"


def test_a_spent_shot_can_leave_a_monster_aggressive():
    game = board("#K...f#", f={"attacks": (Attack("web", 1, range=5, uses=1), CLAW, CLAW)})
    assert game.end_round().one(BehaviourChanged).behaviour == "aggressive"


def test_an_aggressive_monster_goes_where_it_threatens_the_most_heroes():
    game = board("""
        W.......
        .....K.M
        ..u.....
        ......R.
    """)
    assert game.end_round().of(Attacked)
    assert game["u"].at == (6, 2)


def test_an_aggressive_monster_shifts_one_square_for_a_second_hero_and_keeps_both_claws():
    game = board("""
        .K.M
        .u..
    """)
    assert len(game.end_round().of(Attacked)) == 2
    assert game["u"].at == (2, 1)


def test_a_neutral_monster_goes_for_the_closest_hero_by_steps():
    game = board("""
        K=o...M
        .=.....
        .=.....
        .......
    """, K={"body": 1}, o={"speed": 12})  # fmt: skip
    assert game.end_round().one(Attacked).target == "marshal-1"


def test_a_neutral_monster_takes_a_square_that_no_other_hero_threatens():
    game = board("""
        .....
        ..K.o
        ..M..
    """)
    assert game.end_round().one(Attacked).target == "knight-1"
    assert game["o"].at == (3, 0)


def test_with_no_such_square_it_attacks_all_the_same():
    game = board("""
        K..o
        M...
    """)
    assert game.end_round().one(Attacked).target == "knight-1"


@pytest.mark.parametrize(("body", "target"), [(3, "marshal-1"), (9, "knight-1")])
def test_ties_go_to_the_lowest_body_then_reading_order_and_roll_nothing(body, target):
    game = board("#K..o..M#", M={"body": body})
    blow = game.end_round().one(Attacked)
    assert blow.target == target
    assert game.run.dice == len(blow.dice)


def test_an_evasive_monster_shoots_and_then_leaves_striking_distance():
    game = board("#K....a........#")
    events = game.end_round()
    assert events.index(events.one(Attacked)) < events.index(events.of(Stepped)[0])
    assert distance(game["a"].at, game["K"].at) > 8


def test_striking_distance_follows_the_heros_movement_and_path():
    game = board("#D....a........#")
    game.end_round()
    assert game["a"].at == (9, 0)
    game = board("#K.=.a....#")
    game.end_round()
    assert game["a"].at == (5, 0)


def test_without_a_shot_it_moves_just_far_enough_to_get_one():
    game = board("#K" + "." * 14 + "a.#")
    assert game.end_round().one(Attacked).ranged
    assert game["a"].at == (13, 0)


def test_with_no_safe_square_it_takes_the_one_that_the_fewest_can_strike():
    game = board("#M..K..a...#")
    game.end_round()
    assert game["a"].at[0] > 9


def test_caught_in_reach_it_fights_hand_to_hand():
    game = board("#Ka.......#")
    assert game.end_round().one(Attacked).attack == "knife"
    assert game["a"].at == (2, 0)


LURE = """
    K....M
    u.....
    .....W
"""


def test_a_monster_never_provokes():
    game = board(LURE)
    assert set(game.end_round().of(Attacked).each("target")) == {"knight-1"}


def test_a_fearless_monster_does_not_care():
    events = board(LURE, u={"fearless": True}).end_round()
    assert events.one(Attacked, opportunity=True).who == "knight-1"
    assert events.one(Attacked, who="ghoul-1").target == "marshal-1"


def test_a_monster_cut_down_on_its_way_goes_no_farther():
    game = board(LURE, u={"fearless": True, "body": 1}).load("sss")
    assert game.end_round().one(Attacked).opportunity
    assert "u" not in game


def test_a_monster_does_not_run_past_a_hero_to_get_at_others():
    game = board("""
        u.K...M
        .......
        ......W
    """, u={"speed": 12})  # fmt: skip
    assert not game.end_round().of(Attacked, opportunity=True)


@pytest.mark.parametrize(("door", "comes"), [("+", True), ("L", False), ("S", False)])
def test_monsters_open_ordinary_doors_between_explored_areas(door, comes):
    assert bool(board(f"#K.{door}*o#").end_round().of(Attacked)) == comes


@pytest.mark.parametrize("monster", "oua")
def test_monsters_stay_in_explored_areas(monster):
    game = board(f"#K.+..+*{monster}+.....#")
    game.end_round()
    assert game[monster].at[0] in (7, 8)
    assert [game.tile((x, 0)) for x in (3, 6, 9)] == ["+"] * 3


def test_an_archer_that_backs_off_opens_no_door_to_the_unknown():
    game = board("#K..a+.........#")
    game.end_round()
    assert (game["a"].at, game.tile((5, 0))) == ((4, 0), "+")


def test_monsters_act_in_the_order_in_which_they_were_placed_and_say_why():
    events = board("""
        z.g
        .K.
        o..
    """).end_round()
    assert (
        events.of(Attacked).each("who") == events.of(Decided).each("who") == ["zombie-1", "goblin-1", "orc-1"]
    )


def test_one_that_cannot_get_in_reach_comes_as_near_as_its_speed_allows():
    game = board("#K.........o#", o={"speed": 4})
    assert not game.end_round().of(Attacked)
    assert game["o"].at == (7, 0)


def test_monsters_pass_through_friends_but_never_stop_on_one():
    game = board("#K..z.o.g#", z={"speed": 0})
    game.end_round()
    assert [game[who].at[0] for who in "ogz"] == [2, 3, 4]


def test_an_evasive_monster_with_no_melee_attack_does_not_provoke_by_shooting():
    game = board("#Ka.......#", a={"attacks": (BOW,)})
    assert not game.end_round().of(Attacked, opportunity=True)

"""Chapter 6."""

import pytest

from crawler.model.commands import Reload, Strike
from crawler.model.events.reports import Attacked
from crawler.model.features import Pile
from tests.boards import board

ROOM = """
    #######
    #.....#
    #K..z.#
    #.....#
    #######
"""


def test_reach_is_the_eight_squares_around():
    game = board("""
        zzzz
        zKzz
        zzzz
    """)
    reached = {m.at for m in game.scene.monsters if not game.refuses(Strike, "K", m.id)}
    assert reached == {(x, y) for x in range(3) for y in range(3)} - {(1, 1)}


def test_no_skull_is_a_miss_and_nothing_more_is_rolled():
    blow = board("#Ko#").load("wbw").end_round().one(Attacked)
    assert (blow.damage, blow.save_roll, blow.toughness) == (0, None, ())


def test_a_save_stops_the_whole_blow():
    blow = board("#Ko#").load("sss", d6=[4]).end_round().one(Attacked)
    assert (blow.damage, blow.toughness) == (0, ())


@pytest.mark.parametrize(("toughness", "lost"), [("ww", 1), ("wb", 2), ("bs", 3)])
def test_white_shields_cancel_skulls_for_a_hero(toughness, lost):
    game = board("#Ko#").load("sss" + toughness, d6=[3])
    game.end_round()
    assert game["K"].body == 9 - lost


@pytest.mark.parametrize(("dice", "lost"), [("sss bb", 1), ("sss wb", 2), ("sss ws", 3), ("sww bb", 0)])
def test_black_shields_cancel_skulls_for_a_monster_and_it_has_no_save(dice, lost):
    game = board("#Kz#").load(dice, d6=[6])
    assert game.attack("K", "z").one(Attacked).save_roll is None
    assert game["z"].body == 9 - lost


@pytest.mark.parametrize(
    ("path", "dice"),
    [("ee", 4), ("nees", 3), ("nee", 3), ("nese", 3), ("nsee", 4), ("eewe", 3), ("eewwee", 4)],
)
def test_a_charge_is_two_last_steps_straight_at_the_target(path, dice):
    game = board(ROOM)
    game.step("K", path)
    assert len(game.attack("K", "z").one(Attacked).dice) == dice


def test_one_step_is_no_charge_and_nor_are_last_rounds():
    game = board("#K...z#", z={"speed": 0})
    game.step("K", "ee")
    game.end_round()
    game.step("K", "e")
    assert not game.attack("K", "z").one(Attacked).charge


def test_a_shot_never_charges():
    game = board("#R..z#")
    game.step("R", "ee")
    assert len(game.attack("R", "z", "bow").one(Attacked, who="ranger-1").dice) == 2


@pytest.mark.parametrize(("steps", "blows"), [(0, 2), (1, 2), (2, 1)])
def test_several_attacks_need_a_move_of_at_most_one_square(steps, blows):
    game = board(f"#R{'.' * steps}z#")
    game.step("R", "e" * steps)
    assert len(game.attack("R", "z").of(Attacked)) == blows
    assert len(board(f"#K{'.' * steps}u#").end_round().of(Attacked)) == blows


def test_a_dead_target_is_not_hit_again():
    game = board("#Rz.z#", z={"body": 1}).load("ss")
    assert len(game.attack("R", "z").of(Attacked)) == 1


def test_leaving_reach_gives_each_enemy_one_free_blow():
    events = board("""
        #..u#
        #.Kz#
    """).step("K", "w")
    assert events.of(Attacked, opportunity=True).each("who") == ["ghoul-1", "zombie-1"]


def test_entering_reach_or_moving_within_it_provokes_nothing():
    assert not board(ROOM).step("K", "eenee").of(Attacked)


def test_an_enemy_has_one_opportunity_attack_a_round_and_its_own_attack_besides():
    game = board("#.KzM.#")
    assert game.step("K", "wewe").one(Attacked).opportunity
    assert not game.step("M", "e").of(Attacked)
    assert not game.end_round().one(Attacked).opportunity
    assert game.step("K", "w").one(Attacked).opportunity


def test_an_archers_opportunity_attack_is_made_in_melee():
    assert board("#.Ka#").step("K", "w").one(Attacked).attack == "knife"


def test_shooting_while_threatened_provokes_first():
    events = board("#zR...o#").attack("R", "o")
    assert [(blow.who, blow.opportunity) for blow in events.of(Attacked)] == [
        ("zombie-1", True),
        ("ranger-1", False),
    ]


def test_a_shooter_killed_by_the_free_blow_never_shoots():
    game = board("#zR..K.o#", R={"body": 1}).load("ss bb")
    assert game.attack("R", "o").one(Attacked).who == "zombie-1"


def test_a_hero_dies_at_no_body_and_all_that_they_carried_stays_there():
    game = board("#M..Dz#", D={"body": 2}).load("ss bb")
    carried = {*game["D"].worn, *game["D"].pack}
    game.step("D", "w")
    assert "D" not in game
    assert set(game.scene.ground.find((4, 0), Pile).items) >= carried
    assert game.run.outcome is None


def test_the_quest_is_lost_when_every_hero_is_dead():
    game = board("#oWo#", W={"body": 1}).load("sss bb")
    assert len(game.end_round().of(Attacked)) == 1
    assert game.run.outcome == "lost"


@pytest.mark.parametrize(("target", "outcome"), [("o", "won"), ("z", None)])
def test_the_quest_is_won_when_its_foe_is_slain(target, outcome):
    game = board("#zKo#", quest={"objective": {"slay": "orc"}}, o={"body": 1}, z={"body": 1}).load("s")
    game.attack("K", target)
    assert game.run.outcome == outcome


def test_a_firearm_takes_an_action_to_reload():
    game = board("#G....z#", z={"speed": 0})
    assert game.refuses(Reload, "G")
    game.attack("G", "z")
    assert game.refuses(Reload, "G")
    game.end_round()
    assert game.refuses(Strike, "G", "zombie-1")
    game.do(Reload, "G")
    assert game.refuses(Strike, "G", "zombie-1")
    game.end_round()
    assert game.attack("G", "z").one(Attacked).attack == "gun"

"""Rules 11.7 and 11.8."""

import pytest
from msgspec.structs import replace

from crawler.model import commands as do
from crawler.model.events.company import Quit, Regrouped, Strayed
from crawler.model.events.figures import Afflicted, MoraleChecked, RallyChecked, Routed, Wounded
from crawler.model.events.reports import Attacked
from crawler.rules.encounters.monster_deck import usual_cards
from crawler.rules.morale.leadership import commander
from tests.boards import board, dealt

SPEAR = "spearman-1"
PINS = "marshal_morale=5 marshal_dice=1 cards_per_hero=1"


def led(picture, *squares, body=4, **cards):
    hirelings = [{"kind": "spearman", "at": at, "body": body} for at in squares]
    return board(picture, PINS, quest={"hirelings": hirelings}, **cards)


def test_the_hero_with_the_highest_charisma_commands_while_conscious():
    game = led("#######\n#KDR.o#\n#######", (4, 1), K={"charisma": 1}, D={"charisma": 5}, R={"charisma": 5})
    assert commander(game.scene).id == "dwarf-1"
    game["D"].helpless = "unconscious"
    assert commander(game.scene).id == "ranger-1"


HALL = """
    ##################
    #K..............o#
    #.|..............#
    #..|.............#
    ##################
"""
WALLED = """
    ##############
    #K|..........#
    #.|..........#
    #.|..........#
    #...........o#
    ##############
"""


@pytest.mark.parametrize(
    ("picture", "at", "obeys"), [(HALL, (12, 1), True), (WALLED, (7, 1), True), (WALLED, (8, 1), False)]
)
def test_command_reaches_6_squares_or_as_far_as_sight(picture, at, obeys):
    game = led(picture, at, o={"speed": 0})
    events = game.end_round()
    assert bool(events.of(Strayed)) != obeys
    assert (game.refuses(do.EndTurn, SPEAR) is None) == obeys


def test_out_of_command_it_rushes_the_nearest_monster_that_it_sees():
    game = led(WALLED, (8, 1), o={"speed": 0})
    events = game.end_round()
    assert events.one(Strayed).deed == "rush" and events.one(Attacked, who=SPEAR).target == "orc-1"


def test_seeing_none_it_moves_only_a_little():
    game = led(
        """
        ##############
        #K.o|........#
        #...|........#
        #...|||||||..#
        #............#
        ##############
        """,
        (9, 1),
        o={"speed": 0},
    )
    assert game.end_round().one(Strayed).deed == "rejoin"
    assert game[SPEAR].at in ((11, 1), (10, 2))


LANE = """
    ######################
    #@....#..............#
    #.....#..............#
    #..................X.#
    #.....#..........o...#
    ######################
"""


def wounded(leader, roll, **cards):
    """The orc takes the hireling down to half its Body."""
    game = led(LANE.replace("X", leader), (16, 4), **cards)
    game.load(combat="ssw bb", d20=[roll])
    return game, game.end_round()


@pytest.mark.parametrize(("leader", "level", "total"), [("K", 1, 12), ("K", 4, 15), ("M", 1, 17)])
def test_morale_adds_the_leaders_level_and_a_marshals_bonus(leader, level, total):
    game, events = wounded(leader, 10, **{leader: {"level": level}})
    assert events.one(MoraleChecked, who=SPEAR).total == total and not events.of(Routed)
    assert not game.end_round().of(MoraleChecked)


def test_a_routed_hireling_runs_for_the_way_out_and_deserts_once_out_of_sight():
    game = led(LANE.replace("X", "K"), (16, 4))
    game.load(combat="ssw bb", d20=[9, 9, 9])
    events = game.end_round()
    assert events.of(Routed, who=SPEAR) and not events.of(Attacked, opportunity=True)
    assert events.one(RallyChecked).total == 11 and game[SPEAR].at[0] < 6
    assert game.refuses(do.Step, SPEAR, "e")
    assert game.end_round().one(Quit).why == "deserted"
    assert SPEAR not in game and game.run.roster[SPEAR].gone == "deserted"


def test_it_may_rally_while_in_command():
    game = led(LANE.replace("X", "K"), (16, 4))
    game.load(combat="ssw bb", d20=[9, 10])
    game.end_round()
    assert game[SPEAR].morale == "tested" and game.refuses(do.Step, SPEAR, "e") is None


def test_it_comes_back_when_the_fight_is_over():
    game = led("#########\n#@..Ko+g#\n#.....###\n#########", (1, 2), o={"body": 1}, g={"listen": -99})
    game[SPEAR].morale = game.view.scene.figures[SPEAR].morale = "routed"
    game.game.rules = game.rules = replace(game.rules, noise="off")
    assert game.load(combat="sss").attack("K", "o").one(Regrouped).who == SPEAR


def test_it_checks_when_half_the_hirelings_are_dead():
    game = led("########\n#K....o#\n#......#\n########", (5, 1), (2, 2), body=1)
    check = game.load(combat="sss bb").end_round().one(MoraleChecked)
    assert (check.who, check.why) == ("spearman-2", "losses")


@pytest.mark.parametrize(("leader", "more"), [("K", 0), ("M", 1)])
def test_only_a_marshal_adds_a_die_to_a_hirelings_attack(leader, more):
    game = led(f"######\n#{leader}..o#\n######", (3, 1))
    dice = game[SPEAR].melee_attacks[0].dice
    assert len(game.attack(SPEAR, "o").one(Attacked).dice) == dice + more


def test_a_marshal_who_does_not_command_adds_nothing():
    game = led("######\n#KM.o#\n######", (3, 1), K={"charisma": 30})
    assert len(game.attack(SPEAR, "o").one(Attacked).dice) == game[SPEAR].melee_attacks[0].dice


def test_a_marshal_brings_a_retinue_which_draws_no_more_monsters():
    game = dealt(1, ("marshal",), PINS)
    assert [figure.side for figure in game.scene.heroes] == ["hero", "hireling"]
    assert usual_cards(game.game) == 1


def test_one_who_gets_to_the_way_out_deserts_in_full_view():
    game = led("#########\n#@..K..o#\n#.......#\n#########", (6, 2))
    game.load(combat="ssw bb", d20=[9])
    assert game.end_round().one(Quit).why == "deserted"


def test_out_of_command_it_never_rallies():
    game = led(WALLED, (12, 1), o={"speed": 0})
    game[SPEAR].morale, game[SPEAR].speed = "routed", 0
    game.end_round()
    assert not game.events.of(RallyChecked) and SPEAR not in game


def test_one_who_carries_the_prize_never_checks():
    hirelings = [{"kind": "spearman", "at": (3, 1), "body": 4, "items": ["saints-jaw"]}]
    game = board(
        "######\n#K..o#\n######", quest={"hirelings": hirelings, "objective": {"steal": "saints-jaw"}}
    )
    events = game.load(combat="ssw bb").end_round()
    assert game[SPEAR].body == 2 and not events.of(MoraleChecked)


def test_the_prize_cannot_be_handed_to_one_who_is_running_away():
    keys = {
        "heroes": [{"kind": "knight", "at": (2, 1), "items": ["saints-jaw"]}],
        "hirelings": [{"kind": "spearman", "at": (3, 1)}],
        "objective": {"steal": "saints-jaw"},
    }
    game = board("#######\n#@...o#\n#######", quest=keys)
    assert game.refuses(do.Give, "K", "saints-jaw", SPEAR) is None
    game.game.emit(Routed(SPEAR))
    assert "running away" in game.refuses(do.Give, "K", "saints-jaw", SPEAR)


def held(game):
    game.game.emit(Afflicted(SPEAR, "held"))
    return game


@pytest.mark.parametrize("routed", [False, True])
def test_freeing_a_held_one_gives_the_player_no_hold_on_one_who_has_routed(routed):
    game = held(led("##########\n#@..K...o#\n##########", (3, 1), o={"speed": 0}))
    if routed:
        game.game.emit(Routed(SPEAR))
    game.end_round()
    game.do(do.Aid, "K", SPEAR)
    assert bool(game.refuses(do.Step, SPEAR, "w")) == routed


def test_nor_on_one_who_routs_while_held():
    game = held(led("##########\n#@..KD..o#\n##########", (3, 1), o={"speed": 0}))
    game.game.emit(Wounded(SPEAR, 2, 2))
    assert game.load(d20=[1]).do(do.EndTurn, "D").of(Routed)
    game.do(do.Aid, "K", SPEAR)
    assert game.refuses(do.Step, SPEAR, "w")


def test_nor_on_one_who_is_out_of_command():
    picture = WALLED.replace("#K|..........#", "#K|......D...#")
    game = held(led(picture, (8, 1), o={"speed": 0}, K={"charisma": 30}))
    game.end_round()
    game.do(do.Aid, "D", SPEAR)
    assert game.refuses(do.Step, SPEAR, "w")


def test_one_who_is_out_of_command_cannot_be_spurred():
    picture = WALLED.replace("#K|..........#", "#K|......W...#")
    game = led(picture, (10, 1), o={"speed": 0}, K={"charisma": 30}, W={"spells": ("once-more",)})
    game.end_round()
    assert "out of command" in game.refuses(do.Cast, "W", "once-more", SPEAR)

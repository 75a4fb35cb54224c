from itertools import islice

import pytest

from crawler.bots.careful import careful
from crawler.bots.habits import CAREFUL, RECKLESS, changed
from crawler.bots.random_bot import PATIENCE, at_random
from crawler.model import commands as do
from crawler.model.dice import Dice
from crawler.model.events.ground import DoorClosed, DoorOpened, Listened
from crawler.model.events.reports import Attacked
from crawler.model.features import Overheard
from crawler.view.legal import legal
from tests.boards import board, dealt


def until(game, habits, kind, most=60):
    """The commands that the bot plays, up to the first of that kind."""
    played = []
    for command in islice(careful(game.view, habits), most):
        game.play(command)
        played.append(command)
        if isinstance(command, kind):
            break
    return played


def kinds(commands):
    return [type(command) for command in commands]


def doing(*settings):
    return changed(CAREFUL, settings)


DOOR = """
    #########
    #.K.{}.?.#
    #.D.#...#
    #########
"""


def test_the_careful_bot_listens_and_looks_for_a_trap_before_it_opens_a_door():
    game = board(DOOR.format("+"))
    before = []
    for command in islice(careful(game.view), 20):
        if game.play(command).of(DoorOpened):
            break
        before.append(command)
    assert game.events.of(Listened)
    assert any(isinstance(command, do.SearchTraps) and command.at == (4, 1) for command in before)
    assert game.events.of(DoorOpened)


def test_the_reckless_bot_walks_straight_in():
    game = board(DOOR.format("+"))
    assert (
        kinds(until(game, RECKLESS, do.Command, 1) + until(game, RECKLESS, do.Command, 1)) == [do.March] * 2
    )
    assert game.events.of(DoorOpened)


@pytest.mark.parametrize(("habits", "kind"), [(CAREFUL, do.PickLock), (RECKLESS, do.ForceLock)])
def test_a_lock_is_picked_with_care_and_forced_without(habits, kind):
    assert type(until(board(DOOR.format("L")), habits, do.PickLock | do.ForceLock)[-1]) is kind


@pytest.mark.parametrize(("opener", "who"), [("stealthy", "dwarf-1"), ("sturdy", "knight-1")])
def test_who_opens_the_door(opener, who):
    game = board(DOOR.format("+"), K={"body": 12})
    until(game, doing(f"opener={opener}"), do.Strike, 20)
    assert game.events.of(DoorOpened)[0].who == who


@pytest.mark.parametrize(
    ("search", "searched"), [("never", set()), ("sometimes", {(5, 1)}), ("always", {(1, 1), (5, 1)})]
)
def test_which_objects_are_searched(search, searched):
    pieces = [{"kind": kind, "at": at, "gold": 1} for kind, at in (("barrel", (1, 1)), ("chest", (5, 1)))]
    game = board("#########\n#..K..#?#\n#.....###\n#######", quest={"furniture": pieces})
    played = until(game, doing(f"search={search}"), do.Leave)
    assert {command.at for command in played if isinstance(command, do.SearchTreasure)} == searched
    assert game.run.outcome == "left"


@pytest.mark.parametrize(("din", "shut"), [("mind", [(8, 1)]), ("ignore", [])])
def test_a_door_is_shut_between_a_fight_and_an_occupied_dead_end(din, shut):
    game = board("""
        #################
        #.?.+.../..K+.?.#
        #################
    """)
    for ground in (game.scene.ground, game.run.secrets.chart, game.view.scene.ground):
        ground.put((4, 1), Overheard(occupied=True, dead_end=True))
        ground.put((12, 1), Overheard(occupied=True, dead_end=True))
    for command in islice(careful(game.view, doing(f"din={din}")), 30):
        if game.play(command).of(DoorOpened):
            break
    assert [event.at for event in game.events.of(DoorClosed)] == shut
    assert game.events.one(DoorOpened).at == (12, 1)


HALL = """
    ##############
    #......{}...o.#
    #......{}.....#
    ##############
"""


@pytest.mark.parametrize(("stance", "x"), [("open", 7), ("kite", 2)])
def test_a_kiter_shoots_and_then_backs_off(stance, x):
    game = board(HALL.format("R", "."), R={"spells": ()})
    until(game, doing(f"stance={stance}"), do.EndRound, 1 + 7 - x)
    assert game.events.one(Attacked).ranged
    assert game["R"].at == (x, 1)


@pytest.mark.parametrize(
    ("hurt", "attackers"), [("withdraw", {"dwarf-1"}), ("stay", {"knight-1", "dwarf-1"})]
)
def test_the_badly_hurt_keep_out_of_a_melee(hurt, attackers):
    game = board(HALL.format("K", "D"), K={"body": 2})
    played = until(game, doing(f"hurt={hurt}"), do.EndRound)
    assert {command.who for command in played if isinstance(command, do.Strike)} == attackers


@pytest.mark.parametrize(("stance", "inside"), [("open", True), ("doorway", False)])
def test_a_doorway_is_held_from_behind_it(stance, inside):
    game = board(
        """
        ###########
        #...#.....#
        #.K./...o.#
        #...#.....#
        ###########
        """,
        o={"speed": 1},
    )
    until(game, doing(f"stance={stance}"), do.EndRound)
    assert game["K"].at[0] == (7 if inside else 3)


@pytest.mark.parametrize("habits", [CAREFUL, RECKLESS])
def test_a_potion_is_drunk_only_when_it_is_needed(habits):
    game = dealt(1, ("knight",))
    assert do.Use not in kinds(until(game, habits, do.Command))
    for knight in (game["K"], game.view.scene.figures["knight-1"]):
        knight.body, knight.spells = 2, ()
    assert until(game, habits, do.Command) == [do.Use("knight-1", "healing-draught", "knight-1")]


@pytest.mark.parametrize(("monsters", "casts"), [("g..", False), ("uuu", True)])
def test_a_spell_is_kept_for_a_fight_that_needs_it(monsters, casts):
    game = board(f"##########\n#W....{monsters}#\n##########", g={"body": 1}, u={"body": 3})
    assert (do.Cast in kinds(until(game, CAREFUL, do.EndRound))) == casts


def test_the_random_bot_picks_every_legal_command_about_as_often():
    view = board("#####\n#.K.#\n#####", K={"spells": ()}).view
    allowed = legal(view)
    picks = [next(at_random(view, Dice(seed))) for seed in range(50 * len(allowed))]
    assert set(picks) == set(allowed)
    assert all(25 < picks.count(command) < 80 for command in allowed)


def test_the_random_bot_goes_home_when_its_patience_ends():
    row = "#@" + "." * 60 + "K" + "." * 20 + "#?#"
    game = board("\n".join(("#" * len(row), row, "#" * len(row))), rules="wander_chance=0", K={"spells": ()})
    played = [(game.play(command), command)[1] for command in at_random(game.view, Dice(1))]
    assert game.run.outcome == "left"
    assert PATIENCE < len(played) < PATIENCE + 90


def test_the_careful_bot_keeps_to_one_leaf_of_a_double_door():
    """The stealthy hero measures the way and the sturdy one opens, and each step changes which is nearer."""
    game = board("""
        ######
        #....#
        #KR..#
        #++###
        #??.?#
        ######
    """)
    for door in ((1, 3), (2, 3)):
        game.game.put(door, Overheard(occupied=True, manner="sentries"))
        game.view.scene.ground.put(door, Overheard(occupied=True, manner="sentries"))
    until(game, CAREFUL, do.Leave, 12)
    assert game.events.of(DoorOpened)

"""Rules 3.4, 3.5, 5.5 and 5.7."""

import pytest

from crawler.model.commands import CloseDoor, ForceLock, Listen, PickLock, Step
from crawler.model.events.reports import ListenChecked
from crawler.model.features import Overheard
from tests.boards import board


def test_opening_a_door_is_one_step_into_the_doorway():
    game = board("#K+..#")
    game.step("K", "e")
    assert (game["K"].at, game["K"].movement_left, game["K"].can_act) == ((2, 0), 6, True)
    assert game.tile((2, 0)) == "/"


def test_shutting_a_door_is_free_at_any_point_of_the_move():
    game = board("#K/...#")
    game.step("K", "ee")
    game.do(CloseDoor, "K", "w")
    assert (game.tile((2, 0)), game["K"].movement_left, game["K"].can_act) == ("+", 5, True)


def test_a_door_cannot_be_shut_in_the_round_in_which_it_was_opened():
    game = board("#K+..#")
    game.step("K", "ee")
    assert game.refuses(CloseDoor, "K", "w")
    game.end_round()
    assert not game.refuses(CloseDoor, "K", "w")


@pytest.mark.parametrize("who", "Mz")
def test_a_door_cannot_be_shut_on_someone(who):
    assert board("#K/..#", **{who: {"at": (2, 0)}}).refuses(CloseDoor, "K", "e")


@pytest.mark.parametrize(
    ("behind", "occupied", "dead_end"),
    [
        (".o#", True, True),
        ("..#", False, True),
        (".o+.", True, False),
        (".oS.", True, False),
        ("..+o", False, False),
    ],
)
def test_listening_tells_whether_the_area_is_occupied_and_a_dead_end(behind, occupied, dead_end):
    game = board(f"#K+{behind}")
    game.do(Listen, "K", "e")
    heard = game.shown((2, 0), Overheard)
    assert (heard.occupied, heard.dead_end) == (occupied, dead_end)
    assert not game.explored((3, 0))


@pytest.mark.parametrize(("roll", "occupied"), [(6, None), (7, True)])
def test_listening_is_a_d20_and_skill_against_the_target(roll, occupied):
    game = board("#K+.o#", K={"listen": 3}).load(d20=[roll])
    game.do(Listen, "K", "e")
    assert game.view.scene.ground.find((2, 0), Overheard).occupied is occupied
    assert not game["K"].can_act


def test_the_party_listens_once_at_a_door_even_if_it_fails():
    game = board("#MK+.o#").load(d20=[1])
    game.do(Listen, "K", "e")
    game.march("M", "e")
    game.end_round()
    assert game.refuses(Listen, "M", "e")


def test_only_a_closed_door_can_be_listened_at():
    assert all(board(f"#K{glyph}.#").refuses(Listen, "K", "e") for glyph in "/S#.")


@pytest.mark.parametrize(
    ("hero", "gear", "needed"), [("K", (), 6), ("D", (), 5), ("K", ("tools",), 3), ("D", ("tools",), 2)]
)
def test_a_lock_is_picked_at_the_odds_of_disarming(hero, gear, needed):
    game = board(f"#{hero}L.#", **{hero: {"gear": gear}}).load(d6=[needed - 1, needed])
    game.do(PickLock, hero, "e")
    assert game.refuses(Step, hero, "e")
    assert game.refuses(PickLock, hero, "e")
    game.end_round()
    game.do(PickLock, hero, "e")
    assert not game.refuses(Step, hero, "e")


@pytest.mark.parametrize("kind", [PickLock, ForceLock])
def test_picking_or_forcing_takes_the_action_and_only_unlocks(kind):
    game = board("#KL.#").load(d6=[6])
    game.do(kind, "K", "e")
    assert (game.tile((2, 0)), game.explored((3, 0)), game["K"].can_act) == ("+", False, False)
    assert not game.refuses(Step, "K", "e")


@pytest.mark.parametrize("noise", ["certain", "off"])
@pytest.mark.parametrize(("kind", "aware"), [(PickLock, False), (ForceLock, True)])
def test_a_forced_door_makes_the_monsters_aware_without_a_roll(kind, aware, noise):
    game = board("#KL...o#", rules=f"noise={noise}").load(d6=[6], d20=[1])
    game.do(kind, "K", "e")
    assert bool(game.step("K", "e").of(ListenChecked)) != aware
    assert ("o" in game) == aware


def test_a_door_cannot_be_shut_on_a_friend_who_goes_back_into_it():
    game = board("#M/W.#", K={"at": (2, 0)}, quest={"start": [1, 0]})
    game.step("K", "e")
    if not game.refuses(CloseDoor, "M", "e"):
        game.do(CloseDoor, "M", "e")
    game.end_round()
    assert game.tile(game["K"].at) != "+"

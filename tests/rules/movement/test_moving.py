"""Rules 3.1 to 3.3, and undo."""

import pytest

from crawler.model.commands import CloseDoor, EndTurn, Leave, Listen, Step, Strike, Swap, Undo
from crawler.model.encoding import to_data
from crawler.model.events.reports import Attacked
from tests.boards import board


@pytest.mark.parametrize(("hero", "movement"), [("K", 7), ("D", 6)])
def test_a_hero_has_seven_squares_a_round_and_chainmail_costs_one(hero, movement):
    game = board(f"#{hero}..........#")
    game.step(hero, "e" * movement)
    assert game.refuses(Step, hero, "e")
    game.end_round()
    assert game[hero].movement_left == movement


def test_heroes_act_in_any_order_and_a_turn_ends_when_another_moves():
    game = board("#..K.M..#")
    game.step("M", "e")
    game.step("K", "w")
    assert game.refuses(Step, "M", "e")
    assert not game.refuses(Step, "K", "w")


def test_a_turn_ends_when_another_acts():
    game = board("#..K.Mz#")
    game.step("K", "w")
    game.attack("M", "z")
    assert game.refuses(Step, "K", "w")


def test_a_hero_who_has_done_only_what_is_free_keeps_the_turn():
    game = board("#./K.Mz#")
    game.do(CloseDoor, "K", "w")
    assert not game.refuses(Step, "M", "w")
    game.attack("M", "z")
    assert not game.refuses(Step, "K", "e")


def test_the_dungeon_waits_for_the_party():
    game = board("#Kz#")
    assert not game.do(EndTurn, "K").of(Attacked)
    assert game.end_round().one(Attacked).who == "zombie-1"
    assert game.scene.round == 2


def test_a_hero_has_one_action():
    game = board("#Kz#")
    game.attack("K", "z")
    assert game.refuses(Strike, "K", "zombie-1")


def test_the_whole_move_may_follow_the_action():
    game = board("#........K+.#")
    game.do(Listen, "K", "e")
    game.step("K", "w" * 7)
    assert game["K"].at == (2, 0)


def test_the_action_never_comes_in_the_middle_of_the_move():
    game = board("#.K.z#")
    game.step("K", "e")
    game.attack("K", "z")
    assert game.refuses(Step, "K", "w")


@pytest.mark.parametrize("obstacle", "#S|=zL")
def test_rock_furniture_monsters_and_locks_stop_a_step(obstacle):
    assert board(f"#K{obstacle}.#").refuses(Step, "K", "e")


def test_a_hero_passes_through_friends():
    game = board("#KMW.#")
    game.step("K", "eee")
    assert [hero.at for hero in game.scene.heroes] == [(4, 0), (3, 0), (2, 0)]


def test_a_turn_that_ends_on_a_friend_goes_back_to_the_last_free_square():
    game = board("#K.MW.#")
    game.step("K", "eee")
    game.end_round()
    assert game["K"].at == (2, 0)


def test_on_a_friends_square_a_hero_neither_attacks_nor_opens_a_door():
    game = board("""
        #####
        #KM+.
        ##z##
    """)
    game.step("K", "e")
    assert game.refuses(Step, "K", "e")
    assert game.refuses(Strike, "K", "zombie-1")
    assert not game.refuses(Step, "K", "w")


def test_a_swap_costs_both_friends_and_provokes_nothing():
    game = board("#MKz#")
    assert not game.do(Swap, "K", "w").of(Attacked)
    assert [(game[who].at, game[who].movement_left) for who in "KM"] == [((1, 0), 5), ((2, 0), 5)]
    assert game.attack("M", "z").of(Attacked)


def test_a_swap_needs_a_friend_and_movement_on_both_sides():
    game = board("#K......Mz#")
    assert game.refuses(Swap, "M", "e")
    assert game.refuses(Swap, "M", "w")
    game.step("K", "e" * 6)
    assert game.refuses(Swap, "K", "e")
    assert game.refuses(Swap, "M", "w")


def test_undo_takes_back_steps_swaps_and_the_end_of_a_turn():
    game = board("#..KMW..#")
    before = to_data(game.run)
    game.step("K", "ww")
    game.do(Swap, "M", "e")
    game.play(Undo(), Undo(), Undo())
    assert to_data(game.run) == before
    assert game.refuses(Undo)


@pytest.mark.parametrize("picture", ["#K+.#", "#zK.#", "#K" + "." * 25], ids=["door", "dice", "new squares"])
def test_a_step_that_rolled_or_revealed_cannot_be_undone(picture):
    game = board(picture)
    game.step("K", "e")
    assert game.refuses(Undo)


def test_undo_reaches_back_past_no_action_and_no_round():
    game = board("#K.+.#")
    game.step("K", "e")
    game.do(Listen, "K", "e")
    assert game.refuses(Undo)
    game.end_round()
    game.step("K", "w")
    game.end_round()
    assert game.refuses(Undo)


def test_the_party_leaves_only_by_its_entrance():
    game = board("#@.......K+o#")
    assert game.refuses(Leave)
    game.march("K", "w" * 8)
    game.play(Leave())
    assert game.run.outcome == "left"

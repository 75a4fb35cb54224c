"""Rule 5.8: bursting in."""

import pytest

from crawler.model.commands import Burst, Manoeuvre, Step, Strike
from crawler.model.events.reports import Attacked, ListenChecked, Noise
from tests.boards import board

HALL = """
    ###########
    #..#......#
    #MK+.....o#
    #..#......#
    ###########
"""


@pytest.mark.parametrize("door", "+L")
def test_it_is_loud_no_lock_holds_and_they_are_aware_but_have_not_acted(door):
    game = board(HALL.replace("+", door))
    events = game.load(d20=[1]).do(Burst, "K", "e")
    assert events.of(Noise) and not events.of(ListenChecked | Attacked)
    assert game["K"].at == (3, 2) and not game["o"].unaware and not game.scene.question
    assert game.end_round().one(Attacked).who == "orc-1"


def test_every_hero_gets_a_few_steps_and_no_action():
    game = board(HALL, "burst_steps=3")
    game.step("M", "ns")
    game.do(Burst, "K", "e")
    assert [(hero.movement_left, hero.can_act) for hero in game.scene.heroes] == [(3, False)] * 2
    game.step("K", "ene")
    assert game.refuses(Step, "K", "e") and game.refuses(Strike, "K", "orc-1")


def test_the_startled_take_no_free_blows():
    game = board(HALL.replace("o", "u"))
    game.do(Burst, "K", "e")
    assert game["u"].at in ((4, 1), (4, 3))
    assert not game.step("K", "eee").of(Attacked)


def test_bursting_into_an_empty_room_is_only_a_loud_step():
    game = board("#K+..+.#")
    game.do(Burst, "K", "e")
    assert (game["K"].can_act, game.scene.fighting, game.scene.alarm) == (True, False, 3)


@pytest.mark.parametrize("picture", ["#K/.#", "#K..#", "#KS.#", "#z.K+.#"])
def test_it_needs_a_closed_door_and_no_monster_about(picture):
    assert board(picture).refuses(Burst, "K", "e")


def test_an_ambush_has_2_dice_more_and_the_startled_a_die_fewer_for_that_turn_only():
    def dice(events):
        return len(events.one(Attacked, who="orc-1").dice)

    room, rules = "#K+o#", "charge_dice=0"
    eased, burst = board(room, rules), board(room, rules)
    ambush = dice(eased.load(d20=[20]).step("K", "e"))
    burst.do(Burst, "K", "e")
    startled, usual = dice(burst.end_round()), dice(burst.end_round())
    assert (startled, ambush, dice(eased.end_round())) == (usual - 1, usual + 2, usual)


@pytest.mark.parametrize(("roll", "alarm"), [(20, 7), (1, 0)])
def test_an_ambush_is_as_loud_as_bursting_in_and_a_surprise_is_not(roll, alarm):
    game = board("#K+.o+.#", "alarm_burst=7")
    game.load(d20=[roll]).step("K", "e")
    assert game.scene.alarm == alarm


def test_stillness_cannot_be_laid_on_a_door_beforehand():
    assert board("#MK+.o#", M={"manoeuvres": ("stillness",)}).refuses(Manoeuvre, "M", "stillness")

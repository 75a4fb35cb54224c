"""Rule 5.5: what is heard at a door, and the odds that the party works out from it."""

from itertools import product

import pytest

from crawler.model.commands import Listen
from crawler.model.events.ground import Listened
from crawler.model.events.reports import ListenChecked, Woken
from crawler.model.features import Overheard
from crawler.rules.encounters.monster_deck import usual_cards
from crawler.view.doors import ambush_chance, heard_at, likely_count
from tests.boards import board
from tests.rules.rooms.test_rooms import ruled

DOOR = (2, 0)
KEEN = {"listen": 30}


@pytest.mark.parametrize(
    ("total", "learnt"),
    [(9, 0), (10, 1), (13, 1), (14, 2), (17, 2), (18, 3), (21, 3), (22, 4)],
)
def test_the_better_the_roll_the_more_is_learnt(total, learnt):
    game = ruled("#K+.og#", "sleepers", (4, 0), K={"listen": 2}).load(d20=[total - 2])
    game.do(Listen, "K", "e")
    heard, everything = heard_at(game.view, DOOR), [True, 2, ("orc", "goblin"), "sleepers"]
    assert [heard.occupied, heard.count, heard.kinds, heard.manner] == [
        *everything[:learnt],
        *[None] * (4 - learnt),
    ]


def test_coming_to_a_door_listens_once_with_the_best_ears_for_nothing():
    game = board("#MK.+.o#", M=KEEN)
    assert game.step("K", "e").one(Listened).who == "marshal-1"
    assert heard_at(game.view, (4, 0)).kinds == ("orc",) and game["K"].can_act and game["M"].can_act
    assert not game.step("K", "we").of(Listened)


def test_nobody_listens_by_themselves_in_a_fight():
    assert not board("#z..K.+.o#", K=KEEN).step("K", "e").of(Listened)


def test_a_second_try_never_unlearns_the_first():
    game = board("#K.+.o#", K={"listen": 17})
    game.step("K", "e")
    game.load(d20=[1]).do(Listen, "K", "e")
    assert heard_at(game.view, (3, 0)).kinds == ("orc",)


@pytest.mark.parametrize("seed", range(3))
def test_those_who_are_heard_are_those_who_are_there(seed):
    game = board("#K+..?...#\n#MD#......#", seed=seed, K=KEEN).load(d20=[1] * 9)
    game.do(Listen, "K", "e")
    heard = heard_at(game.view, DOOR)
    game.step("K", "e")
    assert heard.count > 1 and [it.kind for it in game.scene.question.monsters] == list(heard.kinds)


def test_the_chance_of_an_ambush_is_that_of_the_listen_checks():
    game = board("#K+..og#", "listen_target=12", K=KEEN | {"stealth": 3}, o={"listen": 4})
    game.do(Listen, "K", "e")
    shown = ambush_chance(game.view, DOOR, game["K"])
    check = game.load(d20=[10, 10]).step("K", "e").one(ListenChecked)
    bonuses = [total - 10 for total in check.totals]
    aware = [max(a + bonuses[0], b + bonuses[1]) >= check.needed for a, b in product(range(1, 21), repeat=2)]
    assert 0 < sum(aware) < 400 and shown == (pytest.approx(sum(aware) / 400), True)


def test_monsters_on_edge_are_the_likelier_to_hear_and_the_mark_says_so():
    game = board("#K+.o+.#\n#z######", K=KEEN, z={"body": 1})
    game.do(Listen, "K", "e")
    calm = ambush_chance(game.view, DOOR, game["K"]).chance
    game.end_round()
    game.load("s").attack("K", "z")
    assert heard_at(game.view, DOOR).on_edge
    assert ambush_chance(game.view, DOOR, game["K"]) == (pytest.approx(calm + 4 / 20), True)


@pytest.mark.parametrize(("kind", "chance"), [("sleepers", 0), ("sentries", 1)])
def test_sleepers_never_lay_an_ambush_and_sentries_always_do(kind, chance):
    game = ruled("#K+..o#", kind, (4, 0), K=KEEN)
    game.do(Listen, "K", "e")
    assert ambush_chance(game.view, DOOR, game["K"]) == (chance, True)
    game.step("K", "e")
    assert bool(game.scene.question) == (chance == 0)


@pytest.mark.parametrize(("depth", "count"), [(1, 1), (3, 2)])
def test_a_guess_at_their_number_is_what_an_encounter_draws_at_that_depth(depth, count):
    game = board("#K+..?#")
    game.scene.depth = game.view.scene.depth = depth
    assert likely_count(game.view, DOOR) == usual_cards(game.game) == count


def test_the_chance_is_a_guess_until_all_has_been_made_out():
    game = board("#K+..o#").load(d20=[14])
    game.do(Listen, "K", "e")
    assert not ambush_chance(game.view, DOOR, game["K"]).is_exact


DOUBLE = """
    ########
    #zK+..o#
    #..+...#
    ########
"""


def test_a_double_door_is_one_way_out_and_has_one_mark():
    game = board(DOUBLE.replace("z", "."))
    game.do(Listen, "K", "e")
    assert game.shown((3, 1), Overheard).dead_end
    assert game.shown((3, 1), Overheard) == game.shown((3, 2), Overheard)


def test_a_room_with_only_a_double_door_wakes_as_any_dead_end_does():
    game = board(DOUBLE)
    game.attack("K", "z")
    assert game.end_round().one(Woken).why == "dead-end"

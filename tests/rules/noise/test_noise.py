"""Chapter 4."""

import re
from pathlib import Path

import pytest

from crawler.catalog.cards import Attack
from crawler.dungeon.quest import set_up
from crawler.dungeon.quest_file.reader import read_quest
from crawler.model.commands import CloseDoor, ForceLock, Listen, PickLock
from crawler.model.events.reports import Attacked, ListenChecked, Noise, Woken
from crawler.model.events.secrets import Placed
from crawler.rules.movement.visibility import look
from crawler.rules.noise.hearing import carry
from crawler.rules.noise.verdicts import verdict
from crawler.rules.search.searching import uncover_door
from crawler.view.noise_preview import earshot
from tests.boards import Tabletop, board

CASES = sorted((Path(__file__).parent / "cases").glob("noise-*.toml"))
FIGHT = """
    #################
    #.g.+.Kz.+.o.+..#
    #################
"""


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_each_area_gets_the_verdict_in_its_comment(path, catalog):
    quest = read_quest(path, catalog)
    table = Tabletop(set_up(1, catalog, ("knight",), quest))
    layout, lurking = table.game.layout, table.run.secrets.markers
    paths = carry(table.scene.ground, layout, quest.level.start)
    written = re.findall(r"at = \[(\d+), (\d+)\] },\s+# (\w+)", path.read_text())
    assert len(written) == path.read_text().count("kind =")
    for x, y, expected in written:
        (area,) = layout.areas_at((int(x), int(y)))
        assert verdict(paths.get(area), area in lurking, layout.is_dead_end(area)) == expected, (x, y)


def test_an_empty_dead_end_merely_hears():
    game = board("#K.+..#")
    paths = carry(game.scene.ground, game.game.layout, (1, 0))
    assert verdict(paths[1], lurking=False, dead_end=True) == "heard"


@pytest.mark.parametrize(
    ("option", "doors"), [("certain", [(4, 1)]), ("loud", [(4, 1), (9, 1)]), ("off", [])]
)
def test_the_option_says_which_areas_wake(option, doors):
    game = board(FIGHT, rules=f"noise={option}")
    assert not game.attack("K", "z").of(Woken)
    assert game.end_round().of(Woken).each("at") == doors
    assert [door for door in ((4, 1), (9, 1), (13, 1)) if game.tile(door) == "/"] == doors


def test_a_miss_in_melee_is_loud_on_the_attackers_square():
    events = board(FIGHT).attack("K", "z")
    assert (events.one(Attacked).damage, events.one(Noise).at) == (0, (6, 1))


def test_a_monsters_blow_wakes_an_area_on_the_dungeons_next_turn():
    game = board(FIGHT, "warning_rounds=1")
    events = game.end_round()
    assert events.one(Noise).at == (7, 1)
    assert not events.of(Woken)
    assert game.end_round().one(Woken).at == (4, 1)


def test_an_opportunity_attack_is_loud():
    assert board(FIGHT).step("K", "w").one(Noise).at == (7, 1)


@pytest.mark.parametrize(("hero", "loud"), [("R", False), ("G", True)])
def test_a_firearm_is_loud_and_a_bow_is_not(hero, loud):
    assert bool(board(f"#{hero}...z#").attack(hero, "z").of(Noise)) == loud


@pytest.mark.parametrize("loud", [False, True])
def test_a_thrown_weapon_is_quiet_unless_marked_loud(loud):
    game = board("#K...f#", f={"attacks": (Attack("pot", 1, range=6, loud=loud),)})
    assert bool(game.end_round().of(Noise)) == loud


@pytest.mark.parametrize(("kind", "loud"), [(ForceLock, True), (PickLock, False), (Listen, False)])
def test_forcing_a_door_is_the_only_loud_thing_to_do_to_it(kind, loud):
    assert bool(board("#.KL..#").do(kind, "K", "e").of(Noise)) == loud


def test_a_noise_in_a_doorway_starts_on_both_sides():
    picture = """
        ###########
        #.g+,,,+g.#
        #####/#####
        #.o+.z.#
        ########
    """
    game = board(picture, K={"at": (5, 2)}, quest={"start": [4, 3]})
    game.attack("K", "z")
    assert sorted(game.end_round().of(Woken).each("at")) == [(3, 1), (3, 3), (7, 1)]


def test_woken_monsters_throw_open_a_locked_door_and_act_without_a_roll():
    game = board(FIGHT.replace("g.+", "g.L"))
    game.attack("K", "z")
    events = game.end_round()
    assert game.tile((4, 1)) == "/"
    assert game.explored((1, 1))
    assert not events.of(ListenChecked)
    assert events.of(Attacked, who="goblin-1", target="knight-1")


def test_woken_monsters_are_placed_as_if_a_hero_stood_in_their_door():
    game = board("""
        ##########
        #...#....#
        #u..+.Kz.#
        #...#....#
        ##########
    """)
    game.attack("K", "z")
    assert game.end_round().one(Placed).at == (3, 1)


def test_a_woken_corridor_comes_through_its_junction():
    game = board("""
        ########
        #,Kz,,,#
        #####,##
            #,#
            #o#
            ###
    """)
    game.attack("K", "z")
    assert game.end_round().one(Woken).at == (5, 1)


def test_an_area_wakes_once_however_many_noises_it_hears():
    game = board("#.g+KzM#")
    game.attack("K", "z")
    game.attack("M", "z")
    game.end_round()
    game.end_round()
    assert len(game.events.of(Woken)) == len(game.events.of(Placed, kind="goblin")) == 1


def test_an_occupied_source_wakes_whatever_its_ways_out():
    game = board("#.KL..o+..#")
    game.do(ForceLock, "K", "e")
    assert game.end_round().one(Woken).at == (3, 0)


def test_the_last_blow_of_a_fight_still_wakes_the_neighbours():
    game = board(FIGHT, z={"body": 1}).load("sss")
    game.attack("K", "z")
    assert game.march("K", "eewweeww").of(Woken)


def test_a_hero_who_opens_a_woken_area_first_finds_it_aware():
    game = board("#...g+Kz#").load(d20=[1])
    game.attack("K", "z")
    assert not game.step("K", "w").of(ListenChecked)
    assert "g" in game
    assert not game.end_round().of(Woken)


@pytest.mark.parametrize(("option", "total"), [("certain", 14), ("off", 10)])
def test_an_unsure_area_listens_harder_later_but_only_once_over(option, total):
    game = board("#zK+..o+..#", rules=f"noise={option}")
    game.attack("K", "z")
    game.end_round()
    assert game.load(d20=[10]).step("K", "e").one(ListenChecked).totals == (total,)


@pytest.mark.parametrize(("shut", "wakes"), [(False, True), (True, False)])
def test_shutting_a_door_keeps_a_noise_in(shut, wakes):
    game = board("#.g+../Kz#")
    if shut:
        game.do(CloseDoor, "K", "w")
    game.attack("K", "z")
    assert bool(game.end_round().of(Woken)) == wakes


def test_a_secret_door_that_is_found_but_not_open_still_passes_nothing():
    game = board("#zK.S.o#", z={"speed": 0})
    uncover_door(game.game, game["K"], (4, 0))
    look(game.game)
    assert game.charted((4, 0)) == "+" and not earshot(game.view, game["K"].at).ears
    assert game.attack("K", "z").of(Noise) and not game.end_round().of(Woken)

"""Rules 8.1 to 8.5: the three searches, clues, caches and doors in the floor."""

import pytest

from crawler.model import commands as do
from crawler.model.events.reports import ClueFound, ListenChecked, Searched, TrapSprung
from crawler.model.events.turns import TableRolled
from crawler.model.features import Hatch, Patch, Pit, Suspicious, Swept
from tests.boards import board

WALL = """
    #############
    #...........#
    #####S#S#S###
    #K..........#
    #############
"""
HATCH = {"hatches": [{"at": (2, 0), "to": (6, 0)}], "clues": [{"at": (2, 0), "patch": [(2, 0), (3, 0)]}]}


def chest(**holds):
    return {"furniture": [{"kind": "chest", "at": (2, 0), **holds}]}


@pytest.mark.parametrize(
    "search", [(do.SearchTreasure, "K", (1, 0)), (do.SearchTraps, "K"), (do.SearchDoors, "K", "s", "e")]
)
def test_nobody_searches_with_a_monster_in_their_own_sight(search):
    assert "monster in sight" in board("#CK...o#").refuses(*search)
    assert not board("#CK.+D.o#").refuses(*search)


def test_an_object_gives_what_the_quest_hid_there_and_is_searched_once():
    game = board("#K.#", quest=chest(items=["net"], gold=30))
    assert not game.do(do.SearchTreasure, "K", (2, 0)).of(TableRolled)
    assert (game["K"].gold, game["K"].pack[-1].id, game["K"].can_act) == (30, "net", False)
    game.end_round()
    assert "already" in game.refuses(do.SearchTreasure, "K", (2, 0))


def test_a_search_names_an_object_in_reach():
    game = board("#|K.C#")
    assert "out of reach" in game.refuses(do.SearchTreasure, "K", (4, 0))
    assert "nothing to search" in game.refuses(do.SearchTreasure, "K", (1, 0))


def test_a_trap_on_an_object_ends_the_action_and_leaves_it_unsearched():
    game = board("#K.#", quest=chest(gold=30) | {"traps": [{"kind": "blast", "at": (2, 0)}]})
    assert game.do(do.SearchTreasure, "K", (2, 0)).one(TrapSprung)
    assert (game["K"].body, game["K"].gold, game["K"].can_act) == (7, 0, False)
    game.end_round()
    game.do(do.SearchTreasure, "K", (2, 0))
    assert (game["K"].body, game["K"].gold) == (7, 30)


def test_a_sweep_searches_one_section_for_each_point_of_movement():
    game = board(WALL)
    assert game.do(do.SearchDoors, "K", "n", "e").of(Searched, found="door").each("at") == [(5, 2), (7, 2)]
    assert [x for x in range(13) if game.shown((x, 2), Swept)] == [1, 2, 3, 4, 6]
    assert [game.charted((x, 2)) for x in (5, 7, 9)] == ["+", "+", "#"]
    assert game["K"].turn.over


def test_a_sweep_has_only_the_movement_that_is_left():
    game = board(WALL)
    game.step("K", "ew")
    assert game.do(do.SearchDoors, "K", "n", "e").of(Searched, found="door").each("at") == [(5, 2)]


def test_a_sweep_from_a_pit_pays_for_the_climb():
    game = board(WALL)
    game.game.put((1, 3), Pit())
    game.do(do.SearchDoors, "K", "n", "e")
    assert (game["K"].at, game["K"].turn.spent) == ((5, 3), 6)


def test_a_trap_on_the_way_ends_the_sweep_and_the_turn():
    game = board(WALL.replace("K..", "K.^"))
    assert not game.do(do.SearchDoors, "K", "n", "e").of(Searched, found="door")
    assert (game["K"].at, game["K"].body, game["K"].turn.over) == ((3, 3), 9, True)


def test_a_found_secret_door_opens_like_any_other_and_is_quieter():
    game = board("#.#\n#KSo#\n###")
    assert game.refuses(do.Step, "K", "e")
    game.do(do.SearchDoors, "K", "e", "s")
    game.end_round()
    assert game.step("K", "e").one(ListenChecked).needed == 19 + game["K"].worn[1].stealth + 10


def test_a_search_for_traps_shows_those_of_this_area_in_sight_and_not_their_kind():
    one, other = board("#K.^.O|X.#"), board("#K.X.^|O.#")
    for game in (one, other):
        game.do(do.SearchTraps, "K")
        assert [square for square, _ in game.view.scene.ground.every(Suspicious)] == [(3, 0), (5, 0)]
    assert one.percepts == other.percepts
    beyond = board("#K./^#")
    beyond.do(do.SearchTraps, "K")
    assert not beyond.shown((4, 0), Suspicious)


def test_a_trapped_object_is_shown_by_a_search_of_that_object():
    game = board("#KC#", quest={"traps": [{"kind": "poison", "at": (2, 0)}]})
    game.do(do.SearchTraps, "K", (2, 0))
    assert game.shown((2, 0), Suspicious)


@pytest.mark.parametrize("patch", [[(1, 1), (2, 1)], [(1, 0), (2, 0)]], ids=["floor", "wall"])
def test_a_cache_is_found_square_by_square_in_the_patch_of_its_clue(patch):
    quest = {"caches": [{"at": patch[1], "gold": 75}], "clues": [{"at": (2, 1), "patch": patch}]}
    game = board("####\n#K.#\n####", quest=quest)
    assert game.events.one(ClueFound) and all(game.shown(square, Patch) for square in patch)
    assert game.do(do.SearchTreasure, "K", patch[0]).one(Searched).found == "nothing"
    game.end_round()
    game.do(do.SearchTreasure, "K", patch[1])
    assert game["K"].gold == 75
    assert not list(game.view.scene.ground.every(Patch))


def test_a_map_marks_its_patch_only_once_its_object_is_searched():
    game = board("#KC.#", quest={"clues": [{"at": (2, 0), "kind": "map", "patch": [(3, 0)]}]})
    assert not game.shown((3, 0), Patch)
    assert not game.do(do.SearchTreasure, "K", (2, 0)).of(TableRolled)
    assert game.shown((3, 0), Patch)


def test_a_door_in_the_floor_takes_the_party_there_and_back():
    far_clue = {"at": (7, 0), "patch": [(6, 0), (7, 0)]}
    game = board("#K..D#...#", quest=HATCH | {"clues": [*HATCH["clues"], far_clue]})
    game.step("K", "e")
    assert game.refuses(do.TakeStairs, "K")
    game.do(do.SearchTreasure, "K", (2, 0))
    game.do(do.TakeStairs, "K")
    assert (game["K"].at, game["D"].at, game.explored((6, 0))) == ((6, 0), (7, 0), True)
    assert game.shown((6, 0), Hatch) and not game.shown((7, 0), Patch)
    game.do(do.TakeStairs, "K")
    assert game["K"].at == (2, 0)


def test_those_who_find_no_room_beyond_a_door_in_the_floor_stay():
    game = board("#K..D#.#", quest=HATCH)
    game.step("K", "e")
    game.do(do.SearchTreasure, "K", (2, 0))
    game.do(do.TakeStairs, "K")
    assert (game["K"].at, game["D"].at) == ((6, 0), (4, 0))


def test_a_search_for_traps_finds_only_those_in_sight():
    game = board("""
        #########
        #K.^.|.^#
        #.......#
        #########
    """)
    game.do(do.SearchTraps, "K")
    assert [square for square, _ in game.scene.ground.every(Suspicious)] == [(3, 1)]

"""Archways, large furniture, keys, and monsters that stay where they were drawn."""

from itertools import islice

import pytest

from crawler.bots.careful import careful
from crawler.geometry.grid import Tile
from crawler.model import commands as do
from crawler.model.events.figures import Gained
from crawler.model.events.reports import ListenChecked, TrapSprung, Woken
from crawler.model.events.turns import Asked, TableRolled
from crawler.model.features import Furnishing, Lock, Overheard, Suspicious
from crawler.narration.tactics import who_is_heard
from crawler.orders.leads import search_walls
from crawler.orders.searches import objects
from crawler.rules.encounters.listening import hear_everything
from tests.boards import board

ARCH = """
    #########
    #.K.#...#
    #...:..o#
    #########
"""
DOOR = ARCH.replace(":", "+")
TABLE = {"kind": "table", "at": [3, 1], "size": [3, 2], "gold": 7}
HALL = """
    #########
    #.K.....#
    #.......#
    #.......#
    #########
"""


def test_an_archway_shows_nothing_until_a_hero_steps_into_it():
    game = board(ARCH)
    game.step("K", "se")
    assert (game.charted((5, 2)), game.explored((7, 2)), "o" in game) == (Tile.DARK, False, False)
    assert game.refuses(do.CloseDoor, "K", "e") == "An archway has no door to shut."
    assert game.step("K", "e").of(ListenChecked) and "o" in game


def test_monsters_that_a_noise_wakes_come_through_an_archway_and_burst_no_door():
    game = board(ARCH.replace("#.K.", "#gK."))
    game.attack("K", "g")
    assert game.end_round().one(Woken).door is False


def test_a_large_piece_is_searched_once_from_any_side():
    game = board(HALL, quest={"furniture": [TABLE]})
    assert len(objects(game.view, game["K"])) == 1
    game.step("K", "ssee")
    assert game.do(do.SearchTreasure, "K", (5, 2)).one(Gained).gold == 7
    assert {piece.search for _, piece in game.view.scene.ground.every(Furnishing)} == {"done"}


def test_a_large_piece_has_one_trap():
    game = board(HALL, quest={"furniture": [TABLE], "traps": [{"kind": "poison", "at": [5, 2]}]})
    game.do(do.SearchTraps, "K", (3, 1))
    assert len(list(game.view.scene.ground.every(Suspicious))) == 6
    game.end_round()
    assert game.do(do.SearchTreasure, "K", (3, 2)).of(TrapSprung)
    game.end_round()
    assert game.do(do.SearchTreasure, "K", (3, 1)).of(Gained)
    assert not list(game.view.scene.ground.every(Suspicious))


@pytest.mark.parametrize("roll", [1, 20])
def test_a_monster_that_stays_is_found_on_its_square_aware_or_not(roll):
    game = board(DOOR, quest={"stays": True}, o={"speed": 0}).load(d20=[roll])
    events = game.step("K", "see")
    assert (game["o"].at, game["o"].unaware, events.of(Asked)) == ((7, 2), roll == 1, [])


@pytest.mark.parametrize("picture", ["#.K+,,,o#\n#######,#\n#######,#", "K+,#\n##,#\n##o,,,"])
def test_one_that_stays_on_a_junction_is_heard_and_met_in_either_corridor(picture):
    game = board(picture, quest={"stays": True}, o={"speed": 0})
    x, y = game["K"].at
    game.do(do.Listen, "K", "e")
    assert game.shown((x + 1, y), Overheard).count == 1
    game.end_round()
    game.step("K", "e")
    assert game.game.layout.is_junction(game["o"].at) and not game.run.secrets.markers


def keyed(**lock):
    locked = [{"at": [4, 2], "key": "iron-key"} | lock]
    return board(DOOR, quest={"locked": locked, "piles": [{"at": [1, 1], "items": ["iron-key"]}]})


def test_a_monster_is_heard_under_the_name_that_the_quest_gives_it():
    monsters = [{"kind": "orc", "at": [6, 1], "name": "The cook"}, {"kind": "orc", "at": [7, 2]}]
    game = board(DOOR, quest={"monsters": monsters})
    hear_everything(game.game, (4, 2))
    assert who_is_heard(game.view, game.shown((4, 2), Overheard)) == "The cook and Orc"


def test_only_its_key_opens_a_lock():
    game = keyed()
    game.step("K", "se")
    for kind in (do.PickLock, do.ForceLock, do.Burst, do.Knock, do.Step):
        assert game.refuses(kind, "K", "e") == "Only its key will open it."
    assert game.refuses(do.Unlock, "K", "e") == "Knight has no key to it."
    game.step("K", "w")
    game.do(do.Take, "K", (1, 1))
    game.step("K", "e")
    game.do(do.Unlock, "K", "e")
    assert not game.shown((4, 2), Lock) and game["K"].can_act


def test_a_lock_may_have_a_key_and_be_picked_too():
    game = keyed(pick=True)
    game.step("K", "se")
    assert game.refuses(do.PickLock, "K", "e") is None


def test_no_noise_wakes_those_behind_a_firm_lock():
    game = board(DOOR.replace("#.K.", "#gK."), quest={"locked": [{"at": [4, 2], "pick": False}]})
    game.attack("K", "g")
    assert not game.end_round().of(Woken)


def test_searching_the_walls_finds_a_door_that_has_no_clue():
    game = board(ARCH.replace(":", "S"))
    game.follow(search_walls(game.view, game.view.scene.heroes[0]))
    assert game.charted((4, 2)) is Tile.CLOSED


def test_the_careful_bot_finds_a_key_a_secret_door_and_a_hatch():
    picture = """
        ###############
        #.K.#...#.#...#
        #...+...S.#...#
        ###############
    """
    quest = {
        "objective": {"escape": [13, 2]},
        "locked": [{"at": [4, 2], "key": "bone-key"}],
        "furniture": [{"kind": "barrel", "at": [1, 1], "items": ["bone-key"]}],
        "hatches": [{"at": [9, 1], "to": [11, 1], "secret": False}],
    }
    game = board(picture, quest=quest)
    game.follow(islice(careful(game.view), 300))
    assert game.run.outcome == "won"


def test_a_room_is_searched_in_general_once():
    game = board(HALL.replace(".K.", ".KD")).load(d6=[1, 4])
    assert game.do(do.SearchRoom, "K").one(Gained).gold == game.game.tables.treasure[3].gold
    assert game.refuses(do.SearchRoom, "D") == "This room has been searched already."


def test_a_corridor_is_not_and_nor_is_a_room_with_a_monster_in_sight():
    assert board(",,K,,").refuses(do.SearchRoom, "K") == "Knight is not in a room."
    assert board("..K..o").refuses(do.SearchRoom, "K") == "Nobody searches with a monster in sight."


def test_a_result_that_needs_an_object_is_held_over():
    game = board(HALL)
    face = 1 + [result.effect for result in game.game.tables.events].index("fountain")
    assert game.load(d6=[2, face]).do(do.SearchRoom, "K").one(TableRolled).held

"""Who gets the credit for a kill, and what the end of a fight is said to leave."""

import pytest

from crawler.model.commands import Work
from crawler.model.events.company import Credited
from crawler.rules.hazards import boulder, magma, traps
from tests.audit import check_replay
from tests.boards import board


def kills(game):
    return game.run.roster["knight-1"].kills


def test_a_keg_that_kills_out_of_sight_is_credited_in_the_view_too():
    quest = {
        "rooms": [{"at": [7, 1], "name": "Store", "rule": {"kind": "kegs"}}],
        "furniture": [{"kind": "keg", "at": [6, 2]}],
        "objective": {"escape": [1, 1]},
    }
    picture = "#########\n#*../K..#\n#...#...#\n#...#..z#\n#########"
    game = board(picture, quest=quest, z={"speed": 0, "body": 1})
    game.do(Work, "K", (6, 2))
    game.step("K", "wwws")
    game.end_round()
    assert game.end_round().one(Credited).kind == "zombie"
    assert kills(game) == game.view.state.roster["knight-1"].kills == ("zombie",)
    assert "Something out of sight is killed by the blast." in game.log()
    check_replay(game)


def test_what_a_bursting_monster_kills_goes_to_its_slayer():
    game = board("#Kgz.o#", g={"body": 1, "traits": ("bursts",)}, z={"body": 1})
    game.load(combat="sss").attack("K", "g")
    assert kills(game) == ("goblin", "zombie")


@pytest.mark.parametrize("cause", ["blast", "boulder", "magma"])
def test_what_a_trap_kills_goes_to_the_hero_who_set_it_off(cause):
    game = board("#######\n#Kz..o#\n#######", z={"body": 1}).load(d6=[1, 6])
    if cause == "blast":
        traps.blast(game.game, game["K"], (1, 1))
    elif cause == "boulder":
        boulder.roll(game.game, game["K"], [(1, 1), (2, 1), (3, 1)])
    else:
        magma.crack(game.game, game.game.area_at((3, 1)), (3, 1), "knight-1")
        magma.flow(game.game)
        magma.flow(game.game)
    assert kills(game) == ("zombie",)


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        ("#######\n#Kg.#.#\n#...#.#\n#######", "All is quiet."),
        ("#######\n#Kg.+z#\n#...#.#\n#######", "the noise has woken something"),
        ("#######\n#Kg.|z#\n#...|.#\n#######", "a monster still lives, out of sight"),
    ],
)
def test_all_is_quiet_only_when_it_is(picture, words):
    game = board(picture, quest={"objective": {"escape": [1, 2]}}, g={"body": 1})
    game.load(combat="sss").attack("K", "g")
    assert words in game.log() and game.log().count("The party can march again") == 1

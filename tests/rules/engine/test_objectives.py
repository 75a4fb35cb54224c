"""Rules 2.2 and 12.1: stairs, and the four objectives."""

import pytest

from crawler.model import commands as do
from crawler.model.events.figures import Wounded
from crawler.model.events.secrets import Placed
from crawler.model.events.turns import Shifted
from crawler.model.features import Stairs
from tests.boards import board, dealt

WAY_OUT = {"objective": {"escape": (2, 0)}}


def test_slaying_the_foe_wins_whoever_else_lives():
    game = board("#gKo.z#", quest={"objective": {"slay": "orc"}}, g={"body": 1}, o={"body": 1})
    game.load("s").attack("K", "g")
    game.end_round()
    assert not game.run.outcome
    game.load("s").attack("K", "o")
    assert game.run.outcome == "won"


@pytest.mark.parametrize(("taken", "outcome"), [(True, "won"), (False, "left")])
def test_a_stolen_thing_must_be_carried_out(taken, outcome):
    game = board("#K......#", quest={"objective": {"steal": "saints-jaw", "at": (7, 0)}})
    game.step("K", "eeeee")
    if taken:
        game.do(do.Take, "K", (7, 0))
    assert not game.run.outcome and game.refuses(do.Leave)
    game.step("K", "ww")
    game.play(do.Leave())
    assert game.run.outcome == outcome


def test_a_captive_is_unchained_and_carried_out_slowly():
    game = board("#K.#", quest={"objective": {"rescue": "novice", "at": (2, 0)}})
    assert "locked" in game.refuses(do.Take, "K", (2, 0))
    game.load(d6=[6]).do(do.PickLock, "K", "e")
    game.do(do.Take, "K", (2, 0))
    assert game["K"].movement_score == 7 + game.catalog.items["novice"].movement
    game.play(do.Leave())
    assert game.run.outcome == "won"


@pytest.mark.parametrize(("aim", "robbed"), [("steal", True), ("rescue", False)])
def test_a_robber_takes_a_stolen_thing_and_leaves_a_captive(aim, robbed):
    quest = {"objective": {aim: "novice", "at": (1, 0)}}
    game = board("#.KWo#", quest=quest, W={"body": 1, "gear": ("novice",)})
    game.load("sssbb").end_round()
    assert bool(game["o"].prizes) == robbed


def test_the_way_out_is_taken_out_of_contact():
    game = board("#K..o#", quest=WAY_OUT, o={"body": 1})
    game.step("K", "e")
    assert "monsters about" in game.refuses(do.TakeStairs, "K")
    game.end_round()
    game.load("s").attack("K", "o")
    game.do(do.TakeStairs, "K")
    assert game.run.outcome == "won"


def test_stairs_are_not_taken_from_a_friends_square():
    game = board("#KW.#", quest={"objective": {"escape": (3, 0)}})
    game.step("W", "e")
    game.step("K", "ee")
    assert "friend's square" in game.refuses(do.TakeStairs, "K")


def test_stairs_take_the_whole_party_and_below_the_stairs_up_are_the_entrance():
    game = dealt(1, rules="levels_min=2 levels_max=2 stairs_heal=3")
    leader, other = game.scene.heroes[:2]
    game.game.emit(Wounded(other.id, other.body - 1, 1))
    game.game.emit(Shifted(leader.id, game.run.secrets.goal))
    game.run.crossed_off, game.run.held_over = ((2, 3),), ((2, 3),)
    game.view.scene.ground.put(leader.at, Stairs("down"))
    game.view.scene.ground.board.set_tile(leader.at, game.tile(leader.at))
    game.play(do.TakeStairs(leader.id))
    assert (game.scene.depth, game.scene.leadership, other.body) == (2, 2, 4)
    assert game.shown(game.scene.entrance, Stairs) == Stairs("up") and not game.refuses(do.Leave)
    assert all(game.explored(hero.at) for hero in game.scene.heroes)
    assert game.run.crossed_off == game.run.held_over == ((2, 3),)


def test_a_foe_whose_only_square_is_its_entrance_is_still_placed():
    quest = {"hatches": [{"at": (1, 0), "to": (4, 0)}], "clues": [{"at": (1, 0), "patch": [(1, 0)]}]}
    game = board("#K.#o#", quest=quest | {"objective": {"slay": "orc"}, "start": [2, 0]})
    game.do(do.SearchTreasure, "K", (1, 0))
    game.do(do.TakeStairs, "K")
    assert "o" not in game
    game.do(do.TakeStairs, "K")
    assert game.accept().one(Placed).at == (4, 0)

"""Rules 1.4 to 1.6."""

import pytest

from crawler.model.commands import CloseDoor, Strike
from crawler.model.events.reports import Attacked
from tests.boards import board

BEND = """
    #######
    #K,,,,#
    ###,###
      #,#
      #,#
      ###
"""


def test_opening_a_door_explores_the_area_for_good():
    game = board("#.K+..#")
    assert not game.explored((5, 0))
    assert game.charted((4, 0)) is None
    game.step("K", "ew")
    game.end_round()
    game.do(CloseDoor, "K", "e")
    assert game.explored((5, 0))
    assert game.charted((5, 0)) == "."


def test_a_hero_sees_just_the_mouth_of_an_unexplored_corridor():
    game = board(BEND)
    game.step("K", "e")
    assert game.charted((3, 2))
    assert not game.explored((3, 3))
    assert game.charted((3, 3)) is None


def test_stepping_on_a_junction_explores_both_corridors():
    game = board(BEND)
    game.step("K", "ee")
    assert game.explored((3, 4))
    assert game.charted((3, 4)) == ","


def test_a_door_onto_a_junction_explores_both_corridors():
    game = board("""
        #######
        #K+,,,#
        ###,###
          #,#
          ###
    """)
    game.step("K", "e")
    assert game.explored((5, 1))
    assert game.explored((3, 3))


@pytest.mark.parametrize(
    ("between", "seen"),
    [(".", True), ("/", True), ("=", True), ("K", True), ("z", True), *((glyph, False) for glyph in "#+S|")],
)
def test_rock_closed_doors_and_tall_furniture_block_sight_and_shots(between, seen):
    game = board(f"#R.{between}.o*#")
    assert ("orc-1" in game.view.scene.figures) == seen
    assert (game.refuses(Strike, "R", "orc-1") is None) == seen


def test_sight_has_its_limit():
    game = board("#K" + "." * 25 + "#")
    assert game.charted((19, 0))
    assert game.charted((20, 0)) is None


def test_a_secret_door_looks_like_rock():
    assert board("#K.S..#").charted((3, 0)) == "#"


def test_squares_are_remembered_but_monsters_are_not():
    game = board("#K/..o#")
    assert game.view.scene.monsters
    game.do(CloseDoor, "K", "e")
    assert game.charted((5, 0)) == "."
    assert not game.view.scene.monsters


@pytest.mark.parametrize(("gap", "hits"), [(10, True), (11, False)])
def test_range_is_the_larger_coordinate_difference(gap, hits):
    rows = ["." * 12] * 12
    rows[0], rows[gap] = "G" + "." * 11, ("." * gap + "z").ljust(12, ".")
    game = board("\n".join(rows))
    assert (game.refuses(Strike, "G", "zombie-1") is None) == hits
    assert not hits or game.attack("G", "z").one(Attacked).ranged

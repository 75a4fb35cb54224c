"""One description of a mode is both drawn and spoken, and any mode can be pointed at a square."""

import pytest

from crawler.ui.board.describe.lines import (
    HealthLine,
    Listener,
    NoiseLine,
    Note,
    OddsLine,
    OddsList,
    SmallPrint,
)
from crawler.ui.board.modes.cast import Casting
from crawler.ui.board.render.panels import panel_rows
from crawler.ui.text.offers import offers_of
from crawler.ui.text.speech import speak
from crawler.view.legal import invocations
from tests.ui.board.player import Player, letters, staged

HALL = """
    ##########
    #..+.....#
    #..#.....#
    #..#.....#
    ##########
"""
PARTY = """
    start = [1, 3]
    heroes = [{ kind = "wizard", at = [2, 1] }, { kind = "knight", at = [1, 1] }]
    monsters = [{ kind = "goblin", at = [8, 1], listen = -99 }, { kind = "orc", at = [8, 3], listen = -99 }]
"""


@pytest.fixture
def placing():
    player = Player(staged(HALL, PARTY))
    player.press("right", "n")
    return player


@pytest.fixture
def fighting(placing):
    placing.press("enter")
    return placing


def casting(player, is_wanted):
    view, wizard = player.view, player.view.scene.figures["wizard-1"]
    spell = next(spell for spell in view.catalog.spells.values() if is_wanted(spell.power))
    return Casting(player.controller, wizard, spell, invocations(view, wizard, spell, True))


def test_the_same_lines_are_drawn_and_spoken(placing):
    listeners = [Listener("door", "north-east", "will wake"), Listener("2 ways", "", "safe")]
    panel = [OddsLine("you hit it", 0.5, "good"), NoiseLine("Loud", False, listeners)]
    assert [letters(row) for row in panel_rows(placing.view, panel, 22, 9)] == [
        " you hit it        50%",
        " Loud: heard beyond   ",
        "  NE door    will wake",
        "  2 ways          safe",
    ]
    assert (
        speak(panel) == "You hit it 50%. Loud: heard beyond these. North-east door: will wake. 2 ways: safe."
    )


@pytest.mark.parametrize(
    ("height", "kept"),
    [(5, "first second danger long telling"), (4, "first second danger short"), (2, "first danger")],
)
def test_odds_and_small_print_give_way_to_a_warning(placing, height, kept):
    odds = OddsList([OddsLine("first", 1, "good"), OddsLine("second", 1, "good")])
    panel = [odds, Note("danger", "bad"), SmallPrint([["long", "telling"], ["short"]])]
    assert [letters(row).split()[0] for row in panel_rows(placing.view, panel, 22, height)] == kept.split()


def test_a_monster_is_placed_by_pointing_at_a_free_square(placing):
    mode = placing.controller.mode
    free = next(square for square in mode.question.squares if square not in mode.squares)
    assert not mode.point_at((1, 1)) and not mode.point_at(mode.squares[1])
    assert mode.point_at(free)
    mode.confirm()
    placing.controller.hurry()
    assert placing.view.scene.figure_at(free).id == mode.question.monsters[0].id


def test_a_target_is_chosen_by_pointing_at_it(fighting):
    fighting.press("a")
    mode = fighting.controller.mode
    for monster in fighting.view.scene.monsters:
        assert mode.point_at(monster.at) and not mode.point_at((1, 3))
        health = mode.panel()[0]
        assert isinstance(health, HealthLine) and health[:3] == (monster.name, monster.body, monster.max_body)


def test_the_cursor_goes_where_it_is_pointed_but_stays_on_the_board(fighting):
    fighting.press("x")
    mode, board = fighting.controller.mode, fighting.view.scene.ground.board
    assert mode.point_at((5, 2)) and mode.overlay().focus == (5, 2)
    assert mode.point_at((999, -4)) and mode.overlay().focus == (board.width - 1, 0)


def test_a_choice_is_pointed_at_by_its_square():
    player = Player(staged(HALL, PARTY))
    player.press("s")
    mode = player.controller.mode
    wall = next(choice for choice in mode.menu.choices if choice.label == "West wall")
    assert mode.point_at(wall.squares[0]) and mode.menu.current is wall
    assert not mode.point_at((8, 3)) and mode.menu.current is wall


def test_a_cure_can_be_pointed_only_at_a_friend(fighting):
    mode = casting(fighting, lambda power: power.effect == "heal" and not power.radius)
    knight = fighting.view.scene.figures["knight-1"]
    assert mode.point_at(knight.at) and not mode.point_at((8, 2))
    assert mode.aim.target == knight.id


def test_listing_the_aims_of_a_spell_leaves_it_where_it_was_pointed(fighting):
    mode = casting(fighting, lambda power: power.target == "square")
    assert mode.point_at((1, 3))
    assert len(offers_of(mode)[1]) == len(mode.aims)
    assert mode.aim.at == (1, 3)

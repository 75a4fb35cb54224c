"""However short the panel, what the player decides by stays in view."""

import pytest

from crawler.ui.board.render.panels import panel_rows
from tests.ui.board.actions.test_doors import at_the_door
from tests.ui.board.player import letters
from tests.ui.board.test_tactics import fight


def drawn(player, height):
    rows = panel_rows(player.view, player.controller.mode.panel(), 32, height)
    return "\n".join(map(letters, rows[:height]))


@pytest.mark.parametrize("height", range(6, 13))
def test_a_door_shows_all_three_ways_whichever_choice_is_pointed_at(height):
    player = at_the_door(ears=0)
    for _ in player.controller.mode.menu.choices:
        panel = drawn(player, height)
        assert all(way in panel for way in ("Ease: ", "Burst in: ", "Draw out: ", "▸"))
        player.press("down")


@pytest.mark.parametrize("height", range(3, 9))
def test_an_aim_shows_the_odds_of_a_kill(height):
    player = fight()
    player.press("a")
    assert "you wound" in drawn(player, height) and "kill" in drawn(player, height)

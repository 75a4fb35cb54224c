"""Where the party cannot know, or another rule has the last word, the screen says so."""

import re

from crawler.narration.relics import danger_of, pause_words
from crawler.narration.tactics import alarm_line
from crawler.ui.board.describe.upshots import danger_changes
from crawler.ui.board.render.status import status_row
from crawler.view.forecast import Forecast
from tests.boards import board
from tests.ui.board.describe.test_warnings import fight, panel


def top_line(game):
    return "".join(char for char, _ in status_row(game.view, 80)[0])


def test_a_step_that_has_been_reached_is_due():
    game = board("#K.o#", "alarm_step=15")
    game.view.scene.alarm = 17
    assert "17/15 due: a patrol" in top_line(game)


def test_past_the_end_of_the_track_the_alarm_says_that_only_time_raises_it():
    game = board("#K.o#", "alarm_step=15")
    assert "by time alone" not in alarm_line(game.view)
    game.view.scene.alarm, game.view.scene.alarm_steps = 107, 7
    assert alarm_line(game.view) == "Alarm 107; at 120: a patrol, by time alone"
    assert "a patrol, by time alone" in top_line(game)


def test_a_fall_in_danger_does_not_hide_the_free_blow_that_it_costs():
    game = board("#Ko#")
    (line,) = danger_changes(game.view, Forecast([], {}), game["K"])
    assert line.text.endswith("→ 0%, besides the free blow")


def test_a_relic_that_undoes_a_routes_danger_is_named():
    view = board("#K#").view
    route = view.catalog.routes["oath-hall"]
    assert danger_of(view, route) == route.danger
    view.state.relics = ("death-mask",)
    assert danger_of(view, route) == f"{route.danger}, but for your Death Mask"


def test_an_ordeal_that_changes_the_rest_is_named():
    assert "1 Body and Mind (Cold Stairs)" in pause_words(board("#K#", "ordeal=3").view, "rest")[1]


def test_a_routed_monster_that_may_rally_leaves_the_heroes_risk_in_doubt():
    player = fight(("orc", (6, 2)))
    for scene in player.view.scene, player.controller.animator.view.scene:
        scene.monsters[0].morale = "routed"
    player.view.forget()
    player.controller.animator.view.forget()
    assert re.search(r"Knight .*\? +\?", panel(player.screen))

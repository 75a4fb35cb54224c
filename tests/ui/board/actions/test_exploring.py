"""Where the explore key leads, and what it stops for."""

import pytest

from crawler.model.features import Furnishing, Reliquary
from crawler.orders.explore import finds, is_more_of_the_same
from tests.ui.board.player import Player, staged
from tests.ui.board.test_relics import THREE, scenes
from tests.ui.board.test_tactics import hints

HALLS = """
    #################
    #...#...........#
    #...+...........#
    #...#...........#
    #################
"""


def tempted(objective):
    """A door and a reliquary are nearer than the objective."""
    keys = f"""
    start = [6, 1]
    objective = {{ {objective} }}
    heroes = [{{ kind = "dwarf", at = [6, 2] }}]
    """
    session = staged(HALLS, keys)
    for scene in scenes(session):
        scene.ground.put((7, 3), Reliquary(THREE))
    session._game.secrets.chart.put((7, 3), Reliquary(THREE))
    return Player(session)


@pytest.mark.parametrize(
    ("objective", "steps"),
    [
        ('steal = "saints-jaw", at = [14, 2]', ["take the prize", "carry it out"]),
        ('rescue = "saints-jaw", at = [14, 2]', ["free the captive", "fetch the captive", "lead them out"]),
        ("escape = [14, 2]", ["way out"]),
    ],
)
def test_exploring_leads_to_a_known_objective_before_anything_else(objective, steps):
    player = tempted(objective)
    for step in steps:
        assert hints(player)["explore"] == step
        player.press("o")
    assert not player.view.state.outcome
    player.press("enter")
    assert player.view.state.outcome == "won" and not player.view.state.relics


def test_a_relic_can_still_be_had_once_the_objective_is_known():
    assert "Take one relic" in tempted("escape = [14, 2]").press("g")


GALLERY = "\n".join(
    ["", "#" * 50, *["#" + "." * 48 + "#"] * 2, "#" * 48 + "+#", "#" * 47 + "..#", "#" * 50, ""]
)


@pytest.mark.parametrize(("second", "stops"), [("barrel", False), ("shelves", False), ("chest", True)])
def test_exploring_stops_again_in_a_room_only_for_more_promising_furniture(second, stops):
    keys = f"""
    start = [1, 1]
    objective = {{ escape = [47, 4] }}
    heroes = [{{ kind = "knight", at = [2, 1], listen = -99 }}]
    furniture = [{{ kind = "shelves", at = [4, 2] }}, {{ kind = "{second}", at = [30, 2] }}]
    """
    player = Player(staged(GALLERY, keys))
    assert (4, 2) in finds(player.view) and (30, 2) not in finds(player.view)
    player.press("o")
    assert (player.controller.hero.at[0] < 30) == stops


def test_furniture_in_another_room_is_news():
    view = tempted("escape = [14, 2]").view
    for at in (10, 1), (12, 1), (2, 2):
        view.scene.ground.put(at, Furnishing("barrel", search="open"))
    assert is_more_of_the_same(view, (12, 1), {(10, 1)})
    assert not is_more_of_the_same(view, (12, 1), {(2, 2)})

"""Rooms with a rule of their own, as the board shows them."""

from typing import get_args

import pytest

from crawler.catalog.rooms import RoomRule, RuleKind
from crawler.model.features import Fixture
from crawler.narration.rooms import rule_sentence, rule_title
from crawler.ui.board.render.side_panel import rule_rows
from tests.ui.board.player import Player, staged

ROOM = """
    ##########
    #........#
    #........#
    #........#
    ##########
"""


def inside(kind):
    rule = RoomRule(kind)
    piece = f'furniture = [{{ kind = "{rule.furniture}", at = [3, 2] }}]' * bool(rule.furniture)
    keys = f"""
        start = [1, 1]
        objective = {{ escape = [8, 3] }}
        heroes = [{{ kind = "knight", at = [2, 2], body = 30 }}]
        rooms = [{{ at = [1, 1], name = "Room", rule = {{ kind = "{kind}" }} }}]
        {piece}
    """
    return Player(staged(ROOM, keys))


def panel(screen):
    return " ".join(" ".join(line.partition("│")[2] for line in screen.split("\n")).split())


@pytest.mark.parametrize("kind", get_args(RuleKind))
def test_the_side_panel_gives_the_whole_rule(kind):
    player, rule = inside(kind), RoomRule(kind)
    assert f"{rule_title(rule)}. {rule_sentence(rule, player.view.catalog)}" in panel(player.screen)


def test_a_rule_with_no_space_but_for_its_name_says_which_room_it_is_of():
    keys = """
        start = [1, 1]
        heroes = [{ kind = "knight", at = [2, 1] }]
        objective = { escape = [6, 1] }
        rooms = [{ at = [5, 1], name = "Room", rule = { kind = "echo" } }]
    """
    player = Player(staged("\n########\n#..+...#\n#..#...#\n########\n", keys))
    for where, keys in (("Next room", ["right", "n"]), ("This room", ["right"])):
        player.press(*keys)
        (row,) = rule_rows(player.view, player.view.scene.heroes[0], 40, 1)
        assert "".join(char for char, _ in row).startswith(f" {where}: ")


def test_a_keg_is_lit_only_on_purpose_and_then_shows_its_blast_and_its_fuse():
    player = inside("kegs")
    player.press("right", "enter")
    assert not player.view.scene.ground.find((3, 2), Fixture).due
    screen = player.press("right", "down", "enter")
    assert "Stand clear of the blast!" in screen and "! ! !" in screen and ": 2 rounds" in screen
    assert "no monster in sight" in player.press("a")


def test_an_alarm_is_stopped_by_walking_into_it():
    player = inside("alarm")
    player.press("right", "enter")
    assert player.view.scene.ground.find((3, 2), Fixture).spent

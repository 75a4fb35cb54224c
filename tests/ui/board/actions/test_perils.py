"""Magma and lit kegs: no key that the hints offer walks the party to its death."""

import pytest

from crawler.model.features import Magma
from tests.ui.board.player import Player, staged
from tests.ui.board.table import seed_rolling
from tests.ui.board.test_rooms import inside, panel

VAULT = """
    #############
    #.....#.....#
    #.....#.....#
    #...../.....#
    #.....#.....#
    #.....#.....#
    ###+#########
    #.....#
    #######
"""


def flooding(chest, *heroes):
    """The first hero has searched the chest, and the floor has cracked round it."""
    kinds = ("knight", "dwarf", "ranger", "wizard")
    party = ", ".join(
        f'{{ kind = "{kind}", at = {list(at)} }}' for kind, at in zip(kinds, heroes, strict=False)
    )
    keys = f"""
        start = [10, 3]
        objective = {{ escape = [11, 5] }}
        heroes = [{party}]
        furniture = [{{ kind = "chest", at = {list(chest)} }}]
    """
    player = Player(staged(VAULT, keys, seed_rolling(4, 4)))
    assert "o run for the door" in player.press("s", "enter")
    return player


def run_until_cool(player):
    for _ in range(6):
        if any(player.view.scene.ground.every(Magma)):
            player.press("o")
    log = player.controller.log
    news = [sentence.text for paragraph in log.paragraphs[log.news :] for sentence in paragraph]
    assert "darkens and sets" in news[-1] and news.count("The magma spreads.") <= 1


@pytest.mark.parametrize("chest", [(5, 1), (5, 2), (5, 4), (4, 3), (1, 1), (1, 5)])
def test_the_party_runs_out_wherever_the_floor_cracks(chest):
    player = flooding(chest, (3, 3), (2, 3), (2, 4), (2, 2))
    run_until_cool(player)
    assert len(player.view.scene.heroes) == 4


def test_a_party_that_is_cut_off_by_magma_opens_another_door():
    player = flooding((5, 2), (4, 2), (2, 5))
    player.press(".", "down", "down", "left", "left", "left", ".")
    assert player.view.scene.ground.find((5, 3), Magma).stage == "molten"
    run_until_cool(player)
    assert len(player.view.scene.heroes) == 2


@pytest.mark.parametrize("key", [".", "space"])
def test_leaving_a_hero_in_the_flood_is_asked_about_first(key):
    player = flooding((5, 1), (4, 2), (1, 5))
    assert "in the flood" in panel(player.press("."))
    number = player.view.scene.round
    assert "Knight is in the flood!" in player.press(key)
    player.press("down", "enter")
    assert player.view.scene.round == number and player.controller.hero.movement_left
    player.press(".", "y")
    assert "Knight is killed by magma." in player.log


def test_the_attack_key_points_at_the_way_to_run():
    assert "o runs for the door" in flooding((5, 1), (4, 2)).press("a")


def test_standing_by_a_keg_is_asked_about_only_in_the_round_that_it_bursts():
    player = inside("kegs")
    assert "Knight is in the blast" not in player.press("right", "down", "enter", ".")
    assert "Knight is in the blast!" in player.press(".")

"""Hirelings, riders, the road, and each theme's look."""

import pytest

from crawler.model import commands as do
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from crawler.ui.board.describe.scenery import scenery_of
from crawler.ui.board.resting import Over
from crawler.ui.core.palette import PALETTES
from tests.campaigns import hazard, small_campaign
from tests.ui.board.player import Player, staged

TWO_ROOMS = """
    ####################
    #......#...........#
    #......#...........#
    #......+...........#
    ####################
"""
COMPANY = """
    start = [1, 1]
    heroes = [
      { kind = "knight", at = [2, 1] }, { kind = "marshal", at = [3, 1] },
      { kind = "ranger", at = [2, 2] }, { kind = "wizard", at = [3, 2] },
    ]
    hirelings = [{ kind = "spearman", at = [4, 1] }, { kind = "poacher", at = [18, 1], speed = 0 }]
    monsters = [{ kind = "zombie", at = [6, 2], body = 99, speed = 0 }]
"""


def test_six_fit_the_panel_with_their_commander_and_leave_room_for_the_odds():
    player = Player(staged(TWO_ROOMS, COMPANY))
    screen = player.press("a")
    assert "Marshal commands" in screen and "it wounds you" in screen and "Loud" in screen
    assert all(hero.name in screen for hero in player.view.scene.heroes)
    assert screen.count("no command") == 1


def test_when_many_are_ailing_each_keeps_to_one_line():
    player = Player(staged(TWO_ROOMS, COMPANY))
    figures = player.controller.animator.view.scene.figures
    figures["spearman-1"].morale, figures["wizard-1"].helpless = "routed", "asleep"
    lines = player.screen.split("\n")
    for name, word in (("Spearman", "routed"), ("Wizard", "asleep"), ("Poacher", "no command")):
        assert any(name in line and word in line for line in lines)


def on_the_road(session):
    for command in (do.Buy("knight-1", "courser"), do.SetOut(0), do.GoOn()):
        session.play(command)
    return session


def test_a_fight_on_the_road_shows_grass_riders_and_levels_and_can_be_fled():
    session = on_the_road(small_campaign(hazard=hazard("fight")).session)
    session.opening = []
    player = Player(session)
    assert all(
        words in player.screen for words in ("on the road", "K∩ Knight", " L1 ", ", , ,", "< ride away")
    )
    assert "drop part" in player.press("<")
    player.press("y")
    assert player.view.state.is_between_quests and isinstance(player.controller.mode, Over)


def test_a_board_of_a_campaign_opens_with_its_briefing_as_news():
    setup = small_campaign(hazard=hazard("fight")).session.setup
    on_the_road(open_slot(Slot("campaign"), lambda: setup)).close()
    session = open_slot(Slot("campaign"), lambda: setup)
    log = Player(session).controller.log
    session.close()
    assert log.paragraphs[log.read][0].text == "Slay every monster."


@pytest.mark.parametrize("ascii_only", [False, True])
def test_each_theme_has_a_look_of_its_own_in_every_palette(catalog, ascii_only):
    keys = 'start = [1, 1]\ntheme = "{}"'.format
    looks = [scenery_of(staged(TWO_ROOMS, keys(theme)).view, ascii_only) for theme in catalog.themes]
    assert len(set(looks)) == len(looks) >= 5
    assert all(look.wall != look.swept for look in looks)
    assert all(
        {look.stone, f"{look.stone}-dim"} <= set(palette) for look in looks for palette in PALETTES.values()
    )


def test_a_short_panel_gives_up_odds_before_it_gives_up_a_warning():
    brute = """
        [cards.monsters.zombie]
        like = "zombie"
        traits = ["thorns", "bursts", "ripostes"]
    """
    screen = Player(staged(TWO_ROOMS, COMPANY + brute)).press("a")
    assert all(words in screen for words in ("you wound", "A hit costs", "If it dies here", "strikes back"))

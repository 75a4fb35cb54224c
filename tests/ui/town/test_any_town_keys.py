"""Seeded random keys, in our own story: nothing crashes, is cut or leads nowhere."""

import random
import re

import pytest

from crawler.dungeon.quest import set_up_campaign
from crawler.ui.core.keys import press_of
from crawler.ui.core.style import Look
from crawler.ui.town.screen import TownScreen
from tests.boards import catalog_with
from tests.campaigns import SmallCampaign

KEYS = [
    *"gsaetpicrnxq?m5é",
    *["enter"] * 9,
    *["down"] * 9,
    "up",
    "left",
    "right",
    "tab",
    "escape",
    "pagedown",
]


def lines_of(town, size):
    rows = town.draw(*size)
    assert len(rows) == size[1] and max(map(len, rows)) <= size[0]
    return ["".join(char for char, _ in row) for row in rows]


def way_out(controller):
    if controller.notice.is_passage or (controller.option and controller.option.verb in ("set out", "learn")):
        return "enter"
    return "escape" if controller.can_go_back else "g"


@pytest.mark.parametrize("seed", range(4))
def test_any_keys_through_every_town_of_the_story(seed):
    dice, catalog = random.Random(seed), catalog_with(f"starting_gold={(300, 9000)[seed % 2]}")
    party = tuple(dice.sample(list(catalog.heroes), 4 - seed // 2))
    game, ascii_look = SmallCampaign(set_up_campaign(seed, catalog, party)).load(), Look(256, True)
    for _ in range(40):
        if game.run.outcome:
            break
        if not game.run.is_between_quests:
            if seed == 1 and len(game.scene.heroes) > 2 and dice.random() < 0.3:
                game.slay(game.scene.heroes[0].id)
            game.win()
        town = TownScreen(game.session)
        game.session.opening, town.look = [], ascii_look
        for count in range(120):
            if town.controller.is_over:
                break
            lines = lines_of(town, (160, 50) if count % 7 == 0 else (80, 24))
            screen = "\n".join(lines)
            assert "…" not in screen, screen
            assert ascii_look.spell(screen).count("?") == screen.count("?"), screen
            assert "esc" in lines[-1] and (
                re.search("enter|choose", lines[-1]) or town.controller.can_go_back
            ), screen
            key = dice.choice(KEYS) if count < 80 else way_out(town.controller)
            # Either would end the wandering too soon.
            if town.controller.option and town.controller.option.verb in ("retire", "set out") and count < 80:
                key = "up" if town.controller.option.verb == "retire" else "escape"
            town.press(press_of(key, key if len(key) == 1 else None))
        assert town.controller.is_over
    assert game.run.outcome == "won"

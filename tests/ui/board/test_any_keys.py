"""Keys at random: many on the board alone, and fewer through Textual."""

import random

import pytest

from crawler.dungeon.quest import set_up
from crawler.runs.session import Session
from crawler.ui.core.keys import BINDINGS, press_of
from tests.ui.board.player import Player
from tests.ui.board.table import Table, played

KEYS = [binding.keys[0] for binding in BINDINGS] + ["enter"] * 10 + ["o"] * 8 + ["a"] * 5 + ["escape"] * 3


def press_at_random(seed, catalog, presses):
    chance = random.Random(seed)
    party = tuple(chance.sample(sorted(catalog.heroes), chance.randint(1, 4)))
    player = Player(Session(set_up(seed, catalog, party)), (160, 50) if seed % 4 == 3 else (80, 24))
    controller = player.controller
    for key in chance.choices(KEYS, k=presses):
        if chance.random() < 0.3:
            # The next key then comes in the middle of an animation.
            player.face.press(press_of(key, key if len(key) == 1 else None))
            controller.tick()
            assert player.screen
        else:
            player.press(key)
            assert controller.mode.hints() and controller.animator.view.state == controller.view.state
    return controller


@pytest.mark.parametrize("seed", range(4))
def test_no_key_crashes_the_board_or_leaves_it_without_a_hint(seed, catalog):
    assert press_at_random(seed, catalog, 250).view.scene.round > 1


@pytest.mark.parametrize(("seed", "size", "ascii_only"), [(1, (80, 24), True), (2, (160, 50), False)])
@played
async def test_no_key_crashes_the_real_screens(seed, size, ascii_only):
    chance = random.Random(seed)
    async with Table(seed=seed, size=size, ascii_only=ascii_only) as table:
        board, screens = table.app.top, set()
        keys = chance.choices([*(key for key in KEYS if key not in ("q", "escape")), *"bm?"], k=70)
        for key in ["?", "?", "escape", *keys]:
            screen = await table.press(key)
            screens.add(type(table.app.top).__name__)
            assert screen.split("\n")[-1].strip() and (screen.isascii() or not ascii_only)
        assert screens >= {"BoardScreen", "PageScreen"} and board.controller.view.scene.round > 1

"""Keys at random, on the desk and its drawing alone, since Textual's pilot would make this slow."""

import random

import pytest

from crawler.dungeon.quest import set_up
from crawler.runs.session import Session
from crawler.ui.board.desk import Desk
from crawler.ui.board.layout import board_rows
from crawler.ui.board.map import Camera
from crawler.ui.board.questions import resting_mode
from crawler.ui.keys import BINDINGS, press_of

KEYS = [binding.keys[0] for binding in BINDINGS] + ["enter"] * 10 + ["o"] * 8 + ["a"] * 5 + ["escape"] * 3


def press_at_random(seed, catalog, presses):
    chance, camera = random.Random(seed), Camera()
    party = tuple(chance.sample(sorted(catalog.heroes), chance.randint(1, 4)))
    desk = Desk(Session(set_up(seed, catalog, party)), resting_mode, ascii_only=False)
    for _ in range(presses):
        key = chance.choice(KEYS)
        desk.log.mark_read()
        desk.mode.press(press_of(key, key if len(key) == 1 else None))
        if chance.random() < 0.3 and desk.tick() is not None:
            board_rows(desk.stage, desk.mode, desk.chosen, camera, False, 80, 23)
        while desk.tick() is not None:
            pass
        rows = board_rows(desk.stage, desk.mode, desk.chosen, camera, False, 80, 23)
        assert len(rows) == 23 and max(map(len, rows)) <= 80
        assert desk.mode.hints() and desk.stage.view.state == desk.view.state
    return desk


@pytest.mark.parametrize("seed", range(4))
def test_no_key_crashes_the_board_or_leaves_it_without_a_hint(seed, catalog):
    assert press_at_random(seed, catalog, 250).view.scene.round > 1

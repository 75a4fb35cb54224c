"""The board, by the mouse alone."""

import random

import pytest

from crawler.runs.replay.position import Replay
from crawler.ui.board.modes.aim import Aiming
from crawler.ui.board.modes.door import AtDoor
from crawler.ui.core.mouse import Mouse, OnMap
from tests.runs.played import saved
from tests.ui.apps import game, mouse
from tests.ui.board.table import Table, played
from tests.ui.board.test_fighting import DUEL, HALL, attacks

QUIET = """
    start = [5, 2]
    heroes = [{ kind = "knight", at = [5, 2] }, { kind = "ranger", at = [5, 1] }]
    monsters = [{ kind = "zombie", at = [14, 2] }]
"""


def cell_of(app, square):
    cells = ((x, y) for y in range(app.size.height) for x in range(app.size.width))
    return next(cell for cell in cells if app.top.target_at(*cell) == OnMap(square))


def on_map(table, deed, square):
    return mouse(table.app, deed, cell_of(table.app, square))


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
@played
async def test_pointing_previews_and_a_click_walks_or_attacks(size):
    async with Table(HALL, DUEL, size=size) as table:
        assert "you wound it" in on_map(table, "move", (9, 2))
        assert "you wound it" not in on_map(table, "move", (7, 3)) and table["knight"].at == (5, 2)
        on_map(table, "click", (7, 3))
        assert table["knight"].at == (7, 3) and not attacks(table)
        on_map(table, "move", (9, 2))
        on_map(table, "click", (9, 2))
        assert attacks(table)[0].who == "knight-1"


@played
async def test_an_attack_that_was_not_previewed_takes_two_clicks():
    async with Table(HALL, DUEL) as table:
        assert "you wound it" in on_map(table, "click", (9, 2)) and not attacks(table)
        on_map(table, "click", (9, 2))
        assert attacks(table)


@played
async def test_a_preview_takes_no_keys_and_motion_within_a_square_draws_nothing():
    async with Table(HALL, DUEL, size=(160, 50)) as table:
        board, (x, y) = table.app.top, cell_of(table.app, (9, 2))
        assert board.take_motion(Mouse("move", x, y)) and not board.take_motion(Mouse("move", x + 1, y + 1))
        await table.press("down")
        assert table["knight"].at == (5, 3) and "you wound it" not in table.screen


@played
async def test_the_side_panel_chooses_heroes_monsters_and_answers():
    async with Table(HALL, DUEL) as table:
        controller = table.app.top.controller
        mouse(table.app, "click", "R  Ranger")
        assert controller.chosen == "ranger-1"
        mouse(table.app, "click", "Zombie")
        assert isinstance(controller.mode, Aiming)
        mouse(table.app, "right-click", (0, 0))
        assert "Back to the board" in mouse(table.app, "right-click", (0, 0))
        assert "▸b Bestiary" in mouse(table.app, "move", "Bestiary")
        assert "Zombie" in mouse(table.app, "click", "Bestiary") and len(table.app.navigator.screens) == 2


@played
async def test_a_click_on_a_far_door_walks_up_to_it_and_offers_the_ways_in():
    async with Table(HALL, QUIET) as table:
        on_map(table, "click", (12, 2))
        assert table["knight"].at == (11, 2) and isinstance(table.app.top.controller.mode, AtDoor)


@played
async def test_the_wheel_zooms_and_pointing_never_moves_the_map():
    async with Table(HALL, QUIET) as table:
        camera = table.app.top._presenter.camera
        for _ in range(2):
            mouse(table.app, "wheel-up", (9, 9))
        viewport = camera.viewport
        assert viewport.zoom.columns == 6
        for square in list(viewport.squares()):
            on_map(table, "move", square)
            assert camera.viewport == viewport


@played
async def test_a_replay_is_sought_stepped_and_looked_at():
    replay = Replay(saved())
    async with game(replay=replay) as pilot:
        app = pilot.app
        mouse(app, "click", (40, 22))
        middle = replay.shown
        mouse(app, "wheel-down", (40, 22))
        assert 1 < middle == replay.shown - 1 < len(replay.recording)
        hero = app.top.controller.player.animator.view.scene.heroes[0]
        assert f"{hero.name}, Body {hero.body} of" in mouse(app, "move", cell_of(app, hero.at))


async def wander(seed, size, reports):
    dice = random.Random(seed)
    async with Table(seed=seed, size=size) as table:
        board = table.app.top
        table.app.navigator.follow = lambda result: None
        for _ in range(reports):
            deed = dice.choice(["move"] * 4 + ["click"] * 5 + ["right-click", "wheel-up", "wheel-down"])
            mouse(table.app, deed, (dice.randrange(size[0]), dice.randrange(size[1])))
            if dice.random() < 0.3:
                await table.press(dice.choice("ooooaaazidxt"))
            assert board.controller.mode
        return table.scene.round


@played
async def test_any_clicks_among_keys_leave_the_board_at_rest():
    assert await wander(3, (80, 24), 80) > 1

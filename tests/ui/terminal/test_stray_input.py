"""What was not meant as an order, sent to the whole app. Keys reach it as they do from the driver."""

import pytest

from crawler.ui.core.key_guard import KeyGuard
from crawler.ui.core.keys import bind, keymap
from crawler.ui.screens.questions import UnsavedScreen
from crawler.ui.terminal.conductor import key_now
from crawler.ui.terminal.key_parser import KeyParser, Paste
from tests.ui.board.table import Table, played
from tests.ui.town.journey import journey

ROOM = """
    ##############
    #...#........#
    #...+........#
    #...#........#
    ##############
"""
KEYS = """
    start = [1, 2]
    heroes = [{ kind = "knight", at = [1, 2] }]
    monsters = [{ kind = "zombie", at = [9, 2], listen = 99, body = 20 }]
"""


@pytest.fixture(autouse=True)
def default_keys():
    yield
    bind(keymap())


async def send(table, sent):
    """In one read."""
    for key in KeyParser().feed(sent.encode(), 1):
        table.app.queue(key if isinstance(key, Paste) else key_now(key))
    table.app.play_keys()
    return table.screen


@played
async def test_no_paste_gives_up_the_run():
    async with Table(ROOM, KEYS) as table:
        for sent in ("<your name here>", "\x1b[200~<y\x1b[201~"):
            assert "pasted text" in await send(table, sent) and "Give up" not in table.screen
        assert "Give up the quest" in await send(table, "<yj\r") and "pasted" not in table.screen
        assert "Use a Latin layout" in await send(table, "н")
        assert "Alt does nothing" in await send(table, "\x1by")
        assert not table.session.view.state.outcome
        await send(table, "y")
        assert table.session.view.state.outcome


@played
async def test_no_paste_deletes_a_run():
    async with Table(ROOM, KEYS) as table:
        await table.press("escape", "t", "s")
        saved = table.app.top
        await send(table, "already")
        assert "for good?" in await send(table, "ready") and saved.items[0].path.exists()
        await send(table, "y")
        assert not saved.items


@played
async def test_a_paste_or_another_layout_types_the_seed_and_no_more():
    async with Table(ROOM, KEYS) as table:
        await table.press("escape", "t", "n")
        screen = await send(table, "ыж\x1b[200~\rold mill\r\rq\x1b[201~")
        assert "Seed: жold mill " in screen and "enter begin" in screen


@played
async def test_a_paste_types_the_number_of_a_round():
    async with Table(ROOM, KEYS) as table:
        await table.press("escape", "t", "s", "w", "g")
        await send(table, "\x1b[200~12\x1b[201~")
        assert table.app.top.controller.typed == "12"


@played
async def test_a_key_of_the_players_own_does_not_agree_to_harm():
    async with Table(ROOM, KEYS) as table:
        bind(keymap({"leave": ["y"]}))
        assert "y Leave" not in await table.press("y", "y", "y") and not table.session.view.state.outcome
        await table.press("down", "enter")
        assert table.session.view.state.outcome


@played
async def test_a_held_key_does_not_answer_the_list_that_it_opens():
    async with Table(ROOM, KEYS) as table:
        table.app.guard = KeyGuard(minds_pace=True)
        assert "s South wall" in await send(table, "s" * 20) and table.scene.round == 1


@pytest.mark.parametrize("sent", ["\x03\x03\x03", "qx"])
@played
async def test_keys_typed_ahead_do_not_give_up_unsaved_turns(monkeypatch, sent):
    async with Table(ROOM, KEYS) as table:
        monkeypatch.setattr(type(table.session), "trouble", "the disk is full", raising=False)
        monkeypatch.setattr(table.session, "save", lambda: None)
        await send(table, sent)
        assert isinstance(table.app.top, UnsavedScreen) and table.app.navigator.session


@played
async def test_in_town_a_held_enter_buys_nothing_and_keys_typed_ahead_do_not_retire():
    async with journey() as table:
        await table.press("enter")
        assert "Retire?" in await send(table, "ry") and not table.session.view.state.outcome
        await table.press("n")
        table.app.guard, purse = KeyGuard(minds_pace=True), table.session.view.state.campaign.purse
        assert "Apothecary: buying" in await table.press("a")
        await table.press("escape")
        assert "Apothecary: buying" in await send(table, "\r" * 20)
        assert table.session.view.state.campaign.purse == purse

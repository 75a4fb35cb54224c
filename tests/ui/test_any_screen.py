"""Seeded random keys and resizes through the whole app, and random lines in text: no crash, nothing stuck."""

import random
import re

import pytest

from crawler.catalog.loading import standard_catalog
from crawler.model.campaign import HazardQuestion
from crawler.runs.replay.position import Replay
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from crawler.ui.core.results import Go
from crawler.ui.screens.title.screen import TitleScreen
from crawler.ui.terminal.app import EarshotApp
from crawler.ui.terminal.opening import Opening
from crawler.ui.text.commands import WORDS
from crawler.ui.text.session import TextSession
from tests.campaigns import hazard
from tests.ui.apps import shown, strike
from tests.ui.board.player import letters
from tests.ui.board.table import played
from tests.ui.town.journey import played_until

KEYS = [
    *"abcdefghimnoprstuwxyz?<>[].+1é",
    *["enter", "down", "escape"] * 4,
    *("up", "left", "right", "tab", "space", "pageup", "pagedown", "backspace"),
]
SIZES = [(80, 24), (80, 24), (160, 50), (81, 37), (100, 25), (30, 8)]
STARTS = {
    "title": lambda state: state.outcome,
    "replay": lambda state: state.outcome,
    "town": lambda state: state.campaign.deeds and state.campaign.visit,
    "road": lambda state: isinstance(state.scene.question, HazardQuestion),
    "board": lambda state: not state.is_between_quests,
}


def rows_as_text(rows):
    return "\n".join(map(letters, rows))


def app_at(start, ascii_only):
    path = played_until(STARTS[start], hazard=hazard("fight", toll=900)).writer.path
    session = None if start in ("title", "replay") else open_slot(Slot("test"), None)
    replay = Replay(path) if start == "replay" else None
    return EarshotApp(Opening(standard_catalog, session, ascii_only, animations=False, replay=replay))


async def wander(start, seed, presses):
    """Returns the kinds of screen that were seen. To leave the app is only noted, so that the keys go on."""
    dice, app, seen, left = random.Random(seed), app_at(start, seed % 2 == 1), set(), []
    follow = app.navigator.follow

    def follow_unless_leaving(result):
        if result is Go.QUIT or (result is Go.BACK and len(app.navigator.screens) == 1):
            left.append(True)
        else:
            follow(result)

    app.navigator.follow = follow_unless_leaving

    def press(key):
        strike(app, key)
        seen.add(type(app.top).__name__)
        rows = app.top.draw(*app.size) if app.size.width >= 80 else []
        assert len(rows) in (0, app.size.height) and all(len(row) <= app.size.width for row in rows), (
            rows_as_text(rows)
        )
        assert not rows or letters(rows[-1]).strip(), rows_as_text(rows)

    async with app.run_test(size=(80, 24)) as pilot:
        for _ in range(presses):
            if dice.random() < (0.03 if app.size.width >= 80 else 0.5):
                await pilot.resize_terminal(*dice.choice(SIZES))
            press(dice.choice(KEYS))
        await pilot.resize_terminal(80, 24)
        left.clear()
        for key in ["escape", "q", "q"] * 12:
            if not (left or isinstance(app.top, TitleScreen)):
                press(key)
        assert left or isinstance(app.top, TitleScreen), shown(pilot)
    app.navigator.close_session()
    return seen


@pytest.mark.parametrize(("seed", "start"), list(enumerate(STARTS)))
@played
async def test_any_keys_from_anywhere_leave_a_hint_and_a_way_out(seed, start):
    assert len(await wander(start, seed, 150)) > 1


def chatter(start, seed, lines):
    played_until(STARTS[start], hazard=hazard("fight", toll=900))
    dice, session = random.Random(seed), open_slot(Slot("test"), None)
    talk, heard = TextSession(session), set()
    words = [word.name for word in WORDS if word.name != "quit"] + ["", "smith", "sell", "packs", "swap", "²"]
    words += ["explore", "attack", "ok", "back", *"112345"] * 4
    talk.begin()
    for _ in range(lines):
        said = talk.answer(
            dice.choice(words) + dice.choice(["", "", "", " 1", " 0", " 99", " 1n 2e", " ran"])
        )
        assert said and not re.search("[■▸·─█↑→×]", "".join(said)), said
        heard.update(said)
        if talk.over:
            break
    session.close()
    return heard


@pytest.mark.parametrize(("seed", "start"), list(enumerate(["town", "road"])))
def test_whatever_is_typed_in_a_campaign_gets_an_answer_in_words(seed, start):
    assert len(chatter(start, seed, 300)) > 20

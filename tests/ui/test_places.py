"""The places that a web page comes back to, and shares."""

import pytest

from crawler.model.commands import Leave
from crawler.runs.replay.live import set_watchable
from crawler.runs.scores.daily import open_daily
from crawler.runs.scores.daily_seeds import today
from crawler.runs.scores.daily_tries import is_ranked
from crawler.ui.places import whereabouts
from tests.runs.played import saved
from tests.runs.scores.test_daily import log_in as log_in
from tests.ui.apps import game, press, shown, sync


@sync
async def test_a_run_is_resumed_by_its_place_and_shared_only_if_it_may_be_watched(log_in):
    log_in("ann")
    saved("é b", commands=0)
    saved("later", commands=0)
    async with game(place="run/%C3%A9%20b") as pilot:
        assert whereabouts(pilot.app.navigator) == ("run/%C3%A9%20b", "live/ann")
        set_watchable(False)
        assert whereabouts(pilot.app.navigator).link == ""
        pilot.app.navigator.close_session()
    async with game(place="live/ann") as pilot:
        assert whereabouts(pilot.app.navigator).place.startswith("run/")
        pilot.app.navigator.close_session()


@pytest.mark.parametrize("is_over", [False, True])
@sync
async def test_a_link_to_a_daily_delve_asks_before_it_costs_the_try(log_in, is_over):
    log_in("ann")
    session = open_daily(today())
    if is_over:
        session.play(Leave())
    place = f"replay/{session.score.name}" if is_over else "live/ann"
    log_in("bob")
    async with game(place=place) as pilot:
        assert "See it before you have finished it?" in shown(pilot)
        assert "New delve" in await press(pilot, "n")
        assert is_ranked(today())
    async with game(place=place) as pilot:
        await press(pilot, "y")
        assert whereabouts(pilot.app.navigator) == (place, place)
        assert not is_ranked(today())
    session.close()


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ("run/gone", "New delve"),
        ("run/..%2Fa", "cannot name a slot"),
        ("replay/..%2Fruns%2Fa", "not kept here"),
        ("live/%1B[2Jbob", "is not playing"),
        ("elsewhere", "no place in the game"),
    ],
)
@sync
async def test_a_place_that_is_not_there_leads_to_the_title(home, place, words):
    async with game(place=place) as pilot:
        assert words in shown(pilot) and "\x1b" not in shown(pilot)
        assert whereabouts(pilot.app.navigator) == ("", "")
    assert not list(home.rglob("*.run"))

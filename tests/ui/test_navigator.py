"""Opening and leaving runs, by key presses at 80x24."""

import pytest

from crawler.catalog.errors import FileError
from crawler.runs.format.recording import Recording
from crawler.runs.scores import daily
from tests.runs.played import doomed, forge, read_only, resume, saved, view_after
from tests.ui.apps import game, press, sync


@sync
async def test_the_title_is_whole_and_leads_to_any_saved_run_past_a_broken_one():
    (saved("delve", 9).parent / "junk.run").write_text("junk")
    async with game() as pilot:
        title = await press(pilot)
        for words in ("Continue", "New delve", "Daily delve", "Saved runs", "Replays", "scores", "Quit"):
            assert words in title
        assert "(cannot be opened)" in await press(pilot, "s")
        assert "Wizard" in await press(pilot, "enter", "down")
        assert f"round {view_after(9).scene.round}" in await press(pilot, "enter")
        assert pilot.app.navigator.session.slot.name == "delve"
        assert len(pilot.app.navigator.screens) == 1


@sync
async def test_the_daily_delve_starts_from_the_title(monkeypatch):
    monkeypatch.setattr("crawler.ui.navigator.today", lambda: "2030-01-02")
    async with game() as pilot:
        assert "round 1" in await press(pilot, "d")
        assert pilot.app.navigator.session.setup == daily.daily_setup("2030-01-02")
        assert pilot.app.navigator.session.terms.league == "daily"


@sync
async def test_leaving_with_unsaved_turns_asks_first():
    saved(commands=2)
    async with game(session=(session := resume())) as pilot:
        with read_only():
            session.play(doomed()[1][2])
            assert "Read-only file system" in await press(pilot, "ctrl+c")
            assert "still not saved" in await press(pilot, "t")
        await press(pilot, "t")
    assert pilot.app.navigator.session is None
    assert len(Recording(session.slot.path)) == 4


@sync
async def test_nonsense_that_only_drawing_finds_is_a_fault_in_the_file_and_no_traceback():
    def muddle(header):
        catalog = header["setup"]["catalog"]
        catalog["monsters"]["wizard"] = catalog["monsters"]["orc"]
        del catalog["heroes"]["wizard"]

    forge(saved(commands=1), "h", 0, muddle)
    with pytest.raises(FileError, match=r"a\.run: makes no sense"):
        async with game(session=resume()) as pilot:
            await pilot.pause()

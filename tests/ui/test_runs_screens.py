"""The title, the lists, the ending and the replay, by real key presses at 80x24."""

import asyncio
from functools import wraps

import pytest

from crawler.catalog.errors import FileError
from crawler.runs.format.recording import Recording
from crawler.runs.replay.position import Replay
from crawler.runs.scores import daily
from crawler.runs.scores.leagues import standard_catalog
from crawler.runs.scores.ranking import Score, post
from crawler.ui.replay import screen
from crawler.ui.terminal.app import EarshotApp
from tests.runs.played import doomed, finished, forge, louder, read_only, resume, saved, start, view_after


def sync(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def game(**more):
    return EarshotApp(standard_catalog, animations=False, **more).run_test(size=(80, 24))


async def press(pilot, *keys):
    """What the screen shows afterwards."""
    await pilot.press(*keys)
    return shown(pilot)


def shown(pilot):
    return "\n".join("".join(char for char, _ in row) for row in pilot.app.screen.frame())


async def until(pilot, words):
    for _ in range(500):
        if words in shown(pilot):
            return
        await asyncio.sleep(0.02)
    pytest.fail(f"{words!r} never came:\n{shown(pilot)}")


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
        assert pilot.app.session.slot.name == "delve"
        assert len(pilot.app.screen_stack) == 2


@sync
async def test_the_daily_delve_starts_from_the_title(monkeypatch):
    monkeypatch.setattr("crawler.ui.terminal.app.today", lambda: "2030-01-02")
    async with game() as pilot:
        assert "round 1" in await press(pilot, "d")
        assert pilot.app.session.setup == daily.daily_setup("2030-01-02")
        assert pilot.app.session.terms.league == "daily"


@sync
async def test_scores_are_by_league_and_lead_to_the_report_and_the_replay():
    finished("a")
    finished("b", setup=louder(doomed()[0]))
    for number in range(30):
        post(Score(f"gone-{number}", 5000 + number, title=f"Crypt {number}"))
    async with game() as pilot:
        assert "unsure_bonus" not in await press(pilot, "h")
        assert "cannot be read" in " ".join((await press(pilot, "enter")).split())
        assert "Wizard, killed by" in await press(pilot, "pagedown", "pagedown")
        assert "unsure_bonus=98" in await press(pilot, "right", "right", "right")
        assert "The party was lost" in await press(pilot, "r")
        assert "Paused" in await press(pilot, "q", "enter")
        assert "[custom]" in await press(pilot, "q")
        await press(pilot, "s")
        assert pilot.app.session.setup == louder(doomed()[0])


@sync
async def test_the_ending_gives_the_score_and_the_seed_again():
    async with game(session=start(commands=None)) as pilot:
        ending = await press(pilot, "enter")
        for words in ("number 1 of 1, standard", "killed by", "Watch the replay", "Quit"):
            assert words in ending
        assert "Paused" in await press(pilot, "w")
        assert "round 1" in await press(pilot, "q", "s")
        assert pilot.app.session.setup == doomed()[0]


@sync
async def test_the_scores_open_on_a_league_that_has_some_and_wrap_a_long_party():
    party = ("Knight", "Dwarf", "Ranger", "Marshal", "Cutpurse", "Gunner", "Wizard")
    post(Score("gone", 9000, league="campaign", party=party, quests=8))
    async with game() as pilot:
        told = " ".join((await press(pilot, "h")).split())
        assert "[campaign]" in told and "8 quests won." in told


@sync
async def test_a_replay_steps_goes_back_and_jumps():
    replay, last = Replay(finished()), len(doomed()[1])
    async with game(replay=replay) as pilot:
        assert f" 2/{last}" in await press(pilot, "right", "right", "right", "left")
        assert "Go to round 3_" in await press(pilot, "g", "3")
        assert "round 3 " in await press(pilot, "enter")
        assert "round 2 " in await press(pilot, "[")
        await press(pilot, "<", "f")
        assert replay.recording.bookmark(replay.shown - 1).fight
        assert "No fight begins after" in await press(pilot, ">", "f")
        assert "The run is over here" in await press(pilot, "t")
        assert "take over a finished run" in await press(pilot, "?")


@sync
async def test_a_replay_plays_to_its_end_at_the_chosen_speed():
    async with game(replay=Replay(finished())) as pilot:
        assert "Paused 32×" in await press(pilot, *"++++++")
        await press(pilot, "space")
        await until(pilot, "The end")
        assert "The last hero has fallen" in shown(pilot)


@sync
async def test_a_finished_run_is_revealed_looked_over_and_taken_over():
    finished()
    async with game() as pilot:
        dark = await press(pilot, "r", "enter")
        revealed = await press(pilot, "r")
        assert revealed.count(" ") < dark.count(" ")
        assert (await press(pilot, "x", *["down"] * 3)).split("\n")[1:12] != revealed.split("\n")[1:12]
        assert "practice run" in await press(pilot, "x", "right", "right", "t")
        assert pilot.app.session.view.state == view_after(2).state


@sync
async def test_a_live_game_is_followed_and_keeps_its_secrets(monkeypatch):
    monkeypatch.setattr(screen, "SETTLING", 0.01)
    playing = start(commands=3)
    replay = Replay(playing.slot.path)
    replay.seek(4)
    async with game(replay=replay) as pilot:
        for key in "rt":
            assert "until the run is over" in await press(pilot, key)
        assert "Following" in shown(pilot)
        monkeypatch.setattr(screen, "READING", 0.01)
        await pilot.press("t")
        await until(pilot, "esc leave")
        playing.play(doomed()[1][3])
        await until(pilot, " 4/4")


@sync
async def test_leaving_with_unsaved_turns_asks_first():
    saved(commands=2)
    async with game(session=(session := resume())) as pilot:
        with read_only():
            session.play(doomed()[1][2])
            assert "Read-only file system" in await press(pilot, "ctrl+c")
            assert "still not saved" in await press(pilot, "t")
        await pilot.press("t")
    assert pilot.app.session is None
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

"""Watching a replay, by key presses at 80x24."""

import pytest

from crawler.runs.replay.position import Replay
from crawler.ui.core.environment import Appearance
from crawler.ui.replay import screen
from tests.runs.played import doomed, finished, start, view_after
from tests.ui.apps import game, press, shown, sync, until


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


def test_on_a_slow_line_a_replay_drops_frames_and_takes_no_longer(monkeypatch):
    recording = finished()

    def watched(seconds_to_send):
        now = frames = 0
        monkeypatch.setattr(screen, "monotonic", lambda: now)
        watching = screen.ReplayScreen(Replay(recording), Appearance())
        while watching.controller.playing:
            now, frames = max(watching._due, now + seconds_to_send), frames + 1
            watching._next_frame()
        return frames, now

    (all_frames, on_time), (frames, seconds) = watched(0), watched(1)
    assert frames < all_frames / 2
    assert seconds == pytest.approx(on_time, abs=1)


@sync
async def test_a_finished_run_is_revealed_looked_over_and_taken_over():
    finished()
    async with game() as pilot:
        dark = await press(pilot, "r", "enter")
        revealed = await press(pilot, "r")
        assert revealed.count(" ") < dark.count(" ")
        assert (await press(pilot, "x", *["down"] * 3)).split("\n")[1:12] != revealed.split("\n")[1:12]
        assert "practice run" in await press(pilot, "x", "right", "right", "t")
        assert pilot.app.navigator.session.view.state == view_after(2).state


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
        await press(pilot, "t")
        await until(pilot, "esc leave")
        playing.play(doomed()[1][3])
        await until(pilot, " 4/4")

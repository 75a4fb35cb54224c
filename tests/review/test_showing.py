"""The review as a command, as a screen and in text, and a daily delve's lines to paste."""

import pytest

from crawler.model.commands import EndRound, Leave
from crawler.review.course import Point
from crawler.review.reviewing import Reviewer
from crawler.review.words import course_lines
from crawler.runs.replay.position import Replay
from crawler.runs.scores.daily import open_daily
from crawler.runs.scores.daily_seeds import today
from crawler.runs.scores.daily_tries import is_ranked
from crawler.runs.scores.ranking import scores
from crawler.ui.core.style import GOOD
from crawler.ui.screens.review.chart import chart_rows
from tests.calls import ROOT, call, write
from tests.review.recorded import blundered, cornered
from tests.ui.apps import game, mouse, press, shown, sync, until

OLD = ROOT / "saves/format-1/mid-fight.run"


def test_the_json_is_one_object_whose_fields_are_all_in_the_manual():
    (review,) = call("review", blundered(), "--json").objects
    (moment,) = review["moments"]
    assert (review["outcome"], review["share"], review["notes"]) == ("lost", [], [])
    assert review["luck"]["taken"] == {"blows": 1, "actual": 1, "expected": 0.875}
    assert (moment["measure"], moment["who"], moment["played"]["value"]) == ("dies", "knight-1", 0.875)
    manual = (ROOT / "docs/players/replays.md").read_text()
    fields = [*review, *review["luck"], *review["chart"][0], *moment, *moment["planner"]]
    assert [field for field in fields if f"`{field}`" not in manual] == []


def test_the_chart_is_green_while_the_party_is_whole_however_it_grows_later():
    review = Reviewer(Replay(blundered())).finish()
    review = review._replace(points=[Point(1, 10, 10, 0, False), Point(2, 60, 60, 0, False)], moments=[])
    *_, foot_of_body, _alarm, _fights, _rounds = chart_rows(review, 40, 6)
    assert {ink for char, ink in foot_of_body if char != " "} == {GOOD}


def test_a_run_of_the_last_release_is_reviewed_on_a_pipe():
    status, out, err = call("review", OLD, "--ascii")
    assert (status, err) == (0, "") and out.isascii()
    assert "Still under way after 17 rounds" in out and "played under other rules" in out
    assert "Alarm" in out and "####" in out and "Took 5 wounds in 4 blows" in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(["--take-over", 1, "--text"], "only a finished run"), (["--json", "--text"], "takes neither")],
)
def test_a_wrong_call_is_refused(flags, cause):
    status, out, err = call("review", OLD, *flags)
    assert (status, out) == (2, "") and cause in err


def test_a_bad_file_is_named(tmp_path):
    for path in (tmp_path / "missing.run", write(tmp_path / "junk.run", "junk")):
        status, _, err = call("review", path)
        assert status == 1 and path.name in err


def test_a_moment_is_taken_over_in_text():
    path = blundered()
    assert "You take over" in call("review", path, "--text", "--take-over", 1).out
    assert "this review has 1 moment" in call("review", path, "--text", "--take-over", 2).err


def test_text_mode_ends_with_the_review():
    cornered().close()
    out = call("play", "--text", "--slot", "a", stdin=b"wait\n2\n" * 30).out
    assert out.index("The seed was") < out.index("Review of") < out.index("expected.")


@sync
async def test_from_the_ending_one_key_takes_a_moment_over():
    session = cornered(combat="sss")
    session.play(EndRound())
    async with game(session=session) as pilot:
        assert "Review the run" in await press(pilot, "enter")
        assert "going over the fights" in await press(pilot, "v")
        await until(pilot, "88% chance of dying")
        assert "0/1" in await press(pilot, "w")
        await press(pilot, "escape", "1")
        taken = pilot.app.navigator.session
        assert taken.terms.practice and [it.body for it in taken.view.scene.figures.values()] == [1, 1]
    pilot.app.navigator.close_session()


@sync
async def test_a_run_that_is_not_over_can_only_be_watched():
    async with game(replay=Replay(blundered(is_fatal=False)), reviews=True) as pilot:
        await until(pilot, "88% chance of dying")
        assert "take over" not in shown(pilot)
        assert "0/1" in mouse(pilot.app, "click", "chance of dying")
        assert pilot.app.navigator.session is None


def finished_daily():
    session = open_daily(today())
    session.play(Leave())
    return session


@sync
async def test_a_daily_ends_with_lines_that_spoil_nothing_and_outlast_the_game():
    session = finished_daily()
    async with game(session=session) as pilot:
        ending = await press(pilot, "enter")
        await press(pilot, "t", "q")
    lines = list(filter(None, pilot.app.navigator.last_words))
    assert lines[:2] == [f"Earshot daily {today()}: 0 points", "Turned back in 1 round, 4 of 4 came home"]
    assert len(lines) == 3 and all(line in ending for line in lines) and "Quit" in ending
    state = session.view.state
    assert not any(it in " ".join(lines) for it in (state.title, str(session.setup.seed)))
    assert call("review", session.score.replay, "--json").objects[0]["share"] == lines


def test_reviewing_anothers_try_gives_up_ones_own(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAWLER_SHARED", str(tmp_path / "shared"))
    monkeypatch.setenv("CRAWLER_PLAYER", "ann")
    finished_daily().close()
    monkeypatch.setenv("CRAWLER_PLAYER", "bob")
    monkeypatch.setenv("CRAWLER_HOME", str(tmp_path / "bob"))
    assert is_ranked(today())
    assert "makes your own try a practice" in call("review", scores()[0].replay, "--json").err
    assert not is_ranked(today())


def test_a_listener_is_told_that_an_alarm_which_stayed_at_0_never_rose():
    reviewer = Reviewer(Replay(OLD))
    list(reviewer.work())
    assert course_lines(reviewer.review)[-1].endswith("The alarm never rose.")

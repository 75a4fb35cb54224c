"""`--ordeal`, and what it means for the scores."""

import shutil

import pytest
from msgspec.structs import replace

from crawler.runs.scores import ranking
from crawler.runs.scores.ranking import Score
from tests.calls import ROOT, call, lines


@pytest.mark.parametrize("ordeal", [-1, 0, 10])
def test_a_bot_plays_at_the_ordeal_that_is_asked_for(ordeal):
    [opening] = call("bot", "--seed", 1, "--ordeal", ordeal).objects
    assert opening["view"]["ordeal"] == ordeal


@pytest.mark.parametrize("command", ["play", "bot", "sim"])
@pytest.mark.parametrize("ordeal", ["-2", "11", "hard"])
def test_an_ordeal_off_the_ladder_is_refused_with_the_range(command, ordeal):
    called = call(command, "--ordeal", ordeal)
    assert called.status == 2
    assert "--ordeal" in called.err and "from -1 to 10" in called.err


def test_a_daily_takes_no_ordeal():
    called = call("play", "--text", "--daily", "--ordeal", 2)
    assert called.status == 2 and "always ordeal 0" in called.err


def test_sim_tells_its_ordeal():
    [summary] = call("sim", "--runs", 1, "--jobs", 1, "--party", "wizard", "--ordeal", 10, "--json").objects
    assert summary["ordeal"] == 10


def test_a_slot_goes_on_at_its_own_ordeal_and_says_so():
    call("bot", "--slot", "a", "--ordeal", 2)
    [opening] = call("bot", "--slot", "a", "--ordeal", 5).objects
    assert opening["view"]["ordeal"] == 2
    assert "with ordeal=2" in opening["notices"][0]


def test_an_ordeal_is_scored_in_the_standard_league():
    call("bot", "--slot", "a", "--seed", 1, "--ordeal", 3, stdin=lines({"do": "leave"}))
    [[score]] = call("scores", "--json").objects
    assert (score["league"], score["changes"], score["ordeal"]) == ("standard", [], 3)
    assert "ordeal 3" in call("scores").out
    assert "standard (ordeal 3)" in ranking.scores()[0].report.read_text()


def test_wins_rank_by_ordeal_first_and_one_of_the_first_release_is_of_ordeal_0(home):
    for score in (Score("story", 9000, ordeal=-1), Score("hard", 10, ordeal=2), Score("plain", 2000)):
        ranking.post(replace(score, outcome="won"))
    shutil.copy(ROOT / "saves/format-1/score.json", home / "scores/old.json")
    called = call("scores", "--json")
    found = [(it["place"], it["name"], it["ordeal"], it["points"]) for it in called.objects[0]]
    assert found == [(1, "hard", 2, 10), (2, "plain", 0, 2000), (3, "old", 0, 1990), (4, "story", -1, 9000)]
    assert not called.err


def test_only_a_win_ranks_by_its_ordeal():
    scores = [
        Score("story", 1100, outcome="won", ordeal=-1),
        Score("fell", 300, outcome="lost"),
        Score("fled", 0, outcome="left", ordeal=10),
        Score("won", 1100, outcome="won"),
    ]
    assert [it.name for it in ranking.ranked(scores)] == ["won", "story", "fell", "fled"]

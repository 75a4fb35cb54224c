"""What a finished run leaves, and the daily delve."""

import json
import subprocess
from datetime import UTC, datetime, timedelta, timezone
from functools import partial
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from crawler.catalog.loading import load_catalog
from crawler.cli.main import main
from crawler.dungeon.dealing.levels import level_of
from crawler.model.dice import parse_seed
from crawler.model.encoding import to_data
from crawler.model.state import Member, Scene
from crawler.runs import session
from crawler.runs.format.recording import Recording
from crawler.runs.saves.resuming import file_leftovers, latest_unfinished
from crawler.runs.scores import archive, daily, daily_seeds, ranking
from crawler.runs.scores.leagues import Terms, changes_in, digest_of
from crawler.runs.scores.ranking import Score, post, rivals, tally
from tests.runs.played import CRAWLER, ROOT, bot, doomed, finished, louder, saved, start, view_after


def left_behind(home):
    return sorted(path.suffix for folder in ("finished", "scores") for path in (home / folder).glob("*"))


def test_a_finished_run_leaves_a_score_a_report_and_its_replay(home):
    path, state = finished(), view_after(None).state
    [score] = ranking.scores()
    killer = next(iter(state.roster.values())).killed_by
    assert (score.outcome, score.league, score.seed) == ("lost", "standard", doomed()[0].seed)
    assert score.deaths == (f"Wizard, killed by {killer}",)
    assert score.replay.read_bytes() == path.read_bytes()
    report = " ".join(score.report.read_text().split())
    for words in (
        f"Seed {score.seed}",
        f"Wizard: killed by {killer}",
        f"Round {score.rounds}",
        "Wizard dies.",
    ):
        assert words in report
    assert "###" in report.partition("The map")[2]


def test_death_is_final_and_the_slot_starts_afresh(home):
    path = finished()
    assert len(Recording(start().slot.path)) == 1
    assert path.exists()
    assert left_behind(home) == [".json", ".run", ".txt"]


def test_the_same_play_twice_is_two_scores():
    finished()
    finished()
    assert len(ranking.scores()) == 2


class Killed(BaseException):
    pass


@pytest.mark.parametrize("writes", [0, 1, 2])
@pytest.mark.parametrize("recover", [latest_unfinished, file_leftovers, start])
def test_a_kill_at_any_step_of_the_filing_is_made_good_exactly_once(home, monkeypatch, writes, recover):
    allowed, write_whole = iter(range(writes)), archive.write_whole

    def dying(path, data):
        if next(allowed, None) is None:
            raise Killed
        write_whole(path, data)

    playing = start(commands=-1)
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(archive, "write_whole", dying)
        patch.setattr(ranking, "write_whole", dying)
        playing.play(doomed()[1][-1])
    playing.slot.release()
    assert len(left_behind(home)) == writes
    recover()
    assert left_behind(home) == [".json", ".run", ".txt"]
    file_leftovers()
    assert latest_unfinished()[1] == []
    assert left_behind(home) == [".json", ".run", ".txt"]


def test_a_run_torn_in_its_last_snapshot_is_over_all_the_same(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(session, "file_away", lambda *_: None)
        path = finished()
    path.write_bytes(path.read_bytes()[:-50])
    assert latest_unfinished() == (None, [])
    assert Recording(ranking.scores()[0].replay).lost_bytes == 0


def test_a_bots_run_is_scored_before_its_last_answer(home):
    saved(commands=-1)
    with bot() as process:
        print(json.dumps(to_data(doomed()[1][-1])), file=process.stdin, flush=True)
        process.stdout.readline()
        assert json.loads(process.stdout.readline())["view"]["outcome"] == "lost"
        process.kill()
    assert left_behind(home) == [".json", ".run", ".txt"]


def test_several_processes_filing_at_once_score_each_run_once(home, monkeypatch):
    monkeypatch.setattr(session, "file_away", lambda *_: None)
    for name in "abc":
        finished(name)
    rush = [subprocess.Popen([*CRAWLER, "scores", "--json"], stdout=subprocess.PIPE, cwd=ROOT) for _ in "123"]
    assert [len(json.loads(process.communicate()[0])) for process in rush] == [3, 3, 3]
    assert len(left_behind(home)) == 9


def test_players_with_homes_of_their_own_can_share_the_scores(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAWLER_SHARED", str(tmp_path / "all"))
    for name in ("ann", "bob"):
        monkeypatch.setenv("CRAWLER_HOME", str(tmp_path / name))
        monkeypatch.setenv("CRAWLER_PLAYER", name)
        assert daily.daily_score("2030-01-02") is None
        finished(terms=Terms(daily="2030-01-02"))
        assert daily.daily_score("2030-01-02").player == name
        assert [path.name for path in (tmp_path / name).iterdir()] == ["runs"]
    assert len(rivals(ranking.scores()[0])) == 2


def test_runs_on_other_terms_are_told_apart():
    finished("a")
    finished("b", setup=louder(doomed()[0]))
    finished("c", terms=Terms(practice=True))
    found = {score.league: score for score in ranking.scores()}
    assert found.keys() == {"standard", "custom", "practice"}
    assert found["custom"].changes == ("unsure_bonus=98",)
    assert rivals(found["standard"]) == [found["standard"]]


def test_own_content_and_a_quest_file_are_changes():
    setup = doomed()[0]
    assert changes_in(setup) == ()
    assert changes_in(replace(setup, catalog=replace(setup.catalog, furniture={}))) == ("own content",)
    written = replace(setup.quest, level=level_of(1, setup.quest, 1, setup.catalog))
    assert changes_in(replace(setup, quest=written)) == ("quest file",)


@pytest.mark.parametrize("more", [0, 1])
def test_a_rule_that_overrides_an_ordeal_is_a_changed_rule_even_at_its_usual_value(catalog, more):
    numbers = (key for card in catalog.at_ordeal(10).ordeals_in_force for key in card.rules)
    key = next(key for key in numbers if isinstance(getattr(catalog.settings, key), int))
    rule = f"{key}={getattr(catalog.settings, key) + more}"
    setup = replace(doomed()[0], catalog=load_catalog(settings=["ordeal=10", rule]))
    assert (changes_in(setup), digest_of(setup)) == ((rule,), "")


def test_points_are_for_the_quest_survivors_depth_kills_and_gold_carried_out(catalog):
    roster = {"a": Member("knight", "A", ("orc", "orc")), "b": Member("dwarf", "B", killed_by="Orc")}
    state = partial(SimpleNamespace, roster=roster, scene=Scene(depth=3), gold=75, campaign=None)
    always = {"depth": 400, "kills": 20 * catalog.monsters["orc"].level}
    assert tally(state(outcome="lost"), catalog) == always
    assert tally(state(outcome="left"), catalog) == always | {"gold": 75}
    won = {"gold": 75, "the quest": 1000, "survivors": 100}
    assert tally(state(outcome="won"), catalog) == always | won


def test_scores_from_any_release_open_and_broken_ones_hide_no_others(home, capsys):
    post(Score("mine", 5))
    for name, text in {
        "later": '{"name": "../../elsewhere", "points": 9, "league": "campaign", "renown": [1]}',
        "torn": '{"name": "torn", "poi',
        "deep": '{"x": ' + "[" * 60_000,
        "vast": '{"name": "vast", "points": 1}' + " " * 10**5,
    }.items():
        (home / "scores" / f"{name}.json").write_text(text)
    assert [(score.name, score.points) for score in ranking.scores()] == [("later", 9), ("mine", 5)]
    assert main(["scores"]) == 0
    assert "Campaign" in capsys.readouterr().out


def test_the_day_changes_at_midnight_utc(monkeypatch):
    class Evening(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2030, 1, 2, 1, tzinfo=UTC).astimezone(tz or timezone(timedelta(hours=-8)))

    monkeypatch.setattr(daily_seeds, "datetime", Evening)
    assert daily_seeds.today() == "2030-01-02"
    assert daily.daily_setup("2030-01-02").seed == parse_seed("daily-2030-01-02")


def test_a_daily_delve_is_resumed_until_it_ends_and_is_practice_after(monkeypatch):
    monkeypatch.setattr(daily, "daily_setup", lambda date: doomed()[0])
    leagues = []
    for commands in (doomed()[1][:9], doomed()[1][9:], ()):
        playing = daily.open_daily("2030-01-02")
        for command in commands:
            playing.play(command)
        playing.close()
        leagues.append(playing.terms.league)
    assert leagues == ["daily", "daily", "practice"]
    assert daily.open_daily("2030-01-03").terms.league == "daily"

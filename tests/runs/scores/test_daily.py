"""One ranked try at a daily delve, by someone who has not seen it."""

import json

import pytest

from crawler.catalog.errors import UsageError
from crawler.cli.main import main
from crawler.model.commands import Leave
from crawler.model.dice import parse_seed
from crawler.runs.scores import daily_seeds
from crawler.runs.scores.daily import daily_setup, open_daily
from crawler.runs.scores.daily_tries import give_up, is_secret, spoilt_by
from crawler.runs.scores.ranking import by_contest, scores
from crawler.runs.scores.report import with_seed
from crawler.ui.text.reporter import ending_lines
from tests.runs.played import saved, setup_of
from tests.ui.apps import game, press, sync

DAY, NEXT = "2030-01-02", "2030-01-03"


@pytest.fixture(autouse=True)
def on(monkeypatch):
    def move_to(date):
        for module in ("runs.scores.daily_seeds", "ui.screens.title.screen", "ui.navigator"):
            monkeypatch.setattr(f"crawler.{module}.today", lambda: date)

    move_to(DAY)
    return move_to


@pytest.fixture
def log_in(tmp_path, monkeypatch):
    """As a host does it."""
    daily_seeds.make_secret(tmp_path / "secret")

    def as_player(name, keys=""):
        monkeypatch.setenv("CRAWLER_DAILY_SECRET", str(tmp_path / "secret"))
        monkeypatch.setenv("CRAWLER_SHARED", str(tmp_path / "shared"))
        monkeypatch.setenv("CRAWLER_HOME", str(tmp_path / name))
        monkeypatch.setenv("CRAWLER_PLAYER", name)
        monkeypatch.setenv("CRAWLER_KEYS", keys or f"SHA256:{name}/+")

    return as_player


def tried(date=DAY):
    session = open_daily(date)
    session.play(Leave())
    session.close()
    return session.score


def test_a_hosts_daily_is_its_own_and_its_seed_word_rehearses_nothing(log_in, tmp_path):
    log_in("ann")
    seed = daily_setup(DAY).seed
    assert len({seed, daily_setup(NEXT).seed, parse_seed(f"daily-{DAY}")}) == 3
    saved(commands=0, setup=setup_of(parse_seed(f"daily-{DAY}")))
    assert tried().league == "daily"
    log_in("bob")
    daily_seeds.make_secret(tmp_path / "secret")
    assert tried().seed == seed
    (tmp_path / "secret").unlink()
    daily_seeds.make_secret(tmp_path / "secret")
    assert tried().seed != seed
    log_in("cat")
    tried()
    assert sorted(map(len, by_contest(it for it in scores() if it.league == "daily").values())) == [1, 2]


@sync
async def test_a_hosts_seed_is_shown_nowhere_until_the_day_is_over(log_in, on, capsys, tmp_path):
    log_in("ann")
    (session := open_daily(DAY)).play(Leave())
    session.opening = []
    score, seed = session.score, str(session.setup.seed)
    async with game(session=session) as pilot:
        shown = [await press(pilot, *keys) for keys in (["enter"], "r", "qh")]
        assert all("kept secret" in screen and seed not in screen for screen in shown)
        await press(pilot, "s")
        assert (pilot.app.navigator.session.terms.league, pilot.app.navigator.session.terms.daily) == (
            "practice",
            DAY,
        )
    pilot.app.navigator.close_session()
    for call in (["scores"], ["scores", "--json"], ["replay", score.replay, "--events"]):
        assert main(list(map(str, call))) == 0
    assert main(["replay", str(score.replay), "--cast", str(tmp_path / "cast")]) == 0
    assert seed not in capsys.readouterr().out + score.report.read_text() + (tmp_path / "cast").read_text()
    on(NEXT)
    assert f"Seed    {seed}" in with_seed(score.report.read_text().splitlines(), score)
    main(["scores", "--json"])
    assert json.loads(capsys.readouterr().out)[0]["seed_text"] == seed


def test_the_seed_stays_secret_from_a_key_whose_try_runs_past_midnight(log_in, on):
    log_in("ann", "one")
    open_daily(DAY).close()
    seed = daily_setup(DAY).seed
    on(NEXT)
    for name, key, secret in (("bob", "two", False), ("alias", "one", True), ("ann", "one", True)):
        log_in(name, key)
        assert is_secret(seed, DAY) == secret
    assert tried().league == "daily"
    assert not is_secret(seed, DAY)


def test_a_key_has_one_ranked_try_whatever_its_names(log_in):
    log_in("ann", "one two")
    open_daily(DAY).close()
    log_in("alias", "two")
    with pytest.raises(UsageError, match="under way as 'ann'"):
        open_daily(DAY)
    log_in("ann", "one two")
    assert tried().league == "daily"
    log_in("alias", "two")
    assert (tried().league, tried(NEXT).league) == ("practice", "daily")
    log_in("bob")
    assert tried().league == "daily"


@pytest.mark.parametrize("begun", [False, True])
def test_what_a_key_sees_under_one_name_counts_under_another(log_in, begun):
    log_in("ann", "one")
    if begun:
        open_daily(DAY).close()
    log_in("alias", "one")
    give_up(spoilt_by(daily_setup(DAY).seed))
    log_in("ann", "one")
    assert (tried().league, scores()[0].points) == ("practice", 0)


@pytest.mark.parametrize(
    ("keys", "begun", "then"),
    [
        (["h", "enter"], False, "Paused"),
        (["r", "enter"], True, "Paused"),
        (["h", "r"], True, "The report"),
        (["h", "s"], False, "round 1"),
        (["w", "enter"], True, "Following"),
    ],
)
@sync
async def test_seeing_anothers_try_is_asked_about_and_makes_ones_own_a_practice(log_in, keys, begun, then):
    log_in("ann")
    tried()
    live = open_daily(DAY)
    log_in("bob")
    if begun:
        open_daily(DAY).close()
    async with game() as pilot:
        assert "keep my ranked try" in await press(pilot, *keys)
        assert then not in await press(pilot, "enter")
        assert spoilt_by(live.setup.seed) == DAY
        assert then in await press(pilot, keys[-1], "y")
    pilot.app.navigator.close_session()
    live.close()
    assert tried().league == "practice"


@sync
async def test_whoever_has_finished_watches_unasked_and_keeps_their_score(log_in):
    log_in("ann")
    score = tried()
    async with game() as pilot:
        assert "Paused" in await press(pilot, "h", "enter")
    (score.replay.parent.parent / "scores" / f"{score.name}.json").write_text("")
    assert tried().league == "practice"
    assert [it.name for it in scores() if it.league == "daily"] == [score.name]


@pytest.mark.parametrize(("date", "begun"), [(DAY, False), (DAY, True), (NEXT, False), ("2035-06-01", False)])
def test_off_a_host_playing_the_seed_early_makes_that_daily_a_practice(on, date, begun):
    if begun:
        open_daily(date).close()
    saved(commands=0, setup=setup_of(parse_seed(f"daily-{date}"))).unlink()
    on(date)
    session = open_daily(date)
    assert "you have seen its dungeon" in session.notices[-1]
    session.close()
    assert (tried(date).league, tried("2036-01-01").league) == ("practice", "daily")


def test_the_replay_command_warns_of_anothers_try_and_not_of_ones_own(monkeypatch, tmp_path, capsys):
    friends = tried().replay
    monkeypatch.setenv("CRAWLER_HOME", str(tmp_path / "mine"))
    (session := open_daily(DAY)).close()
    assert main(["replay", str(session.slot.path), "--events"]) == main(["replay", str(friends), "--verify"])
    assert (capsys.readouterr().err, spoilt_by(session.setup.seed)) == ("", DAY)
    assert main(["replay", str(friends), "--events"]) == 0
    assert "makes your own try a practice" in capsys.readouterr().err
    assert tried().league == "practice"


@sync
async def test_saved_runs_and_text_mode_keep_the_seed_and_know_of_a_try_given_up(log_in):
    log_in("ann")
    session = open_daily(DAY)
    give_up(DAY)
    async with game() as pilot:
        assert "Seed kept secret · practice" in await press(pilot, "s")
    session.play(Leave())
    assert list(ending_lines(session))[-2:] == ["A practice run: no score.", "The seed was kept secret."]


def test_a_bot_with_no_slot_rehearses_too(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["bot", "--seed", f"daily-{DAY}"]) == 0
    assert tried().league == "practice"

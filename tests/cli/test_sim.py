import json
import sys

import pytest

from crawler.bots.sim import batch, trial
from crawler.cli.main import main
from crawler.model.commands import EndRound, Strike
from crawler.runs.format.recording import Recording
from tests.calls import DEAD_END, KNIGHT, ORC, call, write

SHORT = ("--rule", "levels_max=1", "--rule", "rooms_min=3", "--rule", "rooms_max=3")


@pytest.fixture
def sim(capsys):
    def call(*arguments):
        status = main(["sim", "--runs", "2", "--jobs", "1", *SHORT, *map(str, arguments)])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments else out, err

    return call


def test_json_has_the_fields_that_scripts_rely_on(sim):
    status, result, err = sim("--json")
    assert (status, err) == (0, "")
    assert sum(result[end] for end in ("won", "lost", "left", "stuck", "crashed")) == result["runs"] == 2
    assert result["commands"] > 0 and result["seconds"] > 0 and result["events"]["began"] == 2
    assert all(0 <= result["rates"][name] <= 1 for name in ("ambush", "rout", "escaped", "woke"))


@pytest.mark.parametrize("bot", ["careful", "random"])
def test_the_result_is_the_same_for_any_jobs(sim, bot, monkeypatch):
    monkeypatch.setattr(batch, "_QUEUED_A_JOB", 1)
    one, three = (sim("--json", "--runs", 4, "--bot", bot, "--jobs", jobs)[1] for jobs in (1, 3))
    assert one | {"seconds": 0} == three | {"seconds": 0}


@pytest.mark.parametrize(
    ("setting", "alone"),
    [
        ("armour=toughness", ("--rule", "armour=toughness")),
        ("search=never", ("--habit", "search=never")),
        ("bot=reckless", ("--bot", "reckless")),
        ("party=gunner,marshal", ("--party", "gunner,marshal")),
    ],
)
def test_a_comparison_plays_the_same_seeds_as_that_setting_alone(sim, setting, alone):
    both, single = sim("--json", "--seed", 7, "--compare", setting)[1], sim("--json", "--seed", 7, *alone)[1]
    (other,) = both["compare"]
    assert other["events"] == single["events"] != both["events"]
    assert other["difference"]["win_rate"]["value"] == (other["won"] - both["won"]) / 2


def test_the_table_and_the_chart(sim):
    _, out, _ = sim("--compare", "bot=random")
    assert ["runs", "2", "2"] in [line.split() for line in out.splitlines()]
    assert out.count("|") == 4
    assert "bot=random: wins" in out


def test_the_progress_bar_is_for_a_terminal(sim, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "2/2" in sim("--json", "--bot", "random")[2]


def test_recorded_runs_verify_and_hold_the_commands_that_were_counted(sim, tmp_path):
    _, result, _ = sim("--json", "--seed", 5, "--record", tmp_path / "kept")
    files = sorted((tmp_path / "kept").iterdir())
    assert [file.name for file in files] == ["careful-5.run", "careful-6.run"]
    assert [main(["replay", str(file), "--verify"]) for file in files] == [0, 0]
    assert sum(len(Recording(file)) - 1 for file in files) == result["commands"]


def test_seeds_wrap_round_after_the_largest(sim, tmp_path):
    sim("--bot", "random", "--seed", 2**64 - 1, "--record", tmp_path / "kept")
    assert {file.stem for file in (tmp_path / "kept").iterdir()} == {f"random-{2**64 - 1}", "random-0"}


@pytest.mark.parametrize(
    ("ending", "commands"), [("stuck", [EndRound()] * 9), ("crashed", [EndRound(), Strike("nobody", "none")])]
)
def test_a_failed_run_is_counted_and_its_file_is_kept(sim, monkeypatch, home, ending, commands):
    monkeypatch.setattr(trial, "MOST_COMMANDS_A_LEVEL", 3)
    monkeypatch.setattr(trial, "campaigning", lambda view, habits: iter(commands))
    status, result, err = sim("--json")
    kept = home / "sim" / "careful-2.run"
    assert (status, result[ending], result["failures"][1]["file"]) == (1, 2, str(kept))
    assert f"seed 2 {ending}" in err and str(kept) in err
    assert len(Recording(kept)) - 1 == (3 if ending == "stuck" else 1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--compare noise", "KEY=VALUE"),
        ("--compare nose=off", "did you mean 'noise'"),
        ("--compare noise=deafening", "--compare noise"),
        ("--compare bot=clever", "--compare: unknown bot"),
        ("--compare party=", "at least one hero"),
        ("--habit search=often", "unknown value 'often'"),
        ("--habit luck=good", "unknown habit"),
        ("--bot random --habit search=never", "no habits"),
        ("--party knight,bard", "unknown hero 'bard'"),
    ],
)
def test_a_wrong_call_names_its_cause(sim, arguments, words):
    status, out, err = sim(*arguments.split())
    assert (status, out) == (2, "")
    assert words in err


def test_a_folder_that_cannot_be_written_is_named(sim, tmp_path):
    (tmp_path / "file").touch()
    status, _, err = sim("--record", tmp_path / "file")
    assert status == 1
    assert f"{tmp_path / 'file'}: cannot keep runs" in err


def test_bots_play_whole_campaigns_whose_files_verify(tmp_path):
    small = ("--rule", "rooms_min=3", "--rule", "rooms_max=3", "--rule", "cards_per_hero=0.25")
    (report,) = call("sim", "--campaign", "--runs", 1, "--record", tmp_path, "--json", *small).objects
    assert (report["won"], report["means"]["quests"], report["events"]["arrived"]) == (1, 8, 8)
    assert call("replay", tmp_path / "careful-1.run", "--verify").status == 0


def test_the_random_bot_comes_to_the_end_of_a_campaign():
    (report,) = call("sim", "--campaign", "--bot", "random", "--runs", 3, "--jobs", 1, "--json").objects
    assert report["lost"] + report["left"] == 3


def test_an_unknown_story():
    status, _, err = call("sim", "--campaign", "ninth-bell")
    assert status == 2 and "did you mean 'the-ninth-bell'" in err


def test_bots_play_a_quest_file(tmp_path):
    quest = write(tmp_path / "q.toml", DEAD_END + KNIGHT + ORC)
    (report,) = call("sim", "--quest", quest, "--runs", 3, "--jobs", 1, "--json").objects
    assert report["events"]["drawn"] == report["events"]["joined"] == 3
    assert call("sim", "--quest", quest, "--campaign").status == 2

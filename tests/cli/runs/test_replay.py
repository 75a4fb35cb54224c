import json
import re

import pyte
import pytest

from crawler.cli.main import main
from crawler.runs.format.entries import RULES_VERSION
from crawler.runs.replay import verifying
from crawler.runs.replay.position import Replay
from crawler.ui.replay.player import ReplayPlayer
from tests.calls import ROOT
from tests.runs.played import doomed, finished, forge, saved, view_after


@pytest.fixture
def call(capsys):
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


def test_verify_agrees_with_an_honest_run(call):
    status, out, _ = call("replay", finished(), "--verify")
    assert status == 0
    assert f"{len(doomed()[1])} commands" in out


def test_verify_names_the_turn_and_both_versions_of_the_rules(call, monkeypatch):
    forge(path := saved(), "t", 7, lambda turn: turn["events"].append({"type": "rolled", "position": 999}))
    monkeypatch.setattr(verifying, "RULES_VERSION", 99)
    status, out, err = call("replay", path, "--verify")
    assert (status, out) == (1, "")
    for words in ("a.run: turn 7", '"position": 999', f"rules version {RULES_VERSION}", "is version 99"):
        assert words in err


def test_verify_shows_where_two_long_events_differ(call):
    status, _, err = call("replay", ROOT / "saves/format-1/demo.run", "--verify")
    stored, given = re.search(r" is (\{.*) in the file, but the rules give (\{.*)\. It was", err).groups()
    assert status == 1 and stored != given


def test_verify_finds_a_command_that_the_rules_refuse(call):
    forge(path := saved(), "t", 3, lambda turn: turn.update(command={"do": "end_turn", "who": "nobody"}))
    status, _, err = call("replay", path, "--verify")
    assert status == 1
    assert "turn 3" in err
    assert "the rules refuse" in err


@pytest.mark.parametrize("how", [("replay", "--verify"), ("replay", "--events"), ("check",)])
def test_damage_is_a_fault_and_the_file_is_left_alone(call, how):
    path = saved()
    path.write_bytes(damaged := path.read_bytes()[:-3])
    status, _, err = call(*how, path)
    assert status == 1
    assert f"is damaged: the run is good up to round {view_after(19).scene.round}" in err
    assert path.read_bytes() == damaged


def test_events_keep_the_dungeons_secrets_until_the_run_is_over(call):
    def types(path):
        status, out, _ = call("replay", path, "--events")
        assert status == 0
        return {json.loads(line)["type"] for line in out.splitlines()}

    so_far, whole = types(saved("a", -1)), types(finished("b"))
    assert {"placed", "attacked"} <= so_far & whole
    assert {"dealt", "rolled", "drawn", "ended"} <= whole - so_far


def test_a_cast_plays_back_to_the_last_frame(call, tmp_path):
    path, cast = finished(), tmp_path / "run.cast"
    assert call("replay", path, "--cast", cast) == (0, "", "")
    header, *frames = map(json.loads, cast.read_text(encoding="utf-8").splitlines())
    assert (header["version"], header["width"], header["height"]) == (2, 80, 24)
    times = [time for time, _, _ in frames]
    assert times == sorted(times)
    assert len(frames) > len(doomed()[1]) / 2
    terminal = pyte.Screen(80, 24)
    pyte.Stream(terminal).feed("".join(data for _, _, data in frames))
    assert "The last hero has fallen" in " ".join(terminal.display)
    replay = Replay(path)
    replay.seek(10**6)
    assert terminal.display[0] == "".join(char for char, _ in ReplayPlayer(replay, False).rows(80, 24)[0])


def test_wrong_calls_and_bad_files_are_told_apart(call, tmp_path):
    before = (path := saved()).read_bytes()
    assert call("replay", path, "--cast", path)[0] == 2
    assert path.read_bytes() == before
    assert call("replay", path, "--cast", tmp_path / "nowhere" / "cast")[0] == 1
    assert call("replay", tmp_path / "missing.run")[0] == 1
    assert "needs a terminal" in call("replay", path)[2]
    assert call("play", "--daily", "--seed", "3")[0] == 2


def test_a_cast_is_written_over_nothing_but_a_cast(call, tmp_path):
    path, out = saved(commands=1), tmp_path / "mill.toml"
    for precious in (b"format = 1\n", b"\nformat = 1\n", b'{"version": 2}\n', b"null\n", b"\xff\xfe"):
        out.write_bytes(precious)
        status, _, error = call("replay", path, "--cast", out)
        assert (status, out.read_bytes()) == (2, precious) and "is not a cast" in error
    out.write_bytes(b"")
    assert [call("replay", path, "--cast", out)[0] for _ in "12"] == [0, 0]


def test_the_demo_is_found_anywhere_unless_a_file_has_its_name(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, events, _ = call("replay", "demo", "--events")
    assert status == 0 and '"won"' in events
    (tmp_path / "demo").write_text("mine")
    assert "is not an Earshot run" in call("replay", "demo", "--events")[2]

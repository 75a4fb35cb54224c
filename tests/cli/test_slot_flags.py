"""Flags that are given for a slot whose run is under way."""

import io
import json

import pytest

from crawler.cli.main import main
from crawler.runs.saves.slots import slots
from tests.runs.played import full_disk


@pytest.fixture
def call(monkeypatch, capsys):
    def call(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        return main(list(map(str, arguments))), *capsys.readouterr()

    return call


def mod(folder, body):
    folder.mkdir(exist_ok=True)
    (folder / "monsters.toml").write_text(f'[orc]\nlike = "orc"\nbody = {body}\n')
    return folder


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ("--seed 1 --party dwarf --rule noise=loud", None),
        ("", None),
        ("--seed 2", "of seed 1"),
        ("--party wizard", "with the party dwarf"),
        ("--campaign", "that is no campaign"),
        ("--quest low-water", "of another quest"),
        ("--rule noise=off", "with noise=loud"),
        ("--rule noise=loud --content MOD", "with other cards than --content now gives"),
    ],
)
def test_a_flag_that_differs_from_the_run_is_told(call, tmp_path, flags, told):
    call("bot", "--slot", "a", "--seed", 1, "--party", "dwarf", "--rule", "noise=loud")
    status, out, _ = call("bot", "--slot", "a", *flags.replace("MOD", str(mod(tmp_path / "mod", 9))).split())
    notices = json.loads(out)["notices"]
    assert (status, len(notices)) == (0, bool(told))
    assert not told or f"holds an unfinished run {told}: resuming it" in notices[0]


@pytest.mark.parametrize(
    "flag", ["--rule=bogus=1", "--party=nobody", "--campaign=none", "--quest=none", "--content=none"]
)
def test_a_bad_flag_is_refused_and_the_slot_stays_free(call, flag):
    call("bot", "--slot", "a", "--seed", 1)
    status, out, error = call("bot", "--slot", "a", flag)
    assert (status > 0, out, flag.split("=")[1] in error) == (True, "", True)
    assert call("bot", "--slot", "a")[0] == 0


def test_the_same_call_says_when_its_mod_has_been_edited(call, tmp_path):
    play = ("play", "--text", "--seed", 1, "--content", mod(tmp_path / "mod", 9))
    assert ["other cards" in call(*play)[1] for _ in range(2)] == [False, False]
    mod(tmp_path / "mod", 10)
    assert "other cards than --content now gives" in call(*play)[1]
    assert len(slots()) == 1


def test_text_mode_asks_before_leaving_turns_unsaved(call):
    with full_disk(100):
        _, out, _ = call("play", "--text", "--seed", 1, typed="quit\nquit\nback\nparty\nquit\nlose\nhelp\n")
    assert out.count("Your last turns are not saved") == 3
    assert out.index("Your last turns") < out.rindex("Dwarf") < out.rindex("Your last turns")
    assert "A number answers" not in out
    assert out.endswith("The last turns could not be saved: File too large.\n")

"""Flags that are given for a slot whose run is under way."""

import io
import json
import shutil

import pytest

from crawler.cli.main import main
from crawler.runs.format import writer
from crawler.runs.saves.slots import Slot, slots
from tests.calls import DEAD_END, ORC, ROOT, write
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


def test_what_we_changed_since_an_old_run_began_is_not_laid_to_its_flags(call, tmp_path):
    Slot("a").path.parent.mkdir(parents=True)
    shutil.copy(ROOT / "saves/format-1/mid-fight.run", Slot("a").path)
    _, out, _ = call("bot", "--slot", "a", "--content", mod(tmp_path / "mod", 9), "--rule", "noise=off")
    (notice,) = json.loads(out)["notices"]
    assert "run with noise=certain and with the cards that it had in an earlier release: resuming" in notice


@pytest.mark.parametrize(
    ("added", "flags", "runs"),
    [
        ("", "", 1),
        ("", "--seed 1", 1),
        ("", "--seed 2", 2),
        ("", "--party wizard", 2),
        ("", "--rule noise=off", 2),
        (ORC, "", 2),
    ],
)
def test_the_same_call_finds_its_quest_though_a_release_has_changed_the_cards(
    call, tmp_path, monkeypatch, added, flags, runs
):
    text = DEAD_END + 'piles = [{ at = [1, 1], items = ["spike"] }]\n'
    play = ("play", "--text", "--quest", write(tmp_path / "q.toml", text), "--content", tmp_path / "mod")
    with monkeypatch.context() as earlier:
        earlier.setattr(writer, "RULES_VERSION", 1)
        write(tmp_path / "mod/items.toml", '[spike]\nlike = "spike"\nprice = 1\n')
        call(*play, "--seed", 1)
    write(tmp_path / "mod/items.toml", '[spike]\nlike = "spike"\nprice = 2\n')
    write(tmp_path / "q.toml", text + added)
    for _ in range(2):
        status, out, _ = call(*play, *flags.split())
        assert (status, len(slots()), "as it was then" in out) == (0, runs, False)


def test_text_mode_asks_before_leaving_turns_unsaved(call):
    with full_disk(100):
        _, out, _ = call("play", "--text", "--seed", 1, typed="quit\nquit\nback\nparty\nquit\nlose\nhelp\n")
    assert out.count("Your last turns are not saved") == 3
    assert out.index("Your last turns") < out.rindex("Dwarf") < out.rindex("Your last turns")
    assert "A number answers" not in out
    assert out.endswith("The last turns could not be saved: File too large.\n")

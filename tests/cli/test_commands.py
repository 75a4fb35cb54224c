import re
import subprocess
import sys

import pytest

from crawler.cli.main import COMMANDS
from tests.calls import CELLAR, DEAD_END, ORC, ROOT, call, write


def test_map_counts_on_from_the_seed():
    levels = call("map", "--seed", 7, "--count", 2, "--depth", 40, "--json").objects
    assert [level["seed"] for level in levels] == [7, 8]
    assert levels[1:] == call("map", "--seed", 8, "--depth", 40, "--json").objects
    level = levels[0]
    for x, y in (level["start"], level["objective"], *level["occupied"], *(t["at"] for t in level["traps"])):
        assert level["map"][y][x] in ".,"
    assert set("".join(level["map"])) <= set("# .,+/S")


def test_seeds_are_numbers_or_words():
    assert call("map", "--seed", 2**64 - 1, "--json").objects[0]["seed"] == 2**64 - 1
    assert call("map", "--seed", "Über").out == call("map", "--seed", "über").out != ""


@pytest.mark.parametrize(
    "case", sorted((ROOT / "tests/rules/noise/cases").glob("noise-*.toml")), ids=lambda path: path.stem
)
def test_noise_gives_each_case_its_verdicts(case):
    areas = call("noise", case, "--json").objects[0]["areas"]
    expected = re.findall(r"at = \[(\d+), (\d+)\].*# (\w+)", case.read_text())
    assert expected
    for x, y, verdict in expected:
        assert [area["verdict"] for area in areas if [int(x), int(y)] in area["squares"]] == [verdict]


def test_noise_elsewhere_and_names_as_plain_text(tmp_path):
    quest = write(tmp_path / "q.toml", DEAD_END.replace("A dead end", r"[red]A\u001b[2J\u202e[/]") + ORC)
    areas = call("noise", quest, "--at", "11,1", "--json").objects[0]["areas"]
    assert [(a["barriers"], a["verdict"]) for a in areas] == [(2, "unheard"), (1, "heard"), (0, "source")]
    assert call("noise", quest).out.startswith("[red]A[2J[/]: a noise at [7, 2]")


@pytest.mark.parametrize(
    ("flags", "save", "wound"),
    [
        ("", None, 1 / 2),
        ("--armour heavy --shield shield", 4, 1 / 4),
        ("--armour plate --shield great --force 4", 5, 1 / 3),
        ("--armour light --mounted --barding", 4, 1 / 4),
        ("--armour light --rule armour=toughness", None, 1 / 3),
    ],
)
def test_odds(flags, save, wound):
    (odds,) = call("odds", "--dice", 1, "--toughness", 0, "--json", *flags.split()).objects
    assert (odds["save"], odds["wounds"]) == (save, pytest.approx([1 - wound, wound]))


@pytest.mark.parametrize(
    ("status", "arguments", "cause"),
    [
        (2, "map", "--seed"),
        (2, f"map --seed {2**64}", "not between"),
        (2, "map --seed 1 --depth 0", "at least 1"),
        (2, "odds --barding", "needs --mounted"),
        (2, "odds --rule nose=off", "did you mean 'noise'"),
        (2, "odds --rule sight=far", "whole number"),
        (2, "bot --party knigt", "did you mean 'knight'"),
        (2, "bot --slot ../out", "cannot name a slot"),
        (2, "bot --slot a/../../out", "cannot name a slot"),
        (2, "noise CELLAR --at 0,0", "is rock"),
        (1, "check nowhere.toml", "nowhere.toml: cannot be read"),
        (1, "check " + "x" * 300, "cannot be read"),
        (1, "map --seed 1 --content nowhere", "nowhere: is not a folder"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_errors(status, arguments, cause, home):
    called = call(*(CELLAR if word == "CELLAR" else word for word in arguments.split()))
    assert (called.status, called.out) == (status, "")
    assert cause in called.err
    assert not home.exists()


def test_check_warns_of_what_is_allowed_but_unmeant(tmp_path):
    text = 'format = 1\nstart = [0, 0]\nmap = "..#.."\nobjective.escape = [4, 0]\ncaches = [{ at = [1, 0] }]'
    status, _, err = call("check", write(tmp_path / "q.toml", text))
    assert status == 0
    for warning in ("no way leads to the objective at [4, 0]", "cache at [1, 0]", "a party of only 2"):
        assert warning in err


def test_these_commands_never_import_textual():
    calls = [["map", "--seed", "1"], ["noise", str(CELLAR)], ["odds"], ["check", str(CELLAR)], ["bot"]]
    script = "import sys; from crawler.cli.main import main; "
    script += f"print(sum(map(main, {calls})), 'textual' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], input="", capture_output=True, text=True, cwd=ROOT)
    assert (done.stdout.splitlines()[-1], done.stderr) == ("0 False", "")


@pytest.mark.parametrize("command", COMMANDS)
def test_the_manual_lists_every_flag(command):
    flags = set(re.findall(r"^  (--[a-z-]+)", call(command, "--help").out, re.M))
    page = (ROOT / "docs/players/commands.md").read_text()
    assert f"`crawler {command}`" in page and flags
    assert [flag for flag in sorted(flags) if not re.search(rf"`{flag}\b", page)] == []

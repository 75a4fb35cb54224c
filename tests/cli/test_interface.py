"""What scripts rely on: each command, flag and field of the public surface."""

import json
import os
import re
import subprocess
from fractions import Fraction

import pytest

from crawler.cli.main import parse
from tests.calls import CRAWLER, DEAD_END, KNIGHT, ORC, ROOT, call, lines, write
from tests.ui.terminal.ptys import Terminal

SHORT = ("--rule", "levels_max=1", "--rule", "rooms_min=3", "--rule", "rooms_max=3")
SIM = ("sim", "--runs", 1, "--jobs", 1, *SHORT)
END = {"do": "end_round"}


@pytest.fixture
def quest(tmp_path):
    return write(tmp_path / "q.toml", DEAD_END + KNIGHT + ORC)


@pytest.fixture
def terminal(home):
    opened = []

    def start(*arguments):
        environment = {"CRAWLER_HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        opened.append(Terminal([*CRAWLER, *map(str, arguments)], environment))
        return opened[-1]

    yield start
    for each in opened:
        os.close(each.master)
        each.process.kill()
        each.process.wait()


def test_json_stands_alone_on_standard_output(quest):
    for arguments in (("map", "--seed", 1), ("noise", quest), ("odds",), SIM):
        status, out, err = call(*arguments, "--json")
        assert (status, err, type(json.loads(out))) == (0, "", dict)


@pytest.mark.parametrize(
    "command", ["", "play", "map", "noise", "odds", "check", "replay", "sim", "bot", "serve", "dance"]
)
def test_a_wrong_call_exits_with_2(command):
    status, out, err = call(*command.split(), "--nonsense")
    assert (status, out, "error:" in err) == (2, "", True)


@pytest.mark.parametrize("command", ["check", "noise", "map --quest", "bot --quest", "play --quest"])
def test_a_bad_quest_exits_with_1_and_names_the_file_the_place_and_the_cause(command, tmp_path):
    path = write(tmp_path / "den.toml", DEAD_END + ORC.replace('"orc"', '"orcc"'))
    error = f"crawler: {path}: line 11, monsters[0].kind: unknown monster 'orcc'; did you mean 'orc'?\n"
    assert call(*command.split(), path) == (1, "", error)


@pytest.mark.parametrize(
    "command", ["", "play", "map --seed 1", "noise QUEST", "odds", "check QUEST", "sim", "bot"]
)
def test_every_command_of_the_game_takes_rules_and_content(command, quest, tmp_path):
    arguments = [quest if word == "QUEST" else word for word in command.split()]
    bad = write(tmp_path / "mine/monsters.toml", '[imp]\nlike = "orc"\nbody = 0')
    status, out, err = call(*arguments, "--content", bad.parent)
    assert (status, out, f"{bad}: line 3, imp.body: expected" in err) == (1, "", True)
    status, out, err = call(*arguments, "--rule", "noise=deafening")
    assert (status, out, "deafening" in err) == (2, "", True)


def test_the_real_program_reports_a_fault_without_a_traceback(tmp_path):
    junk = write(tmp_path / "junk.run", bytes(range(256)))
    done = subprocess.run([*CRAWLER, "replay", junk, "--verify"], capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(f"crawler: {re.escape(str(junk))}: .+\n", done.stderr)


def test_rules_add_up_and_set_options_and_numbers():
    assert (
        call("odds", "--armour", "heavy", "--json", "--rule", "armour=toughness").objects[0]["save"] is None
    )
    cards = call("map", "--seed", 1, "--json", *SHORT).objects[0]["cards"]
    assert len(cards) < len(call("map", "--seed", 1, "--json", *SHORT[:4]).objects[0]["cards"])


def test_content_is_laid_over_ours(tmp_path):
    write(tmp_path / "mine/monsters.toml", '[orc]\nlike = "orc"\nbody = 77')
    quest = write(tmp_path / "q.toml", DEAD_END + KNIGHT + 'monsters = [{ kind = "orc", at = [9, 3] }]')
    (first,) = call("bot", "--quest", quest, "--content", tmp_path / "mine").objects
    assert {figure["kind"]: figure["body"] for figure in first["view"]["figures"]}["orc"] == 77


@pytest.mark.parametrize(
    ("moved", "run"),
    [({"CRAWLER_HOME": "moved"}, "moved/runs/a.run"), ({"XDG_DATA_HOME": "data"}, "data/earshot/runs/a.run")],
    ids=["CRAWLER_HOME", "platformdirs"],
)
def test_all_that_is_written_goes_to_one_home(moved, run, quest, tmp_path, monkeypatch):
    user = tmp_path / "user"
    for variable in ("CRAWLER_HOME", *(name for name in os.environ if name.startswith("XDG_"))):
        monkeypatch.delenv(variable)
    for variable, folder in ({"HOME": "."} | moved).items():
        monkeypatch.setenv(variable, str(user / folder))
    answers = call("bot", "--quest", quest, "--slot", "a", stdin=lines(END)).objects
    assert [answer["ok"] for answer in answers] == [True, True]
    assert (user / run).is_file()
    assert [path.name for path in user.iterdir()] == [run.split("/")[0]]


@pytest.mark.parametrize("seed", [0, 2**64 - 1, "marmalade"])
def test_a_seed_means_the_same_to_every_command(seed):
    (level,) = call("map", "--seed", seed, "--json").objects
    (first,) = call("bot", "--seed", seed).objects
    assert (first["seed"], first["view"]["entrance"]) == (level["seed"], level["start"])
    assert level["seed"] == seed or level["seed"] != call("map", "--seed", "jam", "--json").objects[0]["seed"]


def test_the_title_screen_offers_everything(terminal, quest):
    call("bot", "--quest", quest, "--slot", "a", stdin=lines(END))
    title = terminal()
    for offer in ("Continue", "New delve", "Daily delve", "ampaign", "Tutorial", "Replays", "cores"):
        title.until(offer)


def test_play_starts_on_the_board_and_resumes_its_slot(terminal, tmp_path):
    path = write(tmp_path / "q.toml", DEAD_END + ORC)
    board = terminal(
        "play", "--quest", path, "--party", "dwarf,gunner", "--seed", 5, "--slot", "a", "--ascii"
    )
    board.until("round 1")
    board.until("Your run is saved", b"\x1b[C\x03")
    board.process.wait(60)
    assert board.sent.isascii()
    first, second = call("bot", "--slot", "a", stdin=lines(END)).objects
    assert (first["seed"], second["view"]["round"]) == (5, 2)
    assert [figure["kind"] for figure in first["view"]["figures"]] == ["dwarf", "gunner"]
    assert first["view"]["figures"][0]["at"] == [8, 2]
    terminal("play", "--slot", "a").until("round 2")


def test_a_finished_slot_starts_afresh(tmp_path):
    bot = "bot", "--slot", "a", "--quest", write(tmp_path / "q.toml", DEAD_END + ORC)
    assert call(*bot, stdin=lines(END, {"do": "leave"})).objects[-1]["view"]["outcome"] == "left"
    view = call(*bot).objects[0]["view"]
    assert (view["round"], view["outcome"]) == (1, None)


def test_the_fields_of_map(catalog):
    levels = call("map", "--seed", 1, "--count", 12, "--json").objects
    assert {trap["kind"] for level in levels for trap in level["traps"]} >= {"falling-block", "spear", "pit"}
    assert len({level["theme"] for level in levels}) > 1
    for level in levels:
        assert level["occupied"] and level["start"] not in (level["objective"], *level["occupied"])
        assert catalog.rooms[level["cards"][0]].role == "entrance"
        assert set(level["cards"]) <= {*catalog.rooms, *catalog.corridors}
    assert call("map", "--seed", 1, "--depth", 2, "--json").objects[0]["map"] != levels[0]["map"]


def test_the_fields_of_noise(quest):
    areas = call("noise", quest, "--json").objects[0]["areas"]
    assert [(area["kind"], sorted(area["squares"]), area["barriers"], area["verdict"]) for area in areas] == [
        ("room", [[x, y] for x in (1, 2, 3) for y in (1, 2, 3)], 1, "woken"),
        ("room", [[x, y] for x in range(5, 10) for y in (1, 2, 3)], 0, "source"),
        ("corridor", [[11, 1], [11, 2], [11, 3]], 1, "heard"),
    ]


def test_noise_is_in_colour_on_a_terminal(quest, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert "\x1b[1;31mwoken" in call("noise", quest).out


def test_noise_places_no_party(tmp_path):
    cramped = 'format = 1\nstart = [0, 0]\nmap = ".+."\nencounters = [[2, 0]]'
    areas = call("noise", write(tmp_path / "q.toml", cramped), "--json").objects[0]["areas"]
    assert [area["verdict"] for area in areas] == ["source", "woken"]


def test_odds_knows_every_armour_and_is_exact():
    saves = {"none": None, "leather": 6, "chainmail": 6, "light": 6, "heavy": 5, "plate": 5}
    assert {
        armour: call("odds", "--armour", armour, "--json").objects[0]["save"] for armour in saves
    } == saves
    (odds,) = call("odds", "--dice", 2, "--toughness", 1, "--shield", "great", "--force", 2, "--json").objects
    one, two = Fraction(5, 6) * Fraction(5, 12), Fraction(5, 6) * Fraction(1, 6)
    assert (odds["save"], odds["wounds"]) == (6, pytest.approx([1 - one - two, one, two], abs=1e-12))


def test_check_takes_a_quest_a_folder_and_a_run(quest, tmp_path, home):
    call("bot", "--quest", quest, "--slot", "a")
    cards = write(tmp_path / "mine/monsters.toml", '[imp]\nlike = "orc"')
    for path, file in ((quest, quest), (cards.parent, cards), (home / "runs/a.run",) * 2):
        assert call("check", path)[::2] == (0, "")
        file.write_bytes(file.read_bytes()[:-3])
        status, out, err = call("check", path)
        assert (status, out, str(file) in err) == (1, "", True)


@pytest.mark.parametrize("bot", ["careful", "reckless", "random"])
def test_sim_counts_what_its_recorded_runs_hold(bot, tmp_path):
    (result,) = call(*SIM, "--bot", bot, "--seed", 3, "--record", tmp_path / "runs", "--json").objects
    (run,) = (tmp_path / "runs").iterdir()
    assert call("replay", run, "--verify").status == 0
    events = call("replay", run, "--events").objects
    types = [event["type"] for event in events]
    assert result["events"] == {kind: types.count(kind) for kind in types}
    (outcome,) = (event["outcome"] for event in events if event["type"] == "ended")
    assert (result["runs"], result[outcome], result["stuck"], result["crashed"]) == (1, 1, 0, 0)
    listened = [event["aware"] for event in events if event["type"] == "listen_checked"]
    met = sum(not event["arrival"].get("returning") for event in events if event["type"] == "drawn")
    rates = {"ambush": sum(listened) / (len(listened) or 1), "woke": int("woken" in types)}
    rates |= {"rout": types.count("routed") / (met or 1), "escaped": types.count("escaped") / (met or 1)}
    assert {name: result["rates"][name] for name in rates} == pytest.approx(rates, abs=1e-3)


def test_serve_binds_the_loopback_unless_told_otherwise():
    assert parse(["serve"]).host == "127.0.0.1"
    args = parse(["serve", "--host", "localhost", "--port", "2200", "--keys", "friends"])
    assert (args.host, args.port, str(args.keys)) == ("localhost", 2200, "friends")

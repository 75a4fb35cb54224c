"""`crawler noise` at a real table."""

import pytest

from tests.calls import call, write

QUEST = '''format = 1
start = [4, 1]
map = """
################
#..+..+..+..S..#
#..#..#..#######
####+#####
####,,,#
"""
wedged = [[3, 1]]
rooms = [{ at = [1, 1], name = "Den" }]
encounters = [[1, 1], [7, 1], [10, 1], [13, 1]]
'''


@pytest.fixture
def noise(tmp_path):
    return lambda flags="": call("noise", write(tmp_path / "q.toml", QUEST), *flags.split())


def test_each_verdict_has_its_sentence(noise):
    assert [
        area["reason"]
        for area in noise("--json --rule unsure_bonus=4 --rule wedge_rounds=2").objects[0]["areas"]
    ] == [
        "It hears through the closed door at [3, 1] and has only one way out, "
        "so its monsters wake; the wedge holds them for 2 rounds.",
        "The noise is made here.",
        "It hears through the closed door at [6, 1] but has 2 ways out, "
        "so its monsters may have been elsewhere: it stays shut, and they listen at +4.",
        "Two light barriers stop the sound: the closed door at [6, 1] and the closed door at [9, 1].",
        "Rock or a secret door lies on every way here, and no sound passes those.",
        "It hears through the closed door at [4, 3], but is empty.",
    ]


@pytest.mark.parametrize(
    ("flags", "number", "verdict", "wakes", "reason"),
    [
        ("--open 6,1", 3, "heard", False, "It hears through open doors, but is already explored."),
        ("--open 6,1", 4, "unsure", False, "2 ways out (1 secret)"),
        ("--open 4,3", 6, "heard", False, "the turn at the open door at [4, 3]"),
        ("--shut 6,1", 3, "heard", False, "closed door at [6, 1], but is already explored"),
        ("--explored 1,1", 1, "heard", False, "already explored"),
        ("--at 7,1", 3, "source", True, "The noise is made here, so its monsters wake."),
        ("--rule noise=loud", 3, "unsure", True, "noise=loud wakes"),
        ("--rule noise=off", 1, "woken", False, "nothing stirs"),
    ],
)
def test_the_map_follows_the_table(noise, flags, number, verdict, wakes, reason):
    (area,) = (area for area in noise(f"--json {flags}").objects[0]["areas"] if area["number"] == number)
    assert (area["verdict"], area["wakes"]) == (verdict, wakes)
    assert reason in area["reason"]


def test_the_diagram_has_coordinates_and_ends_with_what_wakes(noise, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    lines = noise().out.splitlines()
    assert lines[4] == "  1 ##1 ! + * 2 + 3 ? + 4 . S 5 . ##"
    assert lines[-1] == "It wakes 1 Den."
    assert max(map(len, lines)) <= 60


def test_a_dealt_level_is_the_one_that_map_prints():
    (level,) = call("map", "--seed", 5, "--depth", 2, "--json").objects
    (heard,) = call("noise", "--seed", 5, "--depth", 2, "--json").objects
    floor = {(x, y) for y, row in enumerate(level["map"]) for x, glyph in enumerate(row) if glyph in ".,"}
    assert {tuple(square) for area in heard["areas"] for square in area["squares"]} == floor


@pytest.mark.parametrize("flags", ["--open 1,1", "--shut 0,0", "--explored 99,1", "--seed 1", "--depth 2"])
def test_a_wrong_call(noise, flags):
    status, out, err = noise(flags)
    assert (status, out, flags.split()[0] in err) == (2, "", True)


def test_an_echo_is_explained_and_so_is_where_it_ends(tmp_path):
    echoing = QUEST.replace('"Den" }', '"Den" }, { at = [4, 1], name = "Hall", rule.kind = "echo" }')
    areas = call("noise", write(tmp_path / "q.toml", echoing), "--json").objects[0]["areas"]
    assert areas[1]["reason"].startswith("The noise echoes here")
    assert areas[3]["reason"] == "The echo is spent by the time it comes to the closed door at [9, 1]."

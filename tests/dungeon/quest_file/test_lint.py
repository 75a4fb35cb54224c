"""What `crawler check` warns of. The keys after each map begin on line 10."""

import pytest

from tests.calls import call, write

HALL = """
#############
#...#####...#
#...+,,,+...#
#...#####...#
#############
"""
SECRET = HALL.replace(",+.", ",S.")
SEALED = HALL.replace(",+.", ",#.")
FORK = HALL.replace("#...#####...#\n###", "#...##,##...#\n###")

OUT = "objective.escape = [11, 2]\n"
BLOCK = 'traps = [{ kind = "falling-block", at = [6, 2] }]\n'
HATCH = "hatches = [{ at = [1, 1], to = [9, 1] }]\n"
CACHE = "caches = [{ at = [11, 1], gold = 5 }]\n"
ORC = 'monsters = [{ kind = "orc", at = [1, 1] }]\n'
SLEEPERS = 'rooms = [{ at = [9, 1], name = "Barracks", rule.kind = "sleepers" }]\n'
TWO_ORCS = 'monsters = [\n{ kind = "orc", at = [1, 1] },\n{ kind = "orc", at = [10, 2] },\n]\n'
KEYED = 'locked = [{ at = [8, 2], key = "iron-key" }]\n'
WIN = 'objective.task = "Go"\ntriggers = [{ when = "entered", at = [10, 2], do = [{ effect = "win" }] }]\n'
BELOW = '[[levels]]\nstart = [2, 2]\nmap = """'


def key_at(square):
    return f'piles = [{{ at = {square}, items = ["iron-key"] }}]\n'


def pillars(*squares):
    return "furniture = [" + ", ".join(f'{{ kind = "pillar", at = {at} }}' for at in squares) + "]\n"


def clue(at, patch):
    return f"clues = [{{ at = {at}, patch = [{patch}] }}]\n"


def quest(rows, keys):
    return f'format = 1\nstart = [2, 2]\nmap = """{rows}"""\n{keys}'


WARNED = [
    (HALL, OUT + SLEEPERS, "line 11, rooms[0].rule: warning: the rule 'sleepers' does nothing"),
    (SEALED, OUT, "line 10, objective: warning: no way leads to the objective at [11, 2]"),
    (
        HALL,
        OUT + pillars([6, 2]),
        "line 10, objective: warning: no way leads to the objective at [11, 2]: the furniture at [6, 2]",
    ),
    (HALL, OUT + pillars([11, 1], [10, 2], [11, 3]), "the furniture at"),
    (HALL, OUT + KEYED, "but the locked door at [8, 2]; nothing on the way opens it"),
    (HALL, OUT + KEYED + key_at([10, 1]), "but the locked door at [8, 2]"),
    (SEALED, WIN, "line 11, triggers[0]: warning: no way leads to what sets this off"),
    (SEALED, "stairs = [10, 2]\n" + OUT + BELOW + HALL + '"""', "line 10, stairs: warning: no way leads"),
    (
        HALL,
        "stairs = [10, 2]\n" + OUT + BELOW + HALL + '"""\n' + CACHE,
        "line 21, levels[0].caches[0]: warning: no clue has the cache",
    ),
    (HALL, OUT + BLOCK, "is past the falling block at [6, 2]"),
    (SEALED, OUT + HATCH + clue([10, 1], [9, 1]), "but the hatch at [1, 1]"),
    (SEALED, 'objective = { rescue = "novice", at = [10, 2] }', "no way leads to the objective at [10, 2]"),
    (
        SEALED,
        'objective.slay = "orc"\n' + TWO_ORCS,
        "line 13, monsters[1]: warning: no way leads to the objective",
    ),
    (SEALED, "encounters = [[10, 1]]", "line 10, encounters[0]: warning: no way leads to the monsters"),
    (
        SEALED,
        "explored = [[10, 1]]\n" + TWO_ORCS,
        "monsters[1]: warning: no way leads to the monsters at [10, 2]",
    ),
    (HALL, "", "q.toml: warning: there is no objective and no monster"),
    (
        FORK,
        OUT + BLOCK.replace("falling-block", "spear"),
        "line 11, traps[0]: warning: the spear trap at [6, 2] lies on a junction",
    ),
    (HALL, OUT + CACHE, "line 11, caches[0]: warning: no clue has the cache at [11, 1]"),
    (HALL, OUT + CACHE + clue([10, 1], [9, 1]), "no clue has the cache at [11, 1]"),
    (SEALED, ORC + CACHE + clue([3, 1], [11, 1]), "no way leads to the cache at [11, 1]"),
    (
        SEALED,
        ORC + "caches = [{ at = [3, 1] }]\n" + clue([10, 1], [3, 1]),
        "no way leads to the clue to the cache",
    ),
    (
        HALL,
        OUT + "hatches = [{ at = [9, 1], to = [1, 1] }]",
        "line 11, hatches[0]: warning: no clue has the hatch",
    ),
]
SOUND = [
    (HALL, SLEEPERS + TWO_ORCS),
    (HALL, OUT + "locked = [[8, 2]]\npits = [[6, 2]]"),
    (HALL, OUT + BLOCK.replace("falling-block", "spear")),
    (HALL, OUT + BLOCK + HATCH + clue([3, 1], [1, 1])),
    (SECRET, OUT + clue([7, 2], [8, 2])),
    (SECRET, OUT),
    (HALL, WIN),
    (HALL, OUT + KEYED + key_at([6, 2])),
    (HALL, OUT + KEYED + 'monsters = [{ kind = "orc", at = [6, 2], items = ["iron-key"] }]'),
    (
        HALL,
        OUT
        + KEYED
        + 'triggers = [{ when = "entered", at = [1, 1], do = [{ effect = "open", at = [8, 2] }] }]',
    ),
    (HALL, "stairs = [10, 2]\n" + OUT + key_at([6, 2]) + BELOW + HALL + '"""\n' + KEYED),
    (SEALED, OUT + HATCH.replace("] }", "], secret = false }")),
    (SEALED, OUT + HATCH + clue([7, 2], [1, 1])),
    (SECRET, ORC + CACHE + clue([10, 1], [11, 1])),
    (HALL, 'objective = { steal = "pay-chest", at = [11, 1] }\n' + pillars([10, 1], [11, 2])),
    (HALL, 'objective.slay = "orc"\n' + TWO_ORCS + pillars([10, 1], [10, 3], [9, 1])),
]


@pytest.mark.parametrize(("rows", "keys", "warning"), WARNED, ids=range(len(WARNED)))
def test_a_warning_has_its_line_and_cause(tmp_path, rows, keys, warning):
    status, _, err = call("check", write(tmp_path / "q.toml", quest(rows, keys)))
    assert (status, len(err.splitlines())) == (0, 1)
    assert warning in err


@pytest.mark.parametrize(("rows", "keys"), SOUND, ids=range(len(SOUND)))
def test_a_sound_quest_gets_no_warning(tmp_path, rows, keys):
    status, _, err = call("check", "--strict", write(tmp_path / "q.toml", quest(rows, keys)))
    assert (status, err) == (0, "")


def test_each_quest_of_a_content_folder_is_checked_and_strict_fails(tmp_path):
    write(tmp_path / "mine/quests/a.toml", quest(SEALED, OUT))
    write(tmp_path / "mine/quests/b.toml", quest(HALL, OUT + CACHE))
    status, out, err = call("check", tmp_path / "mine")
    assert (status, "see the warnings" in out) == (0, True)
    assert "a.toml: line 10, objective: warning" in err and "b.toml: line 11, caches[0]: warning" in err
    assert call("check", "--strict", tmp_path / "mine") == (1, "", err)


def test_a_flood_of_warnings_is_cut_short(tmp_path):
    caches = ", ".join(f"{{ at = [{x}, {y}] }}" for x in range(13) for y in (1, 3))
    err = call("check", write(tmp_path / "q.toml", quest(HALL, f"{OUT}caches = [{caches}]"))).err
    assert err.splitlines()[20:] == [f"crawler: {tmp_path / 'q.toml'}: warning: and 6 more"]


def test_a_deck_is_not_taken_for_a_quest(tmp_path):
    status, _, err = call("check", write(tmp_path / "monsters.toml", '[imp]\nlike = "orc"'))
    assert (status, "check the folder" in err) == (1, True)

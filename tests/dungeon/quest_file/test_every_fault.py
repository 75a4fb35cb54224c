"""`crawler check` lists every fault at once, with a hint that fits."""

import re

import pytest

from tests.calls import DEAD_END, call, write

ROW = '{ effect = "wanderers", monster = "orc", count = %s, text = "Boots." }, '


def faults(tmp_path, extra, head=DEAD_END):
    status, _, err = call("check", write(tmp_path / "q.toml", head + extra))
    assert status == 1
    return err.splitlines()


def test_a_first_draft_is_mended_in_one_go(tmp_path):
    draft = """theme = "cript"
monsters = [{ kind = "orcc", at = [0, 0] }, { kind = "orc", at = 3, bodi = 2 }]
furniture = [{ kind = "bookcase", at = [1, 1], items = ["potion of healing"] }]
traps = [{ kind = "poison", at = [1, 1] }]
objective = { slay = "orc" }
pitts = []
[rules]
nose = "loud"
[cards.monsters.imp]
like = "orc"
body = 0
speed = "fast"
"""
    *lines, count = faults(tmp_path, draft, DEAD_END.replace("#...#.....#,#", "#..x#.....#,#", 1))
    assert [re.search(r"line (\d+), (\S+):", line).groups() for line in lines] == [
        ("6", "map"),
        ("11", "theme"),
        ("12", "monsters[1].at"),
        ("12", "monsters[1].bodi"),
        ("12", "monsters[0].kind"),
        ("12", "monsters[0].at"),
        ("13", "furniture[0].kind"),
        ("13", "furniture[0].items"),
        ("16", "pitts"),
        ("18", "rules.nose"),
        ("21", "cards.monsters.imp.body"),
        ("22", "cards.monsters.imp.speed"),
    ]
    assert count.endswith("12 faults")


@pytest.mark.parametrize(
    ("extra", "hint"),
    [
        ('furniture = [{ kind = "bookcase", at = [1, 1] }]', "did you mean 'shelves'?"),
        ('furniture = [{ kind = "harpsichord", at = [1, 1] }]', "`crawler list furniture` shows them all"),
        ('piles = [{ at = [1, 1], items = ["potion of healing"] }]', "did you mean 'healing-draught'?"),
        ('piles = [{ at = [1, 1], items = ["Lock tools"] }]', "did you mean 'tools'?"),
        (
            'furniture = [{ kind = "chest", at = [1, 1] }]\ntraps = [{ kind = "acid", at = [1, 1] }]',
            "choose from blast, crossbow, poison",
        ),
        (
            'furniture = [{ kind = "chest", at = [1, 1] }]\ntraps = [{ kind = "spear", at = [1, 1] }]',
            "choose from crossbow, poison, blast",
        ),
        ('traps = [{ kind = "acid", at = [1, 1] }]', "choose from falling-block, pit, spear"),
        (f"[cards.tables.standard]\nlike = 'standard'\nwandering = [{ROW % 1 * 4}]", "exactly six rows"),
        ('wandering = { kind = "orc", count = "some" }', "write one like 2"),
        (
            'monsters = [{ kind = "orc", at = [1, 1], name = "Karn" }]\nobjective.slay = "Kran"',
            "mean 'karn'?",
        ),
        ('locked = [{ at = [4, 2], key = "spike" }]', "needs key = true"),
        ('objective.task = "Dance"', 'the effect "win"'),
        ('triggers = [{ when = "slain", at = [1, 1], says = "a" }]', "takes 'who'"),
        ('triggers = [{ when = "entered", at = [1, 1], do = [{ effect = "open" }] }]', "'open' needs 'at'"),
        ('triggers = [{ when = "entered", at = [1, 1], if = ["melee"], says = "a" }]', "cannot be asked"),
        ('triggers = [{ when = "searched", at = [1, 1], says = "a" }]', "for the whole room, write 'area'"),
        ("stairs = [1, 1]", "add the level below"),
        ('levels = [{ start = [0, 0], map = "......" }]', "'stairs' is missing"),
        ('stairs = [1, 1]\nlevels = [{ start = [0, 0], map = "..." }]', "has room for 3"),
        ('furniture = [{ kind = "table", at = [2, 1], size = [3, 1] }]', "size: [4, 1] is rock"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_hint_fits_its_fault(tmp_path, extra, hint):
    (line,) = faults(tmp_path, extra)
    assert hint in line


@pytest.mark.parametrize(
    ("written", "count"),
    [('"1d3"', [1, 3, 0]), ('"D6 + 1"', [1, 6, 1]), ("2", [0, 6, 2]), ('"2-4"', [1, 3, 1])],
)
def test_a_count_is_written_as_dice_are(tmp_path, written, count):
    write(tmp_path / "mine/tables.toml", f"[mine]\nlike = 'standard'\nwandering = [{ROW % written * 6}]")
    (cards,) = call("list", "tables", "--json", "--content", tmp_path / "mine").objects
    assert next(card for card in cards if card["id"] == "mine")["wandering"][0]["count"] == count


def test_a_folders_faults_are_all_listed_and_a_spoilt_card_is_blamed_once(tmp_path):
    write(
        tmp_path / "mine/monsters.toml", '[imp]\nlike = "orc"\nbody = 0\n[wisp]\nlike = "orc"\nbrood = "imp"'
    )
    write(tmp_path / "mine/heroes.toml", '[squire]\nlike = "knight"\ngear = ["lance"]\nspells = ["hsh"]')
    *lines, _ = call("check", tmp_path / "mine").err.splitlines()
    assert sorted(line.split(": ")[2] for line in lines) == [
        "line 3, imp.body",
        "line 3, squire.gear",
        "line 4, squire.spells",
    ]


def test_a_flood_of_faults_is_cut_short(tmp_path):
    lines = faults(tmp_path, "pits = [" + "[0, 0], " * 3000 + "]")
    assert len(lines) <= 101 and lines[-1].endswith("there may be more")


def test_another_command_names_the_first_and_says_that_there_are_more(tmp_path):
    status, _, err = call("bot", "--quest", write(tmp_path / "q.toml", DEAD_END + "pits = [[0, 0], [1, 0]]"))
    assert status == 1 and "pits[0]" in err and "`crawler check` lists every fault" in err

"""Which scores are ranked together, and what becomes of a damaged one."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace

from crawler.catalog.loading import our_content, standard_catalog
from crawler.cli.main import main
from crawler.dungeon.quest import set_up
from crawler.dungeon.quest_file.builtin import shipped_quests
from crawler.dungeon.quest_file.reader import read_quest
from crawler.model.commands import Leave
from crawler.runs.scores.archive import mended_scores
from crawler.runs.scores.leagues import digest_of
from crawler.runs.scores.ranking import Score, post, read_scores, rivals, scores
from tests.runs.played import ROOT, finished, setup_of, start
from tests.ui.apps import game, press, sync


def quest_setup(path, seed=1):
    return set_up(seed, standard_catalog(), quest=read_quest(path, standard_catalog()))


def scored(setup):
    session = start(setup=setup)
    session.play(Leave())
    session.close()
    return session.score


def modded(body, seed=1):
    catalog = standard_catalog()
    monsters = catalog.monsters | {"orc": replace(catalog.monsters["orc"], body=body)}
    return set_up(seed, replace(catalog, monsters=monsters))


def test_mods_are_ranked_by_their_cards():
    first, again, other = scored(modded(7)), scored(modded(7, seed=2)), scored(modded(8))
    assert (set(rivals(first)), rivals(other)) == ({first, again}, [other])
    assert digest_of(setup_of()) == ""


@sync
async def test_quest_files_are_ranked_by_what_they_say_and_not_by_title_or_name(tmp_path):
    shipped = shipped_quests()[0]
    (tmp_path / "copy.toml").write_text(f"# mine\n{shipped.path.read_text()}")
    ours = quest_setup(shipped.path)
    namesake = scored(replace(ours, quest=replace(ours.quest, leadership=ours.quest.leadership + 1)))
    async with game() as pilot:
        assert ", left" not in await press(pilot, "u")
        first, copy = scored(ours), scored(quest_setup(tmp_path / "copy.toml", seed=2))
        assert ", left" in await press(pilot, "q", "u")
    assert (set(rivals(first)), rivals(namesake)) == ({first, copy}, [namesake])


def test_a_digest_is_the_same_in_every_process():
    program = "from tests.runs.scores.test_contests import *; print(*digests())"
    env = os.environ | {"PYTHONHASHSEED": "7"}
    theirs = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, env=env, text=True)
    assert theirs.split() == digests()


def digests():
    return [digest_of(modded(7)), *(digest_of(quest_setup(quest.path)) for quest in shipped_quests())]


def test_the_tutorial_is_not_scored_however_it_is_begun():
    assert scored(quest_setup(our_content() / "quests" / "tutorial.toml")).league == "practice"


def test_the_command_ranks_each_contest_apart(home, capsys):
    for name, points, date in (("a", 9, "2020-01-01"), ("b", 7, "2020-01-01"), ("c", 5, "2020-01-02")):
        post(Score(name, points, "daily", daily=date, seed=2**64 - 1))
    for name, digest in (("d", "111111"), ("e", "222222"), ("f", "")):
        post(Score(name, 1, "custom", title="Mill", changes=("quest file",), digest=digest))
    shutil.copy(ROOT / "saves" / "format-1" / "score.json", home / "scores" / "released.json")
    main(["scores", "--json"])
    rows = json.loads(capsys.readouterr().out)
    places = [("released", 1), ("c", 1), ("a", 1), ("b", 2), ("f", 1), ("d", 1), ("e", 1)]
    assert [(row["name"], row["place"]) for row in rows] == places
    assert [row["seed_text"] for row in rows[:2]] == ["2", "18446744073709551615"]
    assert json.loads((home / "scores" / "a.json").read_text())["seed_text"] == "18446744073709551615"
    main(["scores", "--top", "1", "--league", "daily"])
    tables = [table.splitlines() for table in capsys.readouterr().out.split("\n\n")]
    assert [(table[0], len(table)) for table in tables] == [
        ("Daily: 2020-01-02", 3),
        ("Daily: 2020-01-01", 3),
    ]


def test_no_flipped_bit_changes_a_score_unnoticed(home):
    post(score := Score("a", 1990, seed=2**63, party=("Zoë",)))
    data = (path := home / "scores" / "a.json").read_bytes()
    for bit in range(8 * len(data)):
        flipped = bytearray(data)
        flipped[bit // 8] ^= 1 << bit % 8
        path.write_bytes(flipped)
        assert read_scores() in (([], [path]), ([score], []))


@pytest.mark.parametrize("damage", [lambda data: data[:40], lambda data: data.replace(b"lost", b"most")])
def test_a_damaged_score_is_rebuilt_from_its_replay(home, damage):
    finished()
    [score], [path] = scores(), (home / "scores").iterdir()
    path.write_bytes(damage(path.read_bytes()))
    [rebuilt], faults = mended_scores()
    assert (replace(rebuilt, ended=score.ended), faults, scores()) == (score, [], [rebuilt])


@sync
async def test_a_score_that_cannot_be_rebuilt_is_reported_and_left_as_it_is(home, capsys):
    (home / "scores").mkdir(parents=True)
    (home / "scores" / "torn.json").write_text("{")
    assert main(["scores", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == [] and "torn.json is damaged" in err
    async with game() as pilot:
        assert "torn.json is damaged" in await press(pilot, "h")
        post(Score("whole", 1))
        assert "torn.json is damaged" in await press(pilot, "q", "r")
    assert (home / "scores" / "torn.json").read_text() == "{"

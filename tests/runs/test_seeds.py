"""The catalogue of seeds and the sample runs. tools/seeds.py writes both."""

import gzip
import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from itertools import islice

import msgspec
import pytest

from crawler.bots.campaigning import campaigning
from crawler.catalog.loading import standard_catalog
from crawler.runs.folders import shared, write_whole
from crawler.runs.format.entries import RULES_VERSION, Header, TurnRecord
from crawler.runs.format.migrations import FORMAT
from crawler.runs.format.recording import Recording
from crawler.runs.format.schema import vocabulary
from crawler.runs.replay.position import Replay
from crawler.runs.replay.verifying import verify
from crawler.runs.scores.ranking import fields_of, scores
from crawler.ui.core.keys import keymap
from crawler.ui.core.settings import load_settings, settings_path
from crawler.view.legal import legal
from tests.runs.played import ROOT, resume
from tools.seeds import CATALOGUE, catalogue, spelt_out, standing

SAMPLES = sorted(ROOT.glob("saves/format-*/*.run"))


def test_no_seed_has_drifted():
    """If one was meant to, raise RULES_VERSION and run tools/seeds.py."""
    assert catalogue() == json.loads(CATALOGUE.read_text())


def test_the_hash_seed_changes_nothing():
    environment = os.environ | {"PYTHONHASHSEED": "4000000000"}
    call = [sys.executable, ROOT / "tools" / "seeds.py", "--check"]
    done = subprocess.run(call, env=environment, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_every_format_has_a_finished_sample_and_one_at_an_open_question():
    for number in range(1, FORMAT + 1):
        folder = ROOT / "saves" / f"format-{number}"
        standings = json.loads((folder / "standings.json").read_text())
        assert standings.keys() == {path.name for path in SAMPLES if path.parent == folder}
        assert any(one["outcome"] for one in standings.values())
        assert any(one["question"] for one in standings.values())


each_sample = pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")


def assert_holds(now, then, place="the state"):
    """Everything that the release read is still there, in its order. Fields may have been added."""
    if isinstance(then, dict):
        for name, value in then.items():
            assert_holds(now[name], value, f"{place}.{name}")
    elif isinstance(then, list):
        assert len(now) == len(then), place
        for index, value in enumerate(then):
            assert_holds(now[index], value, f"{place}[{index}]")
    else:
        assert now == then, place


@each_sample
def test_a_sample_opens_whole_by_its_snapshots_and_from_its_first_event(path):
    then = json.loads(gzip.decompress(path.with_suffix(".state.json.gz").read_bytes()))
    recording, glance = Recording(path), Recording(path, for_a_glance=True)
    from_the_first_event = recording.run_after(len(recording), from_start=True)
    assert Recording(path).run_after(len(recording)) == from_the_first_event
    for run in (from_the_first_event, glance.run_after(len(glance))):
        assert_holds(spelt_out(run), then["run"])
    setup = spelt_out(recording.header.setup)
    for deck, cards in then["setup"]["catalog"].items():
        if deck != "rules":
            kept = dict(setup["catalog"][deck])
            setup["catalog"][deck] = [[card_id, kept[card_id]] for card_id, _ in cards]
    assert_holds(setup, then["setup"])


def test_no_name_or_default_of_the_present_format_has_changed():
    """If one was meant to, and the format is released, add a migration. Then run tools/seeds.py --samples."""
    then = (ROOT / "saves" / f"format-{FORMAT}" / "fields.txt").read_text().splitlines()
    assert not Counter(then) - Counter(vocabulary(Header, TurnRecord))


@each_sample
def test_a_sample_opens_where_it_stood_and_plays_on(path, home):
    expected = json.loads(path.with_name("standings.json").read_text())[path.name]
    replay = Replay(path)
    view, _ = replay.seek(1)
    while not replay.at_end:
        for percept in replay.step():
            view.update(percept)
    assert standing(view) == expected
    if replay.recording.rules_versions() == [RULES_VERSION]:
        verify(replay.recording)
    if not expected["outcome"]:
        (home / "runs").mkdir(parents=True)
        shutil.copy(path, home / "runs" / "a.run")
        session = resume()
        assert standing(session.view) == expected
        session.play(legal(session.view)[0])
        after = Recording(session.slot.path)
        assert (after.format, after.header) == (FORMAT, replay.recording.header)
        turns = range(len(after) - 1)
        assert [after.entry(turn) for turn in turns] == [replay.recording.entry(turn) for turn in turns]
        assert len(turns) == len(replay.recording)
        for command in islice(campaigning(session.view), 60):
            session.play(command)


def test_a_run_of_format_1_has_todays_manoeuvres_and_wind_ups():
    for path in (path for path in SAMPLES if path.parent.name == "format-1"):
        then, today = Recording(path).header.setup.catalog.rules, standard_catalog().rules
        assert (then.manoeuvres, then.windups) == (today.manoeuvres, today.windups), path
        assert then.traits.keys() >= today.traits.keys()


@pytest.mark.parametrize("folder", sorted(ROOT.glob("saves/format-*")), ids=lambda folder: folder.name)
def test_a_sample_score_and_sample_settings_open_whole(folder):
    stored = json.loads((folder / "score.json").read_text())
    write_whole(shared() / "scores" / f"{stored['name']}.json", (folder / "score.json").read_bytes())
    (score,) = scores()
    stored.pop("checksum", None)
    assert stored.items() <= json.loads(msgspec.json.encode(fields_of(score))).items()
    write_whole(settings_path(), (folder / "settings.toml").read_bytes())
    settings = load_settings()
    assert (settings.theme, settings.animations, settings.ascii, settings.faults) == (
        "light",
        False,
        True,
        [],
    )
    assert settings.keys == keymap({"attack": ["v"], "undo": ["u", "ctrl+u"]}) != keymap()

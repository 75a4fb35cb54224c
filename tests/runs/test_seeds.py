"""The catalogue of seeds and the sample runs. tools/seeds.py writes both."""

import json
import os
import shutil
import subprocess
import sys

import msgspec
import pytest

from crawler.runs.entries import RULES_VERSION
from crawler.runs.folders import shared, write_whole
from crawler.runs.recording import Recording
from crawler.runs.records import FORMAT
from crawler.runs.replay import Replay
from crawler.runs.scores import scores
from crawler.runs.verifying import verify
from crawler.ui.keys import keymap
from crawler.ui.settings import load_settings, settings_path
from crawler.view.legal import legal
from tests.runs.played import ROOT, resume
from tools.seeds import CATALOGUE, catalogue, standing

SAMPLES = sorted(ROOT.glob("saves/format-*/*.run"))


def test_no_seed_has_drifted():
    """If one was meant to, raise RULES_VERSION and run tools/seeds.py."""
    assert catalogue() == json.loads(CATALOGUE.read_text())


@pytest.mark.parametrize("hash_seed", ["1", "4000000000"])
def test_the_hash_seed_changes_nothing(hash_seed):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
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


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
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
        assert len(Recording(session.slot.path)) == len(replay.recording) + 1


@pytest.mark.parametrize("folder", sorted(ROOT.glob("saves/format-*")), ids=lambda folder: folder.name)
def test_a_sample_score_and_sample_settings_open_whole(folder):
    stored = json.loads((folder / "score.json").read_text())
    write_whole(shared() / "scores" / f"{stored['name']}.json", (folder / "score.json").read_bytes())
    (score,) = scores()
    assert stored.items() <= json.loads(msgspec.json.encode(score)).items()
    write_whole(settings_path(), (folder / "settings.toml").read_bytes())
    settings = load_settings()
    assert (settings.theme, settings.animations, settings.ascii, settings.faults) == (
        "light",
        False,
        True,
        [],
    )
    assert settings.keys == keymap({"attack": ["v"], "undo": ["u", "ctrl+u"]}) != keymap()

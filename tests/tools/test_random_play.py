"""tools/random_play.py, on a few seeds."""

import runpy
import tempfile

import pytest

from crawler.runs.replay import verifying
from tests.calls import ROOT


@pytest.fixture
def random_play(monkeypatch, tmp_path, capsys):
    def play(*flags):
        monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
        monkeypatch.syspath_prepend(ROOT / "tools")
        monkeypatch.setattr("sys.argv", ["random_play.py", *flags])
        return runpy.run_path(str(ROOT / "tools" / "random_play.py"))["main"](), capsys.readouterr().out

    return play


def test_delves_are_resumed_and_verified(random_play):
    status, out = random_play("--delves", "3")
    assert status == 0 and "3 delves in" in out, out


def test_a_run_that_does_not_verify_is_named_and_kept(random_play, monkeypatch, tmp_path):
    monkeypatch.setattr(verifying, "play", lambda game, command: None)
    status, out = random_play("--first", "7", "--delves", "1")
    assert status == 1 and out.startswith("seed 7: FileError")
    assert [path.name for path in tmp_path.glob("earshot-random-*/*")] == ["7.run"]

"""Damage in the middle of a file, and to a run that is over."""

import pytest

from crawler.catalog.errors import FileError
from crawler.cli.main import main
from crawler.model.commands import Leave
from crawler.runs.format import writer
from crawler.runs.format.recording import Recording
from crawler.runs.format.records import framed
from crawler.runs.replay.position import Replay
from crawler.runs.replay.verifying import verify
from crawler.runs.saves.resuming import file_leftovers, latest_unfinished
from crawler.runs.scores.ranking import scores
from tests.runs.played import ROOT, doomed, finished, resume, saved, start, view_after


@pytest.fixture(autouse=True)
def often(monkeypatch):
    monkeypatch.setattr(writer, "SNAPSHOT_EVERY", 8)


def span(path, kind, which):
    records = Recording(path).records
    index = [index for index, record in enumerate(records) if record.kind == kind][which]
    return records[index - 1].end, records[index].end


def zero(path, start, end):
    data = path.read_bytes()
    path.write_bytes(data[:start] + bytes(end - start) + data[end:])


def round_after(commands):
    return view_after(commands).scene.round


def test_any_one_flipped_bit_is_noticed_and_mended():
    data, records = (path := saved(commands=9)).read_bytes(), Recording(path).records
    edges = [bit for record in records[1:] for bit in range(8 * record.end - 44, 8 * record.end + 44, 13)]
    for bit in (*range(8 * records[0].end, 8 * len(data), 19_997), *edges):
        if bit < 8 * len(data):
            flipped = bytearray(data)
            flipped[bit // 8] ^= 1 << bit % 8
            path.write_bytes(flipped)
            read = Recording(path)
            assert (read.is_damaged, read.losses(), framed(read.records)) == (True, "no turn is lost", data)


@pytest.mark.parametrize("spared", [(0, 0), (20, 0), (0, 20), (20, 20)], ids=str)
def test_a_bad_snapshot_costs_nothing(spared):
    start, end = span(path := saved(), "s", 0)
    zero(path, start + spared[0], end - spared[1])
    session = resume()
    assert session.view.state == view_after(20).state
    assert "no turn is lost" in session.notices[0]
    verify(Recording(path))
    Recording(path).require_whole()


def test_a_bad_snapshot_costs_a_released_run_nothing(tmp_path):
    whole = Recording(ROOT / "saves" / "format-1" / "open-question.run")
    (path := tmp_path / "copy.run").write_bytes(whole.path.read_bytes())
    start, end = span(path, "s", 0)
    zero(path, start + 100, end - 100)
    assert Recording(path).run_after(len(Recording(path))) == whole.run_after(len(whole))


@pytest.mark.parametrize("turn", [0, 3, 12])
def test_after_a_bad_turn_the_run_goes_on_from_the_next_snapshot(turn):
    start, end = span(path := saved(), "t", turn)
    zero(path, start + 8, end - 8)
    first, last = round_after(turn - 1) if turn else 1, round_after(7 if turn < 8 else 15)
    session = resume()
    assert session.view.state == view_after(20).state
    assert f"rounds {first} to {last} cannot be replayed; the run stands where it stood" in session.notices[0]
    session.play(doomed()[1][20])
    session.close()
    assert not resume().notices
    replay = Replay(path)
    view, _ = replay.seek(1)
    while not replay.at_end:
        for percept in replay.step():
            view.update(percept)
    assert view.state == view_after(21).state
    with pytest.raises(FileError, match=f"rounds {first} to {last} cannot be played again"):
        verify(Recording(path))


def test_with_no_snapshot_after_a_bad_turn_the_lost_rounds_are_named(monkeypatch):
    monkeypatch.setattr(writer, "SNAPSHOT_EVERY", 100)
    start, end = span(path := saved(commands=(played := len(doomed()[1]) - 1)), "t", 17)
    zero(path, start + 8, end - 8)
    session = resume()
    assert session.view.state == view_after(16).state
    assert f"has lost rounds {round_after(16)} to {round_after(played)}" in session.notices[0]


@pytest.mark.parametrize("flag", ["--events", "--verify"])
@pytest.mark.parametrize("commands", [20, None])
def test_a_file_with_a_gap_is_exported_and_reported(capsys, flag, commands):
    start, end = span(path := saved(commands=commands), "t", 3)
    zero(path, start + 8, end - 8)
    assert main(["replay", str(path), flag]) == 1
    assert f"rounds {round_after(2)} to {round_after(7)}" in capsys.readouterr().err


@pytest.mark.parametrize("harm", ["middle", "end", "cut", "cut-between-records"])
@pytest.mark.parametrize("look", [latest_unfinished, file_leftovers, start])
def test_a_damaged_finished_run_stays_over_and_is_scored_once(harm, look):
    data, (begins, ends) = (path := finished()).read_bytes(), span(path, "t", -2)
    before = scores()
    if harm.startswith("cut"):
        path.write_bytes(data[: ends - 9 if harm == "cut" else ends])
    else:
        zero(path, begins + 8, ends - 8 if harm == "middle" else len(data))
    session = look()
    if look is start:
        assert session.past is None
        assert "is over" in session.notices[0]
    else:
        assert latest_unfinished() == (None, [])
    assert scores() == before
    assert before[0].replay.read_bytes() == data
    assert path.exists() or path.with_suffix(".damaged").exists()


def test_a_copy_of_a_run_that_ends_otherwise_is_not_scored_again():
    (path := saved(commands=5)).with_stem("b").write_bytes(path.read_bytes())
    first, second = resume("a"), resume("b")
    for command in doomed()[1][5:]:
        first.play(command)
    second.play(Leave())
    assert sorted((score.outcome, score.league) for score in scores()) == [
        ("left", "practice"),
        ("lost", "standard"),
    ]

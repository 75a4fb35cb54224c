"""Files made to do harm. Any exception but `FileError` would be a traceback, and fails the test."""

import contextlib
import io
import time
import tracemalloc
import zlib
from itertools import count
from unittest import mock

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.catalog.errors import FileError
from crawler.cli.main import main
from crawler.runs.format import recording, records, writer
from crawler.runs.format.codec import MAX_INFLATED
from crawler.runs.format.recording import Recording
from crawler.runs.replay.verifying import fault_behind
from crawler.runs.saves.resuming import look_into, slots_in_play
from crawler.runs.scores.ranking import scores
from tests.runs.played import finished, forge, framed, resume, saved, view_after

HUGE = b"\xff\xff\xff\xff"


def deflated(data):
    return zlib.compress(data, 1, wbits=-15)


def array(length):
    return b"\xdd" + length.to_bytes(4)


BOMBS = {
    "zeros": lambda: deflated(bytes(16 * MAX_INFLATED)),
    "lying-array": lambda: deflated(b"\xdd" + HUGE),
    "lying-string": lambda: deflated(b"\xdb" + HUGE),
    "nested-lying-arrays": lambda: deflated(array(300_000) * 1000 + bytes(300_000)),
    "deep": lambda: deflated(b"\x91" * 100_000 + b"\0"),
    "empty-maps": lambda: deflated(array(13) + (array(300_000) + b"\x80" * 300_000) * 13),
    "map-as-key": lambda: deflated(b"\x81\x80\x00"),
}


@contextlib.contextmanager
def within_megabytes(most):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < most * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("bomb", BOMBS)
def test_a_bomb_is_refused_in_bounded_memory(bomb):
    good = Recording(path := saved(commands=0)).records
    path.write_bytes(framed([good[0], ("h", BOMBS[bomb]()), *good[2:]]))
    with within_megabytes(64), pytest.raises(FileError, match="the header"):
        resume()


@pytest.mark.parametrize(
    "tail", [b"\x93\xa1t\xc6" + HUGE, b"\xdd" + HUGE, b"\x93\xdb" + HUGE, b"\x93" * 10**6], ids=len
)
def test_a_huge_length_in_the_tail_is_mere_damage(tail):
    path = saved(commands=2)
    path.write_bytes(path.read_bytes() + tail)
    with within_megabytes(8):
        assert Recording(path).lost_bytes == len(tail)


def test_too_many_records_or_bytes_are_refused():
    good = Recording(path := saved(commands=0)).records
    path.write_bytes(framed([*good, *[("t", b"")] * records.MAX_RECORDS]))
    with pytest.raises(FileError, match="200,000 records"):
        resume()
    with path.open("r+b") as file:
        file.truncate(records.MAX_FILE_BYTES + 1)
    with within_megabytes(1), pytest.raises(FileError, match="limit of 32 MB"):
        resume()


def test_many_bombs_that_are_each_within_the_limit_are_refused_together():
    path = saved(commands=0)
    padded = msgpack.packb(
        {"command": None, "events": [{"type": "described", "name": "", "text": " " * 3_000_000}]}
    )
    path.write_bytes(framed([*Recording(path).records, *[("t", bytes(5) + deflated(padded))] * 200]))
    with pytest.raises(FileError, match=r"turn \d: .* inflate far more"):
        resume()


def test_events_that_are_each_a_great_labour_are_refused():
    def deal_again_and_again(turn):
        dealt = next(event for event in turn["events"] if event["type"] == "dealt")
        turn["events"] += [dealt | {"level": dealt["level"] | {"rows": ["." * 255] * 255}}] * 20

    forge(saved(commands=0), "t", 0, deal_again_and_again)
    with pytest.raises(FileError, match="far more work"):
        resume()


def test_a_run_is_as_good_however_slow_the_machine_and_however_often_it_is_read(monkeypatch):
    for clock in ("process_time", "monotonic", "perf_counter"):
        monkeypatch.setattr(time, clock, count(step=5).__next__)
    read = Recording(saved())
    read.run_after(21)
    left = read._allowance._work
    assert (read.run_after(21).scene.round, read._allowance._work) == (view_after(20).scene.round, left)


@pytest.mark.parametrize("error", [TypeError, AttributeError])
def test_a_slip_of_our_own_in_applying_is_not_blamed_on_the_file(monkeypatch, error):
    saved()
    monkeypatch.setattr(recording, "apply", mock.Mock(side_effect=error))
    with pytest.raises(error):
        resume()


def test_an_error_in_play_is_blamed_only_on_a_file_that_the_rules_would_not_give():
    path = saved()
    assert fault_behind(KeyError("ours"), path) is None
    forge(path, "t", 0, lambda turn: hero(turn).update(speed=1))
    assert "makes no sense" in str(fault_behind(KeyError("theirs"), path))
    assert fault_behind(TypeError("ours"), path) is None


def hero(turn):
    return next(event for event in turn["events"] if event["type"] == "joined")["figure"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda turn: turn["events"].clear(), "no party"),
        (lambda turn: turn["events"][0].update(theme="nowhere"), "theme"),
        (lambda turn: turn["events"].append({"type": "from_the_future"}), "from_the_future"),
        (lambda turn: turn["events"].append({"type": "acted", "who": "nobody"}), "nobody"),
        (lambda turn: hero(turn).update(kind="dragon-rider"), "not in its content"),
        (lambda turn: hero(turn).update(at=[2**62, -1]), "off the board"),
        (lambda turn: hero(turn).update(max_body=0), "numbers"),
        (lambda turn: hero(turn).update(toughness=2**62), "numbers"),
        (lambda turn: hero(turn).update(name="x" * 10**6), "name is longer"),
    ],
)
def test_good_checksums_around_nonsense_are_refused(change, cause):
    forge(path := saved(commands=0), "t", 0, change)
    before = path.read_bytes()
    with pytest.raises(FileError, match=f"turn 0: .*{cause}"):
        resume()
    assert path.read_bytes() == before


def test_a_snapshot_of_nonsense_is_passed_over(monkeypatch):
    monkeypatch.setattr(writer, "SNAPSHOT_EVERY", 21)
    forge(saved(), "s", 0, lambda run: run.update(roster={}))
    assert resume().view.state == view_after(20).state


@pytest.mark.parametrize("field", [{"began": "../../elsewhere"}, {"terms": {"daily": "/../../x"}}])
def test_no_header_chooses_where_its_score_is_written(field):
    forge(finished(), "h", 0, lambda header: header.update(field))
    with pytest.raises(FileError, match="the header"):
        resume()


def test_control_characters_in_names_reach_no_terminal(capsys, tmp_path):
    evil = "Ev\x1b]0;il\x07\x9b\u202e"
    path = finished()
    forge(path, "t", 0, lambda turn: (hero(turn).update(name=evil), turn["events"][0].update(title=evil)))
    forge(path, "h", 0, lambda header: header.update(player=evil, terms={"changes": [evil]}))
    forge(path, "s", -1, lambda run: run.update(title=evil))
    for call in (["check", path], ["scores"], ["replay", path, "--events", "--verify"]):
        main(list(map(str, call)))
    assert main(["replay", str(path), "--cast", str(tmp_path / "cast"), "--round", "9999"]) == 0
    printed = "".join(capsys.readouterr()) + "".join(score.report.read_text() for score in scores())
    assert "Ev]0;il" in printed
    assert not set(printed) & set("\x1b\x07\x9b\u202e")
    assert "u001b]0;" not in (tmp_path / "cast").read_text()


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.integers(-2, 300) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


@pytest.fixture
def specimen(monkeypatch):
    monkeypatch.setattr(writer, "SNAPSHOT_EVERY", 4)
    path = saved(commands=5)
    return path, path.read_bytes()


def read_every_way(path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b'{"do": "end_round"}\n')))
    assert len([look_into(slot) for slot in slots_in_play()]) <= 1
    for call in (["check", path], ["replay", path, "--events"], ["bot", "--slot", "a"]):
        assert main(list(map(str, call))) in (0, 1)


@settings(max_examples=30)
@given(at=st.integers(0, 10**6), gone=st.integers(0, 40), junk=st.binary(max_size=40), mend=st.booleans())
def test_fuzzed_bytes_raise_nothing(specimen, monkeypatch, at, gone, junk, mend):
    path, data = specimen
    path.write_bytes(data)
    parts = [[record.kind, record.body] for record in Recording(path).records] if mend else [["", data]]
    part = parts[at % len(parts)]
    place = at // 16 % len(part[1])
    part[1] = part[1][:place] + junk + part[1][place + gone :]
    path.write_bytes(framed(parts) if mend else part[1])
    read_every_way(path, monkeypatch)


@settings(max_examples=40)
@given(
    record=st.sampled_from([("h", 0), ("t", 0), ("t", 1), ("t", -1), ("s", 0)]),
    way=st.lists(st.integers(0, 99), min_size=3, max_size=7),
    value=VALUES,
)
def test_fuzzed_contents_under_good_checksums_raise_nothing(specimen, monkeypatch, record, way, value):
    def change(data):
        for turn in way:
            holder, keys = data, list(data) if isinstance(data, dict) else range(len(data))
            data = holder[key := keys[turn % len(keys)]]
            if not (data and isinstance(data, dict | list)):
                break
        holder[key] = value

    path, data = specimen
    path.write_bytes(data)
    forge(path, *record, change)
    read_every_way(path, monkeypatch)

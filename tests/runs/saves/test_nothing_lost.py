"""Kills, damage, and disks that refuse."""

import json

import pytest

from crawler.catalog.errors import FileError
from crawler.model.encoding import to_data
from crawler.runs.format import writer
from crawler.runs.format.migrations import FORMAT
from crawler.runs.format.recording import Recording
from crawler.runs.replay.verifying import verify
from crawler.runs.scores.ranking import scores
from tests.runs.played import bot, doomed, framed, full_disk, read_only, resume, saved, start, view_after


def tell(process, command):
    print(json.dumps(to_data(command)), file=process.stdin, flush=True)


def test_a_kill_at_a_question_or_in_mid_stride_loses_nothing_that_was_answered():
    commands = doomed()[1]
    question = next(done for done in range(len(commands)) if view_after(done).scene.question)
    path, done = saved(commands=0), 0
    for stop, unanswered in ((question // 2, 2), (question, 0)):
        with bot() as process:
            process.stdout.readline()
            for command in commands[done:stop]:
                tell(process, command)
                assert json.loads(process.stdout.readline())["ok"]
            for command in commands[stop : stop + unanswered]:
                tell(process, command)
            process.kill()
        done = len(Recording(path)) - 1
        assert stop <= done <= stop + unanswered
    session = resume()
    assert session.view.scene.question == view_after(question).scene.question is not None
    for command in commands[done:]:
        session.play(command)
    verify(Recording(path))


def test_a_second_process_is_refused_the_slot_until_the_first_dies():
    before = (path := saved()).read_bytes()
    with bot() as first:
        first.stdout.readline()
        with pytest.raises(FileError, match="open in another Earshot"):
            resume()
        first.kill()
    assert path.read_bytes() == before
    assert resume().view.state == view_after(20).state


def test_a_file_cut_at_any_byte_of_its_tail_keeps_every_whole_turn():
    data, whole = (path := saved(commands=6)).read_bytes(), Recording(path)
    ends = [record.end for record in whole.records if record.kind == "t"]
    for size in range(ends[2], len(data)):
        path.write_bytes(data[:size])
        cut, kept = Recording(path), [end for end in ends if end <= size]
        assert (len(cut), cut.lost_bytes) == (len(kept), size - kept[-1])
        assert cut.records == whole.through(len(kept))


def test_a_file_cut_before_its_opening_is_refused_and_left_alone():
    data = (path := saved(commands=0)).read_bytes()
    for size in (*range(30), *range(30, len(data), 397)):
        path.write_bytes(data[:size])
        with pytest.raises(FileError, match=r"not an Earshot run|damaged at its very beginning"):
            resume()
        assert path.read_bytes() == data[:size]


@pytest.mark.parametrize(
    ("harm", "turns"),
    [
        (lambda data: data[:-7], 19),
        (lambda data: data[:-9] + bytes([data[-9] ^ 6]) + data[-8:], 19),
        (lambda data: data + bytes(4096), 20),
        (lambda data: data[:-9] + bytes(4096), 19),
    ],
    ids=["cut", "garbled", "zeros-after", "zeros-over"],
)
def test_a_damaged_run_resumes_says_so_and_is_kept_beside_it(harm, turns):
    path = saved()
    path.write_bytes(damaged := harm(path.read_bytes()))
    session = resume()
    assert session.view.state == view_after(turns).state
    assert "a.damaged" in session.notices[0]
    assert path.with_suffix(".damaged").read_bytes() == damaged
    session.play(doomed()[1][turns])
    session.close()
    again = resume()
    assert (again.notices, again.view.state) == ([], view_after(turns + 1).state)


def test_a_damaged_file_is_not_cut_until_there_is_room_to_keep_it():
    path = saved()
    path.write_bytes(damaged := path.read_bytes()[:-7])
    with full_disk(100):
        session = resume()
        session.play(doomed()[1][19])
    assert session.trouble
    assert path.read_bytes() == damaged
    session.close()
    assert path.with_suffix(".damaged").read_bytes() == damaged
    assert resume().view.state == view_after(20).state


@pytest.mark.parametrize(
    "disk", [lambda size: full_disk(size + 11), lambda size: read_only()], ids=["full", "ro"]
)
def test_a_disk_that_refuses_keeps_the_game_and_the_old_file_and_saving_goes_on(disk):
    before = (path := saved(commands=5)).read_bytes()
    with disk(len(before)):
        session = resume()
        for command in doomed()[1][5:10]:
            session.play(command)
    assert session.trouble in ("File too large", "Read-only file system")
    assert session.view.state == view_after(10).state
    assert path.read_bytes() == before
    session.play(doomed()[1][10])
    assert session.trouble is None
    assert len(Recording(path)) == 12
    verify(Recording(path))


@pytest.mark.parametrize("disk", [lambda: full_disk(100), read_only], ids=["full", "ro"])
def test_a_whole_run_can_be_played_before_its_file_can_be_made(disk):
    doomed()
    with disk():
        session = start(commands=None)
    assert session.trouble
    assert [path.name for path in session.slot.path.parent.iterdir() if path.suffix != ".lock"] == []
    session.close()
    assert len(Recording(session.slot.path)) == len(doomed()[1]) + 1
    assert len(scores()) == 1


def test_a_game_that_could_take_no_lock_never_writes_over_one_that_could():
    with read_only():
        late = start(commands=2)
    before = (path := saved(commands=7)).read_bytes()
    late.close()
    assert "another Earshot" in late.trouble
    assert path.read_bytes() == before


def test_a_run_stops_growing_before_its_file_would_be_too_long_to_open(monkeypatch):
    monkeypatch.setattr(writer, "MAX_RECORDS", 10)
    session = start(commands=12)
    assert "as long as a file can hold" in session.trouble
    assert len(Recording(session.slot.path).records) == 10


def test_a_newer_format_and_a_file_that_is_no_run_are_refused_untouched():
    records = Recording(path := saved()).records
    newer = framed([("earshot", str(FORMAT + 1).encode()), *records[1:]])
    for data, cause in ((newer, "needs a newer Earshot"), (b"Dear diary", "is not an Earshot run")):
        path.write_bytes(data)
        with pytest.raises(FileError, match=cause):
            resume()
        assert path.read_bytes() == data

import errno
import fcntl
import json
import os
import shutil
from itertools import count, islice
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.bots.careful import careful
from crawler.catalog.errors import FileError, UsageError
from crawler.cli.protocol import answer
from crawler.model.encoding import from_data, to_data
from crawler.model.run import Run
from crawler.runs.format import writer
from crawler.runs.format.entries import RULES_VERSION
from crawler.runs.format.recording import Recording
from crawler.runs.saves.resuming import (
    Broken,
    Saved,
    file_leftovers,
    latest_unfinished,
    look_into,
    open_slot,
    slots_in_play,
)
from crawler.runs.saves.slots import Slot, fresh_slot
from crawler.runs.session import Session
from crawler.view.legal import legal
from crawler.view.percepts import Appeared
from tests.runs.played import doomed, finished, framed, resume, saved, setup_of, start, view_after

NAMES = count()


@settings(max_examples=12)
@given(
    seed=st.integers(0, 2**64 - 1),
    lead_in=st.integers(0, 60),
    picks=st.lists(st.integers(0, 999), min_size=5, max_size=20),
    breaks=st.sets(st.integers(0, 80), min_size=1, max_size=4),
)
def test_a_resumed_run_equals_an_unbroken_one(seed, lead_in, picks, breaks):
    unbroken, name = Session(setup_of(seed)), f"run-{next(NAMES)}"

    def commands():
        yield from islice(careful(unbroken.view), lead_in)
        yield from (choices[pick % len(choices)] for pick in picks if (choices := legal(unbroken.view)))

    with mock.patch.object(writer, "SNAPSHOT_EVERY", 13):
        broken = open_slot(Slot(name), lambda: setup_of(seed))
        for number, command in enumerate(commands()):
            if number in {place % (lead_in + len(picks)) for place in breaks}:
                broken.close()
                broken = resume(name)
            assert broken.play(command) == unbroken.play(command)
            assert broken.view.state == unbroken.view.state
        broken.close()
    recording = Recording(broken.slot.path)
    assert recording.run_after(len(recording)) == recording.run_after(len(recording), from_start=True)


def test_resuming_never_runs_the_rules(monkeypatch):
    saved()
    expected = view_after(20).state
    monkeypatch.setattr("crawler.runs.session.play", None)
    monkeypatch.setattr("crawler.runs.session.open_run", None)
    assert resume().view.state == expected


def test_opening_a_run_and_leaving_it_changes_no_byte():
    before = (path := saved()).read_bytes()
    resume().close()
    assert path.read_bytes() == before


def test_a_snapshot_that_cannot_be_read_is_rebuilt_from_the_events(monkeypatch):
    monkeypatch.setattr(writer, "SNAPSHOT_EVERY", 5)
    records = Recording(path := saved()).records
    assert sum(record.kind == "s" for record in records) == 4
    path.write_bytes(framed((kind, b"junk" if kind == "s" else body) for kind, body, *_ in records))
    assert resume().view.state == view_after(20).state


def test_the_file_notes_each_version_of_the_rules_that_played_it(monkeypatch):
    path = saved()
    monkeypatch.setattr(writer, "RULES_VERSION", 77)
    session = resume()
    session.play(doomed()[1][20])
    session.close()
    assert Recording(path).rules_versions() == [RULES_VERSION, 77]


def test_a_resumed_view_lists_all_in_the_order_of_an_unbroken_one():
    unbroken, reordered = Session(setup_of(2)), 0
    for command in islice(careful(unbroken.view), 450):
        percepts = unbroken.play(command)
        if any(isinstance(percept, Appeared) for percept in percepts):
            run = from_data(to_data(unbroken._game.run), Run)
            resumed = Session(unbroken.setup, run=run)
            assert json.dumps(answer(resumed, [])) == json.dumps(answer(unbroken, []))
            reordered += any(isinstance(one, Appeared) and not one.placed for one in percepts)
    assert reordered


def test_a_slot_can_be_locked_where_that_needs_a_file_open_for_writing(monkeypatch):
    def as_on_nfs(descriptor, operation, flock=fcntl.flock):
        if fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY:
            raise OSError(errno.EBADF, "Bad file descriptor")
        flock(descriptor, operation)

    monkeypatch.setattr(fcntl, "flock", as_on_nfs)
    assert len(Recording(saved())) == 21


def test_listing_and_scoring_decode_no_run_that_is_under_way_or_filed(monkeypatch):
    playing, over = saved("playing"), finished("over")
    for number in range(3):
        shutil.copy(playing, playing.with_stem(f"playing-{number}"))
        shutil.copy(over, over.with_stem(f"over-{number}"))
    monkeypatch.setattr(Recording, "__init__", None)
    file_leftovers()
    assert {slot.name for slot in slots_in_play()} == {"playing", "playing-0", "playing-1", "playing-2"}


@pytest.mark.parametrize("name", ["", "../up", "a/b", ".hidden", "a\n", "\x1b[2J", "x" * 51])
def test_no_slot_name_leaves_its_folder(name):
    with pytest.raises(UsageError, match="cannot name a slot"):
        Slot(name)


def test_a_slot_is_held_until_it_is_closed():
    first = start(commands=3)
    with pytest.raises(FileError, match="open in another Earshot"):
        resume()
    first.close()
    assert resume().view.state == first.view.state


def test_two_games_that_start_at_once_get_a_slot_each():
    saved("delve")
    first, second = fresh_slot(), fresh_slot()
    assert (first.name, second.name) == ("delve-2", "delve-3")


def test_one_broken_file_never_keeps_a_player_from_the_others():
    folder = saved("good").parent
    (folder / "junk.run").write_text("not a run")
    (folder / "empty.run").touch()
    (folder / "folder.run").mkdir()
    (folder / "dangling.run").symlink_to("nowhere")
    os.mkfifo(folder / "pipe.run")
    os.utime(folder / "good.run", (1, 1))
    found = {slot.name: type(look_into(slot)) for slot in slots_in_play()}
    assert found == {"good": Saved} | dict.fromkeys(("junk", "empty", "folder", "dangling", "pipe"), Broken)
    latest, faults = latest_unfinished()
    assert latest.slot.name == "good"
    assert any("junk.run: is not an Earshot run" in fault for fault in faults)


def test_the_run_to_continue_is_the_one_played_last():
    for name, time in (("a", 200), ("b", 300), ("c", 100)):
        os.utime(saved(name, 1), (time, time))
    assert latest_unfinished()[0].slot.name == "b"

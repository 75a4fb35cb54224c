"""Opening a slot: resume the run in it, start one, or take over another's."""

import os
from collections.abc import Callable
from typing import NamedTuple

from crawler.catalog.errors import FileError, UsageError
from crawler.dungeon.quest import Setup
from crawler.model.run import Run
from crawler.runs.folders import despite_readers, unused
from crawler.runs.format.limits import blaming
from crawler.runs.format.recording import Recording
from crawler.runs.format.records import ends_with_a_turn
from crawler.runs.format.writer import RunWriter
from crawler.runs.replay.position import Replay
from crawler.runs.saves.slots import Slot, fresh_slot, slots
from crawler.runs.scores.archive import Replays, ended_as, file_away
from crawler.runs.scores.leagues import ORDINARY, Terms
from crawler.runs.session import Session
from crawler.view.view import View, view_of


class Saved(NamedTuple):
    slot: Slot
    setup: Setup
    view: View
    terms: Terms


class Broken(NamedTuple):
    slot: Slot
    fault: str


def open_slot(slot: Slot, new_setup: Callable[[], Setup], terms: Terms = ORDINARY) -> Session:
    """A finished run in the slot is filed away, never written over. The terms are those of a new run."""
    slot.hold()
    try:
        notices: list[str] = []
        if found := _unfinished(slot, notices):
            return _resume(slot, *found)
        setup = new_setup()
        session = Session(setup, RunWriter.create(slot.path, setup, terms), slot=slot)
        session.notices += notices
        return session
    except BaseException:
        slot.release()
        raise


def take_over(replay: Replay) -> Session:
    """A practice run, in a slot of its own, that goes on from where the replay stands."""
    recording, turns = replay.recording, replay.shown
    if not replay.outcome:
        raise UsageError("Only a finished run can be taken over.")
    if (run := recording.run_after(turns)).outcome:
        raise UsageError("The run is over here. Go back a little first.")
    slot = fresh_slot("practice")
    try:
        writer = RunWriter.branch(slot.path, recording, turns)
    except UsageError:
        slot.release()
        raise
    writer.follow(recording.rules_versions(turns))
    session = Session(recording.header.setup, writer, run, slot)
    session.save()
    session.past = None if session.trouble else Recording(slot.path)
    session.notices.append("You take over. This is a practice run: it is saved, but not scored.")
    return session


def look_into(slot: Slot) -> Saved | Broken | None:
    """What a slot holds, for a list. None if its run is over; it is then filed away in passing."""
    try:
        recording = Recording(slot.path, for_a_glance=True)
        run, header = recording.run_after(len(recording)), recording.header
        if run.outcome or ended_as(recording):
            tidy(slot)
            return None
        with blaming(slot.path):
            return Saved(slot, header.setup, view_of(run, header.setup.catalog), header.terms)
    except FileError as fault:
        return Broken(slot, str(fault))


def slots_in_play() -> list[Slot]:
    """Those whose runs are not over or cannot be opened, the most recently played first. Few are decoded."""
    replays = Replays()
    unfiled = (slot for slot in slots() if not replays.have_a_copy_of(slot.path))
    return [slot for slot in unfiled if ends_with_a_turn(slot.path) or not _file_if_over(slot, replays)]


def latest_unfinished() -> tuple[Saved | None, list[str]]:
    """The run that was played last and is not over, and what is wrong with any file passed on the way."""
    faults: list[str] = []
    replays = Replays()
    for slot in slots():
        found = None if replays.have_a_copy_of(slot.path) else look_into(slot)
        if isinstance(found, Saved):
            return found, faults
        if found:
            faults.append(found.fault)
    return None, faults


def file_leftovers() -> None:
    """Score each run whose process died before it could. Every slot stays as it is."""
    slots_in_play()


def _file_if_over(slot: Slot, replays: Replays) -> bool:
    try:
        recording = Recording(slot.path, for_a_glance=True)
        if not recording.run_after(len(recording)).outcome:
            return bool(ended_as(recording))
        recording = Recording(slot.path)
        replays.add(file_away(recording, recording.run_after(len(recording))).replay)
    except (FileError, OSError):
        return False
    return True


def tidy(slot: Slot) -> None:
    """Empty the slot if its run is over, unless another process holds it."""
    try:
        slot.hold()
    except FileError:
        return
    try:
        _unfinished(slot, [])
    finally:
        slot.release()


def discard(slot: Slot) -> None:
    """Delete its run for good. Raises `FileError` if that cannot be done."""
    slot.hold()
    try:
        slot.claim()
        despite_readers(lambda: slot.path.unlink(missing_ok=True))
    except OSError as error:
        raise FileError(slot.path, "", f"cannot be deleted: {error.strerror}") from None
    finally:
        slot.release()


def _unfinished(slot: Slot, notices: list[str]) -> tuple[Recording, Run] | None:
    """The run in a slot that is held. If there is none, the slot is empty afterwards."""
    if not os.path.lexists(slot.path):
        return None
    recording = Recording(slot.path)
    run = recording.run_after(len(recording))
    replay = None if run.outcome else ended_as(recording)
    if not (run.outcome or replay):
        return recording, run
    try:
        slot.claim()
        if not replay:
            file_away(recording, run)
        if replay or recording.is_damaged:
            kept = next(unused(slot.path.parent, slot.name, ".damaged"))
            despite_readers(lambda: slot.path.rename(kept))
            notices.append(
                f"This slot held the damaged file of a run that is over. It is kept as {kept.name}."
            )
        else:
            despite_readers(slot.path.unlink)
    except OSError as error:
        raise FileError(slot.path, "", f"is over, but cannot be filed away: {error.strerror}") from None
    return None


def _resume(slot: Slot, recording: Recording, run: Run) -> Session:
    writer = RunWriter.reopen(recording)
    writer.claim, original = slot.claim, writer.original
    writer.flush()
    with blaming(slot.path):
        session = Session(recording.header.setup, writer, run, slot)
    session.past = Recording(slot.path) if original and not writer.trouble else recording
    if original and recording.is_damaged:
        session.notices.append(
            f"This run's file was damaged: {recording.losses()}. The damaged file is kept as {original.name}."
        )
    writer.follow(recording.rules_versions())
    return session

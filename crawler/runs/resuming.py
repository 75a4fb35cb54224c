"""Opening a slot: resume the run in it, start one, or take over another's."""

import contextlib
import os
from collections.abc import Callable, Iterator
from typing import NamedTuple

from crawler.catalog.faults import BadCall, BadFile
from crawler.dungeon.quest import Setup
from crawler.model.run import Run
from crawler.runs.filing import file_away
from crawler.runs.journal import Journal
from crawler.runs.recording import Recording
from crawler.runs.replay import Replay
from crawler.runs.session import Session
from crawler.runs.slots import Slot, fresh_slot, slots
from crawler.runs.terms import ORDINARY, Terms
from crawler.runs.vetting import blaming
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
        if found := _unfinished(slot):
            return _resume(slot, *found)
        setup = new_setup()
        return Session(setup, Journal.create(slot.path, setup, terms), slot=slot)
    except BaseException:
        slot.release()
        raise


def take_over(replay: Replay) -> Session:
    """A practice run, in a slot of its own, that goes on from where the replay stands."""
    recording, turns = replay.recording, replay.shown
    if not replay.outcome:
        raise BadCall("Only a finished run can be taken over.")
    if (run := recording.run_after(turns)).outcome:
        raise BadCall("The run is over here. Go back a little first.")
    slot = fresh_slot("practice")
    try:
        journal = Journal.branch(slot.path, recording, turns)
    except BadCall:
        slot.release()
        raise
    journal.follow(recording.rules_versions(turns))
    session = Session(recording.header.setup, journal, run, slot)
    session.save()
    session.past = None if session.trouble else Recording(slot.path)
    session.notices.append("You take over. This is a practice run: it is saved, but not scored.")
    return session


def saved_runs() -> Iterator[Saved | Broken]:
    """What each slot holds, the most recently played first. Finished runs are filed away in passing."""
    for slot in slots():
        try:
            recording = Recording(slot.path)
            run, header = recording.run_after(len(recording)), recording.header
            if run.outcome:
                tidy(slot)
                continue
            with blaming(slot.path):
                view = view_of(run, header.setup.catalog)
        except BadFile as fault:
            yield Broken(slot, str(fault))
        else:
            yield Saved(slot, header.setup, view, header.terms)


def latest_unfinished() -> tuple[Saved | None, list[str]]:
    """The run that was played last and is not over, and what is wrong with any file passed on the way."""
    faults: list[str] = []
    for found in saved_runs():
        if isinstance(found, Saved):
            return found, faults
        faults.append(found.fault)
    return None, faults


def file_leftovers() -> None:
    """Score each run whose process died before it could. Every slot stays as it is."""
    for slot in slots():
        with contextlib.suppress(BadFile, OSError):
            recording = Recording(slot.path)
            if (run := recording.run_after(len(recording))).outcome:
                file_away(recording, run)


def tidy(slot: Slot) -> None:
    """Empty the slot if its run is over, unless another process holds it."""
    try:
        slot.hold()
    except BadFile:
        return
    try:
        _unfinished(slot)
    finally:
        slot.release()


def discard(slot: Slot) -> None:
    """Delete its run for good. Raises `BadFile` if that cannot be done."""
    slot.hold()
    try:
        slot.claim()
        slot.path.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(slot.path, "", f"cannot be deleted: {error.strerror}") from None
    finally:
        slot.release()


def _unfinished(slot: Slot) -> tuple[Recording, Run] | None:
    """The run in a slot that is held. If there is none, the slot is empty afterwards."""
    if not os.path.lexists(slot.path):
        return None
    recording = Recording(slot.path)
    if not (run := recording.run_after(len(recording))).outcome:
        return recording, run
    try:
        slot.claim()
        file_away(recording, run)
        slot.path.unlink()
    except OSError as error:
        raise BadFile(slot.path, "", f"is over, but cannot be filed away: {error.strerror}") from None
    return None


def _resume(slot: Slot, recording: Recording, run: Run) -> Session:
    journal = Journal.reopen(recording)
    with blaming(slot.path):
        session = Session(recording.header.setup, journal, run, slot)
    session.past = recording
    if kept := journal.damaged:
        session.notices.append(
            f"The end of this run's file was damaged, so it resumes from the last good turn, in round "
            f"{run.scene.round}. The damaged file is kept as {kept.name}."
        )
    session.save()
    journal.follow(recording.rules_versions())
    return session

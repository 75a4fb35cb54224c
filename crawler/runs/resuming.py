"""Opening a slot: resume the run in it, or start one."""

import os
import shutil
from collections.abc import Callable
from typing import NamedTuple

from crawler.catalog.faults import BadFile
from crawler.dungeon.quest import Setup
from crawler.runs.journal import Journal
from crawler.runs.recording import Recording
from crawler.runs.session import Session
from crawler.runs.slots import Slot, home, slots, unused
from crawler.view.view import View, view_of


class Saved(NamedTuple):
    slot: Slot
    setup: Setup
    view: View


def open_slot(slot: Slot, new_setup: Callable[[], Setup]) -> Session:
    """A finished run in the slot is moved aside, never written over."""
    slot.hold()
    try:
        session = _resume(slot) if slot.path.exists() else None
        if session is None:
            setup = new_setup()
            session = Session(setup, Journal.create(slot.path, setup))
    except OSError as error:
        slot.release()
        raise BadFile(error.filename or slot.path, "", f"cannot be written: {error.strerror}") from None
    except BaseException:
        slot.release()
        raise
    session.slot = slot
    return session


def _resume(slot: Slot) -> Session | None:
    recording = Recording(slot.path)
    run = recording.run_after(len(recording))
    if run.outcome:
        (finished := home() / "finished").mkdir(exist_ok=True)
        slot.path.rename(unused(finished, slot.name, ".run"))
        return None
    session = Session(recording.header.setup, Journal.reopen(recording), run)
    session.past = recording
    if recording.lost_bytes:
        kept = unused(slot.path.parent, slot.name, ".damaged")
        shutil.copyfile(slot.path, kept)
        os.truncate(slot.path, recording.records[-1].end)
        session.notices.append(
            f"The end of this run's file was damaged, so it resumes from the last good turn, in round "
            f"{run.scene.round}. The damaged file is kept as {kept.name}."
        )
    return session


def latest_unfinished() -> tuple[Saved | None, list[str]]:
    """The run that was played last and is not over, and what is wrong with any file passed on the way."""
    faults = []
    for slot in slots():
        try:
            recording = Recording(slot.path)
            run = recording.run_after(len(recording))
        except BadFile as fault:
            faults.append(str(fault))
            continue
        if not run.outcome:
            setup = recording.header.setup
            return Saved(slot, setup, view_of(run, setup.catalog)), faults
    return None, faults

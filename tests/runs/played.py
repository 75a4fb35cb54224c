"""Runs for tests to save, break and watch."""

import errno
import os
import resource
import stat
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from unittest import mock

from msgspec.structs import replace

from crawler.bots.careful import careful
from crawler.catalog.loading import standard_catalog
from crawler.dungeon.quest import set_up
from crawler.model.commands import EndRound
from crawler.model.events.turns import FightBegan
from crawler.runs.format.codec import deflate, inflate, unpack
from crawler.runs.format.entries import BOOKMARK
from crawler.runs.format.recording import Recording
from crawler.runs.format.records import frame
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from crawler.runs.scores.leagues import ORDINARY
from crawler.runs.session import Session

ROOT = Path(__file__).parent.parent.parent
CRAWLER = (sys.executable, "-m", "crawler")


@cache
def setup_of(seed=1, party=()):
    return set_up(seed, standard_catalog(), party)


@cache
def doomed():
    """A lone wizard's delve, and the commands by which it is lost: a whole run that is short."""
    for seed in range(1, 50):
        session, commands, asked = Session(setup := setup_of(seed, ("wizard",))), [], False
        view, bot = session.view, careful(session.view)
        while not view.state.outcome and len(commands) < 120:
            asked |= bool(view.scene.question)
            # He walks well enough, but never lifts a hand.
            commands.append(EndRound() if view.scene.fighting and not view.scene.question else next(bot))
            session.play(commands[-1])
        if view.state.outcome == "lost" and asked and len(commands) > 25:
            return setup, tuple(commands)
    raise AssertionError("no wizard was lost")


def start(name="a", commands=0, terms=ORDINARY, setup=None):
    """The doomed run in a slot, played so far and left open. None plays it to its end."""
    session = open_slot(Slot(name), lambda: setup or doomed()[0], terms)
    for command in doomed()[1][:commands]:
        session.play(command)
    return session


def saved(name="a", commands=20, **more):
    session = start(name, commands, **more)
    session.close()
    return session.slot.path


def finished(name="a", **more):
    return saved(name, None, **more)


def delved(name="long", seed=1, fights=2):
    """The careful bot's play, until so many fights have begun."""
    session = open_slot(Slot(name), lambda: setup_of(seed))
    for command in islice(careful(session.view), 5000):
        fights -= FightBegan() in session.play(command)
        if not fights:
            break
    session.close()
    return session.slot.path


def resume(name="a"):
    def never():
        raise AssertionError("the slot was taken for empty")

    return open_slot(Slot(name), never)


def view_after(commands):
    session = Session(doomed()[0])
    for command in doomed()[1][:commands]:
        session.play(command)
    return session.view


def louder(setup):
    return replace(
        setup, catalog=replace(setup.catalog, settings=replace(setup.catalog.settings, unsure_bonus=98))
    )


def framed(records):
    """A file of these kinds and bodies, with good checksums."""
    parts, checksum = [], 0
    for kind, body, *_ in records:
        data, checksum = frame(kind, body, checksum)
        parts.append(data)
    return b"".join(parts)


def thawed(data):
    if isinstance(data, dict):
        return {key: thawed(value) for key, value in data.items()}
    return [thawed(part) for part in data] if isinstance(data, tuple) else data


def forge(path, kind, which, change):
    """Let `change` alter the data of one record in place, and mend the checksums."""
    recording = Recording(path)
    records = [list(record) for record in recording.records]
    record = [record for record in records if record[0] == kind][which]
    skip, dictionary = (BOOKMARK.size, recording.header.dictionary) if kind == "t" else (0, b"")
    data = thawed(unpack(inflate(record[1][skip:], dictionary)))
    change(data)
    record[1] = record[1][:skip] + deflate(data, dictionary)
    path.write_bytes(framed(records))


@contextmanager
def full_disk(room):
    """The kernel lets no file grow past so many bytes, and cuts short the write that would."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only():
    """As a file system that is mounted so. Permission bits would not stop root."""
    real_open, real_path_open, real_write = os.open, Path.open, os.write

    def refuse(*_, **__):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    def os_open(path, flags, *more, **named):
        writes = flags & os.O_WRONLY or (flags & os.O_CREAT and not os.path.exists(path))
        return (refuse if writes else real_open)(path, flags, *more, **named)

    def write(file, data):
        return (refuse if stat.S_ISREG(os.fstat(file).st_mode) else real_write)(file, data)

    def path_open(path, mode="r", *more, **named):
        return (refuse if "w" in mode else real_path_open)(path, mode, *more, **named)

    with (
        mock.patch.multiple(os, open=os_open, write=write, truncate=refuse, ftruncate=refuse),
        mock.patch.multiple(Path, open=path_open, unlink=refuse),
    ):
        yield


def bot(slot="a"):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*CRAWLER, "bot", "--slot", slot], text=True, cwd=ROOT, **pipes)

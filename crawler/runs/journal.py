"""A run file, being written. Each turn is in the file before its result is shown."""

import contextlib
import os
import threading
from datetime import UTC, datetime
from pathlib import Path

from crawler.dungeon.quest import Setup
from crawler.model.encoding import to_data
from crawler.model.run import Run
from crawler.runs.entries import RULES_VERSION, Entry, Header, dictionary_for
from crawler.runs.recording import Recording
from crawler.runs.records import FORMAT, Kind, deflate, frame

SNAPSHOT_EVERY = 250
SYNC_PAUSE = 0.5


class Journal:
    """When a write fails, its records wait in memory, `trouble` says why, and the next turn tries again."""

    def __init__(self, path: Path, dictionary: bytes, size: int, checksum: int, turns: int) -> None:
        self.path = path
        self.trouble: str | None = None
        self._dictionary, self._size, self._checksum, self._turns = dictionary, size, checksum, turns
        self._pending = bytearray()
        self._file: int | None = None
        self._written, self._closing = threading.Event(), threading.Event()
        self._syncer: threading.Thread | None = None

    @classmethod
    def create(cls, path: Path, setup: Setup) -> "Journal":
        """The file appears with its first turn."""
        header = Header(setup, datetime.now(UTC).isoformat(timespec="seconds"), dictionary_for(setup))
        journal = cls(path, header.dictionary, 0, 0, 0)
        journal._add(Kind.SIGNATURE, str(FORMAT).encode())
        journal._add(Kind.HEADER, deflate(to_data(header)))
        journal._add(Kind.RULES, RULES_VERSION.to_bytes(4))
        return journal

    @classmethod
    def reopen(cls, recording: Recording) -> "Journal":
        last = recording.records[-1]
        journal = cls(recording.path, recording.header.dictionary, last.end, last.checksum, len(recording))
        if recording.rules_versions[-1:] != [RULES_VERSION]:
            journal._add(Kind.RULES, RULES_VERSION.to_bytes(4))
        return journal

    def write(self, entry: Entry, run: Run) -> None:
        """Record a turn, after which the run is as given."""
        self._add(Kind.TURN, deflate(to_data(entry), self._dictionary))
        self._turns += 1
        if self._turns % SNAPSHOT_EVERY == 0 or run.outcome:
            self._add(Kind.SNAPSHOT, deflate(to_data(run)))
        self.flush()

    def flush(self) -> None:
        try:
            if self._size:
                self._append()
            else:
                self._write_whole()
        except OSError as error:
            self.trouble = error.strerror or "the write failed"
        else:
            self._size += len(self._pending)
            self._pending.clear()
            self.trouble = None

    def close(self) -> None:
        if self.trouble:
            self.flush()
        if self._syncer:
            self._closing.set()
            self._written.set()
            self._syncer.join()
        if self._file is not None:
            os.close(self._file)
        self._file = self._syncer = None

    def _add(self, kind: Kind, body: bytes) -> None:
        data, self._checksum = frame(kind, body, self._checksum)
        self._pending += data

    def _write_whole(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_name(f".{self.path.name}.new")
        with draft.open("wb") as file:
            file.write(self._pending)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)

    def _append(self) -> None:
        if self._file is None:
            self._file = os.open(self.path, os.O_WRONLY)
            self._syncer = threading.Thread(target=self._sync, args=(self._file,), daemon=True)
            self._syncer.start()
        # Writing at an offset means that a retry covers whatever a failed write left behind.
        done = 0
        while done < len(self._pending):
            done += os.pwrite(self._file, self._pending[done:], self._size + done)
        self._written.set()

    def _sync(self, file: int) -> None:
        """Off the key's path: a written turn already survives a kill, and this is against a power cut."""
        last = False
        while not last:
            self._written.wait()
            last = self._closing.wait(SYNC_PAUSE)
            self._written.clear()
            last = last or self._closing.is_set()
            with contextlib.suppress(OSError):
                os.fsync(file)

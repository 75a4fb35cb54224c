"""A run file, being written. Each turn is in the file before its result is shown."""

import errno
import os
from collections import deque
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from crawler.catalog.errors import UsageError
from crawler.dungeon.quest import Setup
from crawler.model.encoding import to_data
from crawler.model.events.turns import FightBegan
from crawler.model.run import Run
from crawler.runs.folders import player, unused, write_whole
from crawler.runs.format.appending import Appender
from crawler.runs.format.codec import deflate, inflate
from crawler.runs.format.entries import BOOKMARK, RULES_VERSION, Header, TurnRecord, dictionary_for
from crawler.runs.format.migrations import FORMAT, card_fields
from crawler.runs.format.recording import Recording, snapshot_of
from crawler.runs.format.records import MAX_FILE_BYTES, MAX_RECORDS, RecordKind, frame
from crawler.runs.saves.quota import make_room, room
from crawler.runs.saves.unsaved import SAVING
from crawler.runs.scores.leagues import ORDINARY, Terms, settled

SNAPSHOT_EVERY = 250


class RunWriter:
    """When a write fails, its records wait in memory, `trouble` says why, and the next turn tries again."""

    def __init__(self, path: Path, header: Header) -> None:
        self.path, self.header = path, header
        self.trouble: str | None = None
        self.claim: Callable[[], None] = lambda: None
        """Called before each write, which it can forbid by raising OSError."""
        self.original: Path | None = None
        """Where the file as it was found must be kept, before it is written afresh."""
        self._size = self._checksum = self._turns = self._records = 0
        self._room = room()
        self._pending: deque[bytes] = deque()
        self._batch = bytearray()
        self._file: Appender | None = None

    @classmethod
    def create(cls, path: Path, setup: Setup, terms: Terms = ORDINARY) -> "RunWriter":
        """The file appears with its first turn."""
        terms = settled(terms, setup)
        writer = cls._begin(path, setup, dictionary_for(setup), terms)
        writer._add(RecordKind.RULES, RULES_VERSION.to_bytes(4))
        return writer

    @classmethod
    def branch(cls, path: Path, recording: Recording, turns: int) -> "RunWriter":
        """A practice run that begins with so many turns of another. The file appears with `flush`."""
        old = recording.header
        writer = cls._begin(path, old.setup, old.dictionary, replace(old.terms, practice=True))
        writer._copy(recording, turns)
        return writer

    @classmethod
    def reopen(cls, recording: Recording) -> "RunWriter":
        """A file that is damaged, or of an older format, is written afresh with the next `flush`."""
        path = recording.path
        writer, last = cls(path, recording.header), recording.records[-1]
        if recording.is_damaged or recording.format < FORMAT:
            suffix = ".damaged" if recording.is_damaged else f".format-{recording.format}"
            writer.original = next(unused(path.parent, path.stem, suffix))
            writer._add_beginning()
            writer._copy(recording, len(recording))
        else:
            writer._size, writer._checksum = last.end, last.checksum
            writer._turns, writer._records = len(recording), len(recording.records)
        return writer

    @classmethod
    def _begin(cls, path: Path, setup: Setup, dictionary: bytes, terms: Terms) -> "RunWriter":
        make_room()
        now, token = datetime.now(UTC).isoformat(timespec="seconds"), os.urandom(8).hex()
        writer = cls(path, Header(setup, now, dictionary, terms, player(), token, card_fields()))
        writer._add_beginning()
        return writer

    def follow(self, versions: list[int]) -> None:
        """Note the rules that play from here on, unless they are the last of those that have."""
        if versions[-1:] != [RULES_VERSION]:
            self._add(RecordKind.RULES, RULES_VERSION.to_bytes(4))

    def write(self, entry: TurnRecord, run: Run) -> None:
        """Record a turn, after which the run is as given."""
        fight = any(isinstance(event, FightBegan) for event in entry.events)
        bookmark = BOOKMARK.pack(run.scene.round % 2**32, fight)
        self._add_turn(bookmark + deflate(to_data(entry), self.header.dictionary))
        if self._turns % SNAPSHOT_EVERY == 0 or run.outcome:
            self._add_snapshot(run)
        self.flush()

    def flush(self) -> None:
        if self._batch:
            self._pending.append(bytes(self._batch))
            self._batch.clear()
        try:
            if self._pending:
                self.claim()
            if self.original:
                write_whole(self.original, self.path.read_bytes())
                self.original = None
            while self._pending:
                self._put(self._pending[0])
                self._size += len(self._pending.popleft())
        except OSError as error:
            self.trouble = error.strerror or "the write failed"
        else:
            self.trouble = None
        SAVING.note(self.trouble)

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _add_beginning(self) -> None:
        header = deflate(to_data(self.header))
        try:
            inflate(header)
        except ValueError as error:
            raise UsageError(f"this content is too large to be kept in a run file: {error}") from None
        self._add(RecordKind.SIGNATURE, str(FORMAT).encode())
        self._add(RecordKind.HEADER, header)

    def _copy(self, recording: Recording, turns: int) -> None:
        """So many turns of a recording, in today's format and with fresh snapshots."""
        for record in recording.through(turns):
            if record.kind == RecordKind.RULES:
                self._add(record.kind, record.body)
            elif record.kind == RecordKind.TURN:
                body = record.body
                if recording.format < FORMAT:
                    entry = to_data(recording.entry(self._turns))
                    body = body[: BOOKMARK.size] + deflate(entry, self.header.dictionary)
                self._add_turn(body)
                if self._turns % SNAPSHOT_EVERY == 0:
                    self._add_snapshot(recording.run_after(self._turns))

    def _add_turn(self, body: bytes) -> None:
        self._add(RecordKind.TURN, body)
        self._turns += 1

    def _add_snapshot(self, run: Run) -> None:
        self._add(RecordKind.SNAPSHOT, snapshot_of(run))
        self._add(RecordKind.COUNT, self._turns.to_bytes(4))

    def _add(self, kind: str, body: bytes) -> None:
        data, self._checksum = frame(kind, body, self._checksum)
        self._batch += data
        self._records += 1

    def _put(self, data: bytes) -> None:
        # A file past the reader's limits could never be opened again.
        if self._size + len(data) > MAX_FILE_BYTES or self._records > MAX_RECORDS:
            raise OSError(errno.EFBIG, "the run is as long as a file can hold")
        if len(data) > self._room:
            raise OSError(errno.EDQUOT, "your share of this server's disk is full")
        if not self._size:
            write_whole(self.path, data)
        else:
            self._file = self._file or Appender(self.path)
            self._file.write(data, self._size)
        self._room -= len(data)

"""A run file, read. Whatever the file holds, the only thing raised is `BadFile`."""

from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from time import process_time
from typing import Any

from crawler.catalog.faults import BadFile
from crawler.model.apply import apply
from crawler.model.encoding import from_data
from crawler.model.events import Event
from crawler.model.run import Run
from crawler.runs.entries import BOOKMARK, Bookmark, Entry, Header
from crawler.runs.packing import inflate, unpack
from crawler.runs.records import FORMAT, Kind, Record, read_records
from crawler.runs.upgrades import completed, renamed
from crawler.runs.vetting import UNREADABLE, Allowance, blaming, vet

SNAPSHOTS_TRIED = 3


class Recording:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.records: list[Record] = []
        self.lost_bytes = 0
        """Past the last good record."""
        self._turns: list[int] = []
        self._snapshots: list[tuple[int, int]] = []
        """The turns that each covers, and its place among the records."""
        self._allowance = Allowance()
        self.catch_up()
        if self.records and (version := self.records[0].body) != str(FORMAT).encode():
            number = version[:9].decode(errors="replace")
            raise BadFile(
                path, "", f"is in format {number}, which needs a newer Earshot; it was left untouched"
            )
        if not self._turns or self.records[1].kind != Kind.HEADER:
            raise BadFile(path, "", "is damaged at its very beginning, so the run cannot be opened")
        with blaming(path, "the header"):
            data = self._data(self.records[1].body)
            try:
                self.header = from_data(data, Header)
            except ValueError:
                self.header = from_data(completed(data), Header)

    def __len__(self) -> int:
        """The number of turns, the opening among them."""
        return len(self._turns)

    def catch_up(self) -> bool:
        """Read what has been added to the file since. True if that holds a turn."""
        known, turns = len(self.records), len(self)
        self.lost_bytes = read_records(self.path, self.records)
        for index in range(known, len(self.records)):
            kind = self.records[index].kind
            if kind == Kind.TURN:
                self._turns.append(index)
            elif kind == Kind.SNAPSHOT and self._turns:
                self._snapshots.append((len(self), index))
        return len(self) > turns

    def require_whole(self) -> None:
        if self.lost_bytes:
            cause = f"is damaged from here on; the run is good up to round {self.bookmark(-1).round}"
            raise BadFile(self.path, f"byte {self.records[-1].end}", cause)

    def through(self, turns: int) -> list[Record]:
        """The records up to the last of so many turns."""
        return self.records[: self._turns[turns - 1] + 1]

    def rules_versions(self, turns: int | None = None) -> list[int]:
        """Each version of the rules that has played this run, or so many turns of it, in order."""
        records = self.records if turns is None else self.through(turns)
        return [int.from_bytes(record.body[:4]) for record in records if record.kind == Kind.RULES]

    def bookmark(self, turn: int) -> Bookmark:
        start = self.records[self._turns[turn]].body[: BOOKMARK.size]
        return Bookmark(*BOOKMARK.unpack(start.ljust(BOOKMARK.size, b"\0")))

    def entry(self, turn: int) -> Entry:
        body = self.records[self._turns[turn]].body[BOOKMARK.size :]
        with blaming(self.path, f"turn {turn}"):
            return from_data(self._data(body, self.header.dictionary), Entry)

    def unfold(self, run: Run, turn: int) -> Iterator[Event]:
        """Apply a turn to the run, giving each event just after it is applied."""
        with blaming(self.path, f"turn {turn}"):
            for event in self.entry(turn).events:
                start = process_time()
                apply(run, event)
                self._allowance.applied(process_time() - start)
                yield event
            vet(run, self.header.setup.catalog)

    def run_after(self, turns: int, from_start: bool = False) -> Run:
        """The run after so many turns: the last snapshot that is of use, and the events since."""
        within = 0 if from_start else bisect_right(self._snapshots, (turns, len(self.records)))
        for done, index in reversed(self._snapshots[max(0, within - SNAPSHOTS_TRIED) : within]):
            try:
                run = from_data(self._data(self.records[index].body), Run)
                vet(run, self.header.setup.catalog)
                return self._carried_on(run, done, turns)
            except (BadFile, *UNREADABLE):
                continue
        return self._carried_on(Run(), 0, turns)

    def _carried_on(self, run: Run, done: int, turns: int) -> Run:
        for turn in range(done, turns):
            for _ in self.unfold(run, turn):
                pass
        return run

    def _data(self, body: bytes, dictionary: bytes = b"") -> Any:
        packed = inflate(body, dictionary)
        self._allowance.inflated(len(body), len(packed))
        return renamed(unpack(packed))

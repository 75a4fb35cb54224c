"""A run file, read."""

from collections.abc import Iterator
from pathlib import Path

from crawler.catalog.faults import BadFile
from crawler.model.apply import apply
from crawler.model.encoding import from_data
from crawler.model.run import Run
from crawler.runs.entries import Entry, Header
from crawler.runs.records import FORMAT, Kind, inflate, read_records

UNREADABLE = (ValueError, LookupError, TypeError, StopIteration, OverflowError)
"""What a record with a good checksum can raise if it was not written by the game."""


class Recording:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.records, size = read_records(path)
        if self.records and (version := self.records[0].body) != str(FORMAT).encode():
            number = version[:9].decode(errors="replace")
            raise BadFile(
                path, "", f"is in format {number}, which needs a newer Earshot; it was left untouched"
            )
        self._turns = [index for index, record in enumerate(self.records) if record.kind == Kind.TURN]
        if not self._turns or self.records[1].kind != Kind.HEADER:
            raise BadFile(path, "", "is damaged at its very beginning, so the run cannot be opened")
        try:
            self.header = from_data(inflate(self.records[1].body), Header)
        except UNREADABLE as error:
            raise BadFile(path, "the header", f"cannot be read: {str(error)[:200]}") from None
        self.lost_bytes = size - self.records[-1].end
        """Past the last good record."""

    def __len__(self) -> int:
        """The number of turns, the opening among them."""
        return len(self._turns)

    @property
    def rules_versions(self) -> list[int]:
        """Each version of the rules that has played this run, in order."""
        return [int.from_bytes(record.body[:4]) for record in self.records if record.kind == Kind.RULES]

    def entry(self, turn: int) -> Entry:
        try:
            return from_data(inflate(self.records[self._turns[turn]].body, self.header.dictionary), Entry)
        except UNREADABLE as error:
            raise self._fault(turn, error) from None

    def run_after(self, turns: int, from_start: bool = False) -> Run:
        """The run after so many turns: the last snapshot that can be read, and the events since."""
        done, run = (0, Run()) if from_start else next(self._snapshots(turns), (0, Run()))
        for turn in range(done, turns):
            try:
                for event in self.entry(turn).events:
                    apply(run, event)
            except UNREADABLE as error:
                if done:
                    return self.run_after(turns, from_start=True)
                raise self._fault(turn, error) from None
        return run

    def _snapshots(self, turns: int) -> Iterator[tuple[int, Run]]:
        """Those within so many turns, the latest first, each with the turns that it covers."""
        for done in range(turns, 0, -1):
            after = self._turns[done - 1] + 1
            if after < len(self.records) and self.records[after].kind == Kind.SNAPSHOT:
                try:
                    yield done, from_data(inflate(self.records[after].body), Run)
                except UNREADABLE:
                    continue

    def _fault(self, turn: int, error: Exception) -> BadFile:
        return BadFile(
            self.path, f"turn {turn}", f"cannot be read: {str(error)[:200] or type(error).__name__}"
        )

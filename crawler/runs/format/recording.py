"""A run file, read. Whatever the file holds, the only thing raised is `FileError`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from crawler.catalog.errors import FileError
from crawler.model.apply import apply
from crawler.model.encoding import from_data, to_data
from crawler.model.events import Event
from crawler.model.run import Run
from crawler.runs.format.codec import deflate, inflate, unpack
from crawler.runs.format.entries import BOOKMARK, RULES_VERSION, Bookmark, Header, TurnRecord
from crawler.runs.format.limits import UNREADABLE, Allowance, blaming, vet
from crawler.runs.format.migrations import FORMAT, card_fields, completed, migrated
from crawler.runs.format.records import Record, RecordKind, read_records
from crawler.runs.format.schema import snapshot_shape

SNAPSHOTS_TRIED = 3
REMEMBERED_EVERY = 250
"""Turns. Where the file's own snapshots are of no use, others are kept in memory as the run is rebuilt."""


def snapshot_of(run: Run) -> bytes:
    return deflate(to_data(run) | {"shape": snapshot_shape()})


class Recording:
    def __init__(self, path: Path, for_a_glance: bool = False) -> None:
        """For a glance, a snapshot of any shape will do, and the header is left as it was written."""
        self.path, self._for_a_glance = path, for_a_glance
        self.records: list[Record] = []
        """Those that are of use. A gap, and all up to the next snapshot, has become one `Restored` turn."""
        self.lost_bytes = 0
        """Past the last good record."""
        self._found: list[Record] = []
        self._turns: list[int] = []
        self._snapshots: dict[int, bytes] = {}
        self._remembered: dict[int, bytes] = {}
        """Both by the number of turns that each covers."""
        self._gaps: list[tuple[int, int]] = []
        """The rounds of each that a snapshot has bridged."""
        self._stranded: int | None = None
        """While a gap has not been bridged: the last round that is known to have been played."""
        self._allowance = Allowance()
        self.lost_bytes = read_records(path, self._found)
        unopenable = FileError(path, "", "is damaged at its very beginning, so the run cannot be opened")
        if [record.kind for record in self._found[:1]] != [RecordKind.SIGNATURE]:
            raise unopenable
        self.format = self._format()
        if [record.kind for record in self._found[1:2]] != [RecordKind.HEADER]:
            raise unopenable
        self.header = self._header()
        self._take(self._found)
        if not self._turns:
            raise unopenable

    def __len__(self) -> int:
        """The number of turns, the opening among them."""
        return len(self._turns)

    def catch_up(self) -> bool:
        """Read what has been added to the file since. True if that holds a turn."""
        known, turns = len(self._found), len(self)
        self.lost_bytes = read_records(self.path, self._found)
        self._take(self._found[known:])
        return len(self) > turns

    @property
    def is_damaged(self) -> bool:
        return bool(self.lost_bytes) or any(record.damage for record in self._found)

    def losses(self) -> str:
        """What the damage to the file has cost, to follow "is damaged: "."""
        parts = [f"{rounds_named(*gap)} cannot be replayed" for gap in self._gaps]
        last = self.bookmark(-1).round
        if self._stranded is not None:
            lost = rounds_named(last, self._stranded)
            parts.append(f"the run goes back to round {last}, and has lost {lost}")
        elif self.lost_bytes and not self.run_after(len(self)).outcome:
            parts.append(f"the run is good up to round {last}, and has lost whatever was played after that")
        elif parts:
            parts.append("the run stands where it stood")
        return "; ".join(parts) or "no turn is lost"

    def require_whole(self) -> None:
        if self.is_damaged:
            raise FileError(self.path, "", f"is damaged: {self.losses()}")

    def through(self, turns: int) -> list[Record]:
        """The records up to the last of so many turns."""
        return self.records[: self._turns[turns - 1] + 1]

    def rules_versions(self, turns: int | None = None) -> list[int]:
        """Each version of the rules that has played this run, or so many turns of it, in order."""
        return rules_versions_in(self.records if turns is None else self.through(turns))

    def bookmark(self, turn: int) -> Bookmark:
        return _bookmark_of(self.records[self._turns[turn]])

    def entry(self, turn: int) -> TurnRecord:
        body = self.records[self._turns[turn]].body[BOOKMARK.size :]
        with blaming(self.path, f"turn {turn}"):
            return from_data(self._data(body, self.header.dictionary), TurnRecord)

    def unfold(self, run: Run, turn: int) -> Iterator[Event]:
        """Apply a turn to the run, giving each event just after it is applied."""
        with blaming(self.path, f"turn {turn}"):
            for event in self._allowance.pay_for(turn, self.entry(turn).events, run):
                apply(run, event)
                yield event
            vet(run, self.header.setup.catalog)

    def run_after(self, turns: int, from_start: bool = False) -> Run:
        """The run after so many turns: the last snapshot that is of use, and the events since."""
        if from_start:
            return self._carried_on(Run(), 0, turns)
        marks = sorted(done for done in self._snapshots | self._remembered if done <= turns)
        for done in reversed(marks[-SNAPSHOTS_TRIED:]):
            try:
                if run := self._snapshot_after(done):
                    return self._carried_on(run, done, turns)
            except (FileError, *UNREADABLE):
                continue
        return self._carried_on(Run(), 0, turns)

    def _snapshot_after(self, turns: int) -> Run | None:
        if turns in self._remembered:
            data = unpack(inflate(self._remembered[turns]))
        else:
            data = self._data(self._snapshots[turns])
        # A field that is newer than the snapshot may be one that the events add up to.
        is_of_use = isinstance(data, dict) and (self._for_a_glance or data.get("shape") == snapshot_shape())
        return self._run_in(data) if is_of_use else None

    def _run_in(self, snapshot: Any) -> Run:
        run = from_data(_without_shape(snapshot), Run)
        vet(run, self.header.setup.catalog)
        return run

    def _carried_on(self, run: Run, done: int, turns: int) -> Run:
        for turn in range(done, turns):
            for _ in self.unfold(run, turn):
                pass
            if (turn + 1) % REMEMBERED_EVERY == 0 and turn + 1 not in self._remembered:
                with blaming(self.path, f"turn {turn}"):
                    self._allowance.spend(2 * len(run.scene.ground.board.tiles))
                self._remembered[turn + 1] = snapshot_of(run)
        return run

    def _take(self, found: list[Record]) -> None:
        for record in found:
            if record.damage == "gap" and self._stranded is None:
                self._stranded = self.bookmark(-1).round if self._turns else 1
            if self._stranded is None or record.kind == RecordKind.RULES:
                self._keep(record)
            elif record.kind == RecordKind.TURN:
                self._stranded = _bookmark_of(record).round
            elif record.kind == RecordKind.SNAPSHOT:
                self._bridge(record)

    def _keep(self, record: Record) -> None:
        if record.kind == RecordKind.TURN:
            self._turns.append(len(self.records))
        elif record.kind == RecordKind.SNAPSHOT and self._turns:
            self._snapshots[len(self)] = record.body
        self.records.append(record)

    def _bridge(self, snapshot: Record) -> None:
        """Let a snapshot stand for the turns that were lost before it, if it can be read."""
        try:
            after = self._run_in(self._data(snapshot.body)).scene.round
        except UNREADABLE:
            return
        rounds = self.bookmark(-1).round if self._turns else 1, after
        event = {"type": "restored", "run": _without_shape(unpack(inflate(snapshot.body))), "rounds": rounds}
        body = deflate({"command": None, "events": [event]}, self.header.dictionary)
        self._keep(snapshot._replace(kind=RecordKind.TURN, body=BOOKMARK.pack(after % 2**32, False) + body))
        self._keep(snapshot)
        self._gaps.append(rounds)
        self._stranded = None

    def _format(self) -> int:
        number = self._found[0].body[:9].decode(errors="replace")
        if number not in map(str, range(1, FORMAT + 1)):
            cause = f"is in format {number}, which needs a newer Earshot; it was left untouched"
            raise FileError(self.path, "", cause)
        return int(number)

    def _header(self) -> Header:
        began_under = rules_versions_in(self._found)[:1]
        with blaming(self.path, "the header"):
            data = self._data(self._found[1].body)
            try:
                header = from_data(data, Header)
                is_of_today = (header.card_fields, began_under) == (card_fields(), [RULES_VERSION])
                if is_of_today or self._for_a_glance:
                    return header
            except ValueError:
                pass  # It may lack only a rule number or a deck. If not, the same fault is found below.
            return from_data(completed(data), Header)

    def _data(self, body: bytes, dictionary: bytes = b"") -> Any:
        packed = inflate(body, dictionary)
        self._allowance.inflated(len(body), len(packed))
        return migrated(packed, self.format)


def rules_versions_in(records: list[Record]) -> list[int]:
    return [int.from_bytes(record.body[:4]) for record in records if record.kind == RecordKind.RULES]


def _bookmark_of(turn: Record) -> Bookmark:
    return Bookmark(*BOOKMARK.unpack(turn.body[: BOOKMARK.size].ljust(BOOKMARK.size, b"\0")))


def _without_shape(snapshot: Any) -> dict[str, Any]:
    return {name: value for name, value in from_data(snapshot, dict[str, Any]).items() if name != "shape"}


def rounds_named(first: int, last: int) -> str:
    return f"rounds {first} to {last}" if last > first else f"part of round {first}"

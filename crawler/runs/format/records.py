"""The run file as a stream of checksummed msgpack records. docs/contributors/run-format.md describes it."""

import re
import zlib
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

import msgpack

from crawler.catalog.errors import FileError

MAX_FILE_BYTES = 32 * 1024 * 1024
MAX_RECORDS = 200_000
MAX_BREAKS = 32
"""Damaged places that are got past in one file, and records that are tried after each."""
MAX_MENDED_BYTES = 256 * 1024
"""The longest record in which a flipped bit is looked for."""


class RecordKind(StrEnum):
    SIGNATURE = "earshot"
    HEADER = "h"
    RULES = "r"
    TURN = "t"
    SNAPSHOT = "s"
    COUNT = "n"


class Record(NamedTuple):
    kind: str
    body: bytes
    checksum: int
    """Of this record and, through the one before it, of the whole file so far."""
    end: int
    """The offset just past it."""
    damage: Literal["harmless", "gap"] | None = None
    """In it, or just before it. Turns may be missing in a gap."""


SIGNATURE_PREFIX = b"\x93" + msgpack.packb(RecordKind.SIGNATURE.value)

# How a record begins: an array of three, its kind, and the length of its body in 1, 2 or 4 bytes.
_HEAD = re.compile(rb"\x93[\xa1-\xb0]([a-z]{1,16})(\xc4.|\xc5..|\xc6....)", re.DOTALL)
_HEAD_BYTES, _CHECKSUM_BYTES, _TAIL_BYTES = 8, 5, 16 * 1024
_CRC_POLYNOMIAL = 0xEDB88320


def checksum_of(kind: str, body: bytes, before: int) -> int:
    return zlib.crc32(body, zlib.crc32(kind.encode(), before))


def frame(kind: str, body: bytes, before: int) -> tuple[bytes, int]:
    """The bytes of a record that follows one with that checksum, and its own checksum."""
    checksum = checksum_of(kind, body, before)
    return msgpack.packb([str(kind), body, checksum]), checksum


def framed(records: Iterable[Record]) -> bytes:
    """A whole file of these records."""
    parts, checksum = [], 0
    for record in records:
        data, checksum = frame(record.kind, record.body, checksum)
        parts.append(data)
    return b"".join(parts)


def is_run_file(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(SIGNATURE_PREFIX)) == SIGNATURE_PREFIX
    except OSError:
        return False


def ends_with_a_turn(path: Path) -> bool:
    """A quick sign that a run is not over, since a snapshot follows the last turn of one that is."""
    try:
        tail = _read(path, max(0, path.stat().st_size - _TAIL_BYTES))
    except (OSError, FileError):
        return False
    heads = (head for head in _HEAD.finditer(tail) if head[1] == RecordKind.TURN.encode())
    return any(_body_end(head) + _CHECKSUM_BYTES == len(tail) for head in heads)


def read_records(path: Path, records: list[Record]) -> int:
    """Add those that follow, getting past any damage. Returns the bytes left over after the last."""
    before, start = (records[-1].checksum, records[-1].end) if records else (0, 0)
    data, at, breaks = _read(path, start), 0, 0
    while at < len(data):
        record = _record_at(data, at, before)
        if not record and (breaks := breaks + 1) <= MAX_BREAKS:
            turns = sum(known.kind == RecordKind.TURN for known in records)
            record = _mended(data, at, before) or _past_a_snapshot(data, at, turns) or _next_whole(data, at)
        if not record:
            break
        at, before = record.end, record.checksum
        records.append(record._replace(end=start + at) if start else record)
        if len(records) > MAX_RECORDS:
            raise FileError(path, "", f"has more than the limit of {MAX_RECORDS:,} records for a run")
    return len(data) - at


def _body_end(head: re.Match[bytes]) -> int:
    return head.end() + int.from_bytes(head[2][1:])


def _checksum_before(data: bytearray, end: int) -> int:
    """Of the record that ends there. The one in 65,536 that is written shorter is misread."""
    return int.from_bytes(data[end - 4 : end])


def _record_at(data: bytearray, at: int, before: int) -> Record | None:
    """The record that begins there, if it is whole and follows one with that checksum."""
    head = _HEAD.match(data, at)
    if not head or data[at + 1] - 0xA0 != len(head[1]) or (end := _body_end(head)) >= len(data):
        return None
    kind, body = head[1].decode(), bytes(data[head.end() : end])
    checksum = checksum_of(kind, body, before)
    written = msgpack.packb(checksum) if checksum < 0x10000 else b"\xce" + checksum.to_bytes(4)
    return Record(kind, body, checksum, end + len(written)) if data.startswith(written, end) else None


def _mended(data: bytearray, at: int, before: int) -> Record | None:
    """The record that begins there, if a single flipped bit is all that ails it."""
    for bit in _suspect_bits(data, at, before):
        if bit < 8 * len(data):
            data[bit // 8] ^= 1 << bit % 8
            record = _record_at(data, at, before)
            data[bit // 8] ^= 1 << bit % 8
            if record:
                return record._replace(damage="harmless")
    return None


def _suspect_bits(data: bytearray, at: int, before: int) -> Iterator[int]:
    """Each bit of the head and of the checksum, and the one in the body that the checksum points at."""
    yield from range(8 * at, 8 * (at + _HEAD_BYTES))
    head = _HEAD.match(data, at)
    if not head or (end := _body_end(head)) > min(len(data), at + MAX_MENDED_BYTES):
        return
    yield from range(8 * end, 8 * (end + _CHECKSUM_BYTES))
    found = checksum_of(head[1].decode(), bytes(data[head.end() : end]), before)
    difference = found ^ _checksum_before(data, end + _CHECKSUM_BYTES)
    # Flipping a bit changes a CRC by an amount that depends only on how far the bit lies from the end.
    change = _CRC_POLYNOMIAL
    for bit in reversed(range(8 * head.end(), 8 * end)):
        if change == difference:
            yield bit
        change = (change >> 1) ^ _CRC_POLYNOMIAL if change & 1 else change >> 1


def _past_a_snapshot(data: bytearray, at: int, turns: int) -> Record | None:
    """The count of turns that follows a snapshot, if it shows that the damage took none."""
    count, _ = frame(RecordKind.COUNT, turns.to_bytes(4), 0)
    head = _HEAD.match(count)
    assert head
    start = data.find(count[: _body_end(head)], at + 1)
    end = start + _body_end(head) + _CHECKSUM_BYTES
    if start < 0 or end > len(data):
        return None
    return Record(RecordKind.COUNT, turns.to_bytes(4), _checksum_before(data, end), end, "harmless")


def _next_whole(data: bytearray, at: int) -> Record | None:
    """The first whole record after the damage. A damaged record that is plainly no turn leaves no gap."""
    damaged = _HEAD.match(data, at)
    spare = damaged and damaged[1].decode() in (RecordKind.SNAPSHOT, RecordKind.RULES, RecordKind.COUNT)
    for head in islice(_HEAD.finditer(data, at + 1), MAX_BREAKS):
        if record := _record_at(data, head.start(), _checksum_before(data, head.start())):
            is_next = damaged and _body_end(damaged) + _CHECKSUM_BYTES == head.start()
            return record._replace(damage="harmless" if spare and is_next else "gap")
    return None


def _read(path: Path, start: int) -> bytearray:
    try:
        size = path.stat().st_size
        # Opening a pipe would wait for ever.
        if not path.is_file():
            raise FileError(path, "", "is not a file")
        with path.open("rb") as file:
            if file.read(len(SIGNATURE_PREFIX)) != SIGNATURE_PREFIX:
                raise FileError(path, "", "is not an Earshot run")
            if size > MAX_FILE_BYTES:
                raise FileError(path, "", f"is larger than the limit of {MAX_FILE_BYTES >> 20} MB for a run")
            file.seek(start)
            return bytearray(file.read(max(0, size - start)))
    except OSError as error:
        raise FileError(path, "", f"cannot be read: {error.strerror}") from None

"""The run file as a stream of checksummed msgpack records. docs/run-format.md describes it."""

import zlib
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import msgpack

from crawler.catalog.faults import BadFile

FORMAT = 1
MAX_FILE_BYTES = 32 * 1024 * 1024
MAX_RECORDS = 200_000


class Kind(StrEnum):
    SIGNATURE = "earshot"
    HEADER = "h"
    RULES = "r"
    TURN = "t"
    SNAPSHOT = "s"


class Record(NamedTuple):
    kind: str
    body: bytes
    checksum: int
    """Of this record and, through the one before it, of the whole file so far."""
    end: int
    """The offset just past it."""


SIGNATURE_PREFIX = b"\x93" + msgpack.packb(Kind.SIGNATURE.value)


def checksum_of(kind: str, body: bytes, before: int) -> int:
    return zlib.crc32(body, zlib.crc32(kind.encode(), before))


def frame(kind: str, body: bytes, before: int) -> tuple[bytes, int]:
    """The bytes of a record that follows one with that checksum, and its own checksum."""
    checksum = checksum_of(kind, body, before)
    return msgpack.packb([str(kind), body, checksum]), checksum


def is_run_file(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(SIGNATURE_PREFIX)) == SIGNATURE_PREFIX
    except OSError:
        return False


def read_records(path: Path, records: list[Record]) -> int:
    """Add those that follow, up to the first that is torn or damaged. Returns the bytes left over."""
    before, start = (records[-1].checksum, records[-1].end) if records else (0, 0)
    data = _read(path, start)
    unpacker = msgpack.Unpacker(
        max_buffer_size=MAX_FILE_BYTES, max_str_len=16, max_array_len=3, max_map_len=0
    )
    unpacker.feed(data)
    try:
        while len(records) <= MAX_RECORDS:
            # One field at a time, so that a tail of nested arrays is never built.
            if unpacker.read_array_header() != 3 or data[unpacker.tell()] >> 5 != 0b101:
                break
            kind = unpacker.unpack()
            if not 0xC4 <= data[unpacker.tell()] <= 0xC6:
                break
            body = unpacker.unpack()
            before = checksum_of(kind, body, before)
            written = msgpack.packb(before) if before < 0x10000 else b"\xce" + before.to_bytes(4)
            if unpacker.read_bytes(len(written)) != written:
                break
            records.append(Record(kind, body, before, start + unpacker.tell()))
    except (ValueError, IndexError, msgpack.UnpackException):
        pass  # What follows the good records is reported by its length.
    if len(records) > MAX_RECORDS:
        raise BadFile(path, "", f"has more than the limit of {MAX_RECORDS:,} records for a run")
    return start + len(data) - (records[-1].end if records else 0)


def _read(path: Path, start: int) -> bytes:
    try:
        size = path.stat().st_size
        # Opening a pipe would wait for ever.
        if not path.is_file():
            raise BadFile(path, "", "is not a file")
        with path.open("rb") as file:
            if file.read(len(SIGNATURE_PREFIX)) != SIGNATURE_PREFIX:
                raise BadFile(path, "", "is not an Earshot run")
            if size > MAX_FILE_BYTES:
                raise BadFile(path, "", f"is larger than the limit of {MAX_FILE_BYTES >> 20} MB for a run")
            file.seek(start)
            return file.read(max(0, size - start))
    except OSError as error:
        raise BadFile(path, "", f"cannot be read: {error.strerror}") from None

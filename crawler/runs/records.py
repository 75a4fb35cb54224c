"""The run file as a stream of checksummed msgpack records. docs/run-format.md describes it."""

import zlib
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

import msgpack

from crawler.catalog.faults import BadFile

FORMAT = 1
MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_RECORD_BYTES = 16 * 1024 * 1024
"""Of one record, packed or inflated."""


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


def frame(kind: Kind, body: bytes, before: int) -> tuple[bytes, int]:
    """The bytes of a record that follows one with that checksum, and its own checksum."""
    checksum = checksum_of(kind, body, before)
    return msgpack.packb([kind.value, body, checksum]), checksum


def is_run_file(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(SIGNATURE_PREFIX)) == SIGNATURE_PREFIX
    except OSError:
        return False


def read_records(path: Path) -> tuple[list[Record], int]:
    """The records up to the first that is torn or damaged, and the size of the file."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadFile(path, "", f"cannot be read: {error.strerror}") from None
    if not data.startswith(SIGNATURE_PREFIX):
        raise BadFile(path, "", "is not an Earshot run")
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(path, "", "is larger than the limit of 64 MB for a run")
    unpacker = msgpack.Unpacker(
        max_buffer_size=MAX_FILE_BYTES,
        max_bin_len=MAX_RECORD_BYTES,
        max_str_len=16,
        max_array_len=3,
        max_map_len=0,
    )
    unpacker.feed(data)
    records: list[Record] = []
    before = 0
    try:
        for kind, body, checksum in unpacker:
            if checksum != checksum_of(kind, body, before):
                break
            records.append(Record(kind, body, checksum, unpacker.tell()))
            before = checksum
    except (ValueError, TypeError, AttributeError, msgpack.UnpackException):
        pass  # What follows the good records is reported by its length.
    return records, len(data)


def deflate(data: object, dictionary: bytes = b"") -> bytes:
    packer = zlib.compressobj(6, zlib.DEFLATED, -15, 4 if dictionary else 8, zdict=dictionary)
    return packer.compress(msgpack.packb(data)) + packer.flush()


def inflate(body: bytes, dictionary: bytes = b"") -> Any:
    """Raises ValueError for anything but what `deflate` writes."""
    try:
        unpacker = zlib.decompressobj(-15, zdict=dictionary)
        data = unpacker.decompress(body, MAX_RECORD_BYTES)
        if not unpacker.eof:
            raise ValueError("the record is cut short, or inflates past the limit")
        # Squares are keys of maps, so arrays must come back as tuples.
        return msgpack.unpackb(data, use_list=False, strict_map_key=False)
    except (zlib.error, TypeError, msgpack.UnpackException) as error:
        raise ValueError(str(error)) from None

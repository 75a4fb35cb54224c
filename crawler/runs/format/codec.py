"""The body of a record is deflated msgpack. Reading one takes bounded memory, whoever wrote it."""

import zlib
from collections.abc import Callable, Sized
from typing import Any

import msgpack

MAX_INFLATED = 4 * 1024 * 1024
MAX_VALUES = 2_500_000
"""In one record, where a container counts as four more than it holds. The largest level needs 2 million."""
_SMALL = 64 * 1024


def deflate(data: object, dictionary: bytes = b"") -> bytes:
    packer = zlib.compressobj(6, zlib.DEFLATED, -15, 4 if dictionary else 8, zdict=dictionary)
    return packer.compress(msgpack.packb(data)) + packer.flush()


def inflate(body: bytes, dictionary: bytes = b"") -> bytes:
    """Raises ValueError for anything but what `deflate` writes."""
    unpacker = zlib.decompressobj(-15, zdict=dictionary)
    try:
        packed = unpacker.decompress(body, MAX_INFLATED)
    except zlib.error as error:
        raise ValueError(str(error)) from None
    if not unpacker.eof:
        raise ValueError(f"it is cut short, or inflates past the limit of {MAX_INFLATED >> 20} MB")
    return packed


def unpack(packed: bytes, change: Callable[[dict[Any, Any]], dict[Any, Any]] | None = None) -> Any:
    """With each map put through `change`. Raises ValueError for anything but msgpack within the limits."""
    spare = MAX_VALUES

    def count(container: Sized) -> Sized:
        nonlocal spare
        if (spare := spare - 4 - len(container)) < 0:
            raise ValueError(f"it holds more than the limit of {MAX_VALUES:,} values")
        return container

    def count_map(data: dict[Any, Any]) -> dict[Any, Any]:
        count(data)
        return change(data) if change else data

    is_large = len(packed) > _SMALL
    try:
        # msgpack makes room for an array before it reads one. Skipping first proves that each length is true.
        scout = msgpack.Unpacker(max_buffer_size=len(packed) + 1)
        scout.feed(packed)
        scout.skip()
        # Squares are keys of maps, so arrays must come back as tuples.
        return msgpack.unpackb(
            packed,
            use_list=False,
            strict_map_key=False,
            list_hook=count if is_large else None,
            object_hook=count_map if is_large else change,
            max_array_len=MAX_VALUES // 8,
            max_map_len=MAX_VALUES // 32,
            max_ext_len=0,
        )
    except (TypeError, msgpack.UnpackException) as error:
        raise ValueError(str(error) or "it is not msgpack") from None

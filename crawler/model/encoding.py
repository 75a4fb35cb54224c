"""States, commands and events as plain data, and back."""

from typing import Any, TypeVar

import msgspec

from crawler.geometry.grid import MAX_SIDE, Board

T = TypeVar("T")


def to_data(thing: object) -> Any:
    """Dicts keep their order: that of the figures is the order of play."""
    return msgspec.to_builtins(thing, enc_hook=_encode, builtin_types=(bytes,))


def from_data(data: object, kind: type[T]) -> T:
    return msgspec.convert(data, kind, dec_hook=_decode)


def copy_into(target: msgspec.Struct, source: msgspec.Struct) -> None:
    """Make the target equal to the source, with nothing shared."""
    for name, value in msgspec.structs.asdict(from_data(to_data(source), type(source))).items():
        setattr(target, name, value)


def _encode(thing: object) -> list[str]:
    if isinstance(thing, Board):
        return thing.rows()
    raise NotImplementedError(f"cannot encode {type(thing).__name__}")


def _decode(kind: type, data: Any) -> Board:
    if kind is not Board or len(data) > MAX_SIDE + 1:
        raise ValueError("not a board")
    return Board(data)

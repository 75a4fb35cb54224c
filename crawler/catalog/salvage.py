"""Typing data so that every fault in it is found. msgspec stops at the first."""

from collections.abc import Callable, Collection
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec.structs import fields

from crawler.catalog.errors import unknown
from crawler.catalog.hints import likeliest
from crawler.catalog.validation_messages import explain


class Salvager:
    """Whatever is faulty is noted, and becomes None; and so does all that holds it, up to a `lenient` table.

    Such a table has the default in place of a faulty value, and None in place of a faulty entry of a list.
    """

    def __init__(self, note: Callable[[str, str], None], lenient: Collection[type] = ()) -> None:
        self._note, self._lenient = note, lenient

    def typed(self, data: object, kind: Any, place: str, leaves_holes: bool = False) -> Any:
        try:
            return msgspec.convert(data, kind, strict=False)
        except msgspec.ValidationError as error:
            path, cause = explain(error, data, kind)
        shape = _shape(kind, data)
        if isinstance(data, dict) and _is_table(shape):
            return self._table(data, shape, place)
        if isinstance(data, list) and _is_list(shape) and path:
            inner = get_args(shape)[0]
            entries = tuple(self.typed(entry, inner, f"{place}[{index}]") for index, entry in enumerate(data))
            return entries if leaves_holes or None not in entries else None
        self._note(place + path, cause)
        return None

    def _table(self, data: dict[str, Any], kind: type[msgspec.Struct], place: str) -> Any:
        known, is_lenient = {field.encode_name: field for field in fields(kind)}, kind in self._lenient
        values, misspelt = {}, []
        for key, value in data.items():
            if field := known.get(key):
                values[field.name] = self.typed(value, field.type, f"{place}.{key}", is_lenient)
            else:
                self._note(f"{place}.{key[:40]}", unknown("key", key, known))
                misspelt += likeliest(key[:80], dict.fromkeys(known, ""))
        required = [field for field in known.values() if field.required]
        for field in required:
            if field.name not in values and field.encode_name not in misspelt:
                self._note(place, f"'{field.encode_name}' is missing")
        sound = {name: value for name, value in values.items() if value is not None}
        is_whole = len(sound) == len(data)
        if not (is_whole or is_lenient) or any(field.name not in sound for field in required):
            return None
        try:
            return kind(**sound)
        except ValueError as error:
            self._note(place, str(error))
            return None


def _shape(kind: Any, data: object) -> Any:
    """The type without its limits or, of a choice of types, the one that the data is meant for."""
    if get_origin(kind) is Annotated:
        return _shape(get_args(kind)[0], data)
    if get_origin(kind) in (Union, UnionType):
        shapes = (_shape(member, data) for member in get_args(kind))
        return next(filter(_is_table if isinstance(data, dict) else _is_list, shapes), None)
    return kind


def _is_table(shape: Any) -> bool:
    return get_origin(shape) is None and isinstance(shape, type) and issubclass(shape, msgspec.Struct)


def _is_list(shape: Any) -> bool:
    return get_origin(shape) is tuple and get_args(shape)[-1] is ...

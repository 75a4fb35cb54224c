"""msgspec's validation errors, in the words of someone who writes TOML or JSON by hand."""

import re
from typing import Any

import msgspec
from msgspec import inspect

from crawler.catalog.errors import quoted, unknown

_WORDS = {
    "`int`": "a whole number",
    "`float`": "a number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    "`null`": "nothing",
    ">=": "of at least",
    "<=": "of at most",
    "of length of": "of a length of",
    "`datetime`": "a date",
    "`date`": "a date",
    "`time`": "a time",
}


def explain(error: msgspec.ValidationError, data: Any, kind: Any) -> tuple[str, str]:
    """The path to the fault (such as `.monsters[2].kind`) and its cause."""
    cause, at, path = str(error).rpartition(" - at `")
    cause, path = (cause, path.removeprefix("$").rstrip("`")) if at else (path, "")
    path = path.replace("[...]", "")  # msgspec does not say which key of a table is at fault.
    if not re.fullmatch(r"[\w.\[\]]*", path):
        path = ""
    wanted, data = _follow(path, inspect.type_info(kind), data)
    if field := re.match(r"Object contains unknown field `(.*)`", cause, re.S):
        names = [f.encode_name for f in wanted.fields] if isinstance(wanted, inspect.StructType) else []
        return f"{path}.{field[1][:40]}", unknown("key", field[1], names)
    if field := re.match(r"Object missing required field `(.*)`", cause):
        return path, f"'{field[1]}' is missing"
    if cause.startswith("Invalid enum value") and isinstance(wanted, inspect.LiteralType):
        return path, unknown("value", str(data), map(str, wanted.values))
    if isinstance(wanted, inspect.CollectionType) and wanted.min_length == wanted.max_length == 6:
        has = f", not {len(data)}" if isinstance(data, list) else ""
        return path, f"needs exactly six rows, one for each face of a die{has}"
    if _is_square(wanted):
        return path, "expected a square, such as [3, 5]: across and then down, from 0"
    if isinstance(wanted, inspect.TupleType) and isinstance(data, str):
        return path, f'{quoted(data)} is no count; write one like 2, "1d3", "2d6+1" or "2-4"'
    if "matching regex" in cause:
        return path, f"{quoted(str(data))} is no id: use up to 40 letters, digits and hyphens"
    if data == "" and "of length >=" in cause:
        return path, "may not be empty"
    cause = cause.replace(" | null", "")
    for term, words in _WORDS.items():
        cause = cause.replace(term, words)
    if cause.endswith("got text") and isinstance(data, str):
        cause += f" ({quoted(data)})"
    return path, cause[0].lower() + cause[1:200]


def _is_square(kind: inspect.Type) -> bool:
    return isinstance(kind, inspect.TupleType) and kind.item_types == (inspect.IntType(),) * 2


def _follow(path: str, kind: inspect.Type, data: Any) -> tuple[inspect.Type, Any]:
    """The type and the value at the end of a path, or as far along it as they can be told."""
    kind = _first_of(kind)
    for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", path):
        if key and isinstance(kind, inspect.StructType) and isinstance(data, dict):
            kind = next((field.type for field in kind.fields if field.encode_name == key), kind)
            data = data.get(key)
        elif index and isinstance(kind, inspect.CollectionType) and isinstance(data, list):
            kind, data = kind.item_type, data[int(index)]
        kind = _first_of(kind)
    return kind, data


def _first_of(kind: inspect.Type) -> inspect.Type:
    """Of a choice of types, the first. Choices of words are all one."""
    if isinstance(kind, inspect.Metadata):
        return _first_of(kind.type)
    if not isinstance(kind, inspect.UnionType):
        return kind
    words = [word for one in kind.types if isinstance(one, inspect.LiteralType) for word in one.values]
    return inspect.LiteralType(tuple(words)) if words else _first_of(kind.types[0])

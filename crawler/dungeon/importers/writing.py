"""A quest as the text of a file that a person can read and edit."""

import textwrap
from collections.abc import Iterable
from typing import Any

import tomlkit
from tomlkit.items import Item

from crawler.catalog.errors import plain

WIDTH = 110
_WRITTEN_OUT = ("rooms", "notes", "triggers")
"""Their entries are long, so each is a table of its own."""


def quest_text(comments: Iterable[str], keys: dict[str, Any]) -> str:
    """Keys that are empty are left out."""
    document = tomlkit.document()
    for line in (line for comment in comments for line in _wrapped(comment, WIDTH - 2, "  ")):
        document.add(tomlkit.comment(line))
    document.add(tomlkit.nl())
    for key, value in keys.items():
        if not value or key in _WRITTEN_OUT:
            continue
        if isinstance(value, list):
            document.add(tomlkit.nl())
        document.add(key, _block(value) if key == "map" else _item(value))
    for key in filter(keys.get, _WRITTEN_OUT):
        tables = tomlkit.aot()
        for entry in keys[key]:
            tables.append({name: _item(value) for name, value in entry.items()})
        document.add(key, tables)
    return tomlkit.dumps(document)


def _item(value: Any) -> Item:
    if isinstance(value, str):
        lines = _wrapped(value, WIDTH)
        # A line end in a text reads as a space.
        return _block("\n".join(lines)) if len(lines) > 1 else tomlkit.string("".join(lines))
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _item(inner) for key, inner in value.items()})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(_item, value))
        return array.multiline(len(value) > 1 and isinstance(value[0], dict))
    item: Item = tomlkit.item(value)
    return item


def _block(lines: str) -> Item:
    """With its quotes on lines of their own. TOML drops the first line end."""
    written = tomlkit.string(f"{lines}\n", multiline=True).as_string()
    return tomlkit.value(written.replace('"""', '"""\n', 1))


def _wrapped(text: str, width: int, indent: str = "") -> list[str]:
    words = " ".join(plain(text).split())
    return textwrap.wrap(
        words, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )

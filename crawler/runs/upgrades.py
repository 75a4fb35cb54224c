"""The one place where what an earlier release wrote is brought up to date. The file itself never changes."""

from typing import Any

from crawler.model.encoding import to_data
from crawler.runs.terms import standard_catalog

TAGS: dict[str, str] = {}
"""The old tag of an event, a command or a feature, and the new."""
FIELDS: dict[tuple[str, str], str] = {}
"""A present tag (or "" for a type that has none) with the old name of a field, and the new name."""

_TAG_FIELDS = ("type", "do")


def renamed(data: Any) -> Any:
    if not (TAGS or FIELDS):
        return data
    if isinstance(data, tuple):
        return tuple(map(renamed, data))
    if not isinstance(data, dict):
        return data
    tags = {key: TAGS.get(data[key], data[key]) for key in _TAG_FIELDS if isinstance(data.get(key), str)}
    tag = str(next(iter(tags.values()), ""))
    return {FIELDS.get((tag, key), key): renamed(value) for key, value in data.items()} | tags


def completed(header: Any) -> Any:
    """The header with today's value for each rule and deck that it lacks, and without rules that are gone."""
    today, theirs = to_data(standard_catalog()), header["setup"]["catalog"]
    rules = {key: theirs["rules"].get(key, value) for key, value in today["rules"].items()}
    return header | {"setup": header["setup"] | {"catalog": today | theirs | {"rules": rules}}}

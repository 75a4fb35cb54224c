"""A page that tells how to play: tables of keys or signs, and then rules."""

from collections.abc import Iterable, Mapping
from functools import partial

from crawler.ui.core.chrome import section
from crawler.ui.core.results import Page
from crawler.ui.core.rows import Row, blank, fit, para, text
from crawler.ui.core.style import KEY

_SIGNS = 10

Tables = Mapping[str, Iterable[tuple[str, str]]]


def guide_page(heading: str, tables: Tables, rules: Mapping[str, str]) -> Page:
    return Page(heading, partial(_lay_out, tables, rules))


def _lay_out(tables: Tables, rules: Mapping[str, str], width: int) -> list[Row]:
    rows: list[Row] = []
    for heading, table in tables.items():
        rows += [section(heading, width), *(row for a, b in table for row in _entry(a, b, width)), ()]
    for heading, words in rules.items():
        rows += [section(heading, width), *(blank(2) + row for row in para(words, width - 2)), ()]
    return rows[:-1]


def _entry(sign: str, meaning: str, width: int) -> list[Row]:
    first, *rest = para(meaning, width - 2 - _SIGNS)
    return [blank(2) + fit(text(sign, KEY), _SIGNS) + first, *(blank(2 + _SIGNS) + row for row in rest)]

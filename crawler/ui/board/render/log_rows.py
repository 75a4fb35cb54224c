"""The log, as rows. News that does not fit is told in brief, and failing that page by page."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from crawler.narration.log import Log, Paragraph, without
from crawler.ui.core.rows import Row, blank, wrap
from crawler.ui.core.style import BAD, FAINT, GOOD, NOISE, PLAIN, STRONG, Ink

LEAST_ROWS = 4

INKS = {
    "strong": STRONG,
    "plain": PLAIN,
    "faint": FAINT,
    "good": GOOD,
    "bad": BAD,
    "alarm": Ink("red", bold=True),
    "noise": NOISE,
    "story": Ink("story"),
}


class News(NamedTuple):
    rows: list[Row]
    is_brief: bool = False


@lru_cache(maxsize=256)
def paragraph_rows(paragraph: Paragraph, width: int, old: bool = False) -> list[Row]:
    spans = ((sentence.text, Ink("floor") if old else INKS[sentence.tone]) for sentence in paragraph)
    return wrap(spans, width, indent=2)


def log_rows(log: Log, width: int, least: int, most: int, page: int | None) -> News:
    """The unread news, with as much of what came before as makes up the least number of rows.

    Of several pages it shows the one asked for, or else the last rows.
    """
    most = max(least, most)
    rows, is_brief = _unread(log, width, most)
    if len(rows) > most:
        start = len(rows) if page is None else page * most
        rows = rows[min(start, len(rows) - most) :][:most]
    end = log.news if rows else len(log.paragraphs)
    for index in reversed(range(max(0, end - least), end)):
        earlier = paragraph_rows(log.paragraphs[index], width - 2, index < log.news)
        if rows and len(rows) + len(earlier) > least:
            break
        rows = (earlier + rows)[-least:]
    return News([blank(1) + row for row in rows] + [()] * (least - len(rows)), is_brief)


def news_pages(log: Log, width: int, most: int) -> int:
    return max(1, ceil(len(_unread(log, width, most).rows) / most))


def _unread(log: Log, width: int, most: int) -> News:
    """The monsters' reasons go first, and then the misses. No wound ever does."""
    news = log.paragraphs[log.news :] if log.read <= log.news else []
    if len(rows := _rows(news, width)) <= most:
        return News(rows)
    weighty = without(news, "faint", "plain") or news[-1:]
    rows = _rows(without(news, "faint"), width)
    return News(rows if 0 < len(rows) <= most else _rows(weighty, width), True)


def _rows(paragraphs: list[Paragraph], width: int) -> list[Row]:
    return [row for paragraph in paragraphs for row in paragraph_rows(paragraph, width - 2)]

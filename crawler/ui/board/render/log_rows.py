"""The log, as rows of story. News that does not fit is run together, then told in brief, then paged."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from crawler.narration.log import Log, Paragraph, story_of, without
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
    "told": Ink("story", bold=True),
}


class News(NamedTuple):
    rows: list[Row]
    is_brief: bool = False


@lru_cache(maxsize=256)
def paragraph_rows(paragraph: Paragraph, width: int, old: bool = False) -> list[Row]:
    spans = ((sentence.text, Ink("floor") if old else INKS[sentence.tone]) for sentence in paragraph)
    return wrap(spans, width, indent=2)


@lru_cache(maxsize=16)
def _story_rows(paragraph: Paragraph, width: int, old: bool) -> list[Row]:
    return paragraph_rows(story_of(paragraph), width, old)


def log_rows(log: Log, width: int, height: int, page: int | None) -> News:
    """The unread news, under as much of what came before as there is room for.

    Of several pages it shows the one asked for, or else the last rows.
    """
    rows, is_brief = _unread(log, width, height)
    if len(rows) > height:
        start = len(rows) if page is None else page * height
        rows = rows[min(start, len(rows) - height) :][:height]
    has_news = bool(rows)
    for index in reversed(range(log.news if log.read <= log.news else len(log.paragraphs))):
        earlier = _story_rows(log.paragraphs[index], width - 2, index < log.news)
        if len(rows) >= height or (has_news and len(rows) + len(earlier) > height):
            break
        rows = (earlier + rows)[-height:]
    return News([blank(1) + row for row in rows] + [()] * (height - len(rows)), is_brief)


def news_pages(log: Log, width: int, height: int) -> int:
    return max(1, ceil(len(_unread(log, width, height).rows) / height))


def _unread(log: Log, width: int, height: int) -> News:
    return _told(tuple(log.paragraphs[log.news :]) if log.read <= log.news else (), width - 2, height)


@lru_cache(maxsize=8)
def _told(news: tuple[Paragraph, ...], width: int, height: int) -> News:
    """The misses are the first to go, and then in a fight the scenery. No wound ever does."""
    stories = [story_of(paragraph) for paragraph in news]
    if len(rows := [row for story in stories for row in paragraph_rows(story, width)]) <= height:
        return News(rows)
    if len(rows := _run_together(stories, width)) <= height:
        return News(rows)
    weighty = without(stories, "faint", "plain")
    rows = _run_together(weighty, width) or rows[-height:]
    if len(rows) > height and (blows := _run_together(without(weighty, "story"), width)):
        has_wounds = any(sentence.tone == "bad" for story in weighty for sentence in story)
        rows = blows if has_wounds else rows
    return News(rows, True)


def _run_together(stories: list[Paragraph], width: int) -> list[Row]:
    return wrap(((sentence.text, INKS[sentence.tone]) for story in stories for sentence in story), width)

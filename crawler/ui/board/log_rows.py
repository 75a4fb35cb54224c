"""The log, as rows."""

from functools import lru_cache

from crawler.ui.ink import BAD, FAINT, GOOD, KEY, NOISE, PLAIN, RULE, Ink
from crawler.ui.keys import key_for
from crawler.ui.rows import Row, blank, text, wrap
from crawler.words.log import Log, Paragraph
from crawler.words.sentence import Tone

LEAST_ROWS = 4

_INKS: dict[Tone, Ink] = {
    "plain": PLAIN,
    "faint": FAINT,
    "good": GOOD,
    "bad": BAD,
    "alarm": Ink("red", bold=True),
    "noise": NOISE,
    "story": Ink("story"),
}


@lru_cache(maxsize=256)
def paragraph_rows(paragraph: Paragraph, width: int, old: bool = False) -> list[Row]:
    spans = ((sentence.text, Ink("floor") if old else _INKS[sentence.tone]) for sentence in paragraph)
    return wrap(spans, width, indent=2)


def log_rows(log: Log, width: int, least: int, most: int) -> list[Row]:
    """The latest news, with as much of what came before as makes up the least number of rows."""
    news = [row for paragraph in log.paragraphs[log.news :] for row in paragraph_rows(paragraph, width - 2)]
    if len(news) > most:
        more = text(f"↑ {len(news) - most + 1} more lines: ", RULE) + text(key_for("log"), KEY)
        news = [more + text(" shows the whole log", RULE), *news[1 - most :]]
    before = log.paragraphs[max(0, log.news - least) : log.news]
    old = [row for paragraph in before for row in paragraph_rows(paragraph, width - 2, True)]
    height = max(least, len(news)) if log.read <= log.news else least
    rows = (old + news)[-height:]
    return [blank(1) + row for row in rows] + [()] * (height - len(rows))


def log_page_rows(log: Log, width: int) -> list[Row]:
    return [row for paragraph in log.paragraphs for row in paragraph_rows(paragraph, width)]

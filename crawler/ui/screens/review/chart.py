"""The party's Body and the alarm over a run, as bars, above a line of its rounds."""

from collections.abc import Sequence
from math import ceil

from crawler.review.course import Point, condensed
from crawler.review.reviewing import Review
from crawler.review.sharing import EIGHTHS
from crawler.ui.core.mouse import Entry, clickable
from crawler.ui.core.rows import Row, blank, text
from crawler.ui.core.style import BAD, FAINT, GOOD, KEY, NOISE, RULE, Ink

_LABEL, _TICK = 10, 12
"""Columns: before the bars, and between the numbers of rounds."""


def chart_rows(review: Review, width: int, height: int, chosen: int | None = None) -> list[Row]:
    """Each moment's number is on the line. The `chosen` one has its column lit."""
    points = condensed(review.points, width - _LABEL)
    columns = _columns(review, points)
    lit = None if chosen is None else columns[chosen]
    for_alarm = max(1, (height - 2) // 3)
    most, loudest = max(it.max_body for it in review.points), max(it.alarm for it in points)
    body = [(it.body, _health(it.body / max(1, it.max_body))) for it in points]
    return [
        *_bars("Body", body, most, height - 2 - for_alarm, lit),
        *_bars("Alarm", [(it.alarm, NOISE) for it in points], loudest, for_alarm, lit),
        text("Fights".ljust(_LABEL), FAINT) + _fights(points, columns, lit),
        text("Round".ljust(_LABEL), FAINT) + _rounds(points, review.points[0].round),
    ]


def _columns(review: Review, points: list[Point]) -> list[int]:
    """One for each moment. Two that would share one stand side by side."""
    columns: list[int] = []
    for place, moment in enumerate(review.moments):
        column = next((at for at, point in enumerate(points) if point.round >= moment.round), len(points))
        column = max(column, columns[-1] + 1 if columns else 0)
        columns.append(min(column, len(points) - len(review.moments) + place))
    return columns


def _health(share: float) -> Ink:
    if share > 0.6:
        return GOOD
    return Ink("orange") if share > 0.3 else BAD


def _bars(name: str, values: Sequence[tuple[int, Ink]], most: int, height: int, lit: int | None) -> list[Row]:
    rows = []
    for level in reversed(range(height)):
        is_top = level == height - 1
        row = text(f"{name:<5}{most:>4} "[:_LABEL], FAINT) if is_top else blank(_LABEL)
        for column, (value, ink) in enumerate(values):
            eighths = ceil(8 * height * value / max(1, most)) - 8 * level
            if column == lit:
                ink = Ink("white", "bar")
            row += text(EIGHTHS[max(0, min(8, eighths))], ink)
        rows.append(row)
    return rows


def _fights(points: list[Point], columns: list[int], lit: int | None) -> Row:
    cells = [text("■", BAD) if point.fighting else text("─", RULE) for point in points]
    for place, column in enumerate(columns):
        ink = Ink("black", "yellow", bold=True) if column == lit else KEY
        cells[column] = clickable(text(str(place + 1), ink), Entry(place))
    return sum(cells, ())


def _rounds(points: list[Point], first: int) -> Row:
    last, labels = str(points[-1].round), {}
    for column in reversed(range(0, len(points) - _TICK, _TICK)):
        labels[points[column].round if column else first] = column
    line = ""
    for number, column in sorted(labels.items()):
        line = line.ljust(column) + str(number)
    return text(line.ljust(len(points) - len(last)) + last, FAINT)

"""What the pages around the board share: a bar above, the hints below, and walls in wide margins."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.ui.core.art.dungeon import side_wall
from crawler.ui.core.rows import Row, blank, fit, hint_row, keyed, padded, rule, spread, text
from crawler.ui.core.style import FAINT, Ink, Look

Hints = Sequence[tuple[str, str]]

_WIDEST, _LEAST_WALL, _GUTTER = 100, 10, 3


def page_width(width: int) -> int:
    """Of a page's text, on a terminal of that width."""
    walled = width - 2 * (_LEAST_WALL + _GUTTER)
    return min(walled if walled >= 84 else width - 2, _WIDEST)


def on_ground(row: Row, width: int, ground: str) -> Row:
    """That wide, and on that background except where it has one of its own."""
    return tuple(
        (char, ink._replace(bg=ground) if ink.bg == "night" else ink) for char, ink in fit(row, width)
    )


def lit_if(is_pointed_at: bool, row: Row, width: int) -> Row:
    """One row of a list."""
    return on_ground(row, width, "bar") if is_pointed_at else fit(row, width)


def section(heading: str, width: int) -> Row:
    words = text(f"{heading} ", Ink("story"))
    return fit(words + rule(max(0, width - len(words))), width)


def more_row(shown: range, count: int, width: int) -> Row:
    """How much of a list lies out of view, each way."""
    hidden = (("↑", "up", shown.start), ("↓", "down", count - shown.stop))
    parts = (keyed(text(f"  {way} {number} more", FAINT), key) for way, key, number in hidden if number)
    return spread((), sum(parts, ()), width)


def abreast(columns: Sequence[tuple[list[Row], int]], gap: int = 0) -> list[Row]:
    """Blocks of rows side by side, each with its width."""
    height = max((len(rows) for rows, _ in columns), default=0)
    blocks = [[blank(gap) + fit(row, width) for row in padded(rows, height)] for rows, width in columns]
    return [sum(parts, ())[gap:] for parts in zip(*blocks, strict=True)]


def top_bar(heading: Row, aside: Row, width: int) -> Row:
    return on_ground(spread(blank(1) + heading, aside + blank(1), width), width, "bar")


def hint_bar(hints: Hints, width: int) -> Row:
    return on_ground(hint_row(hints, width), width, "bar")


def walled(body: list[Row], inner: int, width: int, height: int, look: Look) -> list[Row]:
    """A block of that inner width, in the middle of so many columns and at the top of so many rows."""
    margin = (width - inner) // 2
    columns = (width - page_width(width)) // 2 - _GUTTER
    if min(columns, margin - _GUTTER) < _LEAST_WALL:
        return [blank(margin) + row for row in padded(body, height)]
    gap = blank(margin - columns)
    return [
        wall + fit(gap + row, width - 2 * columns) + wall[::-1]
        for wall, row in zip(side_wall(columns, height, look), padded(body, height), strict=True)
    ]


def in_the_middle(rows: list[Row], height: int) -> list[Row]:
    return padded([()] * ((height - len(rows)) // 2) + rows, height)


class Sheet(NamedTuple):
    """A whole page: a block of that inner width, between the bar and the hints."""

    heading: Row
    body: list[Row]
    inner: int
    hints: Hints
    aside: Row = ()

    def rows(self, width: int, height: int, look: Look) -> list[Row]:
        middle = walled(self.body, self.inner, width, height - 2, look)
        return [top_bar(self.heading, self.aside, width), *middle, hint_bar(self.hints, width)]

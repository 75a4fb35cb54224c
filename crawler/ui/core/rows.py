"""Rows of cells, which is what every screen draws. Text put here is only ever text: there is no markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil

from rich.cells import get_character_cell_size

from crawler.catalog.errors import plain
from crawler.ui.core.keys import NAMES
from crawler.ui.core.mouse import NamedKey, clickable
from crawler.ui.core.style import BAD, FAINT, KEY, PLAIN, RULE, Ink

Cell = tuple[str, Ink]
"""One column. A wide character is followed by an empty cell."""
Row = tuple[Cell, ...]
Span = tuple[str, Ink]

_KEY_PAIRS = {"↑↓": ("up", "down"), "←→": ("left", "right"), "left/right": ("left", "right")}


@lru_cache(maxsize=1024)
def text(words: str, ink: Ink = PLAIN) -> Row:
    cells: list[Cell] = []
    for char in plain(words):
        # Terminals disagree on what joins with what, so characters of no width are left out.
        width = get_character_cell_size(char)
        cells += [(char, ink), ("", ink)][:width]
    return tuple(cells)


def blank(width: int, ink: Ink = PLAIN) -> Row:
    return ((" ", ink),) * width


def rule(width: int) -> Row:
    return text("─" * width, RULE)


def fit(row: Row, width: int, ink: Ink = PLAIN) -> Row:
    """Padded, or cut with a mark, to exactly that width."""
    if len(row) <= width:
        return row + blank(width - len(row), ink)
    if width <= 0:
        return ()
    return fit((*_cut(row, width - 1), ("…", row[width - 1][1])), width, ink)


def _cut(row: Row, width: int) -> Row:
    """A wide character that would be cut in half is left out."""
    return row[:width] if row[width][0] else row[: width - 1]


def padded(rows: list[Row], height: int) -> list[Row]:
    """Filled with empty rows, or cut, to exactly that height."""
    return (rows + [()] * height)[:height]


def spread(left: Row, right: Row, width: int, ink: Ink = PLAIN) -> Row:
    """One part at each end. The left gives way."""
    return fit(fit(left, max(0, width - len(right) - 1), ink) + blank(1, ink) + right, width, ink)


def centred(row: Row, width: int) -> Row:
    return blank(max(0, (width - len(row)) // 2)) + row


def wrap(spans: Iterable[Span], width: int, indent: int = 0) -> list[Row]:
    """The words of all the spans, flowed into rows. Rows after the first are indented."""
    rows: list[Row] = []
    row: Row = ()
    for words, ink in spans:
        for word in re.findall(r"\S+", words):
            cells = fit(text(word, ink), min(len(text(word, ink)), width - indent))
            if row and len(row) + 1 + len(cells) > width:
                rows.append(row)
                row = blank(indent) + cells
            else:
                row = row + blank(1) + cells if row else cells
    return [*rows, row] if row else rows


def flow(row: Row, width: int) -> list[Row]:
    """Broken at its spaces, which keep their ink. A word that is too long is broken where it must be."""
    rows: list[Row] = []
    while len(row) > width:
        space = next((at for at in range(width, 0, -1) if row[at][0] == " "), 0)
        rows.append(_cut(row, space or width))
        row = row[space + 1 :] if space else row[len(rows[-1]) :]
    return [*rows, row]


def para(words: str, width: int, ink: Ink = PLAIN, indent: int = 0) -> list[Row]:
    return wrap([(words, ink)], width, indent)


def bar(value: int, most: int, width: int, ink: Ink, lost: int = 0) -> Row:
    """A cell for each point while they fit, and to scale beyond that. What was just `lost` is crossed out."""
    cells = min(most, width)
    full, before = (ceil(min(points, most) * cells / most) for points in (value, value + lost))
    # Rounding must hide neither a fresh wound nor an old one.
    if (lost and full == before > 1) or (value < most and full == cells > 1):
        full -= 1
        before = before if lost else full
    crossed = text("×" * (before - full), BAD)
    return text("■" * full, ink) + crossed + text("·" * (cells - before), RULE) + blank(width - cells)


def progress_bar(done: int, width: int) -> Row:
    """So many of its cells are filled."""
    return text("█" * done, Ink("wave")) + text("░" * (width - done), RULE)


@lru_cache(maxsize=256)
def keyed(row: Row, key: str) -> Row:
    """A click on it is that key. Of a pair of arrows it is the second, except on the first itself."""
    if pair := _KEY_PAIRS.get(key):
        half = next(at for at, (char, _) in enumerate(row) if char == key[0]) + (len(key) + 1) // 2
        return clickable(row[:half], NamedKey(pair[0])) + clickable(row[half:], NamedKey(pair[1]))
    name = "escape" if key == "esc" else key
    return clickable(row, NamedKey(name)) if len(name) == 1 or name in NAMES else row


def hint_row(hints: Sequence[tuple[str, str]], width: int) -> Row:
    """Keys and what they do. When they do not all fit, the last stays and those before it go."""
    parts = [keyed(text(f" {key} ", KEY) + text(f"{meaning} ", FAINT), key) for key, meaning in hints]
    while len(parts) > 1 and sum(map(len, parts)) > width + 1:
        del parts[-2]
    return sum(parts, ())[:width]

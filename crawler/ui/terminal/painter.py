"""Frames as escapes and text. Textual would rewrite every dirty row, and set the colours for each segment."""

from collections.abc import Sequence
from itertools import compress, count
from operator import ne

from crawler.ui.core.rows import Row
from crawler.ui.core.style import Ink, Look


def whole(frame: Sequence[Row], look: Look) -> str:
    """For a screen on which anything may be. Blanks are written too: `screen` erases without colour."""
    unlike_any = [(("", Ink(bg="")),) * len(row) for row in frame]
    return "\x1b[m\x1b[2J" + difference(unlike_any, frame, look)


def difference(old: Sequence[Row], new: Sequence[Row], look: Look) -> str:
    """The escapes and text that turn one frame into another of the same size.

    It goes ink by ink rather than row by row, since a change of colour costs more than a move of the cursor.
    """
    out: list[str] = []
    ink: Ink | None = None
    cursor = -1, -1
    for wanted, runs in sorted(_changed(old, new).items(), key=lambda group: (group[0].bg, group[0].bold)):
        out.append(look.change(ink, wanted))
        ink = wanted
        for y, start, end in runs:
            row = new[y]
            if (start, y) != cursor:
                out.append(_move(cursor, start, y, row, ink))
            out += [char for char, _ in row[start:end]]
            is_wide = end < len(row) and not row[end][0]
            after = end + 1 if is_wide else end
            # Terminals disagree on where the cursor is after the last column.
            cursor = (after, y) if after < len(row) else (-1, -1)
    return look.spell("".join(out)) + "\x1b[m" if out else ""


def _changed(old: Sequence[Row], new: Sequence[Row]) -> dict[Ink, list[list[int]]]:
    """The runs of cells to write, by ink: the row, the first column and the one after the last.

    A space shows only its background, so it goes with what is before it.
    """
    groups: dict[Ink, list[list[int]]] = {}
    for y, (before, after) in enumerate(zip(old, new, strict=True)):
        if before == after:
            continue
        ink: Ink | None = None
        run = [y, -1, -1]
        for x in compress(count(), map(ne, before, after)):
            was, (char, wanted) = before[x], after[x]
            if not char or (char == was[0] == " " and wanted.bg == was[1].bg):
                continue
            is_same_ink = wanted == ink or (char == " " and ink is not None and ink.bg == wanted.bg)
            if is_same_ink and run[2] == x:
                run[2] = x + 1
                continue
            ink, run = ink if ink and is_same_ink else wanted, [y, x, x + 1]
            groups.setdefault(ink, []).append(run)
    return groups


def _move(cursor: tuple[int, int], x: int, y: int, row: Row, ink: Ink) -> str:
    if y != cursor[1] or x < cursor[0]:
        return f"\x1b[{y + 1};{x + 1}H"
    skipped, under = row[cursor[0]]
    return " " if x == cursor[0] + 1 and skipped == " " and under.bg == ink.bg else f"\x1b[{x - cursor[0]}C"

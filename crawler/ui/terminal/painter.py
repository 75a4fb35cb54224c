"""Frames as escapes and text. Textual would rewrite every dirty row, and set the colours for each segment."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import compress, count
from operator import ne

from crawler.ui.core.rows import Row
from crawler.ui.core.style import Ink, Look

_Run = tuple[int, int, list[str]]
"""Cells side by side: their row, the first one's column, and their characters."""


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
    column = line = -1
    for wanted, runs in sorted(_changed(old, new).items(), key=lambda group: (group[0].bg, group[0].bold)):
        out.append(look.change(ink, wanted))
        ink = wanted
        for y, start, chars in runs:
            row = new[y]
            if y != line or start < column:
                out.append(f"\x1b[{y + 1};{start + 1}H")
            elif start == column + 1 and row[column][0] == " " and row[column][1].bg == ink.bg:
                out.append(" ")
            elif start > column:
                out.append(f"\x1b[{start - column}C")
            out += chars
            column = start + len(chars)
            if column < len(row) and not row[column][0]:
                column += 1
            # Terminals disagree on where the cursor is after the last column.
            line = y if column < len(row) else -1
    return look.spell("".join(out)) + "\x1b[m" if out else ""


def _changed(old: Sequence[Row], new: Sequence[Row]) -> dict[Ink, list[_Run]]:
    """By ink. A space shows only its background, so it goes with what is before it."""
    groups: dict[Ink, list[_Run]] = defaultdict(list)
    for y, (before, after) in enumerate(zip(old, new, strict=True)):
        if before == after:
            continue
        ink: Ink | None = None
        chars: list[str] = []
        end = -1
        for x in compress(count(), map(ne, before, after)):
            char, wanted = after[x]
            if char == " ":
                was, had = before[x]
                if was == " " and had.bg == wanted.bg:
                    continue
                if ink and ink.bg == wanted.bg:
                    wanted = ink
            elif not char:
                continue
            if x == end and wanted == ink:
                chars.append(char)
            else:
                ink, chars = wanted, [char]
                groups[ink].append((y, x, chars))
            end = x + 1
    return groups

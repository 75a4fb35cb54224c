"""Frames as escapes and text. Textual would rewrite every dirty row, and set the colours for each segment."""

from collections.abc import Sequence

from crawler.ui.ink import Ink, Look
from crawler.ui.rows import Row


def whole(frame: Sequence[Row], look: Look) -> str:
    """For a screen on which anything may be. Blanks are written too: `screen` erases without colour."""
    unlike_any = [(("", Ink(bg="")),) * len(row) for row in frame]
    return "\x1b[m\x1b[2J" + difference(unlike_any, frame, look)


def difference(old: Sequence[Row], new: Sequence[Row], look: Look) -> str:
    """The escapes and text that turn one frame into another of the same size."""
    out: list[str] = []
    ink: Ink | None = None
    for y, (before, after) in enumerate(zip(old, new, strict=True)):
        if before == after:
            continue
        cursor = -1
        for x, (was, cell) in enumerate(zip(before, after, strict=True)):
            char, wanted = cell
            if was == cell or not char or (char == was[0] == " " and wanted.bg == was[1].bg):
                continue
            if cursor < 0:
                out.append(f"\x1b[{y + 1};{x + 1}H")
            elif x > cursor:
                skipped, under = after[cursor]
                one_space = x == cursor + 1 and skipped == " " and ink and under.bg == ink.bg
                out.append(" " if one_space else f"\x1b[{x - cursor}C")
            # A space shows nothing but its background.
            if ink != wanted and not (char == " " and ink and ink.bg == wanted.bg):
                out.append(look.change(ink, wanted))
                ink = wanted
            out.append(char)
            cursor = x + 1 + (x + 1 < len(after) and not after[x + 1][0])
    return look.spell("".join(out)) + "\x1b[m" if out else ""

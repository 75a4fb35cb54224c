"""The map of a quest file, checked against chapter 1."""

import re
from collections.abc import Iterator

from crawler.catalog.document import Document
from crawler.catalog.errors import quoted
from crawler.dungeon.builder import LevelBuilder
from crawler.geometry.areas import TooIntricate
from crawler.geometry.grid import MAX_SIDE
from crawler.geometry.squares import Square, beside

_UNKNOWN = re.compile(r"[^# .,+/:Ss]")


def read_map(document: Document, text: str, place: str) -> LevelBuilder | None:
    """None if it is too faulty for anything on it to be checked."""
    rows = [row.rstrip() for row in text.rstrip().split("\n")]
    width = max(map(len, rows))
    if max(width, len(rows)) > MAX_SIDE:
        document.note(place, f"is {width} by {len(rows)} squares; the limit is {MAX_SIDE} by {MAX_SIDE}")
        return None
    if tabs := [(row.index("\t"), y) for y, row in enumerate(rows) if "\t" in row]:
        cause = f"the tab at {list(tabs[0])} has no certain width; draw rock with # or spaces"
        document.note(place, cause, row=tabs[0][1])
        return None
    told: dict[Square, str] = {}
    for square, cause in _faults(rows):
        # A row of like faults is one mistake.
        if all(told.get(side) != cause for side in beside(square)):
            document.note(place, cause.replace("{at}", str(list(square))), row=square[1])
        told[square] = cause
    try:
        return LevelBuilder(_UNKNOWN.sub(".", row).upper() for row in rows)
    except TooIntricate as error:
        document.note(place, str(error))
        return None


def _faults(rows: list[str]) -> Iterator[tuple[Square, str]]:
    def glyph(x: int, y: int) -> str:
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else "#"

    for y, row in enumerate(rows):
        for bad in _UNKNOWN.finditer(row):
            yield (
                (bad.start(), y),
                f"unknown glyph {quoted(bad[0])} at {{at}}; a map is drawn with # . , + / : S",
            )
        for found in re.finditer(r"[,+/:Ss]", row):
            x = found.start()
            across, down = glyph(x - 1, y) + glyph(x + 1, y), glyph(x, y - 1) + glyph(x, y + 1)
            if found[0] == "," and "." in across + down:
                yield (
                    (x, y),
                    "corridor floor at {at} touches room floor; put a door or an archway (:) between",
                )
            if found[0] != "," and all(re.search(r"[# +/:Ss]", sides) for sides in (across, down)):
                yield (x, y), "the door at {at} needs floor on two opposite sides"

"""The map of a quest file, checked against chapter 1."""

import re

from crawler.catalog.document import Document
from crawler.catalog.errors import FileError, quoted
from crawler.dungeon.builder import LevelBuilder
from crawler.geometry.areas import TooIntricate
from crawler.geometry.grid import MAX_SIDE
from crawler.geometry.squares import Square


def read_map(document: Document, text: str) -> LevelBuilder:
    rows = [row.rstrip() for row in text.rstrip().split("\n")]
    width = max(map(len, rows))
    if max(width, len(rows)) > MAX_SIDE:
        limit = f"the limit is {MAX_SIDE} by {MAX_SIDE}"
        raise document.fault("map", f"is {width} by {len(rows)} squares; {limit}")

    def fault(square: Square, cause: str) -> FileError:
        return document.fault("map", cause.format(at=list(square)), row=square[1])

    def glyph(x: int, y: int) -> str:
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else "#"

    for y, row in enumerate(rows):
        if "\t" in row:
            cause = "the tab at {at} has no certain width; draw rock with # or spaces"
            raise fault((row.index("\t"), y), cause)
        if bad := re.search(r"[^# .,+/Ss]", row):
            name = quoted(bad[0]).replace("{", "{{").replace("}", "}}")
            raise fault((bad.start(), y), f"unknown glyph {name} at {{at}}; a map is drawn with # . , + / S")
        for found in re.finditer(r"[,+/Ss]", row):
            x = found.start()
            across, down = glyph(x - 1, y) + glyph(x + 1, y), glyph(x, y - 1) + glyph(x, y + 1)
            if found[0] == "," and "." in across + down:
                raise fault((x, y), "corridor floor at {at} touches room floor; put a door between them")
            if found[0] != "," and across.strip(".,") and down.strip(".,"):
                raise fault((x, y), "the door at {at} needs floor on two opposite sides")
    try:
        return LevelBuilder(row.upper() for row in rows)
    except TooIntricate as error:
        raise document.fault("map", str(error)) from None

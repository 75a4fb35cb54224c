"""What makes an outdoor map sound."""

from collections.abc import Collection

from crawler.catalog.checks.drawn_maps import MapFault, cut_off, glyphs_of, is_at_the_edge
from crawler.catalog.errors import quoted

START, FAR_SIDE, FOE = "@", ">", "*"
GRASS = "." + START + FAR_SIDE + FOE
MAX_SIDE = 60
LEAST_GRASS = 40


def field_fault(rows: list[str], marks: Collection[str]) -> MapFault | None:
    """Why no fight can be set on this map, and in which row. `marks` are the letters of furniture."""
    if len(rows) > MAX_SIDE or max(map(len, rows)) > MAX_SIDE:
        return f"is larger than the limit of {MAX_SIDE} by {MAX_SIDE} squares", None
    glyphs = glyphs_of(rows)
    for (x, y), glyph in glyphs.items():
        if glyph not in GRASS + "#" and glyph not in marks:
            return f"unknown glyph {quoted(glyph)} at [{x}, {y}]", y
        if glyph != "#" and is_at_the_edge(x, y, glyphs):
            return f"the ground at [{x}, {y}] has no thicket (#) around it", y
    every = list(glyphs.values())
    if every.count(START) != 1 or every.count(FAR_SIDE) != 1 or FOE not in every:
        return f"needs one start ({START}), one far side ({FAR_SIDE}) and a place for foes ({FOE})", None
    grass = {square for square, glyph in glyphs.items() if glyph in GRASS}
    if len(grass) < LEAST_GRASS:
        return f"needs at least {LEAST_GRASS} open squares", None
    for squares in (grass, {square for square, glyph in glyphs.items() if glyph != "#"}):
        if left := cut_off(min(grass), squares):
            return f"the ground at {list(min(left))} is cut off from the rest", min(left)[1]
    return None

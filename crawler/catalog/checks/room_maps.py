"""What makes the map of a room card or a corridor card sound."""

from collections.abc import Collection

from crawler.catalog.checks.drawn_maps import MapFault, beside, cut_off, glyphs_of, is_at_the_edge
from crawler.catalog.errors import quoted

MAX_SIDE = 24
# More could overlap in more junctions than a level may have.
MAX_CORRIDOR_FLOOR = 100


def shape_fault(rows: list[str], floor: str, marks: Collection[str]) -> MapFault | None:
    """Why this map cannot be dealt, and in which row. `marks` are the letters of furniture."""
    if len(rows) > MAX_SIDE or max(map(len, rows)) > MAX_SIDE:
        return f"is larger than the limit of {MAX_SIDE} by {MAX_SIDE} squares", None
    glyphs = glyphs_of(rows)
    clear = {square for square, glyph in glyphs.items() if glyph == floor}
    for (x, y), glyph in glyphs.items():
        if glyph not in ("#", "+", floor) and not (floor == "." and glyph in marks):
            return f"unknown glyph {quoted(glyph)} at [{x}, {y}]", y
        if glyph == "+":
            inside = [side for side in beside(x, y) if glyphs.get(side, "#") not in "#+"]
            if len(inside) != 1 or inside[0] not in clear:
                return f"the exit at [{x}, {y}] needs clear floor on exactly one side", y
            if (2 * x - inside[0][0], 2 * y - inside[0][1]) in glyphs:
                return f"the exit at [{x}, {y}] does not lead out of the card", y
        elif glyph != "#" and is_at_the_edge(x, y, glyphs):
            return f"the floor at [{x}, {y}] has no wall around it", y
    if "+" not in glyphs.values():
        return "has no exit (+)", None
    if len(clear) < 6 and floor == ".":
        return "needs at least 6 clear squares", None
    if len(clear) > MAX_CORRIDOR_FLOOR and floor == ",":
        return f"has more than the limit of {MAX_CORRIDOR_FLOOR} squares of corridor floor", None
    # Furniture must not cut the floor in two, nor stand walled up in a room of its own.
    for squares in (clear, {square for square, glyph in glyphs.items() if glyph not in "#+"}):
        if left := cut_off(min(clear), squares):
            return f"the floor at {list(min(left))} is cut off from the rest", min(left)[1]
    return None

"""What the marks on the map stand for, and then the things in sight."""

from functools import lru_cache

from crawler.rules.movement.visibility import in_sight
from crawler.ui.board.describe.glyphs import Glyph
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.render.map.art import picture
from crawler.ui.board.render.map.layers import MARKED, marked_squares
from crawler.ui.board.render.map.shades import NEAR, shades_of
from crawler.ui.board.render.map.terrain import painted, tagged, terrain_of
from crawler.ui.board.render.map.viewport import MEDIUM, SMALL, Zoom
from crawler.ui.board.render.medium import Medium
from crawler.ui.core.rows import Row, blank, padded, para, text
from crawler.ui.core.style import FAINT, Ink
from crawler.view.forecast import Forecast
from crawler.view.view import View


def legend_rows(
    view: View,
    overlay: Overlay,
    ahead: Forecast | None,
    medium: Medium,
    zoom: Zoom,
    width: int,
    height: int,
) -> list[Row]:
    """Pictures speak for themselves, so of those it lists only what the party can do something about."""
    if height < 1:
        return []
    glyphs = terrain_of(view, zoom, medium).glyphs(view, in_sight(view.scene, view.rules))
    marks = set(overlay.marks.values())
    has_pictures = zoom.columns > SMALL.columns and medium.is_rich
    if has_pictures and view.scene.fighting:
        glyphs = {glyph for glyph in glyphs if glyph.tag != "?"}
    if marked_squares(view, ahead):
        marks.add(MARKED._replace(chars="╱╱") if has_pictures else MARKED)
    by_name = {glyph.name: glyph for glyph in sorted(glyphs | marks) if glyph.name}
    rows: list[Row] = []

    def rank(glyph: Glyph) -> tuple[object, ...]:
        can_wait = view.scene.fighting and "?" in glyph.chars
        return glyph not in marks, can_wait, not glyph.lasting, "door" not in glyph.name, glyph.name

    for glyph in sorted(by_name.values(), key=rank):
        entry = _entry(glyph, medium, has_pictures, width)
        if len(rows) + len(entry) <= height:
            rows += entry
    return rows


@lru_cache(maxsize=256)
def _entry(glyph: Glyph, medium: Medium, has_pictures: bool, width: int) -> list[Row]:
    if has_pictures and (pixels := picture(glyph.picture, MEDIUM.columns)):
        if not glyph.lasting:
            return []
        block = tagged(painted(pixels, shades_of(medium.theme, "grey-stone"), NEAR, "night"), glyph)
        words = padded(para(glyph.name, width - 7, FAINT), len(block))
        return [(), *(blank(1) + row + blank(1) + line for row, line in zip(block, words, strict=True))]
    sign = text(glyph.chars.center(6 if has_pictures else 4), Ink(glyph.colour))
    first, *rest = para(glyph.name, width - len(sign), FAINT)
    rows = [sign + first, *(blank(len(sign)) + row for row in rest)]
    return [(), *rows] if has_pictures else rows

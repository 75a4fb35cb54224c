"""The map, layer by layer: the chart, sound, intents, marks, the pieces, and the words over them."""

from crawler.geometry.squares import Square
from crawler.rules.movement.visibility import in_sight
from crawler.ui.board.describe.exits import exits
from crawler.ui.board.describe.glyphs import Glyph
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.describe.pieces import piece_of
from crawler.ui.board.describe.sound import wave_of
from crawler.ui.board.render.map.arrows import draw_blow, draw_ghost, draw_way
from crawler.ui.board.render.map.labels import draw_label
from crawler.ui.board.render.map.miniature import miniature_rows
from crawler.ui.board.render.map.rings import draw_still_rings, draw_wave
from crawler.ui.board.render.map.sheet import Sheet
from crawler.ui.board.render.map.terrain import Terrain, terrain_of
from crawler.ui.board.render.map.tokens import token
from crawler.ui.board.render.map.viewport import SMALL, Viewport
from crawler.ui.board.render.medium import Medium
from crawler.ui.core.rows import Row, text
from crawler.ui.core.style import Ink
from crawler.view.forecast import Forecast
from crawler.view.view import View

MARKED = Glyph("××", "orange", "a heavy blow lands here", True)


def map_rows(
    view: View,
    viewport: Viewport,
    overlay: Overlay,
    chosen: str | None,
    medium: Medium,
    ahead: Forecast | None = None,
    lamp: Square | None = None,
) -> list[Row]:
    if viewport.zoom.fold:
        return miniature_rows(view, viewport, chosen, medium)
    scene, lit, marked = view.scene, in_sight(view.scene, view.rules), marked_squares(view, ahead)
    intents = [it for it in ahead.intents if it.who in scene.figures] if ahead else []
    # For a blow, the words at the ways out say enough. Only a noise under the cursor is drawn.
    noise = overlay.noise if overlay.noise and overlay.noise.at == overlay.focus else None
    tints = overlay.tints | dict.fromkeys(marked, "marked")
    if noise and medium.is_rich:
        tints = dict.fromkeys(noise.squares, "heard") | tints
    if medium.is_rich and viewport.zoom != SMALL:
        tints = tints | {
            it.path[-1]: "foe" for it in intents if it.path and it.target and it.path[-1] not in marked
        }
    terrain = terrain_of(view, viewport.zoom, medium)
    sheet = terrain.sheet(view, viewport, lit, lamp or scene.entrance, tints)
    for square in marked:
        _hatch(sheet, view, square, medium)
    shades = terrain.masonry.shades if medium.is_rich else None
    if noise:
        draw_still_rings(sheet, wave_of(view, noise), shades)
    for intent in intents:
        draw_way(sheet, view, intent)
    for intent in intents:
        draw_ghost(sheet, view, intent)
    for square, glyph in overlay.marks.items():
        _mark(sheet, view, square, glyph, medium)
    if overlay.wave:
        draw_wave(sheet, overlay.wave, overlay.radius, shades)
    _pieces(sheet, view, terrain, overlay, chosen, marked)
    for intent in intents:
        draw_blow(sheet, view, intent)
    for square, (words, colour, rise) in overlay.cries.items():
        column, row = viewport.middle_of(square)
        if viewport.shows(square):
            cry = text(f" {words} ", Ink("black", colour, True))
            left, top = max(0, min(column + 1 - len(cry) // 2, sheet.width - len(cry))), max(0, row - rise)
            sheet.put(left, top, cry)
            sheet.reserve(left, top, len(cry), 1)
    for way_out in exits(view, lit, overlay.ears, is_past=not overlay.noise):
        draw_label(sheet, scene.ground.board.tiles, way_out)
    return sheet.rows()


def marked_squares(view: View, ahead: Forecast | None) -> set[Square]:
    """Where wind-ups will land, unless what is pointed at would interrupt them."""
    marked = {it.id: it.winding.squares for it in view.scene.monsters if it.winding}
    marked |= {
        intent.who: intent.marked for intent in (ahead.intents if ahead else ()) if intent.who in marked
    }
    return {square for squares in marked.values() for square in squares}


def _hatch(sheet: Sheet, view: View, square: Square, medium: Medium) -> None:
    (left, top), zoom = sheet.viewport.cell_of(square), sheet.viewport.zoom
    if not sheet.viewport.shows(square):
        return
    ground = view.scene.ground
    is_named = square in ground.board.doors and zoom != SMALL and not medium.is_rich
    is_plain = not (is_named or square in ground.features)
    for row in range(top, top + zoom.rows):
        for column in range(left, left + zoom.columns):
            is_bare = is_plain or sheet.cells[row][column][0] == " "
            if is_bare and (zoom == SMALL or (column + row) % 2 == 0):
                sheet.write(column, row, "╱" if medium.is_rich and zoom != SMALL else "×", MARKED.colour)


def _mark(sheet: Sheet, view: View, square: Square, glyph: Glyph, medium: Medium) -> None:
    """At the smallest zoom a mark of one column goes beside whatever lies there."""
    column, row = sheet.viewport.middle_of(square)
    if glyph.chars[1] == " " and sheet.viewport.zoom == SMALL and square in view.scene.ground.features:
        column += 1
    sheet.write(column, row, glyph.chars, glyph.colour, True)


def _pieces(
    sheet: Sheet, view: View, terrain: Terrain, overlay: Overlay, chosen: str | None, marked: set[Square]
) -> None:
    zoom, is_rich = sheet.viewport.zoom, terrain.masonry.is_rich
    # The hero who takes orders is drawn last, since they may be passing through a friend.
    figures = {it.at: it for it in sorted(view.scene.figures.values(), key=lambda it: it.id == chosen)}
    figures |= overlay.figures
    for square in (*figures, *overlay.picked):
        sheet.reserve(*sheet.viewport.cell_of(square), zoom.columns, zoom.rows)
    for square, figure in figures.items():
        piece = piece_of(view, figure)
        if square in marked and piece.mark == " ":
            piece = piece._replace(mark="×")
        rim = overlay.picked.get(square)
        sheet.lay(square, token(piece, zoom, is_rich, terrain.ground(square), figure.id == chosen, rim))
    for square, colour in overlay.picked.items():
        if square not in figures and sheet.viewport.shows(square):
            _pick(sheet, square, colour)
        # Without colour the chosen hero is in reverse too, so what is aimed at also gets a pointer.
        column, row = sheet.viewport.cell_of(square)
        has_room = sheet.holds(column - 1, row) and sheet.cells[row][column - 1][0] == " "
        if zoom == SMALL and square == overlay.focus and has_room:
            sheet.write(column - 1, row, "▸", "yellow", True)


def _pick(sheet: Sheet, square: Square, colour: str) -> None:
    (left, top), zoom = sheet.viewport.cell_of(square), sheet.viewport.zoom
    if zoom == SMALL:
        chars = "".join(char for char, _ in sheet.cells[top][left : left + 2])
        sheet.put(left, top, text("##" if chars == "██" else chars, Ink("black", colour)))
        return
    gap = " " * (zoom.columns - 2)
    sheet.write(left, top, f"┏{gap}┓", colour, True)
    sheet.write(left, top + zoom.rows - 1, f"┗{gap}┛", colour, True)

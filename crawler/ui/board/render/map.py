"""The map: the party's chart, the figures on it, and whatever is being pointed out."""

from functools import lru_cache

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, toward
from crawler.rules.movement.visibility import in_sight
from crawler.ui.board.describe.glyphs import Glyph, figure_glyph, square_glyph, tile_glyph, underfoot
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.describe.scenery import Scenery, scenery_of
from crawler.ui.board.render.viewport import Viewport
from crawler.ui.core.rows import Row, text
from crawler.ui.core.style import Ink
from crawler.view.view import View

_NOTHING = text("  ")


def map_rows(
    view: View, viewport: Viewport, overlay: Overlay, hero: str | None, ascii_only: bool
) -> list[Row]:
    lit, light = in_sight(view.scene, view.rules), scenery_of(view, ascii_only).light
    signs = _ground(view, viewport, lit, overlay, ascii_only)
    for square, glyph in overlay.marks.items():
        shade = overlay.tints.get(square, light if square in lit else "night")
        chars = glyph.chars
        if chars[1] == " " and square in view.scene.ground.features:
            chars = square_glyph(view, square, ascii_only).chars[0] + chars[0]
        signs[square] = _cells(chars, glyph.colour, shade, True)
    # The hero who takes orders is drawn last, since they may be passing through a friend.
    for figure in sorted(view.scene.figures.values(), key=lambda figure: figure.id == hero):
        glyph = figure_glyph(view, figure)
        if glyph.chars[1] == " ":
            glyph = glyph._replace(chars=glyph.chars[0] + underfoot(view, figure.at))
        if figure.id == hero:
            signs[figure.at] = _cells(glyph.chars, "black", glyph.colour)
        else:
            shade = "foe" if figure.is_monster else overlay.tints.get(figure.at, light)
            signs[figure.at] = _cells(glyph.chars, glyph.colour, shade, True)
    for square, colour in overlay.picked.items():
        chars = "".join(char for char, _ in signs.get(square, _NOTHING))
        signs[square] = _cells("##" if chars == "██" else chars, "black", colour)
        # Without colour the chosen hero is in reverse too, so what is aimed at also gets a pointer.
        *kept, (char, ink) = signs.get(toward(square, "w"), _NOTHING)
        if square == overlay.focus and char == " ":
            signs[toward(square, "w")] = (*kept, ("▸", Ink("yellow", ink.bg, True)))
    return viewport.paint(signs)


def _ground(
    view: View, viewport: Viewport, lit: frozenset[Square], overlay: Overlay, ascii_only: bool
) -> dict[Square, Row]:
    ground, tiles, scenery = view.scene.ground, view.scene.ground.board.tiles, scenery_of(view, ascii_only)
    bare = {
        (tile, is_lit): _ground_cells(tile_glyph(tile, scenery), is_lit, scenery)
        for tile in Tile
        for is_lit in (False, True)
    }
    signs = {square: bare[tiles[square], square in lit] for square in tiles.keys() & viewport.squares()}
    # At a careful pace nearly all the floor has been searched, so that is not asked square by square.
    checked_lit = _ground_cells(Glyph(scenery.checked, "safe"), True, scenery)
    checked_unlit = _ground_cells(Glyph(scenery.checked, "safe"), False, scenery)
    for square in signs.keys() & view.scene.checked:
        if tiles[square] in (Tile.ROOM, Tile.CORRIDOR):
            signs[square] = checked_lit if square in lit else checked_unlit
    for square in signs.keys() & {*ground.features, *ground.rules, *overlay.tints}:
        glyph = square_glyph(view, square, ascii_only)
        signs[square] = _ground_cells(glyph, square in lit, scenery, overlay.tints.get(square))
    return signs


@lru_cache(maxsize=2048)
def _cells(chars: str, fg: str, bg: str, bold: bool = False) -> Row:
    return text(chars, Ink(fg, bg, bold))


def _ground_cells(glyph: Glyph, lit: bool, scenery: Scenery, tint: str | None = None) -> Row:
    if glyph.colour == "stone":
        # A patterned wall needs mortar behind it, to read as solid.
        mortar = "mortar" if lit and glyph.chars[0] != "█" else "night"
        return _cells(glyph.chars, scenery.stone if lit else f"{scenery.stone}-dim", mortar)
    if glyph.chars[0] in "+±":
        # Red cannot be read on wood, so a door with bad news is red itself.
        colour, shade = ("yellow", "foe") if glyph.colour == "red" else (glyph.colour, tint or "wood")
        return _cells(glyph.chars, colour, shade, True)
    if tint == "heard" and glyph.colour in (scenery.earth, "safe"):
        return _cells("∼ ", "wave", tint)
    is_marked = glyph.colour == "safe" and glyph.chars != "∙ "
    colour = glyph.colour if lit or glyph.lasting else "memory"
    return _cells(glyph.chars, colour, tint or (scenery.light if lit else "night"), is_marked)

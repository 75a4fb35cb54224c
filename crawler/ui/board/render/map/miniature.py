"""A level that is too large for the map, with several squares to a cell."""

from crawler.geometry.grid import Tile
from crawler.model.features import Stairs
from crawler.rules.movement.visibility import in_sight
from crawler.ui.board.describe.glyphs import figure_glyph, square_glyph
from crawler.ui.board.render.map.viewport import Viewport
from crawler.ui.board.render.medium import Medium
from crawler.ui.core.rows import Row, blank
from crawler.ui.core.style import Ink
from crawler.view.doors import hides_something
from crawler.view.view import View

_HALVES = {(True, False): "▀", (False, True): "▄", (True, True): "█"}


def miniature_rows(view: View, viewport: Viewport, chosen: str | None, medium: Medium) -> list[Row]:
    """The floor, and on it what the party may want to go to."""
    ground, fold = view.scene.ground, viewport.zoom.fold
    cells = [list(blank(viewport.width // fold)) for _ in range(viewport.height // (2 * fold))]
    left, top = viewport.corner
    floor = {
        ((x - left) // fold, (y - top) // fold)
        for (x, y), tile in ground.board.tiles.items()
        if tile is not Tile.ROCK
    }
    lit = set(map(viewport.cell_of, in_sight(view.scene, view.rules)))
    for column, half in floor:
        row = half // 2
        halves = (column, 2 * row) in floor, (column, 2 * row + 1) in floor
        ink = Ink("floor" if (column, row) in lit else "memory")
        cells[row][column] = ("." if medium.ascii_only else _HALVES[halves], ink)
    signs = {at: ("?", "echo") for at, tile in ground.board.tiles.items() if tile is Tile.DARK}
    signs |= {at: ("+", "yellow") for at in ground.board.doors if hides_something(ground.board, at)}
    signs |= {at: (square_glyph(view, at, True).chars[0], "white") for at, _ in ground.every(Stairs)}
    figures = sorted(view.scene.figures.values(), key=lambda it: it.id == chosen)
    people = [
        (it.at, (glyph := figure_glyph(view, it)).chars[0], "red" if it.is_monster else glyph.colour)
        for it in figures
    ]
    for square, char, colour in (*((at, *sign) for at, sign in signs.items()), *people):
        column, row = viewport.cell_of(square)
        cells[row][column] = (char, Ink("black", colour))
    return [tuple(row) for row in cells]

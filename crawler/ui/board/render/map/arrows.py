"""Intents on the map: the way that each monster will go, and where it will strike."""

from itertools import pairwise

from crawler.geometry.squares import Square, distance, heading
from crawler.ui.board.describe.glyphs import figure_glyph
from crawler.ui.board.describe.pieces import initials
from crawler.ui.board.render.map.sheet import Sheet
from crawler.ui.board.render.map.viewport import LARGE, SMALL
from crawler.view.forecast import Foreseen
from crawler.view.view import View

Way = tuple[int, int]

_HEADS = {
    (0, -1): "▲", (0, 1): "▼", (-1, 0): "◄", (1, 0): "►",
    (-1, -1): "◤", (1, -1): "◥", (-1, 1): "◣", (1, 1): "◢",
}  # fmt: skip
_STEPS = {(0, -1): "↑", (0, 1): "↓", (-1, 0): "←", (1, 0): "→"}
_BENDS = {
    ((1, 0), (0, 1)): "╮", ((0, -1), (-1, 0)): "╮", ((1, 0), (0, -1)): "╯", ((0, 1), (-1, 0)): "╯",
    ((-1, 0), (0, 1)): "╭", ((0, -1), (1, 0)): "╭", ((-1, 0), (0, -1)): "╰", ((0, 1), (1, 0)): "╰",
}  # fmt: skip


def draw_way(sheet: Sheet, view: View, intent: Foreseen) -> None:
    """What goes under the tokens: its path, and the flight of its shot."""
    monster, zoom = view.scene.figures[intent.who], sheet.viewport.zoom
    squares, colour = (monster.at, *intent.path), _colour(intent)
    if intent.action == "shoot" and (target := view.scene.figures.get(intent.target or "")):
        _dots(sheet, squares[-1], target.at, colour)
    if not intent.path:
        return
    if zoom == SMALL:
        for start, end in pairwise(squares):
            if end not in view.scene.ground.features:
                sheet.write(*sheet.viewport.cell_of(end), _STEPS.get(heading(start, end), "•"), colour)
    else:
        draw_line(sheet, squares, colour, has_head=not intent.target)


def draw_ghost(sheet: Sheet, view: View, intent: Foreseen) -> None:
    """Its initials where it will stand to strike, and whether that is unsure."""
    monster, zoom, colour = view.scene.figures[intent.who], sheet.viewport.zoom, _colour(intent)
    if not intent.path:
        return
    column, row = sheet.viewport.middle_of(intent.path[-1])
    if intent.target and zoom != SMALL:
        ghost = initials(monster.name, figure_glyph(view, monster), zoom.columns - 2)
        sheet.write(column, row, ghost, colour, True)
    if not intent.certain:
        sheet.write(column + 1, row if zoom == SMALL else row + 1, "?", colour, True)


def draw_blow(sheet: Sheet, view: View, intent: Foreseen) -> None:
    """What goes over them: a point at the edge of the square from which it strikes, toward its target."""
    monster, target = view.scene.figures[intent.who], view.scene.figures.get(intent.target or "")
    at, zoom = (monster.at, *intent.path)[-1], sheet.viewport.zoom
    if not target or intent.action == "land" or at == target.at:
        return
    way, (left, top) = heading(at, target.at), sheet.viewport.cell_of(at)
    if zoom == SMALL:
        if intent.path and not view.scene.figure_at(at):
            sheet.write(left, top, _HEADS[way], _colour(intent), True)
        return
    column = 0 if way[0] < 0 else zoom.columns - 1
    row = {-1: 0, 0: zoom.middle[1], 1: zoom.rows - 1}[way[1]]
    if not way[0] and intent.path and (zoom == LARGE or way[1] > 0):
        column = zoom.middle[0]
    sheet.write(left + column, top + row, _HEADS[way], "yellow" if intent.certain else "doubt", True)


def draw_line(sheet: Sheet, squares: tuple[Square, ...], colour: str, has_head: bool = True) -> None:
    """Through the middle of each of these squares, which lie side by side."""
    before: Way | None = None
    for start, end in pairwise(squares):
        way, (column, row), last = (
            heading(start, end),
            sheet.viewport.middle_of(start),
            sheet.viewport.middle_of(end),
        )
        if way not in _STEPS:
            continue
        stroke = "─" if way[0] else "│"
        sheet.write(column, row, _BENDS.get((before, way), stroke) if before else stroke, colour)
        sheet.write(min(column, last[0]) + 1, row, stroke * (abs(last[0] - column) - 1), colour)
        for between in range(min(row, last[1]) + 1, max(row, last[1])):
            sheet.write(column, between, stroke, colour)
        before = way
    if before and has_head:
        sheet.write(*sheet.viewport.middle_of(squares[-1]), _HEADS[before], colour, True)


def _dots(sheet: Sheet, start: Square, end: Square, colour: str) -> None:
    (x, y), (to_x, to_y) = sheet.viewport.middle_of(start), sheet.viewport.middle_of(end)
    count = distance(start, end) * sheet.viewport.zoom.rows
    for part in range(1, count):
        column, row = round(x + 1 + (to_x - x) * part / count), round(y + (to_y - y) * part / count)
        if sheet.holds(column, row) and sheet.cells[row][column][0] == " ":
            sheet.write(column, row, "•", colour)


def _colour(intent: Foreseen) -> str:
    return "red" if intent.certain and intent.target else "doubt"

"""The words at the ways out, written in the dark behind each."""

from collections.abc import Iterator
from functools import lru_cache

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, beside
from crawler.ui.board.describe.exits import Exit
from crawler.ui.board.render.map.sheet import Sheet
from crawler.ui.core.rows import Row, blank, para, text
from crawler.ui.core.style import FAINT, PLAIN, Ink

_WIDTHS = (26, 16, 11)
_MOST_ROWS = 3
_EMPTY = (" ", PLAIN)
_ARCS = {(1, 0): ")))", (-1, 0): "(((", (0, -1): "◠◠◠", (0, 1): "◡◡◡"}


def draw_label(sheet: Sheet, tiles: dict[Square, Tile], way_out: Exit) -> None:
    """The fullest wording that finds room, whole. A verdict that matters is written even over the map.

    It covers nothing that the sheet has reserved, and reserves its own cells.
    """
    if not sheet.viewport.shows(at := way_out.at):
        return
    sides = [(x - at[0], y - at[1]) for x, y in beside(at) if (x, y) not in tiles]
    # Away from the floor that is known.
    sides.sort(
        key=lambda side: tiles.get((at[0] - side[0], at[1] - side[1])) not in (Tile.ROOM, Tile.CORRIDOR)
    )
    side = sides[0] if sides else (0, -1)
    for rows in _wordings(way_out, side):
        width = max(map(len, rows))
        for left, top in _places(sheet, at, side, width, len(rows)):
            if _is_clear(sheet, left, top, width, len(rows)):
                for row, cells in enumerate(rows, top):
                    sheet.put(left + width - len(cells) if side[0] < 0 else left, row, cells)
                sheet.reserve(left - 1, top, width + 2, len(rows))
                return
    if way_out.colour != "faint":
        verdict = _wordings(way_out, side)[-1][0]
        for left, top in _places_over_the_map(sheet, at, side, len(verdict)):
            if sheet.is_free(left, top, len(verdict), 1):
                sheet.put(left, top, verdict)
                sheet.reserve(left - 1, top, len(verdict) + 2, 1)
                return


@lru_cache(maxsize=128)
def _wordings(way_out: Exit, side: tuple[int, int]) -> list[list[Row]]:
    """The fullest first."""
    verdict = text(way_out.verdict, Ink(way_out.colour, bold=way_out.colour != "faint"))
    if way_out.is_urgent:
        verdict = text(f" {way_out.verdict} ", Ink("black", way_out.colour, True))
    heads = [verdict]
    if way_out.is_sounding:
        arcs = text(_ARCS[side], Ink("echo", bold=True))
        heads.insert(0, verdict + blank(1) + arcs if side[0] < 0 else arcs + blank(1) + verdict)
    ink = FAINT if way_out.colour in ("faint", "green") else PLAIN
    told = [para(words, width, ink) for words in way_out.tellings for width in _WIDTHS]
    wordings = [[head, *rows] for rows in (*told, []) for head in heads if len(rows) <= _MOST_ROWS]
    if way_out.colour == "faint":
        wordings.append(para(way_out.verdict, min(_WIDTHS), FAINT))
    return wordings


def _places(
    sheet: Sheet, at: Square, side: tuple[int, int], width: int, height: int
) -> Iterator[tuple[int, int]]:
    (left, top), (columns, rows, _) = sheet.viewport.cell_of(at), sheet.viewport.zoom
    if side[0]:
        column = left + columns + 1 if side[0] > 0 else left - width - 1
        middle = top + (rows - height + 1) // 2 if rows > 1 else top
        for row in (middle, top, top + rows - height):
            yield column, row
    else:
        row = top + rows if side[1] > 0 else top - height
        for column in (left + (columns - width) // 2, left, left + columns - width):
            yield max(0, min(column, sheet.width - width)), row


def _places_over_the_map(
    sheet: Sheet, at: Square, side: tuple[int, int], width: int
) -> Iterator[tuple[int, int]]:
    """Just above and below the way out, and then beside it."""
    (left, top), (columns, rows, _) = sheet.viewport.cell_of(at), sheet.viewport.zoom
    for row in (top + rows, top - 1) if side[1] > 0 else (top - 1, top + rows):
        for column in (left - width // 2, left, left + columns - width):
            yield max(0, min(column, sheet.width - width)), row
    yield left + columns, top
    yield left - width, top


def _is_clear(sheet: Sheet, left: int, top: int, width: int, height: int) -> bool:
    if not sheet.is_free(left, top, width, height):
        return False
    return all(row[left : left + width].count(_EMPTY) == width for row in sheet.cells[top : top + height])

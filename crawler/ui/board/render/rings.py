"""Sound on the map: a wave that runs out from a noise, and the still rings of a preview."""

from math import dist, hypot

from crawler.ui.board.describe.sound import Ripple, Wave
from crawler.ui.board.render.shades import Shades
from crawler.ui.board.render.sheet import Sheet
from crawler.ui.core.style import Ink

WAKE = 2.4
"""Squares from the crest to the last of what trails it."""
_PROFILE = (3, 3, 2, 1, 0, None, None, 2, 1, 0, None, None)
"""The wave's height from its crest backward, as one of `Shades.wave`."""
_STILL_GAP = 3


def draw_wave(sheet: Sheet, wave: Wave, radius: float, shades: Shades | None) -> None:
    """Without shades, it is drawn in brackets."""
    viewport, (columns, rows, _) = sheet.viewport, sheet.viewport.zoom
    for square, ripple in wave.ripples.items():
        behind = radius - ripple.delay - dist(square, ripple.centre)
        if not (-1 < behind < WAKE + 1 and viewport.shows(square)):
            continue
        left, top = viewport.cell_of(square)
        for row in range(rows):
            cells = sheet.cells[top + row]
            for column in range(columns):
                across = square[0] - ripple.centre[0] + (column + 0.5) / columns - 0.5
                down = square[1] - ripple.centre[1] + row / rows - 0.5
                high = _height(ripple, radius, across, down + 0.25 / rows)
                low = _height(ripple, radius, across, down + 0.75 / rows)
                if high is None and low is None:
                    continue
                char, ink = cells[left + column]
                if not shades:
                    if char == " " and max(high or 0, low or 0) >= (1 if ripple.is_faint else 2):
                        colour = "wave" if ripple.is_faint else "echo"
                        sheet.write(left + column, top + row, _arc(across, down), colour, not ripple.is_faint)
                elif char != "▀":
                    upper, lower = (ink.bg if it is None else shades.wave[it] for it in (high, low))
                    cells[left + column] = (" " if upper == lower else "▀", Ink(upper, lower))
    for door, reach in wave.stops.items():
        if 0 <= radius - reach < 2 * WAKE and viewport.shows(door):
            sheet.write(*viewport.middle_of(door), "×", "echo", True)


def draw_still_rings(sheet: Sheet, wave: Wave, floor: frozenset[tuple[int, int]]) -> None:
    """As far as a noise would carry, and no brighter than the floor's own marks."""
    viewport = sheet.viewport
    for square in floor & wave.ripples.keys():
        ripple = wave.ripples[square]
        reach = round(ripple.delay + dist(square, ripple.centre))
        if reach and not reach % _STILL_GAP and viewport.shows(square):
            column, row = viewport.middle_of(square)
            if sheet.cells[row][column + 1][0] == " ":
                arc = _arc(square[0] - ripple.centre[0], square[1] - ripple.centre[1])
                sheet.write(column + 1, row, arc, "wave")


def _height(ripple: Ripple, radius: float, across: float, down: float) -> int | None:
    behind = radius - ripple.delay - hypot(across, down)
    if not 0 <= behind < WAKE or (height := _PROFILE[int(behind / WAKE * len(_PROFILE))]) is None:
        return None
    if not ripple.is_faint:
        return height
    return height - 2 if height > 1 else None


def _arc(across: float, down: float) -> str:
    if abs(down) > 2 * abs(across):
        return "◠" if down < 0 else "◡"
    return "(" if across < 0 else ")"

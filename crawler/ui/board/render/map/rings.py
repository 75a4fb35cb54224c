"""Sound on the map: a wave that runs out from a noise, and the still rings of a preview."""

from math import dist, hypot

from crawler.ui.board.describe.sound import Ripple, Wave
from crawler.ui.board.render.map.shades import Shades
from crawler.ui.board.render.map.sheet import Sheet
from crawler.ui.core.style import Ink

_Profile = tuple[int | None, ...]
"""A wave's height from its crest backward, as one of `Shades.wave`, at every `_GRAIN` of a square."""
_GRAIN = 0.2
_PROFILE: _Profile = (3, 3, 2, 1, 0, None, None, 2, 1, 0, None, None, None, 1, 0)
_WAKE = len(_PROFILE) * _GRAIN
_STILL_PROFILE: _Profile = (2, 0)
_STILL_RADII = (1.5, 3.0)


def draw_wave(sheet: Sheet, wave: Wave, radius: float, shades: Shades | None) -> None:
    _draw_rings(sheet, wave, radius, shades, _PROFILE)
    for door, reach in wave.stops.items():
        if 0 <= radius - reach < 2 * _WAKE and sheet.viewport.shows(door):
            sheet.write(*sheet.viewport.middle_of(door), "×", "echo", True)


def _draw_rings(sheet: Sheet, wave: Wave, radius: float, shades: Shades | None, profile: _Profile) -> None:
    """Without shades, they are drawn in brackets."""
    viewport, (columns, rows, _) = sheet.viewport, sheet.viewport.zoom
    for square, ripple in wave.ripples.items():
        behind = radius - ripple.delay - dist(square, ripple.centre)
        if not (-1 < behind < len(profile) * _GRAIN + 1 and viewport.shows(square)):
            continue
        left, top = viewport.cell_of(square)
        for row in range(rows):
            cells = sheet.cells[top + row]
            for column in range(columns):
                across = square[0] - ripple.centre[0] + (column + 0.5) / columns - 0.5
                down = square[1] - ripple.centre[1] + row / rows - 0.5
                high = _height(ripple, profile, radius, across, down + 0.25 / rows)
                low = _height(ripple, profile, radius, across, down + 0.75 / rows)
                if high is None and low is None:
                    continue
                char, ink = cells[left + column]
                if not shades:
                    if char == " " and max(high or 0, low or 0) >= (1 if ripple.is_faint else 2):
                        colour = "wave" if ripple.is_faint else "echo"
                        sheet.write(left + column, top + row, _arc(across, down), colour, not ripple.is_faint)
                elif char != "▀" and not char.isalpha():
                    upper, lower = (ink.bg if it is None else shades.wave[it] for it in (high, low))
                    cells[left + column] = (" " if upper == lower else "▀", Ink(upper, lower))


def draw_still_rings(sheet: Sheet, wave: Wave, shades: Shades | None) -> None:
    """The first of a noise that is only thought of."""
    for radius in _STILL_RADII:
        _draw_rings(sheet, wave, radius, shades, _STILL_PROFILE)


def _height(ripple: Ripple, profile: _Profile, radius: float, across: float, down: float) -> int | None:
    gap = hypot(across, down)
    behind = (radius - ripple.delay - gap) / _GRAIN
    if gap > ripple.limit or not 0 <= behind < len(profile) or (height := profile[int(behind)]) is None:
        return None
    if not ripple.is_faint:
        return height
    return height - 2 if height > 1 else None


def _arc(across: float, down: float) -> str:
    if abs(down) > 2 * abs(across):
        return "◠" if down < 0 else "◡"
    return "(" if across < 0 else ")"

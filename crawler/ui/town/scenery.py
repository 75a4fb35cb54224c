"""The pictures over a town and the road. A town shows the buildings that it has."""

from collections.abc import Mapping, Sequence

from crawler.ui.core.art.picture import shows_pictures
from crawler.ui.core.chrome import abreast
from crawler.ui.core.mouse import Target, clickable
from crawler.ui.core.rows import Row, blank, centred, fit, text
from crawler.ui.core.style import FAINT, KEY, Ink, Look
from crawler.ui.town.street import open_road, street

HEIGHT = 5
"""The least, and that of the drawings in letters."""
_PLOT = 13

_BUILDINGS = {
    "gate": ("grey", (" n_n_n_n_n_n ", " |   ___   | ", " |  /   \\  | ", " |  |   |  | ")),
    "smith": ("orange", ("   ( )       ", "  _| |_____  ", " /_________\\ ", " | =T=  |^^| ")),
    "apothecary": ("green", ("     /\\      ", "    /  \\     ", "   /____\\-o  ", "   |[] n|    ")),
    "stable": ("brown", ("             ", "  /\\_______  ", " /  \\______\\ ", " |XX| n n n| ")),
    "tavern": ("story", ("  ________   ", " /________\\_ ", " | []  [] |U ", " | []  n  |  ")),
    "temple": ("blue", ("      A      ", "     /_\\     ", "  __/ o \\__  ", " |_|_|n|_|_| ")),
}
_COTTAGES = (
    ("             ", "    ____     ", "   /____\\    ", "   |[] n|    "),
    ("             ", "       /\\    ", "   /\\ /__\\   ", "  /__\\ ||    "),
)
_HILLS = (
    ("faint", "      .              *                .                  (         .          "),
    ("stone", "            __..--..__           .             __..---..__               .    "),
    ("stone", "  __..--''''          ''--..__        __..--'''           '''--..__   __..--''"),
    ("safe", "''   /\\    /\\                 ''-..-''         /\\              /\\  '''  /\\    "),
    ("safe", "    /__\\  /__\\  /\\            .'  .'          /__\\  /\\        /__\\     /__\\   "),
)


def town_rows(
    services: Sequence[str], pointed: str, doors: Mapping[str, Target], width: int, height: int, look: Look
) -> list[Row]:
    """The last row names the buildings. A click on one is a click on its entry in `doors`."""
    kinds = tuple(kind for kind in _BUILDINGS if kind == "gate" or kind in services)
    if shows_pictures(look):
        plot = max(_PLOT, min(width // len(kinds), 3 * height // 2))
        rows = street(kinds, pointed, plot, width, height - 1)
    else:
        plot, rows = _PLOT, _lettered(kinds, pointed, width)
    left = (width - plot * len(kinds)) // 2
    names = (fit(centred(text(kind, KEY if kind == pointed else FAINT), plot), plot) for kind in kinds)
    rows = [*rows, blank(left) + sum(names, ())]
    for place, kind in enumerate(kinds):
        if door := doors.get(kind):
            start, end = left + place * plot, left + (place + 1) * plot
            rows = [row[:start] + clickable(row[start:end], door) + row[end:] for row in rows]
    return rows


def _lettered(kinds: Sequence[str], pointed: str, width: int) -> list[Row]:
    spare = [""] * (max(0, width // _PLOT - len(kinds)) // 2)
    plots = []
    for place, kind in enumerate([*spare, *kinds, *spare]):
        colour, lines = _BUILDINGS.get(kind) or ("rule", _COTTAGES[place % len(_COTTAGES)])
        plots.append(
            ([text(line, Ink(colour, bold=bool(kind) and kind == pointed)) for line in lines], _PLOT)
        )
    return [centred(row, width) for row in abreast(plots)]


def hill_rows(party: Sequence[tuple[str, str]], width: int, height: int, look: Look) -> list[Row]:
    if shows_pictures(look):
        return open_road(tuple(party), width, height)
    return [centred(text(line, Ink(colour)), width) for colour, line in _HILLS]

"""The pictures over a town and the road. A town shows the buildings that it has."""

from collections.abc import Sequence

from crawler.ui.core.rows import Row, centred, text
from crawler.ui.core.style import FAINT, KEY, RULE, Ink

HEIGHT = 5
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


def town_rows(services: Sequence[str], pointed: str, width: int) -> list[Row]:
    kinds = [kind for kind in _BUILDINGS if kind == "gate" or kind in services]
    spare = max(0, width // _PLOT - len(kinds)) // 2
    rows: list[Row] = [()] * HEIGHT
    for place, kind in enumerate([""] * spare + kinds + [""] * spare):
        colour, lines = _BUILDINGS.get(kind) or ("rule", _COTTAGES[place % len(_COTTAGES)])
        is_lit = bool(kind) and kind == pointed
        name = text(f" {kind} " if kind else "", KEY if is_lit else FAINT)
        left = (_PLOT - len(name)) // 2
        ground = text("─" * left, RULE) + name + text("─" * (_PLOT - left - len(name)), RULE)
        plot = [*(text(line, Ink(colour, bold=is_lit)) for line in lines), ground]
        rows = [row + part for row, part in zip(rows, plot, strict=True)]
    return [centred(row, width) for row in rows]


def hill_rows(width: int) -> list[Row]:
    return [centred(text(line, Ink(colour)), width) for colour, line in _HILLS]

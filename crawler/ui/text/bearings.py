"""Where a square is from another, in words and from words."""

import re

from crawler.geometry.squares import Square

WAYS = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}

_LEG = r"(\d{1,3}) ?(north|south|east|west|n|s|e|w)[ ,]*"


def bearing(start: Square, end: Square) -> str:
    dx, dy = end[0] - start[0], end[1] - start[1]
    legs = {"north": -dy, "south": dy, "west": -dx, "east": dx}
    return " ".join(f"{steps} {way}" for way, steps in legs.items() if steps > 0) or "here"


def square_at(start: Square, words: str) -> Square | None:
    """Reads what `bearing` writes, and its short form: 3n 2e."""
    if words != "here" and not re.fullmatch(f"(?:{_LEG})+", words):
        return None
    x, y = start
    for count, word in re.findall(_LEG, words):
        dx, dy = next(step for way, step in WAYS.items() if way.startswith(word))
        x, y = x + dx * int(count), y + dy * int(count)
    return x, y

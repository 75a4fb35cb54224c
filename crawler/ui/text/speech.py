"""The rows of a side panel as sentences, with no glyph or bar for a screen reader to spell out."""

import re
from collections.abc import Iterable

from crawler.narration.phrases import capital
from crawler.ui.core.rows import Row

WIDE = 600
"""A panel this wide and tall wraps nothing and leaves nothing out."""

_BODY = re.compile(r"^[▸· ]\S. (\S.*?)[ ■·]* (\d+)/(\d+)\s*$")
_EAR = re.compile(r"^\s*([NSEW]{1,2}) (door|passage)\s+")
_POINTS = {"N": "north", "S": "south", "E": "east", "W": "west"}
_SIGNS = {" ×": " times ", "→": "to", " · ": ", ", "▸": "", "↑": ""}


def spoken(words: str) -> str:
    for sign, word in _SIGNS.items():
        words = words.replace(sign, word)
    return " ".join(words.split())


def sentences(parts: Iterable[str]) -> str:
    said = [capital(spoken(part)) for part in parts if part.strip()]
    return " ".join(part if part[-1] in '.!?:"' else f"{part}." for part in said)


def letters(row: Row) -> str:
    return "".join(char for char, _ in row)


def read_out(rows: Iterable[Row]) -> str:
    lines = (_BODY.sub(r"\1, Body \2 of \3", letters(row)) for row in rows)
    lines = (
        _EAR.sub(lambda ear: f"{'-'.join(_POINTS[c] for c in ear[1])} {ear[2]}: ", line) for line in lines
    )
    return sentences(
        line.replace("heard beyond", "heard beyond these").replace("this door ", "this door: ")
        for line in lines
        if "──" not in line
    )

"""The pieces of an SVG: text, which has no wrapping of its own, and shapes about the origin."""

import re
import unicodedata
from html import escape

from crawler.catalog.errors import plain

FONTS = "'Times New Roman', 'Liberation Serif', Times, serif"

BOLD, ITALIC = 'font-weight="bold"', 'font-style="italic"'
CENTRED = 'text-anchor="middle"'

_NOT_XML = re.compile("[\ufffe\uffff]")


def text(x: float, y: float, size: float, words: str, style: str = "") -> str:
    content = escape(_NOT_XML.sub("", plain(words)))
    return f'<text x="{x:.2f}" y="{y:.2f}" font-size="{size:.2f}" stroke="none" {style}>{content}</text>'


def breadth(words: str) -> float:
    """In ems. The reader's font is not known, so this errs on the broad side."""
    return sum(map(_breadth, words))


def _breadth(char: str) -> float:
    if char in " ijlftr.,:;'!()[]-":
        return 0.33
    if char in "mwMW@%" or unicodedata.east_asian_width(char) in "WF":
        return 1.0
    return 0.74 if char.isupper() else 0.52


def wrapped(words: str, ems: float) -> list[str]:
    """A word that is broader than a line is broken."""
    lines, used = [""], 0.0
    for word in words.split():
        pieces = [f" {word}"] if breadth(word) <= ems else [" ", *word]
        for piece in pieces:
            if used and used + breadth(piece) > ems:
                lines.append("")
                used = 0.0
            lines[-1] += piece
            used += breadth(piece)
    return [line.strip() for line in lines if line.strip()]


def path(route: str, fill: str = "none") -> str:
    return f'<path d="{route}" fill="{fill}"/>'


def box(width: float, height: float, fill: str = "#fff") -> str:
    return f'<rect x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" fill="{fill}"/>'


def disc(radius: float, fill: str = "#fff", x: float = 0, y: float = 0) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def letters(word: str, size: float = 7, fill: str = "#000", drop: float = 0) -> str:
    return text(0, drop + size * 0.33, size, word, f'{BOLD} {CENTRED} fill="{fill}"')

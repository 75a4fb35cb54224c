"""Colours by what they are for, and what each becomes on a given terminal."""

import unicodedata
from collections.abc import Container
from typing import Literal, NamedTuple

from rich.cells import get_character_cell_size

from crawler.ui.core.palette import DARK, PALETTES, Theme
from crawler.ui.core.tones import EXACT, tone_number

Depth = Literal[256, 16, 8, 0]
"""With 8, as on the Linux console, a bright colour is a bold one and no background is bright."""


class Ink(NamedTuple):
    fg: str = "text"
    bg: str = "night"
    bold: bool = False


PLAIN, STRONG, FAINT = Ink(), Ink("white", bold=True), Ink("faint")
RULE, KEY, GOOD, BAD, NOISE = Ink("rule"), Ink("yellow", bold=True), Ink("green"), Ink("red"), Ink("echo")

_DIM = {"rule", "memory", *(name for name in DARK if name.endswith("-dim"))}
_SHADES = {"night", "light", "bar", "walk", "wood", "heard", "foe", "coach", "day", "mortar"}
_SHADES |= {"marked", "base", "idle"}
"""Backgrounds on which ordinary inks are written. Without colour, any other is shown as reverse video."""

_ASCII = {
    "█": "#", "▓": "%", "▒": ":", "░": "=", "■": "=", "·": ".", "∙": ",", "•": "*", "§": "}", "±": "\\",
    "¶": '"',
    "×": "X", "¤": "(", "│": "|", "─": "-", "┴": "+", "┬": "+", "▸": ">", "↑": "^", "↓": "v", "←": "<",
    "→": ">", "∼": "`", "…": ".", "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "▌": "|",
    "∩": "n", "∴": "'", "▁": "_", "▂": "_", "▃": ".", "▄": "-", "▅": "=", "▆": "=", "▇": "#",
    "☠": "X", "○": "o", "●": "#", "♥": "*", "▲": "^", "▼": "v", "◄": "<", "►": ">",
    "◤": "\\", "◢": "\\", "◥": "/", "◣": "/", "╭": "+", "╮": "+", "╰": "+", "╯": "+", "◠": "^", "◡": "v",
    "┏": "+", "┓": "+", "┗": "+", "┛": "+", "≡": "=",
}  # fmt: skip


class Pen(NamedTuple):
    """An ink as the terminal takes it. A colour of None is the terminal's own."""

    fg: int | None = None
    bg: int | None = None
    bold: bool = False
    dim: bool = False
    underline: bool = False
    reverse: bool = False


class Look:
    """How much the terminal can show. One that is `ascii_only` may still have a few characters `besides`."""

    def __init__(
        self, depth: Depth, ascii_only: bool, theme: Theme = "dark", besides: Container[str] = ""
    ) -> None:
        self.depth, self.ascii_only, self._palette = depth, ascii_only, PALETTES[theme]
        self._spelling = _Spelling(besides)
        self.theme = theme
        self.has_exact_colours = False
        """It takes any colour, and not only the 256."""
        self._changes: dict[tuple[Ink | None, Ink], str] = {}

    def spell(self, text: str) -> str:
        """The text in characters that the terminal has, at the same width."""
        return text.translate(self._spelling) if self.ascii_only and not text.isascii() else text

    def pen(self, ink: Ink) -> Pen:
        if not self.depth:
            if ink.bg not in _SHADES:
                return Pen(reverse=True)
            walk = ink.bg == "walk"
            return Pen(bold=ink.bold, dim=ink.fg in _DIM and not (walk or ink.bold), underline=walk)
        if self.depth == 256:
            return Pen(self._rich(ink.fg), self._rich(ink.bg), ink.bold)
        fg, bg = self._palette[ink.fg][1], self._palette[ink.bg][1]
        bg = bg % 8 if self.depth == 8 else bg
        if ink.bg not in _SHADES and ink.fg == "black" and bg == self._palette["walk"][1] % self.depth:
            # The chosen hero must not melt into the squares in reach.
            bg = self._palette["white"][1] % self.depth
        if bg in (1, 4) and fg in (0, 4, 8, 12):
            fg = 15 if ink.fg == "black" else 7
        elif fg == bg or (bg in (3, 6, 7) and fg in (7, 8, 15) and ink.bg not in _SHADES):
            fg = 0 if bg else 7
        # Where bold brightens, bold black would be grey.
        return Pen(fg % 8, bg, fg > 7) if self.depth == 8 else Pen(fg, bg, ink.bold and fg != 0)

    def _rich(self, colour: str) -> int:
        return (
            self._palette[colour][0]
            if colour in self._palette
            else tone_number(colour, self.has_exact_colours)
        )

    def change(self, old: Ink | None, new: Ink) -> str:
        """The shortest escape that takes the terminal from one ink to another."""
        if (escape := self._changes.get((old, new))) is None:
            before, after = _codes(self.pen(old)) if old else None, _codes(self.pen(new))
            if before is None or not before[0] <= after[0]:
                codes = ["0", *sorted(after[0]), *after[1]]
            else:
                codes = [*sorted(after[0] - before[0]), *(code for code in after[1] if code not in before[1])]
            escape = self._changes[old, new] = f"\x1b[{';'.join(codes)}m" if codes else ""
        return escape


def _codes(pen: Pen) -> tuple[set[str], list[str]]:
    flags = (("1", pen.bold), ("2", pen.dim), ("4", pen.underline), ("7", pen.reverse))
    colours = [_colour(number, base) for number, base in ((pen.fg, 30), (pen.bg, 40)) if number is not None]
    return {code for code, on in flags if on}, colours


def _colour(number: int, base: int) -> str:
    if number >= EXACT:
        return f"{base + 8};2;{number >> 16 & 255};{number >> 8 & 255};{number & 255}"
    if number >= 16:
        return f"{base + 8};5;{number}"
    return str(base + number if number < 8 else base + 60 + number - 8)


class _Spelling(dict[int, str]):
    """A table for `str.translate` that finds the nearest ASCII when it is first asked."""

    def __init__(self, kept: Container[str]) -> None:
        self._kept = kept

    def __missing__(self, code: int) -> str:
        char = chr(code)
        if char in self._kept:
            return self.setdefault(code, char)
        base = _ASCII.get(char) or unicodedata.normalize("NFKD", char)[0]
        width = 0 if unicodedata.combining(char) else 1 if char.isascii() else get_character_cell_size(char)
        self[code] = (base if base.isascii() else "?").ljust(width)[:width]
        return self[code]

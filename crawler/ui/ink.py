"""Colours by what they are for, and what each becomes on a given terminal."""

import unicodedata
from typing import Literal, NamedTuple

from rich.color import Color
from rich.style import Style

Depth = Literal[256, 16, 0]


class Ink(NamedTuple):
    fg: str = "text"
    bg: str = "night"
    bold: bool = False


PLAIN, STRONG, FAINT = Ink(), Ink("white", bold=True), Ink("faint")
RULE, KEY, GOOD, BAD, NOISE = Ink("rule"), Ink("yellow", bold=True), Ink("green"), Ink("red"), Ink("echo")

# Each colour in 256 colours, and in 16.
COLOURS: dict[str, tuple[int, int]] = {
    "text": (251, 7), "faint": (245, 7), "rule": (239, 8), "black": (16, 0), "white": (231, 15),
    "red": (203, 9), "orange": (215, 3), "yellow": (221, 11), "green": (114, 10), "cyan": (81, 14),
    "blue": (111, 12), "purple": (177, 13), "grey": (248, 7), "brown": (137, 3),
    "story": (180, 3), "echo": (80, 14), "floor": (243, 7), "memory": (239, 8), "safe": (65, 2),
    "stone": (243, 7), "stone-dim": (238, 8),
    "brown-stone": (101, 3), "brown-stone-dim": (238, 8), "green-stone": (65, 2), "green-stone-dim": (238, 8),
    "night": (233, 0), "light": (235, 0), "bar": (236, 0), "walk": (237, 0), "wood": (94, 0),
    "heard": (17, 4), "wave": (30, 6), "blood": (124, 1),
}  # fmt: skip

_DIM = {"rule", "memory", "stone-dim", "brown-stone-dim", "green-stone-dim"}
_SHADES = {"night", "light", "bar", "walk", "wood", "heard"}
"""Backgrounds that only set a mood. Without colour, any other is shown as reverse video."""

_ASCII = str.maketrans("∙▓§■█░▒·•│─┴┬▸↑↓←→±×…’‘“”–—", ",%$=#~:.*|-++>^v<>*x.''\"\"--")


class Look:
    """How much the terminal can show."""

    def __init__(self, depth: Depth, ascii_only: bool) -> None:
        self.depth, self.ascii_only = depth, ascii_only
        self._styles: dict[Ink, Style] = {}
        self._changes: dict[tuple[Ink | None, Ink], str] = {}

    def spell(self, text: str) -> str:
        """The text in characters that the terminal has, at the same width."""
        if not self.ascii_only or text.isascii():
            return text
        return "".join(_nearest_ascii(char) for char in text.translate(_ASCII))

    def style(self, ink: Ink) -> Style:
        if ink not in self._styles:
            if self.depth:
                fg, bg = (Color.from_ansi(COLOURS[name][self.depth == 16]) for name in (ink.fg, ink.bg))
                self._styles[ink] = Style(color=fg, bgcolor=bg, bold=ink.bold)
            else:
                self._styles[ink] = Style(bold=ink.bold, dim=ink.fg in _DIM, reverse=ink.bg not in _SHADES)
        return self._styles[ink]

    def change(self, old: Ink | None, new: Ink) -> str:
        """The shortest escape that takes the terminal from one ink to another."""
        if (old, new) not in self._changes:
            before, after = self._codes(old) if old else None, self._codes(new)
            if before is None or not before[0] <= after[0]:
                codes = ["0", *sorted(after[0]), *after[1]]
            else:
                codes = [*sorted(after[0] - before[0]), *(code for code in after[1] if code not in before[1])]
            self._changes[old, new] = f"\x1b[{';'.join(codes)}m" if codes else ""
        return self._changes[old, new]

    def _codes(self, ink: Ink) -> tuple[set[str], list[str]]:
        style = self.style(ink)
        flags = {code for code, on in (("1", style.bold), ("2", style.dim), ("7", style.reverse)) if on}
        colours = ((style.color, True), (style.bgcolor, False))
        return flags, [
            ";".join(colour.get_ansi_codes(foreground)) for colour, foreground in colours if colour
        ]


def _nearest_ascii(char: str) -> str:
    if unicodedata.combining(char):
        return ""
    base = unicodedata.normalize("NFKD", char)[0]
    return (base if base.isascii() else "?").ljust(2 if unicodedata.east_asian_width(char) in "WF" else 1)

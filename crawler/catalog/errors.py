"""How bad input is reported: the file, the place and the cause."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

# Controls, surrogates and line separators, then the marks that reorder the text around them.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = set("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff")


class FileError(Exception):
    """A file that cannot be used."""

    def __init__(self, file: object, place: str, cause: str) -> None:
        super().__init__(plain(": ".join(part for part in (str(file), place, cause) if part)))


class UsageError(Exception):
    """An argument that cannot be used."""


def plain(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if char in "\t\n\r\xa0" else char for char in unicodedata.normalize("NFC", text))
    return "".join(c for c in spaced if c not in _REORDERING and unicodedata.category(c) not in _UNPRINTABLE)


def quoted(text: str) -> str:
    """A user's word as an error message repeats it."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Say that a word is unknown, with the likeliest correction or else the choices."""
    choices = sorted(known)
    if close := get_close_matches(word[:80], choices, n=1):
        return f"unknown {what} {quoted(word)}; did you mean '{close[0]}'?"
    listed = ", ".join(choices[:12]) + (", ..." if len(choices) > 12 else "")
    return f"unknown {what} {quoted(word)}" + (f"; choose from {listed}" if choices else "")

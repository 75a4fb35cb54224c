"""How bad input is reported: the file, the place and the cause."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from crawler.catalog.hints import likeliest

MAX_FAULTS = 100
_MOST_LISTED = 16
_DECKS = {
    "monster": "monsters",
    "item": "items",
    "spell": "spells",
    "trait": "traits",
    "furniture": "furniture",
}

# Controls, surrogates and line separators, then the marks that reorder the text around them.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = set("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff")


class FileError(Exception):
    """A file that cannot be used."""

    def __init__(self, file: object, place: str, cause: str, line: int | None = None) -> None:
        self.file, self.line, self.place, self.cause = str(file), line, place, cause
        place = f"line {line}, {place}" if line else place
        super().__init__(plain(": ".join(part for part in (self.file, place, cause) if part)))


class ManyFaults(FileError):
    """It reads as the first of them. `crawler check` prints each."""

    def __init__(self, each: Sequence[FileError], is_cut_short: bool = False) -> None:
        self.each, self.is_cut_short = each, is_cut_short
        super().__init__("", "", f"{each[0]} (and more: `crawler check` lists every fault)")


class Faults:
    """All that is wrong with a file or a folder, so that it can be mended in one go."""

    def __init__(self) -> None:
        self.spoilt: set[str] = set()
        """The ids of cards that have faults of their own. To name one of them is no further fault."""
        self._found: dict[str, FileError] = {}

    def __bool__(self) -> bool:
        return bool(self._found)

    def add(self, fault: FileError, most: int = MAX_FAULTS) -> None:
        """With the `most` that are worth finding, it gives up."""
        for one in fault.each if isinstance(fault, ManyFaults) else [fault]:
            self._found.setdefault(str(one), one)
        if len(self._found) >= most or (isinstance(fault, ManyFaults) and fault.is_cut_short):
            raise ManyFaults(self._in_order(), is_cut_short=True)

    @contextmanager
    def noting(self) -> Iterator[None]:
        """A fault ends the block, and no more than that."""
        try:
            yield
        except FileError as fault:
            self.add(fault)

    def raise_any(self) -> None:
        if found := self._in_order():
            raise found[0] if len(found) == 1 else ManyFaults(found)

    def _in_order(self) -> list[FileError]:
        files = list(dict.fromkeys(fault.file for fault in self._found.values()))
        return sorted(self._found.values(), key=lambda fault: (files.index(fault.file), fault.line or 0))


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
    names = {key: getattr(known[key], "name", "") if isinstance(known, Mapping) else "" for key in choices}
    if close := likeliest(word[:80], names):
        return f"unknown {what} {quoted(word)}; did you mean {' or '.join(map(repr, close))}?"
    if what in _DECKS and len(choices) > _MOST_LISTED:
        return f"unknown {what} {quoted(word)}; `crawler list {_DECKS[what]}` shows them all"
    listed = ", ".join(choices[:_MOST_LISTED]) + (", ..." if len(choices) > _MOST_LISTED else "")
    return f"unknown {what} {quoted(word)}" + (f"; choose from {listed}" if choices else "")

"""A TOML file that a person wrote: parsed, tidied, typed, and able to point at its own faults."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

from crawler.catalog.errors import MAX_FAULTS, Faults, FileError, plain, quoted, unknown
from crawler.catalog.salvage import Salvager
from crawler.catalog.text_files import read_text
from crawler.catalog.toml_positions import line_of
from crawler.catalog.validation_messages import explain

T = TypeVar("T")

MAX_NESTING = 12
# tomli takes quadratic time over the parts of one dotted key.
MAX_KEY_PARTS = 130
_KEY_DOT = re.compile(r"""[\w"'-][ \t]*+\.(?=[ \t]*+[\w"'-])""")
_KEY_PART = r"""(?:[\w-]++|"[^"]*+"|'[^']*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"[ \t\[]*+(?:{_KEY_PART}\.[ \t]*+){{{MAX_NESTING},}}+{_KEY_PART}[=\]]")
_DICE = re.compile(r"(\d{0,9}) ?d ?(\d{1,9})(?: ?\+ ?(\d{1,9}))?")
_SPAN = re.compile(r"(\d{1,9})(?: ?(?:-|–|to) ?(\d{1,9}))?")
_MOST_SCANNED = 2_000_000
"""Characters. Finding the line of a fault scans the file, so fewer are looked for in a large one."""

# The values of these keys are prose or glyphs. Any other string but a map is an id, and its case is ignored.
_PROSE = {"name", "text", "titles", "glyph", "ascii", "mark", "wall", "wall_ascii", "floor", "floor_ascii"}
_PROSE |= {"says", "warning", "about_to", "flag", "cause", "does", "danger", "task", "file"}


class Document:
    def __init__(self, path: Path, ours: bool = False, text: str = "", faults: Faults | None = None) -> None:
        """It holds the file's own `text`, unless it is given another. Several may share their `faults`."""
        self.path, self.faults = path, Faults() if faults is None else faults
        self.lines = (text or read_text(path, ours)).split("\n")
        self._most_faults = min(MAX_FAULTS, 2 + _MOST_SCANNED // sum(len(line) + 1 for line in self.lines))
        self.data: dict[str, Any] = self._tidy(self._parse(), "", "", 0)

    def typed(self, data: object, kind: type[T], place: str = "") -> T:
        """The data as that type, or the fault that keeps it from being one. A number may be in quotes."""
        try:
            return msgspec.convert(data, kind, strict=False)
        except msgspec.ValidationError as error:
            path, cause = explain(error, data, kind)
            raise self.fault((place + path).lstrip("."), cause) from None

    def fault(self, place: str, cause: str, row: int | None = None) -> FileError:
        """An error at a place such as `monsters[2].kind`, or in that row of the long string there."""
        line = line_of("\n".join(self.lines), place)
        if line and row is not None and (opening := re.search("(?:\"{3}|'{3})(.*)", self.lines[line - 1])):
            # TOML drops a line end that follows the opening quotes at once.
            line = min(line + row + (0 if opening[1] else 1), len(self.lines))
        return FileError(self.path, place, cause, line)

    def note(self, place: str, cause: str, row: int | None = None) -> None:
        """A fault that does not keep the rest from being checked."""
        self.keep(self.fault(place.lstrip("."), cause, row))

    def keep(self, fault: FileError) -> None:
        self.faults.add(fault, self._most_faults)

    def salvaged(
        self, data: object, kind: type[T], place: str = "", lenient: Collection[type] = ()
    ) -> T | None:
        """The data as that type, with every fault in it noted. `Salvager` says what is left of it then."""
        typed: T | None = Salvager(self.note, lenient).typed(data, kind, place)
        return typed

    def require(self, what: str, word: str, known: Mapping[str, T], place: str) -> T:
        """What the id at that place names."""
        if word not in known:
            raise self.fault(place, unknown(what, word, known))
        return known[word]

    def look_up(self, what: str, word: str, known: Mapping[str, T], place: str) -> T | None:
        """The same, but an unknown id is only noted."""
        if word not in known and word not in self.faults.spoilt:
            self.note(place, unknown(what, word, known))
        return known.get(word)

    def _parse(self) -> dict[str, Any]:
        for number, line in enumerate(self.lines, 1):
            if line.count(".") < MAX_NESTING:
                continue
            if len(_KEY_DOT.findall(line)) > MAX_KEY_PARTS or _DEEP_KEY.match(line):
                raise FileError(self.path, f"line {number}", "a key has too many dotted parts")
        try:
            return tomli.loads("\n".join(self.lines) + "\n")
        except RecursionError:
            raise FileError(self.path, "", f"is nested deeper than {MAX_NESTING} levels") from None
        except tomli.TOMLDecodeError as error:
            cause, _, place = str(error).rstrip(")").rpartition(" (at ")
            at = re.match(r"line (\d+)", place)
            if at and set("“”‘’") & set(self.lines[min(int(at[1]), len(self.lines)) - 1]):
                cause += '; TOML needs straight quotes ("), not curly ones'
            raise FileError(self.path, place, f"not valid TOML: {cause[:200]}") from None
        except ValueError:
            long = (f"line {n}" for n, line in enumerate(self.lines, 1) if re.search(r"[\d_]{600}", line))
            raise FileError(self.path, next(long, ""), "a number has too many digits") from None

    def _tidy(self, value: Any, key: str, place: str, depth: int) -> Any:
        if depth > MAX_NESTING:
            raise self.fault(place, f"is nested deeper than {MAX_NESTING} levels")
        if isinstance(value, dict):
            tidied = {}
            for written, inner in value.items():
                name = as_word(written)
                within = f"{place}.{name[:40]}".lstrip(".")
                if name in tidied:
                    raise self.fault(within, f"{quoted(name)} is given twice; letter case is ignored")
                tidied[name] = self._tidy(inner, name, within, depth + 1)
            if "count" in tidied and ("effect" in tidied or key == "wandering"):
                tidied["count"] = _as_dice(tidied["count"])
            return tidied
        if isinstance(value, list):
            return [self._tidy(inner, key, f"{place}[{at}]", depth + 1) for at, inner in enumerate(value)]
        if isinstance(value, str) and key == "map":
            return value.replace("…", "...")  # Some editors make one character of three dots.
        if isinstance(value, str):
            return plain(value).strip() if key in _PROSE else as_word(value)
        if isinstance(value, int) and value.bit_length() > 63:
            raise self.fault(place, "the number has too many digits")
        return value


def _as_dice(count: object) -> object:
    """[dice, sides, plus] for a count such as 2, "1d3+1" or "2-4"."""
    if rolled := _DICE.fullmatch(str(count)):
        return [int(rolled[1] or 1), int(rolled[2]), int(rolled[3] or 0)]
    if span := _SPAN.fullmatch(str(count)):
        least, most = sorted((int(span[1]), int(span[2] or span[1])))
        return [0, 6, least] if least == most else [1, most - least + 1, least - 1]
    return count


@lru_cache(maxsize=4096)
def as_word(written: str) -> str:
    """A key or an id, in whatever case and width it was typed."""
    return unicodedata.normalize("NFKC", written).strip().lower()

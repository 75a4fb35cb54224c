"""A TOML file that a person wrote: parsed, tidied, typed, and able to point at its own faults."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from crawler.catalog.faults import BadFile, plain, quoted, unknown
from crawler.catalog.mismatch import explain
from crawler.catalog.text import read_text

T = TypeVar("T")

MAX_NESTING = 12
# tomllib takes quadratic time over the parts of one dotted key.
MAX_KEY_PARTS = 130
_KEY_DOT = re.compile(r"""[\w"'-][ \t]*+\.(?=[ \t]*+[\w"'-])""")

# The values of these keys are prose. Any other string but a map is an id, and its case is ignored.
_PROSE = {"name", "text", "title", "titles", "verb", "glyph", "ascii", "mark"}


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines = read_text(path).split("\n")
        self.data: dict[str, Any] = self._tidy(self._parse(), "", 0)

    def typed(self, data: object, kind: type[T], place: str = "") -> T:
        """The data as that type, or the fault that keeps it from being one."""
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError as error:
            path, cause = explain(error, data, kind)
            raise self.fault((place + path).lstrip("."), cause) from None

    def fault(self, place: str, cause: str, rows_down: int = 0) -> BadFile:
        """An error at a place such as `monsters[2].kind`, or so many rows down a long string there."""
        line = self._line_of(place)
        if line and self.lines[line - 1].endswith(('"""', "'''")):
            line += rows_down
        return BadFile(self.path, f"line {line}, {place}" if line else place, cause)

    def require(self, what: str, word: str, known: dict[str, T], place: str) -> T:
        """What the id at that place names."""
        if word not in known:
            raise self.fault(place, unknown(what, word, known))
        return known[word]

    def _parse(self) -> dict[str, Any]:
        for number, line in enumerate(self.lines, 1):
            if line.count(".") > MAX_KEY_PARTS and len(_KEY_DOT.findall(line)) > MAX_KEY_PARTS:
                raise BadFile(self.path, f"line {number}", "a key has too many dotted parts")
        try:
            return tomllib.loads("\n".join(self.lines) + "\n")
        except RecursionError:
            raise BadFile(self.path, "", f"is nested deeper than {MAX_NESTING} levels") from None
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).rstrip(")").rpartition(" (at ")
            at = re.match(r"line (\d+)", place)
            if at and set("“”‘’") & set(self.lines[min(int(at[1]), len(self.lines)) - 1]):
                cause += '; TOML needs straight quotes ("), not curly ones'
            raise BadFile(self.path, place, f"not valid TOML: {cause[:200]}") from None
        except ValueError:
            raise BadFile(self.path, "", "a number has too many digits") from None

    def _tidy(self, value: Any, key: str, depth: int) -> Any:
        if depth > MAX_NESTING:
            raise self.fault(key, f"is nested deeper than {MAX_NESTING} levels")
        if isinstance(value, dict):
            tidied = {}
            for written, inner in value.items():
                if (name := written.strip().lower()) in tidied:
                    raise self.fault(name, f"{quoted(name)} is given twice; letter case is ignored")
                tidied[name] = self._tidy(inner, name, depth + 1)
            return tidied
        if isinstance(value, list):
            return [self._tidy(inner, key, depth + 1) for inner in value]
        if isinstance(value, str) and key != "map":
            return plain(value).strip() if key in _PROSE else value.strip().lower()
        return value

    def _line_of(self, place: str) -> int | None:
        """Find a place in the text, since tomllib keeps no positions. None when in doubt."""
        text = "\n".join("" if line.lstrip().startswith("#") else line for line in self.lines).lower()
        at = None
        for key, index in re.findall(r"([\w-]+)(?:\[(\d+)\])?", place[:200]):
            names = re.compile(rf"""(?<![\w-]){re.escape(key)}["']?[ \t]*+(=|\]\]|\]|\.)""")
            if not (found := names.search(text, at or 0)):
                break
            at = found.start()
            if index:
                starts = names if found[1] == "]]" else re.compile(r"\{")
                entries = [entry.start() for entry in starts.finditer(text, at)]
                is_tables = found[1] == "]]" or re.match(r"\s*\[\s*\{", text[found.end() :])
                if is_tables and int(index) < len(entries):
                    at = entries[int(index)]
        return None if at is None else text.count("\n", 0, at) + 1

"""On which line of a TOML text a place lies, since tomli keeps no positions."""

import re
from itertools import count

Route = tuple[str | int, ...]
"""The keys and indices that lead to a place."""

_STRING = r""""(?:\\.|[^"\\\n])*+"|'[^'\n]*+'"""
_PART = re.compile(rf"[\w-]++|{_STRING}")
_KEY = rf"(?P<key>(?:{_PART.pattern})(?:[ \t]*+\.[ \t]*+(?:{_PART.pattern}))*+)[ \t]*+"
_HEADER = re.compile(rf"\[(?P<listed>\[)?[ \t]*+{_KEY}\]\]?")
_ASSIGNMENT = re.compile(rf"{_KEY}=")
_GAP = re.compile(r"(?:[\s,]++|#[^\n]*+)*+")
_SCALAR = re.compile(
    r'"""(?:\\.|[^"\\]|"(?!""))*+"{3,5}|' + r"'''.*?'{3,5}|" + _STRING + r"|[^,\]}#\n]++", re.DOTALL
)
_LIST, _END_LIST, _TABLE, _END_TABLE = (re.compile(re.escape(bracket)) for bracket in "[]{}")


def line_of(text: str, place: str) -> int | None:
    """The line of a place such as `monsters[2].kind` in valid TOML, or of the nearest one that holds it."""
    route = tuple(
        int(index) if index else key for index, key in re.findall(r"\[(\d{1,9})\]|([^.\[]+)", place)
    )
    found = _Search(text, route).run()
    return None if found is None else text.count("\n", 0, found) + 1


class _Search:
    """Each method is given what is left of the route, which is None once the text has strayed from it."""

    def __init__(self, text: str, route: Route) -> None:
        self._text, self._route = text, route
        self._at = self._token = 0
        self._found: int | None = None
        self._least_left = len(route)
        self._latest: dict[Route, int] = {}
        """The index of the latest entry of each `[[list]]` on the route."""

    def run(self) -> int | None:
        table: Route | None = self._route
        while self._least_left:
            if header := self._take(_HEADER):
                table = self._table(_PART.findall(header["key"]), bool(header["listed"]))
            elif not self._pair(table):
                break
        return self._found

    def _table(self, parts: list[str], listed: bool) -> Route | None:
        left: Route | None = self._route
        for number, part in enumerate(parts, 1):
            if (left := self._enter(left, part)) is None:
                break
            if listed and number == len(parts):
                self._latest[left] = self._latest.get(left, -1) + 1
            if left in self._latest:
                left = self._enter(left, self._latest[left])
        return left

    def _pair(self, left: Route | None) -> bool:
        if not (assignment := self._take(_ASSIGNMENT)):
            return False
        for part in _PART.findall(assignment["key"]):
            left = self._enter(left, part)
        return self._value(left)

    def _value(self, left: Route | None) -> bool:
        if self._take(_LIST):
            for index in count():
                if self._take(_END_LIST) or not self._value(self._enter(left, index)):
                    return True
        if self._take(_TABLE):
            while self._pair(left):
                pass
            return bool(self._take(_END_TABLE))
        return bool(self._take(_SCALAR))

    def _enter(self, left: Route | None, part: str | int) -> Route | None:
        if not left or left[0] != (part if isinstance(part, int) else part.strip("\"' ").lower()[:40]):
            return None
        if len(left) <= self._least_left:
            self._found, self._least_left = self._token, len(left) - 1
        return left[1:]

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        gap = _GAP.match(self._text, self._at)
        assert gap
        self._token = gap.end()
        found = pattern.match(self._text, self._token)
        self._at = found.end() if found else self._token
        return found

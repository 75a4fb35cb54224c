"""A table laid over another screen: one row is pointed at, and more is told of it underneath."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from crawler.ui.core.keys import Press
from crawler.ui.core.results import Go, Result
from crawler.ui.core.rows import Row, blank, fit, padded, para, rule, screenful, spread, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import BAD, FAINT, KEY, PLAIN, STRONG, Ink

T = TypeVar("T")

_WIDEST = 110
_OTHER_ROWS = 9
"""The headings, the rules, four rows of details and the hints."""


class Listing(Screen, Generic[T]):
    title = ""
    columns: Sequence[tuple[str, int]] = ()
    """A heading and a width, which is negative to align right. The one of width 0 takes what is left."""
    if_empty = ""

    def __init__(self, items: Sequence[T]) -> None:
        super().__init__()
        self.items, self.index = items, 0

    def heading(self) -> Row:
        return text(self.title, STRONG)

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "play")]

    def cells(self, item: T, place: int) -> Sequence[str]:
        raise NotImplementedError

    def details(self, item: T, width: int) -> list[Row]:
        raise NotImplementedError

    def choose(self, item: T, press: Press) -> Result | None:
        """Any key that does not move or leave."""
        raise NotImplementedError

    def point_at(self, index: int) -> None:
        """Or at the nearest row that there is."""
        self.index = max(0, min(index, len(self.items) - 1))

    def press(self, press: Press) -> Result | None:
        self.fault = ""
        page = self.height - _OTHER_ROWS
        moves = {"north": -1, "south": 1, "page-up": -page, "page-down": page}
        if press.action in ("back", "quit"):
            return Go.BACK
        if press.action in moves:
            self.point_at(self.index + moves[press.action])
            return None
        return self.choose(self.items[self.index], press) if self.items else None

    def draw(self, width: int, height: int) -> list[Row]:
        inner, room = min(width - 2, _WIDEST), height - _OTHER_ROWS
        place = f"{self.index + 1} of {len(self.items)}" if self.items else ""
        rows = [spread(self.heading(), text(place, FAINT), inner), rule(inner)]
        if self.items:
            rows.append(blank(2) + self._row([name for name, _ in self.columns], inner - 2, FAINT))
            first = self.index // room * room
            for index, item in enumerate(self.items[first : first + room], first):
                here = index == self.index
                cells = self._row(self.cells(item, index + 1), inner - 2, STRONG if here else PLAIN)
                rows.append(text("▸ " if here else "  ", KEY) + cells)
            details = para(self.fault, inner, BAD) or self.details(self.items[self.index], inner)
            rows = [*padded(rows, min(room, len(self.items)) + 3), rule(inner), *details]
        else:
            rows += [(), *para(self.if_empty, inner, FAINT)]
        moving = [("↑↓", "choose")] if len(self.items) > 1 else []
        return screenful(rows, inner, [*moving, *self.hints(), ("esc", "back")], width, height, top=0)

    def _row(self, cells: Sequence[str], width: int, ink: Ink) -> Row:
        spare = width + 2 - sum(abs(size) + 2 for _, size in self.columns)
        row: Row = ()
        for cell, (_, size) in zip(cells, self.columns, strict=True):
            row += fit(text(cell[:width].rjust(-size), ink), abs(size) or spare) + blank(2)
        return row[:width]

"""A table laid over another screen: one row is pointed at, and more is told of it underneath."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.keys import YES, Press
from crawler.ui.core.rows import Row, blank, fit, para, rule, screenful, spread, text
from crawler.ui.core.style import BAD, FAINT, KEY, PLAIN, STRONG, Ink

T = TypeVar("T")

MAX_WIDTH = 110
_DETAIL_ROWS = 4


class Listing(CellScreen, Generic[T]):
    columns: Sequence[tuple[str, int]] = ()
    """A heading and a width, which is negative to align right. The one of width 0 takes what is left."""
    if_empty = ""

    def __init__(self, items: Sequence[T]) -> None:
        super().__init__()
        self.items, self.index, self.fault = items, 0, ""

    def heading(self) -> Row:
        raise NotImplementedError

    def cells(self, item: T, place: int) -> Sequence[str]:
        raise NotImplementedError

    def details(self, item: T, width: int) -> list[Row]:
        raise NotImplementedError

    def hints(self) -> list[tuple[str, str]]:
        raise NotImplementedError

    def choose(self, item: T, press: Press) -> None:
        """Any key that does not move or leave."""
        raise NotImplementedError

    def press(self, press: Press) -> None:
        self.fault = ""
        page = self.app.size.height - _DETAIL_ROWS - 5
        moves = {"north": -1, "south": 1, "page-up": -page, "page-down": page}
        if press.action in ("back", "quit"):
            self.app.pop_screen()
        elif press.action in moves:
            self.index = max(0, min(self.index + moves[press.action], len(self.items) - 1))
        elif self.items:
            self.choose(self.items[self.index], press)
            if YES in dict(self.hints()):
                self.guard_against("harm")

    def draw(self, width: int, height: int) -> list[Row]:
        inner, room = min(width - 2, MAX_WIDTH), height - _DETAIL_ROWS - 5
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
            rows = [*(rows + [()] * room)[: min(room, len(self.items)) + 3], rule(inner), *details]
        else:
            rows += [(), *para(self.if_empty, inner, FAINT)]
        hints = [*[("↑↓", "choose")] * (len(self.items) > 1), *self.hints(), ("esc", "back")]
        return screenful(rows, inner, hints, width, height, top=0)

    def _row(self, cells: Sequence[str], width: int, ink: Ink) -> Row:
        spare = width + 2 - sum(abs(size) + 2 for _, size in self.columns)
        row: Row = ()
        for cell, (_, size) in zip(cells, self.columns, strict=True):
            row += fit(text(cell[:width].rjust(-size), ink), abs(size) or spare) + blank(2)
        return row[:width]

"""A table laid over another screen: one row is pointed at, and more is told of it underneath."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from crawler.ui.core.art.figures import GRAVE, SIDE, portrait
from crawler.ui.core.chrome import Sheet, abreast, in_the_middle, lit_if, page_width
from crawler.ui.core.keys import Press
from crawler.ui.core.mouse import Entry, Target, clickable
from crawler.ui.core.results import Go, Result
from crawler.ui.core.rows import Row, blank, centred, fit, hint_row, padded, para, rule, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import BAD, FAINT, KEY, PLAIN, STRONG, Ink

T = TypeVar("T")

_DETAILS, _TALL = 4, 34
"""Rows: of the details, and of a terminal that always keeps room for a picture under them."""


class Listing(Screen, Generic[T]):
    title = ""
    columns: Sequence[tuple[str, int]] = ()
    """A heading and a width, which is negative to align right. The one of width 0 takes what is left."""
    if_empty = ""

    def __init__(self, items: Sequence[T]) -> None:
        super().__init__()
        self.items, self.index = items, 0
        self._is_under_mouse = False

    def heading(self) -> Row:
        return text(self.title, STRONG)

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "play"), *self.item_hints()]

    def item_hints(self) -> list[tuple[str, str]]:
        """What else can be done with a row. The mouse finds these on the row itself."""
        return []

    def party(self, item: T) -> Sequence[str]:
        """The names of the heroes to picture with its details."""
        return ()

    def has_fallen(self, item: T, name: str) -> bool:
        """Such a hero is pictured as a grave."""
        return False

    def miniature(self, item: T, name: str) -> str:
        """The kind of figure that is drawn for that hero. A second dwarf is called "Dwarf 2"."""
        return GRAVE if self.has_fallen(item, name) else name.partition(" ")[0].lower()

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
        self.fault, self._is_under_mouse = "", False
        page = _room(self.height)
        moves = {"north": -1, "south": 1, "page-up": -page, "page-down": page}
        if press.action in ("back", "quit"):
            return Go.BACK
        if press.action in moves:
            self.point_at(self.index + moves[press.action])
            return None
        return self.choose(self.items[self.index], press) if self.items else None

    def point(self, target: Target | None) -> bool:
        if not isinstance(target, Entry):
            return False
        self.fault, self._is_under_mouse = "", True
        self.point_at(target.index)
        return True

    def click(self, target: Target | None) -> Result | None:
        return self.press(Press("confirm", "")) if self.point(target) else None

    def scroll(self, turn: int, target: Target | None) -> None:
        self.press(Press("south" if turn > 0 else "north", ""))

    def draw(self, width: int, height: int) -> list[Row]:
        inner = page_width(width)
        place = f"{self.index + 1} of {len(self.items)}" if self.items else ""
        if self.items:
            rows = [*self._table(inner, height), (), rule(inner)]
            rows += self._about(inner, height - 2 - len(rows))
        else:
            words = [centred(row, inner) for row in para(self.if_empty, inner, FAINT)]
            rows = in_the_middle(words, height - 2)
        moving = [("↑↓", "choose")] if len(self.items) > 1 else []
        hints = [*moving, *self.hints(), ("esc", "back")]
        return Sheet(self.heading(), rows, inner, hints, text(place, FAINT)).rows(width, height, self.look)

    def _table(self, width: int, height: int) -> list[Row]:
        room = _room(height)
        rows = [blank(2) + self._row([name for name, _ in self.columns], width - 2, Ink("story"))]
        first = self.index // room * room
        for index, item in enumerate(self.items[first : first + room], first):
            here = index == self.index
            cells = self._row(self.cells(item, index + 1), width - 2, STRONG if here else PLAIN)
            row = clickable(fit(text("▸ " if here else "  ", KEY) + cells, width), Entry(index))
            if here and self._is_under_mouse and (buttons := hint_row(self.item_hints(), width // 2)):
                row = fit(row, width - len(buttons)) + buttons
            rows.append(lit_if(here, row, width))
        rows = padded(rows, min(room, len(self.items)) + 1)
        return [(), *rows] if height >= _TALL else rows

    def _about(self, width: int, height: int) -> list[Row]:
        item = self.items[self.index]
        details = para(self.fault, width, BAD) or self.details(item, width)
        names, spare = self.party(item), height - max(len(details), _DETAILS)
        if spare <= SIDE // 2:
            return details
        scale = 2 if spare > SIDE + 1 and len(names) * (2 * SIDE + 1) <= width else 1
        side = SIDE * scale
        cards = []
        for name in names[: width // (side + 1)]:
            kind = self.miniature(item, name)
            cards.append(([*portrait(kind, "", self.look, scale), centred(text(name, FAINT), side)], side))
        picture = [centred(row, width) for row in abreast(cards, 1)]
        return [*padded(details, height - spare), *in_the_middle(picture, spare)]

    def _row(self, cells: Sequence[str], width: int, ink: Ink) -> Row:
        spare = width + 2 - sum(abs(size) + 2 for _, size in self.columns)
        row: Row = ()
        for cell, (_, size) in zip(cells, self.columns, strict=True):
            row += fit(text(cell[:width].rjust(-size), ink), abs(size) or spare) + blank(2)
        return row[:width]


def _room(height: int) -> int:
    """How many rows of the table are shown at once."""
    return height - 5 - _DETAILS - (SIDE // 2 + 3 if height >= _TALL else 0)

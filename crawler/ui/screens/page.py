"""Text that scrolls, laid over another screen: any page, and the whole log."""

from collections.abc import Iterator
from functools import lru_cache

from crawler.narration.log import Paragraph
from crawler.narration.phrases import counted
from crawler.ui.board.render.log_rows import paragraph_rows
from crawler.ui.core.chrome import Sheet, page_width
from crawler.ui.core.keys import Press, key_for
from crawler.ui.core.mouse import Target
from crawler.ui.core.results import Go, Page, Result
from crawler.ui.core.rows import Row, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import FAINT, STRONG

_WHEEL = 3
"""Rows for one notch."""


class _Scrolling(Screen):
    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading
        self.scrolled = 0
        """Rows down from where it opened. `window` keeps it within bounds."""

    def window(self, width: int, height: int) -> tuple[list[Row], str]:
        """The rows in view, and where they lie in the whole: nothing, if they are the whole."""
        raise NotImplementedError

    def hints(self) -> list[tuple[str, str]]:
        """Besides those for scrolling and leaving."""
        return []

    def press(self, press: Press) -> Result | None:
        match press.action:
            case "north":
                self.scrolled -= 1
            case "south":
                self.scrolled += 1
            case "page-up" | "west":
                self.scrolled -= self.height - 4
            case "page-down" | "east" | "done":
                self.scrolled += self.height - 4
            case "back" | "quit" | "confirm" | "help" | "log" | "bestiary" | "look":
                return Go.BACK
        return None

    def scroll(self, turn: int, target: Target | None) -> None:
        self.scrolled += turn * _WHEEL

    def draw(self, width: int, height: int) -> list[Row]:
        inner = page_width(width)
        rows, place = self.window(inner, height - 3)
        moving = [("↑↓", "scroll"), ("←→", "page")] if place else []
        hints = [*moving, *self.hints(), (key_for("back"), "back")]
        sheet = Sheet(text(self._heading, STRONG), [(), *rows], inner, hints, text(place, FAINT))
        return sheet.rows(width, height, self.look)


class PageScreen(_Scrolling):
    def __init__(self, page: Page) -> None:
        super().__init__(page.heading)
        self._lay_out = lru_cache(maxsize=1)(page.lay_out)
        self._offers_cards = page.offers_cards

    def hints(self) -> list[tuple[str, str]]:
        return [("b", "browse the cards")] if self._offers_cards else []

    def press(self, press: Press) -> Result | None:
        return Go.CARDS if self._offers_cards and press.char.lower() == "b" else super().press(press)

    def window(self, width: int, height: int) -> tuple[list[Row], str]:
        rows = self._lay_out(width)
        top = self.scrolled = max(0, min(self.scrolled, len(rows) - height))
        place = f"{top + 1}-{top + height} of {len(rows)}" if len(rows) > height else ""
        return rows[top : top + height], place


class LogScreen(_Scrolling):
    """It opens at its end, and goes back only as far as it is read."""

    def __init__(self, latest_first: Iterator[Paragraph]) -> None:
        super().__init__("The log")
        self._earlier = latest_first
        self._fetched: list[Paragraph] = []
        self._width = 0
        self._rows: list[Row] = []
        """From the last upwards."""

    def window(self, width: int, height: int) -> tuple[list[Row], str]:
        if width != self._width:
            self._width = width
            self._rows = [row for it in self._fetched for row in reversed(paragraph_rows(it, width))]
        back = max(0, -self.scrolled)
        while len(self._rows) <= back + height and (paragraph := next(self._earlier, None)):
            self._fetched.append(paragraph)
            self._rows += reversed(paragraph_rows(paragraph, width))
        most = max(0, len(self._rows) - height)
        back = min(back, most)
        self.scrolled = -back
        if back == most:
            place = "the beginning" if most else ""
        else:
            place = f"{counted(back, 'line')} back" if back else "the latest"
        return self._rows[back : back + height][::-1], place

"""A page of text that scrolls, laid over another screen."""

from collections.abc import Callable

from crawler.ui.ink import FAINT, STRONG
from crawler.ui.keys import Press, key_for
from crawler.ui.rows import Row, blank, hint_row, rule, spread, text
from crawler.ui.sheet import Sheet

MAX_WIDTH = 100


class Page(Sheet):
    def __init__(self, heading: str, lay_out: Callable[[int], list[Row]], at_end: bool = False) -> None:
        super().__init__()
        self._heading, self._lay_out = heading, lay_out
        self._top = 10**9 if at_end else 0
        self._laid_out: tuple[int, list[Row]] = (0, [])

    def press(self, press: Press) -> None:
        page = self.app.size.height - 4
        moves = {
            "north": -1,
            "south": 1,
            "page-up": -page,
            "page-down": page,
            "west": -page,
            "east": page,
            "done": page,
        }
        if press.action in moves:
            self._top += moves[press.action]
        elif press.action in ("back", "quit", "confirm", "help", "log", "bestiary"):
            self.app.pop_screen()

    def draw(self, width: int, height: int) -> list[Row]:
        inner, room = min(width - 2, MAX_WIDTH), height - 3
        if self._laid_out[0] != inner:
            self._laid_out = inner, self._lay_out(inner)
        rows = self._laid_out[1]
        self._top = max(0, min(self._top, len(rows) - room))
        place = (
            f"{self._top + 1}-{min(len(rows), self._top + room)} of {len(rows)}" if len(rows) > room else ""
        )
        body = [spread(text(self._heading, STRONG), text(place, FAINT), inner), rule(inner)]
        body += (rows[self._top : self._top + room] + [()] * room)[:room]
        hints = hint_row([("↑↓", "scroll"), ("←→", "page"), (key_for("back"), "back")], width)
        return [*(blank((width - inner) // 2) + row for row in body), hints]

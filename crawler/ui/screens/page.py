"""A page of text that scrolls, laid over another screen."""

from collections.abc import Callable

from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.keys import Press, key_for
from crawler.ui.core.rows import Row, rule, screenful, spread, text
from crawler.ui.core.style import FAINT, STRONG

MAX_WIDTH = 100


class Scroll(CellScreen):
    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading
        self.offset_rows = 0
        """How far it has been scrolled down from where it opened. `window` keeps it within bounds."""

    def window(self, width: int, height: int) -> tuple[list[Row], str]:
        """The rows in view, and where they lie in the whole: nothing, if they are the whole."""
        raise NotImplementedError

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
            self.offset_rows += moves[press.action]
        elif press.action in ("back", "quit", "confirm", "help", "log", "bestiary", "look"):
            self.app.pop_screen()

    def draw(self, width: int, height: int) -> list[Row]:
        inner = min(width - 2, MAX_WIDTH)
        rows, place = self.window(inner, height - 3)
        rows = [spread(text(self._heading, STRONG), text(place, FAINT), inner), rule(inner), *rows]
        hints = [("↑↓", "scroll"), ("←→", "page")] * bool(place) + [(key_for("back"), "back")]
        return screenful(rows, inner, hints, width, height, top=0)


class Page(Scroll):
    def __init__(self, heading: str, lay_out: Callable[[int], list[Row]]) -> None:
        super().__init__(heading)
        self._lay_out = lay_out
        self._laid_out: tuple[int, list[Row]] = (0, [])

    def window(self, width: int, height: int) -> tuple[list[Row], str]:
        if self._laid_out[0] != width:
            self._laid_out = width, self._lay_out(width)
        rows = self._laid_out[1]
        top = self.offset_rows = max(0, min(self.offset_rows, len(rows) - height))
        return rows[top : top + height], f"{top + 1}-{top + height} of {len(rows)}" * (len(rows) > height)

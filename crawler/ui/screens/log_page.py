"""The whole log as a page. It opens at its end, and goes back only as far as it is read."""

from collections.abc import Iterator

from crawler.narration.log import Paragraph
from crawler.narration.phrases import counted
from crawler.ui.board.render.log_rows import paragraph_rows
from crawler.ui.core.rows import Row
from crawler.ui.screens.page import Scroll


class LogPage(Scroll):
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
        back = max(0, -self.offset_rows)
        while len(self._rows) <= back + height and (paragraph := next(self._earlier, None)):
            self._fetched.append(paragraph)
            self._rows += reversed(paragraph_rows(paragraph, width))
        most = max(0, len(self._rows) - height)
        back = min(back, most)
        self.offset_rows = -back
        place = "the beginning" if back == most else f"{counted(back, 'line')} back" if back else "the latest"
        return self._rows[back : back + height][::-1], place * bool(most)

"""The board as the player meets it: rows out and keys in, with no clock and no terminal."""

from crawler.ui.board.coaching import coach_rows
from crawler.ui.board.desk import Desk
from crawler.ui.board.layout import board_rows, log_room
from crawler.ui.board.log_rows import news_pages
from crawler.ui.board.map import Camera
from crawler.ui.ink import Ink
from crawler.ui.keys import Press
from crawler.ui.rows import Row, hint_row, text
from crawler.ui.saving import warning

ROOMY = 32
"""Rows."""


class Face:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._camera = Camera()
        self._page, self._pages = 0, 1
        """Of news that does not fit the log even in brief."""

    @property
    def has_more(self) -> bool:
        return self._page + 1 < self._pages

    def rows(self, width: int, height: int) -> list[Row]:
        desk, mode = self.desk, self.desk.mode
        strip = coach_rows(desk.lesson, width, height >= ROOMY) if desk.lesson else []
        height -= 1 + len(strip)
        self._pages = news_pages(desk.log, width, log_room(height)) if mode else 1
        page = min(self._page, self._pages - 1) if mode else None
        status, *rest = board_rows(
            desk.stage, mode, desk.chosen, self._camera, desk.ascii_only, width, height, desk.complaint, page
        )
        if unsaved := warning(desk.session):
            status = text(f" {unsaved}".ljust(width), Ink("black", "red"))
        hints = (
            mode.hints() if mode and not self.has_more else [("any key", "reads on" if mode else "hurries")]
        )
        return [status, *strip, *rest, hint_row(hints, width)]

    def press(self, press: Press) -> None:
        desk = self.desk
        if self.has_more:
            self._page += 1
            return
        # A key that hurries the dungeon's turn was pressed without knowing how that came out.
        running, number, told = desk.mode is None, desk.stage.view.scene.round, len(desk.log.paragraphs)
        stopped = desk.hurry()
        new_round = desk.view.scene.fighting and number != desk.view.scene.round
        if stopped or desk.alarmed or (running and (new_round or desk.log.has_bad_news(told - 1))):
            return
        assert desk.mode
        if desk.mode.ignores(press):
            return
        desk.complaint, self._page = "", 0
        desk.log.mark_read()
        desk.stage.clear_echo()
        desk.mode.press(press)

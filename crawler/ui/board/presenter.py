"""The board as the player meets it: rows out and keys in, with no clock and no terminal."""

from functools import lru_cache

from crawler.ui.board.commanding import Commanding
from crawler.ui.board.controller import BoardController
from crawler.ui.board.mode import ARROWS, Mode
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.render.coach_strip import coach_rows
from crawler.ui.board.render.layout import board_rows, log_size
from crawler.ui.board.render.log_rows import news_pages
from crawler.ui.board.render.map.camera import Camera
from crawler.ui.board.render.medium import Medium
from crawler.ui.core.keys import Press, key_for
from crawler.ui.core.rows import Row, fit, hint_row
from crawler.ui.core.save_status import unsaved_row

ROOMY = 32
"""Rows."""


class BoardPresenter:
    def __init__(self, controller: BoardController) -> None:
        self.controller = controller
        self.camera = Camera()
        self.preview: Mode | None = None
        """What the mouse points at. It is drawn in place of the mode, and takes no keys."""
        self.medium = Medium()
        self._page, self._pages = 0, 1
        """Of news that does not fit the log even in brief."""

    @property
    def has_more(self) -> bool:
        return self._page + 1 < self._pages

    def rows(self, width: int, height: int) -> list[Row]:
        controller, mode = self.controller, self.controller.mode
        strip = coach_rows(controller.lesson, width, height >= ROOMY) if controller.lesson else []
        height -= 1 + len(strip)
        self._pages = news_pages(controller.log, *log_size(width, height)) if mode else 1
        page = min(self._page, self._pages - 1) if mode else None
        animator, chosen, self.camera.origin = controller.animator, controller.chosen, (0, 1 + len(strip))
        status, *rest = board_rows(
            animator,
            self.preview or mode,
            chosen,
            self.camera,
            self.medium,
            width,
            height,
            controller.complaint,
            page,
        )
        status = unsaved_row(controller.session, width) or status
        hints = [("any key", "reads on" if mode else "hurries")]
        if mode and not self.has_more:
            meanings = mode.hints()
            zooming = [("level", "back to the room" if self.camera.shows_level else "level")]
            if self.camera.shows_level:
                meanings = zooming + meanings
            elif isinstance(mode, Commanding):
                meanings = [*meanings[:-1], ("zoom-in", "zoom"), *zooming, *meanings[-1:]]
            hints = [(it if it in ARROWS else key_for(it), meaning) for it, meaning in meanings]
        return [status, *strip, *rest, _hint_bar(tuple(hints), width)]

    def press(self, press: Press) -> None:
        controller = self.controller
        self.end_preview()
        is_answer = isinstance(controller.mode, Choosing) and controller.mode.menu.named_by(press)
        if not is_answer and self.camera.heed(press.action):
            return
        if self.catch_up() and controller.mode and not controller.mode.ignores(press):
            self.clear_news()
            controller.mode.press(press)

    def end_preview(self) -> None:
        self.preview, self.camera.is_held = None, False

    def catch_up(self) -> bool:
        """Read on, or hurry what is under way. False if a key or a click is used up by that."""
        controller = self.controller
        self.end_preview()
        if self.has_more:
            self._page += 1
            return False
        # A key that hurries the dungeon's turn was pressed without knowing how that came out.
        was_running, told = controller.mode is None, len(controller.log.paragraphs)
        round_shown = controller.animator.view.scene.round
        stopped = controller.hurry()
        is_new_round = controller.view.scene.fighting and round_shown != controller.view.scene.round
        missed_news = was_running and (is_new_round or controller.log.has_bad_news(told - 1))
        return not (stopped or controller.alarmed or missed_news)

    def clear_news(self) -> None:
        controller = self.controller
        controller.complaint, self._page = "", 0
        controller.log.mark_read()
        controller.animator.clear_echo()


@lru_cache(maxsize=64)
def _hint_bar(hints: tuple[tuple[str, str], ...], width: int) -> Row:
    return tuple((char, ink._replace(bg="bar")) for char, ink in fit(hint_row(hints, width), width))

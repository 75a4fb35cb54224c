"""The board as a Textual screen: keys in, timers for animations, and the way to other screens."""

from textual.timer import Timer

from crawler.runs.session import Session
from crawler.ui.board.bestiary import bestiary_page
from crawler.ui.board.controller import BoardController
from crawler.ui.board.hero_cards import sheets_page
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.mode import Mode
from crawler.ui.board.modes.resting import resting_mode
from crawler.ui.board.navigate import Navigate
from crawler.ui.board.presenter import BoardPresenter
from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.keys import Press, is_rebound
from crawler.ui.core.menu import Menu
from crawler.ui.core.rows import Row
from crawler.ui.screens.help import help_page
from crawler.ui.screens.log_page import LogPage


class BoardScreen(CellScreen):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.controller = BoardController(session, resting_mode, self.earshot.look.ascii_only)
        self._presenter = BoardPresenter(self.controller)
        self._timer: Timer | None = None
        self._mode: Mode | None = self.controller.mode
        self._pressed = Press("", "")

    def draw(self, width: int, height: int) -> list[Row]:
        return self._presenter.rows(width, height)

    def press(self, press: Press) -> None:
        controller = self.controller
        if self._timer:
            self._timer.stop()
        self._pressed = press
        self._presenter.press(press)
        self._go_on()
        if to := controller.take_navigation():
            self._navigate(to)

    def _go_on(self) -> None:
        controller = self.controller
        pause = controller.tick()
        while pause is not None and not self.earshot.animations:
            pause = controller.tick()
        if isinstance(controller.mode, Choosing) and controller.mode is not self._mode:
            self._guard(controller.mode.menu)
        self._mode = controller.mode
        if controller.alarmed:
            controller.alarmed = False
            self.drop_typed_keys()
        self._timer = None if pause is None else self.set_timer(pause, self._next_frame)

    def _guard(self, menu: Menu) -> None:
        """Some lists are made to be answered by the key that opens them. In others that is a mishap."""
        named = menu.named_by(self._pressed)
        if menu.can_harm:
            self.guard_against("harm")
        elif named and (named is not menu.current or is_rebound(named.key)):
            self.guard_against("repeat")

    def _next_frame(self) -> None:
        if self._timer:
            self._timer.stop()
            self._go_on()
            self.redraw()

    def _navigate(self, to: Navigate) -> None:
        match to:
            case Navigate.HELP:
                self.app.push_screen(help_page())
            case Navigate.LOG:
                self.app.push_screen(LogPage(self.controller.log_backwards()))
            case Navigate.BESTIARY:
                self.app.push_screen(bestiary_page(self.controller.view))
            case Navigate.HERO_CARDS:
                self.app.push_screen(sheets_page(self.controller.view))
            case Navigate.TITLE:
                self.earshot.show_title()
            case Navigate.ONWARD:
                self.earshot.show_run()
            case Navigate.QUIT:
                self.app.exit()

"""The board as a Textual screen: keys in, timers for animations, and the way to other screens."""

from textual.timer import Timer

from crawler.runs.session import Session
from crawler.ui.board.bestiary import bestiary_page
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.board.face import Face
from crawler.ui.board.mode import Mode
from crawler.ui.board.questions import resting_mode
from crawler.ui.board.sheets import sheets_page
from crawler.ui.help import help_page
from crawler.ui.keys import Press, is_rebound
from crawler.ui.log_page import LogPage
from crawler.ui.menu import Menu
from crawler.ui.rows import Row
from crawler.ui.sheet import Sheet


class BoardScreen(Sheet):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.desk = Desk(session, resting_mode, self.earshot.look.ascii_only)
        self._face = Face(self.desk)
        self._timer: Timer | None = None
        self._mode: Mode | None = self.desk.mode
        self._pressed = Press("", "")

    def draw(self, width: int, height: int) -> list[Row]:
        return self._face.rows(width, height)

    def press(self, press: Press) -> None:
        desk = self.desk
        if self._timer:
            self._timer.stop()
        self._pressed = press
        self._face.press(press)
        self._go_on()
        wish, desk.wish = desk.wish, ""
        self._grant(wish)

    def _go_on(self) -> None:
        desk = self.desk
        pause = desk.tick()
        while pause is not None and not self.earshot.animations:
            pause = desk.tick()
        if isinstance(desk.mode, Choosing) and desk.mode is not self._mode:
            self._guard(desk.mode.menu)
        self._mode = desk.mode
        if desk.alarmed:
            desk.alarmed = False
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

    def _grant(self, wish: str) -> None:
        match wish:
            case "help":
                self.app.push_screen(help_page())
            case "log":
                self.app.push_screen(LogPage(self.desk.log_backwards()))
            case "bestiary":
                self.app.push_screen(bestiary_page(self.desk.view))
            case "sheets":
                self.app.push_screen(sheets_page(self.desk.view))
            case "title":
                self.earshot.show_title()
            case "ending":
                self.earshot.show_run()
            case "quit":
                self.app.exit()

"""The board as a screen: keys and the mouse in, a timer for animations, and where the player asks to go."""

from time import get_clock_info, monotonic

from crawler.runs.session import Session
from crawler.ui.board.bestiary import bestiary_page
from crawler.ui.board.controller import BoardController, Navigate
from crawler.ui.board.hero_cards import hero_cards_page
from crawler.ui.board.mode import Mode
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.mouse import BoardMouse
from crawler.ui.board.presenter import BoardPresenter
from crawler.ui.board.render.medium import medium_of
from crawler.ui.board.resting import resting_mode
from crawler.ui.core.environment import Appearance
from crawler.ui.core.keys import Press, is_rebound
from crawler.ui.core.menu import Menu
from crawler.ui.core.mouse import Target
from crawler.ui.core.results import Go, ReadLog, Result
from crawler.ui.core.rows import Row
from crawler.ui.core.screen import Screen

BACK_OFF = 50
"""After a late frame, there is no other for so many times as long as it was late."""
LONGEST_GAP = 0.3
"""Seconds. After more, a march would seem to have ended, and the player's next key would stop it."""
_TICK = get_clock_info("monotonic").resolution + 0.001
"""A timer on an idle machine is late by as much as this."""


class BoardScreen(Screen):
    def __init__(self, session: Session, appearance: Appearance) -> None:
        super().__init__()
        self.look = appearance.look
        self.controller = BoardController(session, resting_mode, appearance.look.ascii_only)
        self._presenter = BoardPresenter(self.controller)
        self._mouse = BoardMouse(self._presenter)
        self._animations = appearance.animations
        self._mode: Mode | None = self.controller.mode
        self._pressed = Press("", "")
        self._due: float | None = None
        """When the next frame of an animation should be shown."""

    def draw(self, width: int, height: int) -> list[Row]:
        self._presenter.medium = medium_of(self.look)
        return self._presenter.rows(width, height)

    def press(self, press: Press) -> Result | None:
        self._pressed = press
        self._presenter.press(press)
        return self._play_on()

    def target_at(self, column: int, row: int) -> Target | None:
        return super().target_at(column, row) or self._mouse.square_at(column, row)

    def point(self, target: Target | None) -> bool:
        return self._mouse.point(target)

    def click(self, target: Target | None) -> Result | None:
        self._pressed = Press("", "")
        self._mouse.click(target)
        if isinstance(self.controller.mode, Choosing) and self.controller.mode is not self._mode:
            self.risks.append("repeat")
        return self._play_on()

    def scroll(self, turn: int, target: Target | None) -> None:
        self._mouse.scroll(turn, target)

    def _play_on(self) -> Result | None:
        self._due = None
        self._next_frame()
        to = self.controller.take_navigation()
        return self._result(to) if to else None

    def _next_frame(self) -> bool:
        """A slow line or a busy machine makes a frame late. Then a few are dropped, to make time for keys."""
        controller, now = self.controller, monotonic()
        due = self._due or now
        earliest = now + min(LONGEST_GAP, BACK_OFF * max(0, now - due - _TICK))
        while (pause := controller.tick()) is not None:
            due += pause
            if self._animations and due > earliest:
                due = min(due, now + max(pause, LONGEST_GAP))
                break
        self._due = None if pause is None else due
        if isinstance(controller.mode, Choosing) and controller.mode is not self._mode:
            self._guard(controller.mode.menu)
        self._mode = controller.mode
        if controller.alarmed:
            controller.alarmed = False
            self.risks.append("surprise")
        self.set_timer(self._next_frame, None if pause is None else due - monotonic())
        return True

    def _guard(self, menu: Menu) -> None:
        """Some lists are made to be answered by the key that opens them. In others that is a mishap."""
        named = menu.named_by(self._pressed)
        if menu.can_harm:
            self.risks.append("harm")
        elif named and (named is not menu.current or is_rebound(named.key)):
            self.risks.append("repeat")

    def _result(self, to: Navigate) -> Result:
        match to:
            case Navigate.HELP:
                return Go.HELP
            case Navigate.LOG:
                return ReadLog(self.controller.log_backwards())
            case Navigate.BESTIARY:
                return bestiary_page(self.controller.view)
            case Navigate.HERO_CARDS:
                return hero_cards_page(self.controller.view)
            case Navigate.TITLE:
                return Go.TITLE
            case Navigate.ONWARD:
                return Go.ONWARD
            case Navigate.QUIT:
                return Go.QUIT

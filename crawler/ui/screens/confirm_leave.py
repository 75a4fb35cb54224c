"""The question before leaving a run whose last turns are not on disk."""

from collections.abc import Callable

from crawler.runs.session import Session
from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.keys import Press, unless_rebound
from crawler.ui.core.menu import Choice, Menu
from crawler.ui.core.rows import Row, para, screenful, text
from crawler.ui.core.style import FAINT, Ink

_WIDTH = 60


class UnsavedScreen(CellScreen):
    def __init__(self, session: Session, leave: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._leave, self._tries = session, leave, 0
        self._menu = Menu(
            [
                Choice("t", "Try again, and leave if it works", self._try_again),
                Choice("b", "Back to the game", lambda: self.app.pop_screen()),
                Choice(unless_rebound("x"), "Leave, and lose those turns", leave),
            ]
        )
        self.guard_against("harm")

    def _try_again(self) -> None:
        self._tries += 1
        self._session.save()
        if not self._session.trouble:
            self._leave()

    def press(self, press: Press) -> None:
        if press.action == "back":
            self.app.pop_screen()
        elif choice := self._menu.press(press):
            choice.act()

    def draw(self, width: int, height: int) -> list[Row]:
        rows = [
            text(f"Your last turns are {'still ' * bool(self._tries)}not saved.", Ink("red", bold=True)),
            *para(f"The reason: {self._session.trouble}.", _WIDTH),
            *para(
                "They are kept for as long as the game stays open. What was saved before is safe.",
                _WIDTH,
                FAINT,
            ),
            (),
            *self._menu.rows(_WIDTH),
        ]
        return screenful(rows, _WIDTH, [("↑↓", "choose"), ("enter", "go"), ("esc", "back")], width, height)

"""The question before anything that shows the dungeon of a daily delve which the player has yet to finish."""

from collections.abc import Callable

from crawler.narration.results import spoiler_warning
from crawler.runs.scores.daily_tries import give_up, spoilt_by
from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.keys import YES, Press
from crawler.ui.core.menu import Choice, Menu
from crawler.ui.core.rows import Row, para, screenful, text
from crawler.ui.core.style import BAD, Ink

_WIDTH = 60


def unless_spoiling(sheet: CellScreen, seed: int, show: Callable[[], object]) -> None:
    """Show something of a run of that seed: at once or, if it costs a ranked try, once that is given up."""
    if date := spoilt_by(seed):
        sheet.app.push_screen(SpoilerScreen(date, show))
    else:
        show()


class SpoilerScreen(CellScreen):
    def __init__(self, date: str, show: Callable[[], object]) -> None:
        super().__init__()
        self._date, self._show, self._fault = date, show, ""
        self.guard_against("harm")
        self._menu = Menu(
            [
                Choice("n", "No, keep my ranked try", lambda: self.app.pop_screen()),
                Choice(YES, "Yes, and make my try a practice", self._give_up),
            ]
        )

    def _give_up(self) -> None:
        try:
            give_up(self._date)
        except OSError as error:
            self._fault = f"That cannot be noted, so nothing is shown: {error.strerror or 'busy'}."
        else:
            self.app.pop_screen()
            self._show()

    def press(self, press: Press) -> None:
        if press.action in ("back", "quit"):
            self.app.pop_screen()
        elif choice := self._menu.press(press):
            choice.act()

    def draw(self, width: int, height: int) -> list[Row]:
        rows = [
            text("See it before you have finished it?", Ink("orange", bold=True)),
            *para(spoiler_warning(self._date), _WIDTH),
            *para(self._fault, _WIDTH, BAD),
            (),
            *self._menu.rows(_WIDTH),
        ]
        return screenful(rows, _WIDTH, [("↑↓", "choose"), ("enter", "go"), ("esc", "back")], width, height)

"""The questions before a step that cannot be taken back."""

from crawler.narration.results import spoiler_warning
from crawler.runs.scores.daily_tries import give_up
from crawler.runs.session import Session
from crawler.ui.core.keys import YES, Press, unless_rebound
from crawler.ui.core.menu import Choice, Menu
from crawler.ui.core.results import Agreed, Go, Result
from crawler.ui.core.rows import Row, para, screenful, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import BAD, FAINT, Ink

_WIDTH = 60


class _QuestionScreen(Screen):
    def __init__(self, *choices: Choice) -> None:
        super().__init__()
        self._menu = Menu(choices)
        self.risks.append("harm")

    def question(self) -> list[Row]:
        raise NotImplementedError

    def draw(self, width: int, height: int) -> list[Row]:
        rows = [*self.question(), (), *self._menu.rows(_WIDTH)]
        return screenful(rows, _WIDTH, [("↑↓", "choose"), ("enter", "go"), ("esc", "back")], width, height)


class UnsavedScreen(_QuestionScreen):
    """Before leaving a run whose last turns are not on disk."""

    def __init__(self, session: Session, leaving: Result) -> None:
        super().__init__(
            Choice("t", "Try again, and leave if it works", to=leaving),
            Choice("b", "Back to the game", to=Go.BACK),
            Choice(unless_rebound("x"), "Leave, and lose those turns", to=leaving),
        )
        self._session, self._heading = session, "Your last turns are not saved."

    def press(self, press: Press) -> Result | None:
        if press.action == "back":
            return Go.BACK
        choice = self._menu.press(press)
        if choice and choice.key == "t":
            self._session.save()
            if self._session.trouble:
                self._heading = "Your last turns are still not saved."
                return None
        return choice.to if choice else None

    def question(self) -> list[Row]:
        comfort = "They are kept for as long as the game stays open. What was saved before is safe."
        return [
            text(self._heading, Ink("red", bold=True)),
            *para(f"The reason: {self._session.trouble}.", _WIDTH),
            *para(comfort, _WIDTH, FAINT),
        ]


class SpoilerScreen(_QuestionScreen):
    """Before anything that shows the dungeon of a daily delve which the player has yet to finish."""

    def __init__(self, date: str, then: Result) -> None:
        super().__init__(
            Choice("n", "No, keep my ranked try", to=Go.BACK),
            Choice(YES, "Yes, and make my try a practice", to=Agreed(then)),
        )
        self._date = date

    def press(self, press: Press) -> Result | None:
        if press.action in ("back", "quit"):
            return Go.BACK
        result = self._menu.follow(press)
        if isinstance(result, Agreed):
            try:
                give_up(self._date)
            except OSError as error:
                self.fault = f"That cannot be noted, so nothing is shown: {error.strerror or 'busy'}."
                return None
        return result

    def question(self) -> list[Row]:
        return [
            text("See it before you have finished it?", Ink("orange", bold=True)),
            *para(spoiler_warning(self._date), _WIDTH),
            *para(self.fault, _WIDTH, BAD),
        ]

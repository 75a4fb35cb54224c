"""The questions before a step that cannot be taken back."""

from crawler.narration.results import spoiler_warning
from crawler.runs.scores.daily_tries import give_up
from crawler.runs.session import Session
from crawler.ui.core.chrome import Sheet, in_the_middle
from crawler.ui.core.keys import YES, Press, unless_rebound
from crawler.ui.core.menu import Choice, Menu, MenuScreen
from crawler.ui.core.results import Agreed, Go, Result
from crawler.ui.core.rows import Row, para, text
from crawler.ui.core.style import BAD, FAINT, STRONG, Ink

_WIDTH = 60


class _QuestionScreen(MenuScreen):
    def __init__(self, *choices: Choice) -> None:
        super().__init__()
        self.menu = Menu(choices)
        self.risks.append("harm")

    def question(self) -> list[Row]:
        raise NotImplementedError

    def draw(self, width: int, height: int) -> list[Row]:
        rows = [*self.question(), (), *self.menu.rows(_WIDTH)]
        hints = [("↑↓", "choose"), ("enter", "go"), ("esc", "back")]
        sheet = Sheet(text("Are you sure?", STRONG), in_the_middle(rows, height - 2), _WIDTH, hints)
        return sheet.rows(width, height, self.look)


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
        """The key that asked to quit must not also take the question back."""
        return None if press.action == "quit" and not self.menu.named_by(press) else super().press(press)

    def take(self, choice: Choice) -> Result | None:
        if choice.key == "t":
            self._session.save()
            if self._session.trouble:
                self._heading = "Your last turns are still not saved."
                return None
        return choice.to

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

    def take(self, choice: Choice) -> Result | None:
        if isinstance(choice.to, Agreed):
            try:
                give_up(self._date)
            except OSError as error:
                self.fault = f"That cannot be noted, so nothing is shown: {error.strerror or 'busy'}."
                return None
        return choice.to

    def question(self) -> list[Row]:
        return [
            text("See it before you have finished it?", Ink("orange", bold=True)),
            *para(spoiler_warning(self._date), _WIDTH),
            *para(self.fault, _WIDTH, BAD),
        ]

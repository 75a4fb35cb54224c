"""A short list of choices, put in the side panel so that the board stays in view."""

from collections.abc import Callable, Sequence

from crawler.geometry.squares import Square
from crawler.orders.rush import after_moves
from crawler.ui.board.controller import BoardController, Navigate
from crawler.ui.board.describe.lines import Panel, Question, noise_line
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.describe.paths import path_marks
from crawler.ui.board.mode import Hints, Mode
from crawler.ui.core.keys import Press, key_for, turn_of
from crawler.ui.core.menu import Choice, Menu
from crawler.view.forecast import Forecast, foresee
from crawler.view.noise_preview import earshot

_MOST_PICKED = 12
"""More squares than this are only tinted."""


def ask(controller: BoardController, question: str, *choices: Choice) -> None:
    controller.mode = Choosing(controller, question, choices)


class Choosing(Mode):
    spare_rows = 0
    """That the list leaves for its details."""
    pinned = 0
    """So many of the first choices are always in view."""

    def __init__(self, controller: BoardController, question: str, choices: Sequence[Choice]) -> None:
        self.controller, self.view = controller, controller.view
        self.question, self.menu = question, Menu(choices)
        self.cancel: Callable[[], object] = controller.rest

    def press(self, press: Press) -> None:
        if choice := self.menu.press(press):
            self.take(choice)
        elif press.action == "back":
            self.cancel()
        elif press.action == "help":
            self.controller.navigate(Navigate.HELP)
        elif press.char and not turn_of(press):
            self.controller.complaint = (
                f"Choose with the arrows and {key_for('confirm')}, or press {key_for('back')}."
            )

    def point_at(self, square: Square) -> bool:
        for index, choice in enumerate(self.menu.choices):
            if square in choice.squares:
                self.menu.index = index
                return True
        return False

    def confirm(self) -> None:
        self.take(self.menu.current)

    def take(self, choice: Choice) -> None:
        self.controller.rest()
        choice.act()

    def hints(self) -> Hints:
        choosing = [("↑↓", "choose")] if len(self.menu.choices) > 1 else []
        return [("confirm", "go ahead"), *choosing, ("back", "back")]

    def overlay(self) -> Overlay:
        squares = self.menu.current.squares
        overlay = Overlay(focus=squares[0] if len(squares) == 1 else None)
        if len(squares) > _MOST_PICKED:
            overlay.tints = dict.fromkeys(squares, "wave")
        else:
            overlay.picked = dict.fromkeys(squares, "white")
        if at := self.menu.current.loud_at:
            overlay.mark_noise(earshot(self.view, at))
        for who, path in self.menu.current.moves:
            overlay.marks |= path_marks(self.view, self.view.scene.figures[who], path)
        return overlay

    def forecast(self) -> Forecast | None:
        moves = self.menu.current.moves
        return foresee(after_moves(self.view.scene, moves), self.view.rules) if moves else None

    def panel(self) -> Panel:
        question = Question(self.question, self.menu, self.spare_rows, self.pinned)
        return [question, *self.details(self.menu.current)]

    def details(self, choice: Choice) -> Panel:
        """What more there is to say of it."""
        points = self.view.rules.alarm_blast if choice.alarm is None else choice.alarm
        return [noise_line(self.view, choice.loud_at, points=points)] if choice.loud_at else []


def pass_on(controller: BoardController, press: Press) -> None:
    """Give up the mode, and let the key do what it does at rest."""
    controller.rest()
    assert controller.mode
    controller.mode.press(press)

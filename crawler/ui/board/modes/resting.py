"""The mode in which the board rests: an open question, the end of the run, or the player's orders."""

from functools import partial

from crawler.model.commands import Leap
from crawler.model.state import LeapQuestion, PlacingQuestion
from crawler.narration.results import OUTCOMES
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.command import Commanding
from crawler.ui.board.modes.mode import Hints, Mode
from crawler.ui.board.modes.place import PlacingMonsters
from crawler.ui.board.navigate import Navigate
from crawler.ui.board.render.panels import note_rows
from crawler.ui.core.keys import Press, key_for
from crawler.ui.core.menu import Choice
from crawler.ui.core.rows import Row
from crawler.ui.core.style import STRONG


def resting_mode(controller: BoardController) -> Mode:
    question = controller.view.scene.question
    if controller.view.state.outcome or controller.view.state.is_between_quests:
        return Over(controller)
    if isinstance(question, PlacingQuestion):
        return PlacingMonsters(controller, question)
    return _leaping(controller, question) if isinstance(question, LeapQuestion) else Commanding(controller)


def _leaping(controller: BoardController, question: LeapQuestion) -> Mode:
    ways = (
        (Choice("b", "Leap back", partial(controller.give, [Leap("back")])), question.back),
        (
            Choice(
                "a",
                "Leap ahead",
                partial(controller.give, [Leap("ahead")]),
                "With no other way out, you are lost",
            ),
            question.ahead,
        ),
    )
    squares = {choice.label: [square] for choice, square in ways if square}
    return Choosing(
        controller, "The block is falling!", [choice for choice, square in ways if square], squares
    )


class Over(Mode):
    """The last board stays up until the player has read it."""

    def press(self, press: Press) -> None:
        if press.action in ("confirm", "back", "quit", "log"):
            self.controller.navigate(Navigate.LOG if press.action == "log" else Navigate.ONWARD)

    def panel(self, width: int, height: int) -> list[Row] | None:
        """What killed the party stays in view."""
        outcome = self.view.state.outcome
        if outcome == "lost" and self.view.scene.monsters:
            return None
        return note_rows([f"{OUTCOMES[outcome]}." if outcome else "The road lies ahead."], width, STRONG)

    def hints(self) -> Hints:
        return [(key_for("confirm"), "go on"), (key_for("log"), "read the log")]

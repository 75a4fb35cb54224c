"""The mode in which the board rests: an open question, the end of the run, or the player's orders."""

from functools import partial

from crawler.model.commands import Leap
from crawler.model.state import Leaping, Placing
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.commanding import Commanding
from crawler.ui.board.desk import Desk
from crawler.ui.board.mode import Hints, Mode
from crawler.ui.board.panels import note_rows
from crawler.ui.board.placing import PlacingMonsters
from crawler.ui.ink import STRONG
from crawler.ui.keys import Press, key_for
from crawler.ui.menu import Choice
from crawler.ui.rows import Row
from crawler.words.results import OUTCOMES


def resting_mode(desk: Desk) -> Mode:
    question = desk.view.scene.question
    if desk.view.state.outcome or desk.view.state.is_between_quests:
        return Over(desk)
    if isinstance(question, Placing):
        return PlacingMonsters(desk, question)
    return _leaping(desk, question) if isinstance(question, Leaping) else Commanding(desk)


def _leaping(desk: Desk, question: Leaping) -> Mode:
    ways = (
        (Choice("b", "Leap back", partial(desk.give, [Leap("back")])), question.back),
        (
            Choice(
                "a", "Leap ahead", partial(desk.give, [Leap("ahead")]), "With no other way out, you are lost"
            ),
            question.ahead,
        ),
    )
    squares = {choice.label: [square] for choice, square in ways if square}
    return Choosing(desk, "The block is falling!", [choice for choice, square in ways if square], squares)


class Over(Mode):
    """The last board stays up until the player has read it."""

    def press(self, press: Press) -> None:
        if press.action in ("confirm", "back", "quit", "log"):
            self.desk.wish = "log" if press.action == "log" else "ending"

    def panel(self, width: int, height: int) -> list[Row] | None:
        """What killed the party stays in view."""
        outcome = self.view.state.outcome
        if outcome == "lost" and self.view.scene.monsters:
            return None
        return note_rows([f"{OUTCOMES[outcome]}." if outcome else "The road lies ahead."], width, STRONG)

    def hints(self) -> Hints:
        return [(key_for("confirm"), "go on"), (key_for("log"), "read the log")]

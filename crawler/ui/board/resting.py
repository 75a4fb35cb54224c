"""The mode in which the board rests: an open question, the end of the run, or the player's orders."""

from functools import partial

from crawler.model.commands import Leap
from crawler.model.state import LeapQuestion, PlacingQuestion
from crawler.narration.results import OUTCOMES
from crawler.ui.board.commanding import Commanding
from crawler.ui.board.controller import BoardController, Navigate
from crawler.ui.board.describe.lines import Note, Panel
from crawler.ui.board.mode import Hints, Mode
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.place import PlacingMonsters
from crawler.ui.core.keys import Press
from crawler.ui.core.menu import Choice


def resting_mode(controller: BoardController) -> Mode:
    question = controller.view.scene.question
    if controller.view.state.outcome or controller.view.state.is_between_quests:
        return Over(controller)
    if isinstance(question, PlacingQuestion):
        return PlacingMonsters(controller, question)
    return _leaping(controller, question) if isinstance(question, LeapQuestion) else Commanding(controller)


def _leaping(controller: BoardController, question: LeapQuestion) -> Mode:
    choices = []
    if question.back:
        leap = partial(controller.give, [Leap("back")])
        choices.append(Choice("b", "Leap back", leap, squares=[question.back]))
    if question.ahead:
        leap, note = partial(controller.give, [Leap("ahead")]), "With no other way out, you are lost"
        choices.append(Choice("a", "Leap ahead", leap, note, squares=[question.ahead]))
    return Choosing(controller, "The block is falling!", choices)


class Over(Mode):
    """The last board stays up until the player has read it."""

    def __init__(self, controller: BoardController) -> None:
        self.controller, self.view = controller, controller.view

    def press(self, press: Press) -> None:
        if press.action in ("confirm", "back", "quit", "log"):
            self.controller.navigate(Navigate.LOG if press.action == "log" else Navigate.ONWARD)

    def panel(self) -> Panel | None:
        """What killed the party stays in view."""
        outcome = self.view.state.outcome
        if outcome == "lost" and self.view.scene.monsters:
            return None
        campaign = self.view.state.campaign
        if not outcome and campaign and campaign.deeds and not self.view.scene.outdoors:
            outcome = "won" if campaign.deeds[-1].won else "left"
        return [Note(f"{OUTCOMES[outcome]}." if outcome else "The road lies ahead.", "strong")]

    def hints(self) -> Hints:
        return [("confirm", "go on"), ("log", "read the log")]

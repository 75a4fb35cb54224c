"""The question that is open at the board, and the lines that answer what was last typed."""

from crawler.ui.board.controller import BoardController
from crawler.ui.board.mode import Mode
from crawler.ui.text.commands import Unclear, numbered
from crawler.ui.text.offers import Offer


class Asking:
    def __init__(self, controller: BoardController) -> None:
        self.controller = controller
        self.lines: list[str] = []
        self.offers: list[Offer] = []
        self.asked: Mode | None = None
        """The mode whose question has been put."""

    @property
    def mode(self) -> Mode:
        """Once all that was ordered has been played out."""
        self.play_out()
        assert self.controller.mode
        return self.controller.mode

    def play_out(self) -> None:
        while self.controller.tick() is not None:
            pass

    def say(self, *lines: str) -> None:
        self.lines += lines

    def ask(self, question: str, offers: list[Offer]) -> None:
        self.offers, self.asked = offers, self.controller.mode
        self.say(question, *(f"{it.number or place}. {it.words}" for place, it in enumerate(offers, 1)))
        self.say("Type a number, or back." if offers else "There is nothing to choose.")

    def choose(self, number: str) -> None:
        fixed = {str(it.number): it for it in self.offers if it.number}
        if fixed and number not in fixed:
            raise Unclear(f"There is no {number} in this list now. Choose from {', '.join(fixed)}.")
        offer = fixed[number] if fixed else numbered(self.offers, number)
        self.offers, self.asked = [], None
        offer.take()

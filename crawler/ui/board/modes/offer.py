"""A choice that lasts: its answers lie as cards in the place of the map, to be compared."""

from collections.abc import Sequence

from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.lines import Note, OfferSheet, Panel, Question
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.core.menu import Choice


class Offering(Choosing):
    """Each card is that of the choice in the same place. Choices after the last card have none."""

    def __init__(
        self,
        controller: BoardController,
        question: str,
        choices: Sequence[Choice],
        sheet: OfferSheet,
    ) -> None:
        super().__init__(controller, question, choices)
        self._sheet = sheet
        self.refusal: Choice | None = None
        """The choice that it comes to, if the player gives some other order instead of an answer."""

    def sheet(self) -> OfferSheet:
        return self._sheet._replace(current=self.menu.index)

    def overlay(self) -> Overlay:
        return Overlay()

    def panel(self) -> Panel:
        return [Question(self.question, self.menu)]

    def details(self, choice: Choice) -> Panel:
        """The card's words, for text mode."""
        index, cards = self.menu.choices.index(choice), self._sheet.cards
        if index >= len(cards):
            return []
        return [Note(words) for words in (cards[index].kind, *cards[index].rules, cards[index].flavour)]

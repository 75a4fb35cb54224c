"""The decks of the catalog, and the cards of each."""

from functools import partial

from crawler.catalog.campaign import Field
from crawler.catalog.cards import Card, Creature
from crawler.catalog.catalog import Catalog
from crawler.catalog.loading import DECKS
from crawler.catalog.rooms import Shape
from crawler.narration.cards import cards_in, rule_lines, text_of
from crawler.narration.phrases import capital, counted
from crawler.ui.core.keys import Press
from crawler.ui.core.listing import Listing
from crawler.ui.core.results import Page, Result
from crawler.ui.core.rows import Row, blank, para, spread, text
from crawler.ui.core.style import FAINT, PLAIN, STRONG, Ink

_MARGIN, _SAMPLE = 2, 3
"""The columns before a card's lines, and the rows of names that are shown of a deck."""


class DecksScreen(Listing[str]):
    title = "The cards"
    columns = (("Deck", 0), ("Cards", -5))

    def __init__(self, catalog: Catalog) -> None:
        super().__init__(sorted(DECKS))
        self._catalog = catalog

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "read")]

    def cells(self, item: str, place: int) -> list[str]:
        return [capital(item), str(len(cards_in(self._catalog, item)))]

    def details(self, item: str, width: int) -> list[Row]:
        rows = para(", ".join(card.name for card in cards_in(self._catalog, item)), width - 2, FAINT)
        return rows if len(rows) <= _SAMPLE else [*rows[: _SAMPLE - 1], rows[_SAMPLE - 1] + text(" …", FAINT)]

    def choose(self, item: str, press: Press) -> Result | None:
        if press.action not in ("confirm", "done"):
            return None
        cards = cards_in(self._catalog, item)
        return Page(f"{capital(item)}: {counted(len(cards), 'card')}", partial(self._deck_rows, cards))

    def _deck_rows(self, cards: list[Card], width: int) -> list[Row]:
        rows = [row for card in cards for row in (*self._card_rows(card, width), ())]
        return rows[:-1] or para("This deck is empty.", width, FAINT)

    def _card_rows(self, card: Card, width: int) -> list[Row]:
        name = text(capital(card.name), STRONG)
        if isinstance(card, Creature):
            name = text(f"{card.glyph} ", Ink(card.colour, bold=True)) + name
        lines = [(text_of(card), Ink("story")), *((line, PLAIN) for line in rule_lines(self._catalog, card))]
        rows = [row for words, ink in lines for row in para(words, width - _MARGIN, ink, indent=2)]
        if isinstance(card, Shape | Field):
            rows += [text(line, FAINT) for line in card.rows]
        return [spread(name, text(card.id, FAINT), width), *(blank(_MARGIN) + row for row in rows)]

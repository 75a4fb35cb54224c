"""The bestiary: each kind of monster that the party has met, the latest first."""

from functools import partial

from crawler.narration.phrases import counted
from crawler.ui.board.describe.bestiary import KindMet, kinds_met
from crawler.ui.board.describe.glyphs import letter_of
from crawler.ui.core.results import Page
from crawler.ui.core.rows import Row, bar, blank, para, spread, text
from crawler.ui.core.style import FAINT, GOOD, PLAIN, RULE, STRONG, Ink
from crawler.view.view import View

_MARGIN = 5


def bestiary_page(view: View) -> Page:
    heading = f"Bestiary: {counted(len(view.state.met), 'kind')} met" if view.state.met else "Bestiary"
    return Page(heading, partial(bestiary_rows, view))


def bestiary_rows(view: View, width: int) -> list[Row]:
    rows = [row for kind in kinds_met(view) for row in (*_entry(view, kind, width), ())]
    return rows[:-1] or para("The party has met nothing yet. It will.", width, FAINT)


def _entry(view: View, kind: KindMet, width: int) -> list[Row]:
    card = kind.card
    name = (
        text(f" {letter_of(view, card)} ", Ink(card.colour, "foe", True)) + blank(2) + text(card.name, STRONG)
    )
    body = text(f"  level {card.level}, Body {kind.body} ", FAINT)
    body += bar(kind.body, kind.body, 12, Ink("red"))
    tally = text(f"{kind.slain} slain", GOOD) if kind.slain else text("none slain", RULE)
    lines = [(card.text, Ink("story")), *((line, PLAIN) for line in kind.rules)]
    rows = (row for words, ink in lines for row in para(words, width - _MARGIN, ink, indent=2))
    return [spread(name + body, tally, width), *(blank(_MARGIN) + row for row in rows)]

"""The bestiary: each kind of monster that the party has met, the latest first."""

from collections import Counter
from functools import partial

from crawler.catalog.cards import Monster
from crawler.narration.figures import figure_lines
from crawler.narration.phrases import counted
from crawler.narration.rooms import lair_lines
from crawler.ui.core.results import Page
from crawler.ui.core.rows import Row, bar, blank, para, spread, text
from crawler.ui.core.style import FAINT, GOOD, PLAIN, RULE, STRONG, Ink
from crawler.view.sample_monster import as_met
from crawler.view.view import View

_MARGIN = 5


def bestiary_page(view: View) -> Page:
    heading = f"Bestiary: {counted(len(view.state.met), 'kind')} met" if view.state.met else "Bestiary"
    return Page(heading, partial(bestiary_rows, view))


def bestiary_rows(view: View, width: int) -> list[Row]:
    slain = Counter(kind for member in view.state.roster.values() for kind in member.kills)
    rows: list[Row] = []
    for kind in reversed(view.state.met):
        rows += [*_entry(view, view.catalog.monsters[kind], slain[kind], width), ()]
    return rows[:-1] or para("The party has met nothing yet. It will.", width, FAINT)


def _entry(view: View, card: Monster, slain: int, width: int) -> list[Row]:
    name = text(f" {card.glyph} ", Ink(card.colour, "foe", True)) + blank(2) + text(card.name, STRONG)
    figure = as_met(view, card)
    body = text(f"  level {card.level}, Body {figure.body} ", FAINT)
    body += bar(figure.body, figure.body, 12, Ink("red"))
    tally = text(f"{slain} slain", GOOD) if slain else text("none slain", RULE)
    lines = [
        (card.text, Ink("story")),
        *((line, PLAIN) for line in figure_lines(figure, view.rules, rank=view.scene.rank)),
        *((line, PLAIN) for line in lair_lines(view.catalog, card.id)),
    ]
    rows = (row for words, ink in lines for row in para(words, width - _MARGIN, ink, indent=2))
    return [spread(name + body, tally, width), *(blank(_MARGIN) + row for row in rows)]

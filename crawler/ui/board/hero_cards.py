"""The whole card of each of the company, with what every worn thing and spell does."""

from functools import partial

from msgspec.structs import replace

from crawler.model.figure import Figure
from crawler.narration.figures import figure_lines
from crawler.narration.items import item_line
from crawler.narration.phrases import capital
from crawler.narration.relics import run_terms
from crawler.narration.traits import trait_line
from crawler.ui.board.describe.figures import health_of
from crawler.ui.board.render.panels import health_row
from crawler.ui.core.results import Page
from crawler.ui.core.rows import Row, blank, para, wrap
from crawler.ui.core.style import FAINT, PLAIN, Ink
from crawler.view.view import View

_MARGIN, _NAME_WIDTH = 4, 30


def hero_cards_page(view: View) -> Page:
    return Page("The company", partial(_rows, view))


def _rows(view: View, width: int) -> list[Row]:
    cards = [row for hero in view.scene.heroes for row in (*_card(view, hero, width), ())]
    return [*_terms(view, width), *cards[:-1]]


def _terms(view: View, width: int) -> list[Row]:
    """The route's danger and the relics hold for all, so they are told once."""
    rows: list[Row] = []
    for name, rule in run_terms(view):
        rows += wrap([(f"{name}:", Ink("story", bold=True)), (rule, PLAIN)], width - 1, indent=2)
    return [*(blank(1) + row for row in rows), ()] if rows else []


def _card(view: View, hero: Figure, width: int) -> list[Row]:
    width -= _MARGIN
    own = tuple(trait for trait in hero.traits if trait not in view.state.relics)
    card = figure_lines(replace(hero, spells=(), traits=own), view.rules, brevity=1)
    card += [
        capital(trait_line(view.rules, it, of_hero=True)) for it in view.rules.manoeuvres.get(hero.kind, ())
    ]
    rows = [row for line in card for row in para(line, width, indent=2)]
    # The card tells of the weapons already.
    for item in dict.fromkeys((*(it for it in hero.worn if not it.attacks), *hero.spells)):
        rows += wrap(
            [(f"{capital(item.name)}:", PLAIN), (item_line(view.rules, item), FAINT)], width, indent=2
        )
    return [health_row(view, health_of(view, hero), _NAME_WIDTH), *(blank(_MARGIN) + row for row in rows)]

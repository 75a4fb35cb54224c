"""Details, and the company, as rows."""

from collections.abc import Sequence

from crawler.model.figure import Figure
from crawler.narration.figures import save_of
from crawler.narration.phrases import goods
from crawler.narration.sentence import Sentence
from crawler.ui.board.render.log_rows import paragraph_rows
from crawler.ui.core.art.figures import token
from crawler.ui.core.chrome import abreast
from crawler.ui.core.keys import key_for
from crawler.ui.core.rows import Row, bar, blank, fit, keyed, padded, para, text
from crawler.ui.core.style import BAD, FAINT, GOOD, KEY, PLAIN, STRONG
from crawler.ui.town.notice import GAP, Change, Detail, Fact, Heading
from crawler.ui.town.places.company import rank
from crawler.view.view import View

_LABEL, _NUMBER = 27, 4
_CARD, _LEAST_CARD = 70, 22


def detail_rows(details: Sequence[Detail], width: int, height: int = 999) -> list[Row]:
    """When they do not fit, the gaps go first, and then the small print and the flavour."""
    margin = max((len(text(it.label)) + 2 for it in details if isinstance(it, Fact)), default=0)
    blocks = [(it, _rows(it, width, min(margin, width // 2))) for it in details]
    spare = [it for it in details if isinstance(it, Sentence) and it.tone in ("faint", "story")]
    # Prose that is all there is must not be dropped.
    has_more = any(it not in (GAP, *spare) for it in details)
    for dropped in (GAP, *reversed(spare)):
        if has_more and sum(len(rows) for _, rows in blocks) > height:
            blocks = [(it, rows) for it, rows in blocks if it != dropped]
    return clipped([row for _, rows in blocks for row in rows], height, "look")


def clipped(rows: list[Row], height: int, action: str) -> list[Row]:
    """What does not fit gives way to the key that shows it all."""
    if len(rows) <= height:
        return rows
    key = key_for(action)
    return [*rows[: max(0, height - 1)], keyed(text(key, KEY) + text(" tells the rest", FAINT), key)]


def _rows(detail: Detail, width: int, margin: int) -> list[Row]:
    match detail:
        case Heading(words):
            return para(words, width, STRONG)
        case Fact(label, value):
            lines = enumerate(para(value, width - margin))
            return [fit(text("" if later else label, FAINT), margin) + row for later, row in lines]
        case Change(label, before, after, _) if before == after:
            return [fit(text(label, FAINT), _LABEL) + text(before.rjust(_NUMBER), FAINT)]
        case Change(label, before, after, gain):
            ink, verdict = (GOOD, "better") if gain > 0 else (BAD, "worse") if gain < 0 else (PLAIN, "")
            row = fit(text(label), _LABEL) + text(before.rjust(_NUMBER)) + text(" → ", FAINT)
            return [row + text(f"{after:<{_NUMBER}} {verdict}", ink)]
        case _:
            # Prose is set as a block, and not with the log's hanging indent.
            ink = next((ink for row in paragraph_rows((detail,), width) for _, ink in row), PLAIN)
            return para(detail.text, width, ink) or [()]


def name_row(view: View, figure: Figure) -> Row:
    card = view.catalog.companion(figure.kind)
    return token(figure.name, card.colour) + text(f" {figure.name}")


def company_strip(view: View, width: int) -> list[Row]:
    rows: list[Row] = [()]
    for it in view.scene.heroes:
        cell = name_row(view, it) + text(f" L{it.level}" if it.side == "hero" else "", FAINT)
        if len(rows[-1]) + len(cell) > width:
            rows.append(())
        rows[-1] += cell + blank(2)
    return [row[:width] for row in rows]


def company_cards(view: View, width: int) -> list[Row]:
    """Side by side. A company too large for that is only named."""
    members = view.scene.heroes
    each = min(_CARD, width // max(1, len(members))) - 2
    if each < _LEAST_CARD:
        return company_strip(view, width)
    return abreast([(_card(view, it, each), each) for it in members], 2)


def _card(view: View, member: Figure, width: int) -> list[Row]:
    body = bar(member.max_body, member.max_body, min(member.max_body, width - 11), GOOD)
    gear = para(goods((*member.worn, *member.stable), 0, articles=False), width, FAINT)
    if len(gear) > 3:
        gear[2] = fit(gear[2] + text(" …", FAINT), width)
    return [
        name_row(view, member) + text(f" {rank(member)}", FAINT),
        body + text(f" {member.max_body}, {save_of(member, view.rules)}", FAINT),
        *padded(gear, 3),
    ]

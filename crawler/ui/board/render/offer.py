"""Drawing an offer in the place of the map: its cards side by side or, with less room, one under another."""

from crawler.ui.board.describe.lines import OfferCard, OfferSheet
from crawler.ui.board.render.map.art import picture
from crawler.ui.board.render.map.shades import NEAR, shades_of
from crawler.ui.board.render.map.terrain import painted
from crawler.ui.board.render.map.viewport import LARGE
from crawler.ui.board.render.medium import Medium
from crawler.ui.core.chrome import abreast, in_the_middle, lit_if
from crawler.ui.core.mouse import Entry, clickable
from crawler.ui.core.rows import Row, blank, centred, fit, padded, para, spread, text
from crawler.ui.core.style import FAINT, KEY, RULE, STRONG, Ink

_NARROWEST, _WIDEST, _GAP, _FRAME = 26, 34, 2, 6
_FLAVOUR = Ink("story")


def offer_rows(sheet: OfferSheet, medium: Medium, width: int, height: int) -> list[Row]:
    """The richest layout that fits. The flavour gives way before any rule does."""
    layouts = []
    if (each := min(_WIDEST, width // len(sheet.cards) - _GAP)) >= _NARROWEST:
        cards = [*_heading(sheet, width), *(centred(row, width) for row in _abreast(sheet, each))]
        layouts += [[*_picture(sheet, medium, width), *cards], cards]
    whole = _stacked(sheet, width, has_flavour=True, is_airy=True)
    airy, barest = (_stacked(sheet, width, has_flavour=False, is_airy=it) for it in (True, False))
    foot = _flavour(sheet, width)
    layouts += [[*_heading(sheet, width), *whole], whole, [*airy, (), *foot], [*barest, *foot]]
    return in_the_middle(next((rows for rows in layouts if len(rows) <= height), barest), height)


def _heading(sheet: OfferSheet, width: int) -> list[Row]:
    return [*(centred(row, width) for row in para(sheet.heading, width - 2, STRONG)), ()]


def _flavour(sheet: OfferSheet, width: int) -> list[Row]:
    """That of the current card. It is as tall for each, so that no card slides from under the mouse."""
    blocks = [[blank(3) + row for row in para(it.flavour, width - 4, _FLAVOUR)] for it in sheet.cards]
    return padded(blocks[sheet.current] if sheet.current < len(blocks) else [], max(map(len, blocks)))


def _picture(sheet: OfferSheet, medium: Medium, width: int) -> list[Row]:
    if not (medium.is_rich and (pixels := picture(sheet.picture, LARGE.columns))):
        return []
    block = painted(pixels, shades_of(medium.theme, "grey-stone"), NEAR, "night")
    return [*(centred(row, width) for row in block), ()]


def _abreast(sheet: OfferSheet, width: int) -> list[Row]:
    faces = [_face(card, index == sheet.current, width - _FRAME) for index, card in enumerate(sheet.cards)]
    height = max(len(top) + len(foot) for top, foot in faces)
    columns = []
    for index, (top, foot) in enumerate(faces):
        ink = Ink(sheet.cards[index].colour) if index == sheet.current else RULE
        side, edge = text("│", ink), "─" * (width - 2)
        inside = [(), *padded(top, height - len(foot)), *foot, ()]
        rows = [side + lit_if(index == sheet.current, blank(2) + row, width - 2) + side for row in inside]
        rows = [text(f"╭{edge}╮", ink), *rows, text(f"╰{edge}╯", ink)]
        columns.append(([clickable(row, Entry(index)) for row in rows], width))
    return abreast(columns, _GAP)


def _face(card: OfferCard, is_current: bool, width: int) -> tuple[list[Row], list[Row]]:
    """What goes at its top, and what at its foot."""
    name = text(card.name, Ink(card.colour, bold=True))
    top = [fit(text("▸ ", KEY) + name if is_current else name, width), *para(card.kind, width, FAINT)]
    for words in card.rules:
        top += [(), *para(words, width)]
    return top, [(), *para(card.flavour, width, _FLAVOUR)] if card.flavour else []


def _stacked(sheet: OfferSheet, width: int, has_flavour: bool, is_airy: bool) -> list[Row]:
    rows: list[Row] = []
    for index, card in enumerate(sheet.cards):
        is_current = index == sheet.current
        name = text(" ▸ " if is_current else "   ", KEY) + text(card.name, Ink(card.colour, bold=True))
        body = [row for words in card.rules for row in para(words, width - 4)]
        if has_flavour and card.flavour:
            body += para(card.flavour, width - 4, _FLAVOUR)
        block = [spread(name, text(f"{card.kind} ", FAINT), width), *(blank(3) + row for row in body)]
        if rows and is_airy:
            rows.append(())
        rows += [clickable(lit_if(is_current, row, width), Entry(index)) for row in block]
    return rows

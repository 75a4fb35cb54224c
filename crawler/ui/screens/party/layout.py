"""The heroes to choose from: a list beside a card, or on a large terminal a shelf of miniatures over it."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.dungeon.quest import MAX_PARTY
from crawler.ui.core.art.figures import SIDE, portrait, token
from crawler.ui.core.chrome import abreast, in_the_middle, lit_if, more_row, on_ground, section
from crawler.ui.core.mouse import Entry, clickable
from crawler.ui.core.rows import Row, blank, centred, fit, padded, para, text
from crawler.ui.core.style import FAINT, GOOD, KEY, PLAIN, RULE, STRONG, Ink, Look
from crawler.ui.screens.party.recruit import Recruit

_LIST, _SHELF_WIDTH, _WIDEST = 25, 110, 153


class Muster(NamedTuple):
    recruits: Sequence[Recruit]
    pointed: int
    party: Sequence[str]
    look: Look

    def rows(self, width: int, height: int) -> list[Row]:
        """The layout is the same whoever is pointed at, so it must hold the longest card."""
        if width < _SHELF_WIDTH:
            return self._compact(width, height)
        shelf, march = self._shelf(width), self._march(width)
        tallest = max(len(self._sheet(it, width)) for it in self.recruits)
        sheet = padded(self._sheet(self.recruits[self.pointed], width), tallest + 1)
        for rows in ([*shelf, *sheet, *march], [*shelf, *sheet]):
            if len(rows) <= height:
                return in_the_middle(rows, height)
        return self._compact(width, height)

    def _compact(self, width: int, height: int) -> list[Row]:
        card, line = width - _LIST - 3, [text("│", RULE)] * height
        return padded(
            abreast([(self._list(height), _LIST), (line, 1), (self._card(card, height), card)], 1), height
        )

    def _place(self, recruit: Recruit) -> Row:
        kind = recruit.card.id
        return text(f"[{self.party.index(kind) + 1}]", KEY) if kind in self.party else text("[ ]", FAINT)

    def _in_view(self, room: int) -> range:
        """A page at a time, so that nobody slides from under the mouse."""
        first = self.pointed // room * room
        return range(first, min(first + room, len(self.recruits)))

    def _list(self, height: int) -> list[Row]:
        rows = []
        for index in (shown := self._in_view(height - 1)):
            recruit, here = self.recruits[index], index == self.pointed
            card, is_taken = recruit.card, recruit.card.id in self.party
            row = text("▸" if here else " ", KEY) + self._place(recruit) + blank(1)
            row += token(card.name, card.colour, is_taken) + text(f" {card.name}", STRONG if here else PLAIN)
            row = fit(row, _LIST - 7) + text(f"{card.body:>2} Body", FAINT)
            rows.append(clickable(lit_if(here, row, _LIST), Entry(index)))
        rows.append(more_row(shown, len(self.recruits), _LIST))
        card, spare = self.recruits[self.pointed].card, height - len(rows)
        if spare < SIDE // 2:
            return rows
        picture = portrait(card.id, card.colour, self.look, 2 if spare >= SIDE else 1)
        return [*rows, *in_the_middle([centred(row, _LIST) for row in picture], spare)]

    def _card(self, width: int, height: int) -> list[Row]:
        """The gaps give way to the words, and then the flavour does."""
        it = self.recruits[self.pointed]
        heading, story, facts, moves = (
            it.heading(width),
            it.story(width),
            it.facts(width),
            it.manoeuvres(width),
        )
        ways = ([heading, *story, (), *facts, (), *moves], [heading, *story, *facts, *moves])
        return next((rows for rows in ways if len(rows) <= height), [heading, *facts, *moves])

    def _shelf(self, width: int) -> list[Row]:
        each = max(SIDE + 1, min(17, width // len(self.recruits)))
        shown = self._in_view(width // each)
        cards = abreast([(self._on_shelf(index, each), each) for index in shown])
        return [*(centred(row, width) for row in cards), more_row(shown, len(self.recruits), width)]

    def _on_shelf(self, index: int, width: int) -> list[Row]:
        recruit, here = self.recruits[index], index == self.pointed
        card, ground = recruit.card, "bar" if here else "night"
        is_lit = here or card.id in self.party
        name = text("▸" if here else " ", KEY) + text(f"{card.name} ", STRONG if is_lit else FAINT)
        rows = [
            (),
            *portrait(card.id, card.colour, self.look, 1, ground, is_lit),
            (),
            name,
            recruit.body(SIDE - 2, GOOD if is_lit else RULE),
            self._place(recruit),
        ]
        return [clickable(on_ground(centred(row, width), width, ground), Entry(index)) for row in rows]

    def _sheet(self, it: Recruit, width: int) -> list[Row]:
        column = (width - 2 * SIDE - 8) // 2
        picture = [(), *portrait(it.card.id, it.card.colour, self.look, 2)]
        about = [(), it.heading(column), *it.story(column), (), *it.facts(column)]
        return abreast([(picture, 2 * SIDE), (about, column), ([(), *it.manoeuvres(column, 1)], column)], 4)

    def _march(self, width: int) -> list[Row]:
        each, recruits = width // MAX_PARTY, {it.card.id: it for it in self.recruits}
        cards = [self._in_party(recruits[kind], each) for kind in self.party]
        cards += [[(), (), *para("An empty place", each, FAINT)]] * (MAX_PARTY - len(cards))
        rows = padded(abreast([(card, each) for card in cards]), SIDE // 2)
        return [section("The party, in marching order", width), (), *rows, ()]

    def _in_party(self, recruit: Recruit, width: int) -> list[Row]:
        card, words = recruit.card, width - SIDE - 2
        about = [
            (),
            token(card.name, card.colour) + text(f" {card.name}", STRONG),
            recruit.body(10) + text(f" {recruit.save}", FAINT),
            *(text(name, Ink(card.colour)) for name in recruit.manoeuvre_names),
        ]
        return abreast([(portrait(card.id, card.colour, self.look), SIDE), (about, words)], 2)


def muster_width(width: int) -> int:
    return min(width - 2, _WIDEST)

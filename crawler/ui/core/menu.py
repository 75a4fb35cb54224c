"""A list of choices, of which one is pointed at."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from crawler.geometry.squares import Square
from crawler.ui.core.keys import YES, Press, turn_of, unless_rebound
from crawler.ui.core.results import Result
from crawler.ui.core.rows import Row, blank, fit, para, text
from crawler.ui.core.style import FAINT, KEY, PLAIN, STRONG


class Choice(NamedTuple):
    key: str
    label: str
    act: Callable[[], object] = lambda: None
    note: str = ""
    number: int = 0
    """In text mode, if it is not the choice's place in the list."""
    to: Result | None = None
    """Where it leads, if it leaves the screen."""
    squares: Sequence[Square] = ()
    """On the board: what it points at."""
    loud_at: Square | None = None
    """On the board: where it makes a noise."""
    moves: Sequence[tuple[str, tuple[Square, ...]]] = ()
    """On the board: who would walk, and by which path."""


class Menu:
    def __init__(self, choices: Sequence[Choice]) -> None:
        self.minds_case = False
        self.can_harm = any(choice.key == YES for choice in choices)
        self.choices = [it._replace(key=unless_rebound(YES)) if it.key == YES else it for it in choices]
        self.index, self.has_pointer = 0, True

    @property
    def current(self) -> Choice:
        return self.choices[self.index]

    def named_by(self, press: Press) -> Choice | None:
        letter = press.char if self.minds_case else press.char.lower()
        return next((choice for choice in self.choices if letter and choice.key == letter), None)

    def press(self, press: Press) -> Choice | None:
        """The choice that the key takes, if it takes one. A choice's own letter comes before moving."""
        if named := self.named_by(press):
            return named
        self.index = (self.index + turn_of(press)) % len(self.choices)
        return self.current if press.action in ("confirm", "done") else None

    def follow(self, press: Press) -> Result | None:
        """Where the key leads, in a menu whose choices leave the screen."""
        choice = self.press(press)
        return choice.to if choice else None

    def rows(self, width: int, height: int = 99) -> list[Row]:
        """Every note if they fit, else only the current one; and if it is still too long, scrolled."""
        blocks = [self._block(choice, width, True) for choice in self.choices]
        if sum(map(len, blocks)) > height:
            blocks = [self._block(choice, width, choice is self.current) for choice in self.choices]
        end = sum(map(len, blocks[: self.index + 2]))
        start = min(max(0, end - height), sum(map(len, blocks[: self.index])))
        return [row for block in blocks for row in block][start : start + height]

    def table(self, labels: int, notes: int) -> list[Row]:
        """Each note beside its choice, in two rows at the most."""
        rows: list[Row] = []
        for choice in self.choices:
            ink = PLAIN if self.has_pointer and choice is self.current else FAINT
            first, *rest = para(choice.note, notes, ink) or [()]
            rows.append(fit(self._block(choice, labels, False)[0], labels) + first)
            if rest:
                rows.append(blank(labels) + fit(rest[0] + text(" …" if rest[1:] else "", ink), notes))
        return rows

    def _block(self, choice: Choice, width: int, with_note: bool) -> list[Row]:
        here = self.has_pointer and choice is self.current
        head = text("▸" if here else " ", KEY) + text(f"{choice.key or ' '} ", KEY)
        notes = para(choice.note, width - 3, FAINT) if with_note else []
        return [head + text(choice.label, STRONG if here else PLAIN), *(blank(3) + row for row in notes)]

"""A list of choices, of which one is pointed at."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from crawler.geometry.squares import Square
from crawler.ui.core.chrome import lit_if
from crawler.ui.core.keys import YES, Press, turn_of, unless_rebound
from crawler.ui.core.mouse import Entry, Target, clickable
from crawler.ui.core.results import Go, Result
from crawler.ui.core.rows import Row, blank, fit, para, text
from crawler.ui.core.screen import Screen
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
    alarm: int | None = None
    """What that noise adds to the alarm, if it differs from a blast."""
    moves: Sequence[tuple[str, tuple[Square, ...]]] = ()
    """On the board: who would walk, and by which path."""


class Menu:
    def __init__(self, choices: Sequence[Choice]) -> None:
        self.minds_case = False
        self.can_harm = any(choice.key == YES for choice in choices)
        self.choices = [it._replace(key=unless_rebound(YES)) if it.key == YES else it for it in choices]
        self.index, self.has_pointer = 0, True
        self._under_mouse: int | None = None
        self._start = 0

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

    def point(self, target: Target | None) -> bool:
        """Whether the mouse has come to another of the choices."""
        if not isinstance(target, Entry) or target.index == self.index or target.index >= len(self.choices):
            return False
        self.index = self._under_mouse = target.index
        return True

    def click(self, target: Target | None) -> Choice | None:
        self.point(target)
        return self.current if target == Entry(self.index) else None

    def scroll(self, turn: int) -> None:
        self.index, self._under_mouse = max(0, min(self.index + turn, len(self.choices) - 1)), None

    def rows(self, width: int, height: int = 99, spare: int = 0) -> list[Row]:
        """Every note if they fit with rows to `spare`, else only the current one; scrolled if need be."""
        places = range(len(self.choices))
        blocks = [[self.line(at, width), *self._note(at, width)] for at in places]
        if sum(map(len, blocks)) + spare > height:
            if self._under_mouse == self.index:
                return self._held_still(width, height)
            blocks = [block if at == self.index else block[:1] for at, block in enumerate(blocks)]
        end = sum(map(len, blocks[: self.index + 2]))
        self._start = min(max(0, end - height), sum(map(len, blocks[: self.index])))
        return [row for block in blocks for row in block][self._start : self._start + height]

    def line(self, index: int, width: int, beside: Row = ()) -> Row:
        """One choice. What goes `beside` it is at the right of that width."""
        choice, here = self.choices[index], self.has_pointer and index == self.index
        head = text("▸" if here else " ", KEY) + text(f"{choice.key or ' '} ", KEY)
        head += text(choice.label, STRONG if here else PLAIN)
        return clickable(lit_if(here, fit(head, width - len(beside)) + beside, width), Entry(index))

    def _note(self, index: int, width: int) -> list[Row]:
        notes = para(self.choices[index].note, width - 3, FAINT)
        return [clickable(blank(3) + row, Entry(index)) for row in notes]

    def _held_still(self, width: int, height: int) -> list[Row]:
        """No choice may slide from under the mouse, so the list does not scroll, and the note goes last."""
        start = min(self._start, self.index)
        note = para(self.current.note, width, FAINT)[: max(0, height - (self.index - start) - 1)]
        lines = [self.line(at, width) for at in range(start, len(self.choices))]
        return [*lines[: height - len(note)], *note]


class MenuScreen(Screen):
    """A screen whose one decision is a menu."""

    menu: Menu
    way_back: Result | None = Go.BACK

    def take(self, choice: Choice) -> Result | None:
        return choice.to

    def press(self, press: Press) -> Result | None:
        if choice := self.menu.press(press):
            return self.take(choice)
        return self.way_back if press.action in ("back", "quit") else None

    def point(self, target: Target | None) -> bool:
        return self.menu.point(target)

    def click(self, target: Target | None) -> Result | None:
        choice = self.menu.click(target)
        return self.take(choice) if choice else None

    def scroll(self, turn: int, target: Target | None) -> None:
        self.menu.scroll(turn)

"""A short list of choices, put in the side panel so that the board stays in view."""

from collections.abc import Callable, Mapping, Sequence

from crawler.geometry.squares import Square
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.mode import Hints, Mode
from crawler.ui.board.render.map import Overlay
from crawler.ui.board.render.panels import noise_rows, note_rows
from crawler.ui.core.keys import Press, key_for
from crawler.ui.core.menu import Choice, Menu
from crawler.ui.core.rows import Row, para, spread, text
from crawler.ui.core.style import FAINT, STRONG
from crawler.view.noise_preview import earshot


class Choosing(Mode):
    """`squares` and `noises` say, by a choice's label, what it points at and where it is loud."""

    def __init__(
        self,
        controller: BoardController,
        question: str,
        choices: Sequence[Choice],
        squares: Mapping[str, Sequence[Square]] | None = None,
        noises: Mapping[str, Square] | None = None,
        cancel: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(controller)
        self.question, self.menu = question, Menu(choices)
        self._squares, self._noises, self._cancel = squares or {}, noises or {}, cancel or controller.rest

    def press(self, press: Press) -> None:
        if choice := self.menu.press(press):
            self.controller.rest()
            choice.act()
        elif press.action == "back":
            self._cancel()

    def hints(self) -> Hints:
        return [
            (key_for("confirm"), "go ahead"),
            *[("↑↓", "choose")] * (len(self.menu.choices) > 1),
            (key_for("back"), "back"),
        ]

    def overlay(self) -> Overlay:
        squares = self._squares.get(self.menu.current.label, ())
        overlay = Overlay(focus=squares[0] if len(squares) == 1 else None)
        if len(squares) > 12:
            overlay.tints = dict.fromkeys(squares, "wave")
        else:
            overlay.picked = dict.fromkeys(squares, "white")
        if at := self._noises.get(self.menu.current.label):
            overlay.mark_noise(self.view, earshot(self.view, at))
        return overlay

    def panel(self, width: int, height: int) -> list[Row]:
        """A list that is too long for the panel says how far down it the pointer is."""
        menu, rows = self.menu, note_rows([self.question], width, STRONG)
        at = self._noises.get(menu.current.label)
        noise = noise_rows(earshot(self.view, at), at, width)[:4] if at else []
        footer = noise + self.footer(menu.current.label, width)
        room = max(2, height - len(rows) - len(footer))
        if rows and len(menu.choices) + len(para(menu.current.note, width - 3)) > room:
            place = text(f"{menu.index + 1}/{len(menu.choices)}", FAINT)
            rows[-1] = spread(rows[-1], place, width) if len(rows[-1] + place) < width else rows[-1]
        return [*rows, *menu.rows(width, room), *footer]

    def footer(self, label: str, width: int) -> list[Row]:
        """What more there is to say of the current choice."""
        return []

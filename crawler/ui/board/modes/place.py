"""Placing monsters that were caught unawares."""

from crawler.geometry.squares import toward
from crawler.model.commands import AcceptPlacing, Place
from crawler.model.figure import Figure
from crawler.model.state import PlacingQuestion
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.mode import Hints, Mode
from crawler.ui.board.navigate import Navigate
from crawler.ui.board.render.glyphs import figure_glyph
from crawler.ui.board.render.map import Overlay
from crawler.ui.board.render.panels import body_row, figure_rows, nature_row, note_rows
from crawler.ui.core.keys import DIRECTIONS, Press, key_for, turn_of
from crawler.ui.core.rows import Row
from crawler.ui.core.style import GOOD


class PlacingMonsters(Mode):
    """The player moves them about from the offered placing; nothing is sent until they accept."""

    def __init__(self, controller: BoardController, question: PlacingQuestion) -> None:
        super().__init__(controller)
        self._question, self._squares, self._index = question, list(question.offer), 0
        self._shows_card = False

    @property
    def subject(self) -> Figure | None:
        return None if self._shows_card else self._monster

    @property
    def _monster(self) -> Figure:
        return self._question.monsters[self._index]

    def press(self, press: Press) -> None:
        question = self._question
        if press.action in DIRECTIONS:
            # Furniture and other monsters are hopped over.
            line = (
                toward(self._squares[self._index], DIRECTIONS[press.action], steps) for steps in range(1, 9)
            )
            free = (square for square in line if square in question.squares and square not in self._squares)
            self._squares[self._index] = next(free, self._squares[self._index])
        elif turn := turn_of(press):
            self._index = (self._index + turn) % len(self._squares)
        elif press.action == "look" or (press.action == "back" and self._shows_card):
            self._shows_card = not self._shows_card
        elif press.action == "back":
            self._squares = list(question.offer)
        elif press.action in ("confirm", "done"):
            by_hand = [
                Place(m.id, square) for m, square in zip(question.monsters, self._squares, strict=True)
            ]
            self.controller.give([AcceptPlacing()] if tuple(self._squares) == question.offer else by_hand)
        elif press.action in ("help", "log", "bestiary", "quit"):
            self.controller.navigate(Navigate(press.action))

    def hints(self) -> Hints:
        return [
            (key_for("confirm"), "accept this placing"),
            ("arrows", "move it"),
            *[(key_for("next"), "next monster")] * (len(self._squares) > 1),
            (key_for("look"), "look"),
            (key_for("help"), "keys"),
        ]

    def overlay(self) -> Overlay:
        placed = zip(self._question.monsters, self._squares, strict=True)
        marks = {square: figure_glyph(self.view, monster) for monster, square in placed}
        here = self._squares[self._index]
        return Overlay(marks, dict.fromkeys(self._question.squares, "walk"), {here: "white"}, here)

    def panel(self, width: int, height: int) -> list[Row]:
        if self._shows_card:
            return figure_rows(self.view, self._monster, width, height)
        rows, monsters = (
            note_rows(["Unawares! You place them, and strike first."], width, GOOD),
            self._question.monsters,
        )
        for index, monster in enumerate(monsters):
            rows.append(body_row(self.view, monster, width, index == self._index))
            if 2 * len(monsters) + 2 <= height:
                rows.append(nature_row(self.view, monster, width))
        return rows

"""Placing monsters that were caught unawares."""

from crawler.geometry.squares import Square, toward
from crawler.model.commands import AcceptPlacing, Place
from crawler.model.figure import Figure
from crawler.model.state import PlacingQuestion
from crawler.ui.board.controller import BoardController, Navigate
from crawler.ui.board.describe.figures import card_of, monster_line
from crawler.ui.board.describe.lines import MonsterList, Note, Panel
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.mode import Hints, Mode
from crawler.ui.core.keys import DIRECTIONS, Press, turn_of


class PlacingMonsters(Mode):
    """The player moves them about from the offered placing; nothing is sent until they accept."""

    def __init__(self, controller: BoardController, question: PlacingQuestion) -> None:
        self.controller, self.view = controller, controller.view
        self.question, self.squares, self.index = question, list(question.offer), 0
        self._shows_card = False

    @property
    def subject(self) -> Figure | None:
        return None if self._shows_card else self._monster

    @property
    def _monster(self) -> Figure:
        return self.question.monsters[self.index]

    def press(self, press: Press) -> None:
        if press.action in DIRECTIONS:
            # Furniture and other monsters are hopped over.
            for steps in range(1, 9):
                if self.point_at(toward(self.squares[self.index], DIRECTIONS[press.action], steps)):
                    break
        elif turn := turn_of(press):
            self.index = (self.index + turn) % len(self.squares)
        elif press.action == "look" or (press.action == "back" and self._shows_card):
            self._shows_card = not self._shows_card
        elif press.action == "back":
            self.squares = list(self.question.offer)
        elif press.action in ("confirm", "done"):
            self.confirm()
        elif press.action in ("help", "log", "bestiary", "quit"):
            self.controller.navigate(Navigate(press.action))

    def point_at(self, square: Square) -> bool:
        """The chosen monster goes there."""
        if is_free := square in self.question.squares and square not in self.squares:
            self.squares[self.index] = square
        return is_free

    def confirm(self) -> None:
        by_hand = [Place(it.id, at) for it, at in zip(self.question.monsters, self.squares, strict=True)]
        self.controller.give([AcceptPlacing()] if tuple(self.squares) == self.question.offer else by_hand)

    def hints(self) -> Hints:
        hints = [("confirm", "accept this placing"), ("arrows", "move it")]
        if len(self.squares) > 1:
            hints.append(("next", "next monster"))
        return [*hints, ("look", "look"), ("help", "keys")]

    def overlay(self) -> Overlay:
        placed = zip(self.question.monsters, self.squares, strict=True)
        figures = {square: monster for monster, square in placed}
        here = self.squares[self.index]
        return Overlay({}, dict.fromkeys(self.question.squares, "walk"), {here: "white"}, here, figures)

    def panel(self) -> Panel:
        if self._shows_card:
            return [card_of(self.view, self._monster)]
        monsters = [monster_line(self.view, it, it is self._monster) for it in self.question.monsters]
        return [Note("Unawares! You place them, and strike first.", "good"), MonsterList(monsters)]

"""Placing monsters that were caught unawares, by bearings."""

from crawler.geometry.squares import Square
from crawler.model.commands import AcceptPlacing, Command, Place
from crawler.model.state import PlacingQuestion
from crawler.rules.monsters.behaviour import behaviour
from crawler.ui.text.bearings import bearing, square_at
from crawler.ui.text.commands import Unclear


class Arrangement:
    def __init__(self, question: PlacingQuestion, start: Square) -> None:
        self.question, self._start, self._squares = question, start, list(question.offer)

    def lines(self) -> list[str]:
        xs, ys = zip(*self.question.squares, strict=True)
        corners = (bearing(self._start, corner) for corner in ((min(xs), min(ys)), (max(xs), max(ys))))
        placed = enumerate(zip(self.question.monsters, self._squares, strict=True), 1)
        return [
            f"You place them, and strike first. Their area lies between {' and '.join(corners)}.",
            *(
                f"{n}. {m.name}, Body {m.body}, {behaviour(m)}: {bearing(self._start, at)}."
                for n, (m, at) in placed
            ),
            "Type ok to accept this, or move one: place 1 at 3 north 2 east.",
        ]

    def move(self, words: str) -> None:
        number, _, rest = words.partition(" ")
        numbers = [str(n + 1) for n in range(len(self._squares))]
        square = square_at(self._start, rest.removeprefix("at "))
        if number not in numbers or not square:
            raise Unclear("Give the monster's number and a bearing: place 1 at 3 north 2 east.")
        if square not in self.question.squares or square in self._squares:
            raise Unclear("That is not a free square of their area.")
        self._squares[numbers.index(number)] = square

    def commands(self) -> list[Command]:
        if tuple(self._squares) == self.question.offer:
            return [AcceptPlacing()]
        return [Place(m.id, at) for m, at in zip(self.question.monsters, self._squares, strict=True)]

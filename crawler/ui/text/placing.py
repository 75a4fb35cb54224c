"""Placing monsters that were caught unawares, by bearings."""

from crawler.rules.monsters.behaviour import behaviour
from crawler.ui.board.modes.place import PlacingMonsters
from crawler.ui.text.bearings import bearing, square_at
from crawler.ui.text.commands import Unclear


def placing_lines(mode: PlacingMonsters) -> list[str]:
    start, (xs, ys) = mode.controller.hero.at, zip(*mode.question.squares, strict=True)
    corners = (bearing(start, corner) for corner in ((min(xs), min(ys)), (max(xs), max(ys))))
    lines = [f"You place them, and strike first. Their area lies between {' and '.join(corners)}."]
    for number, (monster, at) in enumerate(zip(mode.question.monsters, mode.squares, strict=True), 1):
        lines.append(
            f"{number}. {monster.name}, Body {monster.body}, {behaviour(monster)}: {bearing(start, at)}."
        )
    return [*lines, "Type ok to accept this, or move one: place 1 at 3 north 2 east."]


def place(mode: PlacingMonsters, words: str) -> None:
    number, _, rest = words.partition(" ")
    numbers = [str(index + 1) for index in range(len(mode.squares))]
    square = square_at(mode.controller.hero.at, rest.removeprefix("at "))
    if number not in numbers or not square:
        raise Unclear("Give the monster's number and a bearing: place 1 at 3 north 2 east.")
    mode.index = numbers.index(number)
    if not mode.point_at(square):
        raise Unclear("That is not a free square of their area.")

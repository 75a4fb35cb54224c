"""The offered rush after bursting in, which takes some heroes away from the monsters."""

from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.narration.phrases import listed
from crawler.orders.doors import FIT_BODY
from crawler.orders.rush import Moves
from crawler.orders.travel import walking
from crawler.view.perils import peril_of
from crawler.view.view import View


def rush_words(view: View, moves: Moves) -> tuple[str, str]:
    """Its label, and a note that says who goes back, and why."""
    steps = walking(view, [monster.at for monster in view.scene.monsters])
    ends: list[tuple[Figure, Square]] = [(view.scene.figures[who], path[-1]) for who, path in moves]
    going_back = [hero for hero, end in ends if steps[end] > steps[hero.at]]
    names: dict[str, list[str]] = {}
    for hero in going_back:
        names.setdefault(_reason(view, hero), []).append(hero.name)
    notes = [f"{listed(who)} {'backs' if len(who) == 1 else 'back'} off, {why}" for why, who in names.items()]
    label = "Fall back" if moves and len(going_back) == len(moves) else "Rush in"
    return label, ". ".join([*notes, "Then the monsters act"])


def _reason(view: View, hero: Figure) -> str:
    if peril_of(view, hero):
        return "out of danger"
    if hero.ranged_attacks or hero.body < FIT_BODY:
        return "to keep out of reach"
    return "to clear the doorway" if hero.at in view.scene.ground.board.doors else "to a better square"

"""What is about to happen when the round ends, in a word or two for the side panel."""

from typing import NamedTuple

from crawler.board.squares import Square
from crawler.catalog.traits import AnyTrait
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.orders.escape import floods_now
from crawler.rules.reach import in_reach, threats
from crawler.rules.rooms.kegs import is_caught
from crawler.view.view import View


class Menace(NamedTuple):
    word: str
    sentence: str


_GONG = Menace("gong!", "About to strike the gong!")
_WARNED: dict[AnyTrait, Menace] = {
    "ripens": Menace("ripe!", "About to ripen!"),
    "cries": Menace("cry!", "About to cry the alarm!"),
}


def blast(view: View, keg: Square) -> list[Square]:
    return [sq for sq in view.scene.ground.board.walkable if is_caught(view.scene, view.rules, keg, sq)]


def peril_of(view: View, hero: Figure) -> str | None:
    """What will harm the hero for standing there."""
    if floods_now(view.scene.ground, hero.at):
        return "in the flood"
    caught = any(is_caught(view.scene, view.rules, keg, hero.at) for keg in _due(view, "kegs"))
    return "in the blast" if caught else None


def menace_of(view: View, monster: Figure) -> Menace | None:
    """What the monster has given warning of, and will do unless it is stopped in this round."""
    if not monster.threatens:
        return None
    if any(in_reach(monster.at, gong) for gong in _due(view, "gong")) and not threats(view.scene, monster):
        return _GONG
    return next((menace for trait, menace in _WARNED.items() if monster.used.count(trait) == 1), None)


def _due(view: View, kind: str) -> list[Square]:
    fixtures = view.scene.ground.every(Fixture)
    return [at for at, it in fixtures if it.kind == kind and not it.spent and it.due == view.scene.round]

"""What is about to happen when the round ends."""

from typing import NamedTuple

from crawler.catalog.traits import AnyTrait
from crawler.model.figure import Figure
from crawler.rules.combat.reach import enemies_in_reach, in_reach, threats
from crawler.view.perils import due_now, peril_of
from crawler.view.view import View


class Menace(NamedTuple):
    word: str
    sentence: str


_GONG = Menace("gong!", "About to strike the gong!")
_FUSE = Menace("fuse!", "About to blow itself up!")
_WARNED: dict[AnyTrait, Menace] = {
    "ripens": Menace("ripe!", "About to ripen!"),
    "cries": Menace("cry!", "About to cry the alarm!"),
}


def menace_of(view: View, monster: Figure) -> Menace | None:
    """What the monster has given warning of, and will do unless it is stopped in this round."""
    if not monster.threatens:
        return None
    if any(in_reach(monster.at, gong) for gong in due_now(view, "gong")) and not threats(view.scene, monster):
        return _GONG
    if monster.has("fused") and not monster.turn.over and enemies_in_reach(view.scene, monster):
        return _FUSE
    return next((menace for trait, menace in _WARNED.items() if monster.used.count(trait) == 1), None)


def left_behind(view: View, hero: Figure) -> str | None:
    """Rule 3.1: a warning, if this hero's next order would end the turn of a friend who is in peril."""
    friend = view.scene.figures.get(view.scene.active or "")
    if friend and friend is not hero and friend.movement_left and (peril := peril_of(view, friend)):
        return f"leaves {friend.name} {peril}!"
    return None

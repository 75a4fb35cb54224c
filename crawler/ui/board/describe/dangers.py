"""What is about to happen when the round ends."""

from typing import NamedTuple

from crawler.model.figure import Figure
from crawler.rules.abilities.foresight import about_to
from crawler.rules.combat.reach import in_reach, threats
from crawler.rules.engine.turns import has_used_turn
from crawler.view.perils import due_now, peril_of
from crawler.view.view import View


class Menace(NamedTuple):
    word: str
    sentence: str


_GONG = Menace("gong!", "About to strike the gong!")


def menace_of(view: View, monster: Figure) -> Menace | None:
    """What the monster has given warning of, and will do unless it is stopped in this round."""
    if not monster.threatens:
        return None
    if any(in_reach(monster.at, gong) for gong in due_now(view.scene, "gong")) and not threats(
        view.scene, monster
    ):
        return _GONG
    if monster.winding:
        return Menace("wind-up!", f"Winding up: {view.rules.windups[monster.kind].attack.name}!")
    ability = about_to(view.scene, view.rules, monster)
    return Menace(ability.flag, f"About to {ability.about_to}!") if ability else None


def _interrupted(view: View, hero: Figure) -> Figure | None:
    """Rule 3.1: the friend whose turn this hero's next order would end."""
    friend = view.scene.figures.get(view.scene.active or "")
    return friend if friend and friend is not hero and has_used_turn(friend) else None


def left_behind(view: View, hero: Figure) -> Figure | None:
    """The friend in peril who could still move, and whose turn this hero's next order would end."""
    friend = _interrupted(view, hero)
    return friend if friend and friend.movement_left and peril_of(view, friend) else None


def cost_of_ordering(view: View, hero: Figure) -> str | None:
    """What a friend in mid-turn stands to lose by this hero's next order. Peril matters most."""
    if friend := left_behind(view, hero):
        return f"Any order to {hero.name} ends {friend.name}'s turn, {peril_of(view, friend)}!"
    if view.scene.fighting and (friend := _interrupted(view, hero)) and friend.can_act:
        return f"Any order to {hero.name} forfeits {friend.name}'s action."
    return None


def strandings(view: View, hero: Figure, peril: str | None, after: View | None = None) -> list[str]:
    """Whom an order leaves where the end of the round will harm them.

    `peril` is the hero's own. `after` is the board after what the order does for sure.
    """
    lines = [f"That leaves {hero.name} {peril}!"] if peril else []
    after, friend = after or view, left_behind(view, hero)
    if friend and (then := after.scene.figures.get(friend.id)) and (theirs := peril_of(after, then)):
        lines.append(f"That leaves {friend.name} {theirs}!")
    return lines

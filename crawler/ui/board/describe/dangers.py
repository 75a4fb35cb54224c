"""What is about to happen when the round ends."""

from collections.abc import Collection
from typing import NamedTuple

from crawler.model.commands import Undo
from crawler.model.figure import Figure
from crawler.narration.phrases import percent
from crawler.rules.abilities.foresight import about_to
from crawler.rules.combat.reach import in_reach, threats
from crawler.rules.engine.turns import has_used_turn
from crawler.ui.board.describe.upshots import dying_first
from crawler.view.forecast import Forecast, forecast
from crawler.view.legal import allows, invocations
from crawler.view.odds import at_least, free_blow_chances
from crawler.view.perils import due_now, peril_of, perils
from crawler.view.view import View

DEADLY = 0.195
"""A chance of death that is shown as 20% or more is asked about. A smaller one is only shown."""


class Danger(NamedTuple):
    """To a hero, when the round ends."""

    hero: Figure
    peril: str | None
    dies: float = 0

    @property
    def as_it_stands(self) -> str:
        return f"{self.hero.name} is {self._plight}"

    @property
    def as_left(self) -> str:
        return f"That leaves {self.hero.name} {self._plight}"

    @property
    def _plight(self) -> str:
        where = self.peril or "in danger"
        return f"{where}! {percent(self.dies)} to die." if self.dies else f"{where}!"

    def given(self, ahead: Forecast) -> "Danger":
        return self._replace(dies=ahead.risk(self.hero).dies)


def dangers(view: View) -> list[Danger]:
    """Of the heroes who are in peril or may well die. The likeliest to die first, then any who can move."""
    squares = perils(view)
    found = [Danger(hero, squares.get(hero.at)) for hero in view.scene.heroes]
    if view.scene.fighting:
        found = [danger.given(forecast(view)) for danger in found]
    grave = [danger for danger in found if danger.peril or danger.dies >= DEADLY]
    return sorted(grave, key=lambda danger: (-danger.dies, not danger.hero.movement_left))


def rescuer(view: View, hero: Figure) -> Figure | None:
    """Who could still do something about a danger to this hero. The hero comes first."""
    for friend in sorted(view.scene.heroes, key=lambda friend: friend.id != hero.id):
        if friend.movement_left or friend.can_act or _has_free_aid(view, friend, hero):
            return friend
    return view.scene.figures.get(view.scene.active or "") if allows(view, Undo()) else None


def _has_free_aid(view: View, friend: Figure, hero: Figure) -> bool:
    """Such as a draught, which takes no action."""
    return any(
        (command.target or command.who) == hero.id and allows(view, command)
        for item in (*friend.spells, *friend.pack)
        if item.power and item.power.free
        for command in invocations(view, friend, item, item in friend.spells)
    )


def deadly_free_blows(view: View, hero: Figure, provoked: Collection[str]) -> list[str]:
    """The warning, if they may well kill the hero before the act is done."""
    monsters = [view.scene.figures[who] for who in sorted(provoked)]
    dies = at_least(free_blow_chances(view.rules, hero, monsters, view.scene), hero.body)
    return dying_first(view, hero, provoked) if dies >= DEADLY else []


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


def interrupted(view: View, hero: Figure) -> Figure | None:
    """Rule 3.1: the friend whose turn this hero's next order would end."""
    friend = view.scene.figures.get(view.scene.active or "")
    return friend if friend and friend is not hero and has_used_turn(friend) else None


def left_behind(view: View, hero: Figure) -> Figure | None:
    """The friend in peril who could still move, and whose turn this hero's next order would end."""
    friend = interrupted(view, hero)
    return friend if friend and friend.movement_left and peril_of(view, friend) else None


def cost_of_ordering(view: View, hero: Figure) -> str | None:
    """What a friend in mid-turn stands to lose by this hero's next order. Peril matters most."""
    if friend := left_behind(view, hero):
        return f"Any order to {hero.name} ends {friend.name}'s turn, {peril_of(view, friend)}!"
    if view.scene.fighting and (friend := interrupted(view, hero)) and friend.can_act:
        return f"Any order to {hero.name} forfeits {friend.name}'s action."
    return None


def strandings(view: View, hero: Figure, peril: str | None, after: View | None = None) -> list[Danger]:
    """Whom an order leaves where the end of the round will harm them.

    `peril` is the hero's own. `after` is the board after what the order does for sure.
    """
    found = [Danger(hero, peril)] if peril else []
    after, friend = after or view, left_behind(view, hero)
    if friend and (then := after.scene.figures.get(friend.id)) and (theirs := peril_of(after, then)):
        found.append(Danger(friend, theirs))
    return found

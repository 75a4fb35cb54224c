"""What follows from a blow or a shove, as far as the party can tell."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from crawler.catalog.traits import IN_SIGHT, Ability
from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.rules.abilities.conditions import Bout, Moment, candidates_of
from crawler.rules.abilities.foresight import reactions_due
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.shoving import thrown
from crawler.view.odds import Chances, at_least
from crawler.view.simulation import Simulation, simulate
from crawler.view.view import View


def kill_chance(view: View, bout: Bout, path: tuple[Square, ...], chances: Chances) -> float:
    """By the blow itself, or by what a hit is sure to bring about, such as a crash into a wall."""
    chance = at_least(chances, bout.target.body)
    if reactions_due(bout, "hits"):
        for damage, share in enumerate(chances[: bout.target.body]):
            name = "finished off", bout.attacker.id, bout.target.id, bout.melee, path, damage
            if damage and share and view.kept(name, partial(_is_finished_off, view, bout, path, damage)):
                chance += share
    return chance


def _is_finished_off(view: View, bout: Bout, path: tuple[Square, ...], damage: int) -> bool:
    after = _having_moved(view, bout.attacker, path)
    after.suppose_hit(bout.attacker.id, bout.target.id, damage, bout.melee, bout.charge)
    return bout.target.id not in after.view.scene.figures


def may_kill_blind(bout: Bout, chances: Chances) -> bool:
    """Whether a hit that it survives could drive the target into something that the party has not seen."""
    moment = Moment(bout.scene, bout.rules, replace(bout.attacker, at=bout.at), bout.target, bout)
    abilities = [ability for _, ability in reactions_due(bout, "hits")]
    return any(chances[1 : bout.target.body]) and is_thrown_blind(moment, abilities, bout.target)


def after_death(view: View, hero: Figure, path: tuple[Square, ...], monster: Figure) -> View:
    """The board if the monster died once the hero had walked there."""

    def work_out() -> View:
        after = _having_moved(view, hero, path)
        after.suppose_dead(monster.id)
        return after.view

    return view.kept(("after death", hero.id, path, monster.id), work_out)


def _having_moved(view: View, hero: Figure, path: tuple[Square, ...]) -> Simulation:
    simulation = simulate(view, seed=None)
    simulation.suppose_moved(hero.id, path)
    return simulation


def is_thrown_blind(moment: Moment, abilities: Iterable[Ability], monster: Figure) -> bool:
    """Whether these drive it toward squares that the party has not seen."""
    if not monster.is_monster or switch(moment.rules, monster, "steadfast"):
        return False
    for effect in (effect for ability in abilities for effect in ability.do):
        if effect.effect in ("shove", "haul") and monster in candidates_of(moment, effect):
            is_hauled = effect.effect == "haul"
            squares = IN_SIGHT if is_hauled else effect.amount
            if thrown(moment.scene, moment.rules, moment.holder.at, monster, squares, is_hauled).is_blind:
                return True
    return False

"""Reactions that can be seen coming: how an attack may backfire, and what a round's end brings."""

from typing import NamedTuple

from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import Ability, Effect, Reacting, Trait
from crawler.geometry.squares import distance
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.conditions import Bout, Moment, holds

_HARMS = ("hurt", "daze", "afflict", "brand", "free-blow")
_ANSWERS: tuple[Reacting, ...] = ("is-hit", "is-missed", "dies", "wounded")


class Backlash(NamedTuple):
    trait: str
    when: Reacting
    effect: Effect


def backlashes(bout: Bout, triggers: tuple[Reacting, ...] = _ANSWERS) -> tuple[Backlash, ...]:
    """What the target's traits may do to the attacker, or else bring against the party."""
    target = bout.target
    if not target.all_traits:
        return ()
    moment = Moment(bout.scene, bout.rules, target, bout.attacker, bout)
    return tuple(
        Backlash(trait.id, when, effect)
        for when in triggers
        for trait, ability in bout.rules.abilities(target.all_traits, when)
        if has_uses_left(target, trait.id, ability) and holds(ability, moment)
        for effect in ability.do
        if _strikes_back(bout, effect)
        or (effect.effect == "spawn" and (when != "wounded" or target.body > 1))
    )


def reactions_due(bout: Bout, when: Reacting) -> list[tuple[Trait, Ability]]:
    """The attacker's own abilities that a hit, or a kill, would set off."""
    attacker = bout.attacker
    moment = Moment(bout.scene, bout.rules, attacker, bout.target, bout)
    return [
        (trait, ability)
        for trait, ability in bout.rules.abilities(attacker.all_traits, when)
        if has_uses_left(attacker, trait.id, ability) and holds(ability, moment)
    ]


def is_braced(bout: Bout, steps: int) -> bool:
    """Whether the target has a free blow first, at one who attacks it in melee after so many steps."""
    return steps > 0 and any(it.effect.effect == "free-blow" for it in backlashes(bout, ("approached",)))


def about_to(scene: Scene, rules: Rules, figure: Figure) -> Ability | None:
    """What it will do as this round ends, unless it is stopped, of the abilities that say so."""
    for trait, ability in rules.abilities(figure.all_traits, "round-ends"):
        if not (ability.flag and figure.threatens and has_uses_left(figure, trait.id, ability)):
            continue
        if ability.warning and trait.id in figure.used:
            return ability
        if not (ability.warning or figure.turn.over) and holds(ability, Moment(scene, rules, figure)):
            return ability
    return None


def has_uses_left(holder: Figure, trait: str, ability: Ability) -> bool:
    """A warning is kept among the uses, but does not count as one."""
    warnings = 1 if ability.warning else 0
    return not ability.limit or holder.used.count(trait) < ability.limit + warnings


def _strikes_back(bout: Bout, effect: Effect) -> bool:
    if effect.effect == "free-blow" and (bout.target.turn.took_opportunity or not bout.target.threatens):
        return False
    is_near = distance(bout.at, bout.target.at) <= effect.range
    is_aimed = effect.whom == "other" or (
        effect.whom in ("enemies", "everybody", "nearest-enemy") and is_near
    )
    return effect.effect in _HARMS and is_aimed

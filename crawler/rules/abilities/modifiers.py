"""What traits change without doing anything: the dice of an attack, a defence, and which rules apply."""

from collections.abc import Iterator

from crawler.catalog.cards import Attack
from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import Effect, Switch, Trigger
from crawler.model.figure import Figure
from crawler.rules.abilities.conditions import Bout, Moment, holds, holds_for

Edges = tuple[tuple[str, int], ...]
"""Each trait that bears on an attack, with the dice that it adds."""


def switches(rules: Rules, figure: Figure, kind: Switch) -> Iterator[tuple[str, Effect]]:
    for trait, ability in rules.abilities(figure.all_traits, "always"):
        for effect in ability.do:
            if effect.effect == kind and holds_for(ability, figure):
                yield trait.id, effect


def switch(rules: Rules, figure: Figure, kind: Switch) -> str | None:
    """The trait that turns this on for the figure, if any does."""
    if not rules.abilities(figure.all_traits, "always"):
        return None
    return next((trait for trait, _ in switches(rules, figure, kind)), None)


def guards(rules: Rules, target: Figure, attack: Attack) -> list[tuple[str, Effect]]:
    """The target's traits that change its defence against this attack, and how."""
    if not (abilities := rules.abilities(target.all_traits, "attacked")) or target.helpless or attack.by_mind:
        return []
    has_save = not (target.is_monster or attack.ignores_armour)
    bears = {"toughness": True, "cap": attack.harms == "body", "no-save": has_save}
    return [
        (trait.id, effect)
        for trait, ability in sorted(abilities, key=lambda pair: pair[0].order)
        for effect in ability.do
        if bears.get(effect.effect) and holds_for(ability, target, "shot" if attack.range else "melee")
    ]


def edges(bout: Bout) -> Edges:
    """They are settled as the attack begins, and hold for all its blows. No trait counts twice."""
    found = _dice(bout, bout.attacker, "attacking") | _dice(bout, bout.target, "attacked")
    for other in bout.scene.figures.values():
        is_attackers = other.is_monster == bout.attacker.is_monster
        found |= _dice(bout, other, "friend-attacking" if is_attackers else "friend-attacked")
    return tuple(found.items())


def _dice(bout: Bout, holder: Figure, when: Trigger) -> dict[str, int]:
    found: dict[str, int] = {}
    for trait, ability in bout.rules.abilities(holder.all_traits, when):
        if when.startswith("friend") and holder not in bout.near_target(holder, ability.range):
            continue
        if holds(ability, Moment(bout.scene, bout.rules, holder, bout=bout)):
            dice = sum(_dice_of(bout, effect) for effect in ability.do if effect.effect == "dice")
            found[trait.id] = found.get(trait.id, 0) + dice
    if not found:
        return found
    return {trait: dice for trait, dice in found.items() if dice}


def _dice_of(bout: Bout, effect: Effect) -> int:
    dice = effect.amount
    if effect.per:
        dice *= bout.scene.alarm_steps if effect.per == "alarm-step" else len(bout.near_target(bout.attacker))
    return min(dice, effect.most) if effect.most else dice

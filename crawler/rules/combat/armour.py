"""Chapter 7: armour."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.catalog.cards import Attack, Item
from crawler.catalog.rule_settings import Rules
from crawler.model.figure import Figure
from crawler.rules.abilities.modifiers import Edges, guards, switch

NO_SAVE = 7


class Defence(NamedTuple):
    """What stands between one attack and its target's Body."""

    save: int | None
    toughness: int
    blocks_on: str
    """The face that cancels a skull."""
    helpless: bool = False
    """Every die counts as a skull."""
    most: int | None = None
    """The most skulls that can get through."""


def armour_steps(worn: Sequence[Item], mounted: bool = False, barding: bool = False) -> int:
    """How far down the table of saves: 0 has none, 1 saves on a 6, 2 on a 5, and so on."""
    weights = [item.weight for item in worn]
    steps = 2 if "heavy" in weights else 1 if "light" in weights else 0
    if "shield" in [item.slot for item in worn]:
        steps += 1
    if mounted:
        steps += 2 if barding else 1
    return steps


def hero_defence(toughness: int, worn: Sequence[Item], steps: int, attack: Attack, rules: Rules) -> Defence:
    if attack.ignores_armour:
        return Defence(None, toughness, "white")
    toughness += sum(item.toughness for item in worn)
    buffer = sum(item.buffer for item in worn)
    if rules.armour == "toughness":
        return Defence(None, toughness + steps + buffer, "white")
    # Buffer points cancel the rise from force, and never improve the save itself.
    needed = NO_SAVE - steps + max(0, attack.force - 1 - buffer)
    return Defence(needed if needed < NO_SAVE else None, toughness, "white")


def defence(target: Figure, attack: Attack, rules: Rules) -> Defence:
    face = "black" if target.is_monster else "white"
    if target.helpless:
        return Defence(None, 0, face, helpless=True)
    if attack.by_mind:
        return Defence(None, target.mind, face)
    toughness, most, has_save = target.toughness, None, True
    for boon in target.boons:
        toughness += boon.toughness
    for _, ward in guards(rules, target, attack):
        if ward.effect == "toughness":
            toughness += ward.amount
        elif ward.effect == "cap":
            most = ward.amount if most is None else min(most, ward.amount)
        elif ward.effect == "no-save":
            has_save = False
    if target.is_monster:
        return Defence(None, toughness, face, most=most)
    steps = armour_steps(target.worn, target.riding, target.barded) if has_save else 0
    return hero_defence(toughness, target.worn, steps, attack, rules)._replace(most=most)


def warding(rules: Rules, target: Figure, attack: Attack) -> Edges:
    """The traits that bear on its defence, for the log."""
    return tuple((trait, 0) for trait in dict(guards(rules, target, attack)))


def is_immune(rules: Rules, target: Figure, attack: Attack) -> bool:
    only_inflicts = attack.inflicts and attack.harms == "nothing"
    if only_inflicts and switch(rules, target, "steadfast"):
        return True
    if (only_inflicts or attack.harms == "mind") and switch(rules, target, "unbowed"):
        return True
    return (attack.by_mind or attack.harms == "mind") and not target.max_mind


def stealth(hero: Figure) -> int:
    return hero.stealth + sum(item.stealth for item in hero.worn)

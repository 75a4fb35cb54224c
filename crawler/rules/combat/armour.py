"""Chapter 7: armour."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.catalog.cards import Attack, Item
from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import AnyTrait
from crawler.model.figure import Figure

NO_SAVE = 7
PAVISE_TOUGHNESS = 3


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
    body = max(({"light": 1, "heavy": 2}[item.weight] for item in worn if item.weight), default=0)
    shield = any(item.slot == "shield" for item in worn)
    return body + shield + mounted + (mounted and barding)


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
    wards = warding(target, attack)
    if attack.by_mind:
        return Defence(None, target.mind, face)
    toughness = target.toughness + sum(boon.toughness for boon in target.boons)
    toughness += PAVISE_TOUGHNESS * ("pavise" in wards)
    if target.is_monster:
        return Defence(None, toughness, face, most=1 if "swarm" in wards else None)
    steps = armour_steps(target.worn, target.riding, target.riding and target.barded)
    return hero_defence(toughness, target.worn, 0 if "corroded" in wards else steps, attack, rules)


def warding(target: Figure, attack: Attack) -> list[AnyTrait]:
    """The target's traits that change its defence against this attack."""
    if not (traits := target.all_traits) or target.helpless or attack.by_mind:
        return []
    bears: dict[AnyTrait, object] = {
        "pavise": attack.range,
        "swarm": attack.harms == "body",
        "corroded": not (target.is_monster or attack.ignores_armour),
    }
    return [trait for trait in bears if bears[trait] and trait in traits]


def is_immune(target: Figure, attack: Attack) -> bool:
    if attack.inflicts and attack.harms == "nothing" and target.has("stolid"):
        return True
    return (attack.by_mind or attack.harms == "mind") and not target.max_mind


def stealth(hero: Figure) -> int:
    return hero.stealth + sum(item.stealth for item in hero.worn)

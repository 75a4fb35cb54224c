"""The exact odds of an attack."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb

from msgspec.structs import replace

from crawler.board.squares import Square
from crawler.catalog.cards import Attack
from crawler.catalog.numbers import Rules
from crawler.model.dice import COMBAT_DIE
from crawler.model.figure import Figure
from crawler.rules.armour import Defence, defence, is_immune
from crawler.rules.reach import dice_of, in_reach
from crawler.rules.traits.edges import Bout, extra_dice
from crawler.view.view import View

Chances = tuple[float, ...]
"""The chances of 0, 1, 2, ... Body lost."""


@lru_cache(maxsize=4096)
def wound_chances(dice: int, guard: Defence) -> Chances:
    """Counted over every way that the dice can fall, so that the one division is the only rounding."""
    if guard.helpless:
        return (*[0.0] * dice, 1.0)
    failed_saves = guard.save - 1 if guard.save else 6
    ways = [0] * (dice + 1)
    for skulls, skull_ways in enumerate(_ways(dice, "skull")):
        for blocks, block_ways in enumerate(_ways(guard.toughness, guard.blocks_on)):
            ways[min(max(0, skulls - blocks), guard.most or dice)] += skull_ways * block_ways * failed_saves
            ways[0] += skull_ways * block_ways * (6 - failed_saves)
    return tuple(count / sum(ways) for count in ways)


def _ways(dice: int, face: str) -> list[int]:
    """In how many ways so many combat dice show that face 0, 1, 2, ... times."""
    faces = COMBAT_DIE.count(face)
    return [comb(dice, count) * faces**count * (6 - faces) ** (dice - count) for count in range(dice + 1)]


def attack_chances(
    rules: Rules, attacks: Iterable[Attack], target: Figure, charge: bool = False, bonus: int = 0
) -> Chances:
    """The skulls that get through to the target from all these attacks together."""
    total: Sequence[float] = (1.0,)
    for attack in attacks:
        dice = 0 if is_immune(target, attack) else dice_of(rules, attack, charge, bonus)
        chances = wound_chances(dice, defence(target, attack, rules))
        summed = [0.0] * (len(total) + len(chances) - 1)
        for before, chance in enumerate(total):
            for more, other in enumerate(chances):
                summed[before + more] += chance * other
        total = summed
    return tuple(total)


def threat_chance(view: View, monster: Figure, hero: Figure, at: Square) -> float:
    """That the monster's usual attack wounds the hero on that square, if it makes one as things stand."""
    close = in_reach(monster.at, at)
    attacks = monster.melee_attacks if close else monster.ranged_attacks[:1] or monster.melee_attacks[:1]
    melee = not any(attack.range for attack in attacks)
    bonus = extra_dice(Bout(view.scene, view.rules, monster, monster.at, replace(hero, at=at), melee))
    return at_least(attack_chances(view.rules, attacks, hero, bonus=bonus), 1)


def at_least(chances: Chances, body: int) -> float:
    return sum(chances[body:])


def expected(chances: Chances, most: int) -> float:
    """The mean Body lost by a figure that has only so much to lose."""
    return sum(min(body, most) * chance for body, chance in enumerate(chances))

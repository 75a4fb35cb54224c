"""The exact odds of an attack, and of the search tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import product
from math import comb
from typing import NamedTuple

from msgspec.structs import replace

from crawler.catalog.cards import Attack, Boon
from crawler.catalog.rule_settings import Rules
from crawler.model.dice import COMBAT_DIE
from crawler.model.figure import Condition, Figure
from crawler.model.state import Scene, TableEntry
from crawler.rules.abilities.conditions import Bout
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.armour import Defence, defence, is_immune
from crawler.rules.combat.reach import dice_of, extra_dice
from crawler.rules.search.tables import TABLES, entry_for

Chances = tuple[float, ...]
"""The chances of 0, 1, 2, ... Body lost."""


class _Plight(NamedTuple):
    """What one blow can change of its target's defence against the next."""

    helpless: Condition | None
    shaken: bool
    mind: int
    boons: tuple[Boon, ...]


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
    rules: Rules,
    attacks: Sequence[Attack],
    target: Figure,
    charge: bool = False,
    bonus: int = 0,
    on_brink: bool = False,
) -> Chances:
    """The Body that these blows cost the target together; if none costs Body, the skulls that get through.

    Each blow finds the target as those before have left it: woken, floored, or hanging over a chasm.
    """

    def dice_in(attack: Attack) -> int:
        return 0 if is_immune(rules, target, attack) else dice_of(rules, attack, charge, bonus)

    if len(attacks) == 1:
        return wound_chances(dice_in(attacks[0]), defence(target, attacks[0], rules))
    wounding = costs_body(attacks)
    totals: dict[tuple[int, _Plight], float] = {
        (0, _Plight(target.helpless, target.shaken, target.mind, target.boons)): 1
    }
    for attack in attacks:
        counts = attack.harms == "body" or not wounding
        before, totals = totals, defaultdict(float)
        for (total, plight), chance in before.items():
            guard = defence(replace(target, **plight._asdict()), attack, rules)
            for skulls, share in enumerate(wound_chances(dice_in(attack), guard)):
                after = _after_blow(rules, target, plight, attack, skulls, on_brink) if skulls else plight
                totals[total + skulls if counts else total, after] += chance * share
    chances = [0.0] * (1 + max(total for total, _ in totals))
    for (total, _), chance in totals.items():
        chances[total] += chance
    return tuple(chances)


def free_blow_chances(
    rules: Rules, target: Figure, strikers: Iterable[Figure], scene: Scene | None = None
) -> Chances:
    """With no scene, a rough figure that leaves out the dice which traits add."""
    chances: Chances = (1.0,)
    for striker in strikers:
        if blow := striker.melee_attacks[:1]:
            bonus = extra_dice(Bout(scene, rules, striker, striker.at, target, True)) if scene else 0
            chances = together(chances, attack_chances(rules, blow, target, False, bonus))
    return chances


def costs_body(attacks: Sequence[Attack]) -> bool:
    return any(attack.harms == "body" for attack in attacks)


def _after_blow(
    rules: Rules, target: Figure, plight: _Plight, attack: Attack, skulls: int, on_brink: bool
) -> _Plight:
    """Rules 6.3, 6.4 and 6.8, for a blow that gets so many skulls through."""
    helpless, shaken, mind, boons = plight
    if attack.harms == "body" and helpless == "asleep":
        helpless = None
    if attack.harms == "mind":
        mind = max(mind - skulls, min(mind, 1 if shaken else 0))
        if plight.mind and not mind:
            helpless, shaken = "unconscious", True
    floored: Condition | None = "prone" if on_brink and attack.harms == "body" else None
    condition = attack.inflicts or floored
    if condition and not (shaken or switch(rules, target, "steadfast") or switch(rules, target, "unbowed")):
        helpless, shaken = condition, True
    if attack.brands and Boon(brand=attack.brands) not in boons:
        boons += (Boon(brand=attack.brands),)
    return _Plight(helpless, shaken, mind, boons)


def together(first: Chances, second: Chances) -> Chances:
    """Of two losses that have nothing to do with each other."""
    total = [0.0] * (len(first) + len(second) - 1)
    for some, chance in enumerate(first):
        for more, other in enumerate(second):
            total[some + more] += chance * other
    return tuple(total)


def at_least(chances: Chances, body: int) -> float:
    return sum(chances[body:])


def expected(chances: Chances, most: int) -> float:
    """The mean Body lost by a figure that has only so much to lose."""
    return sum(min(body, most) * chance for body, chance in enumerate(chances))


@lru_cache(maxsize=64)
def table_odds(crossed_off: tuple[TableEntry, ...]) -> dict[str, float]:
    """The chance of each kind of result, over both dice and the reroll."""
    ways = Counter(
        TABLES[entry_for(first, second, partial(int, again), crossed_off)[0] - 1]
        for first, second, again in product(range(1, 7), repeat=3)
    )
    return {table: ways[table] / 6**3 for table in TABLES}


def typical_harm(rules: Rules, hero: Figure) -> float:
    """The Body that an ordinary monster's blow may be expected to cost them."""
    blow = Attack("blow", 3)
    return expected(attack_chances(rules, [blow], hero), blow.dice)

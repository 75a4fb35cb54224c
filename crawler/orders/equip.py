"""What an item in the pack would do for each hero, and getting it to them."""

from functools import lru_cache

from msgspec.structs import replace

from crawler.catalog.cards import Attack, Item
from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import AnyTrait
from crawler.model.commands import Equip, Give, Use
from crawler.model.figure import Figure
from crawler.orders.travel import Order, act
from crawler.rules.combat.armour import stealth
from crawler.view.odds import attack_chances, expected
from crawler.view.view import View

STURDY = 8
_IN_MELEE: dict[AnyTrait, float] = {
    "cleaves": 1.3, "drains": 1.2, "giant-killer": 0.9, "pack": 0.9, "ripostes": 0.9, "braced": 0.8,
    "hallowed": 0.7, "lancer": 0.7, "first-blood": 1, "frenzy": 0.7, "stalker": 0.7, "shoves": 0.2,
}  # fmt: skip
_IN_SHOOTING: dict[AnyTrait, float] = {"marksman": 0.7, "drags": 0.2}
_ANYWHERE: dict[AnyTrait, float] = {
    "regenerates": 2, "banner": 1.5, "scorches": 1.2, "guardian": 1, "mends": 1, "thorns": 0.8,
    "nimble": 0.4, "pavise": 0.3, "stolid": 0.3,
}  # fmt: skip
"""What each trait is roughly worth, in dice."""
_TYPICAL_BLOW = Attack("blow", 3)


def wearing(hero: Figure, item: Item) -> Figure:
    return replace(hero, worn=(*(worn for worn in hero.worn if worn.slot != item.slot), item))


def benefit(view: View, hero: Figure, item: Item) -> float:
    """A rough measure, in dice, of what the hero would gain by wearing or wielding the item."""
    if not item.slot:
        return 0
    return _benefit(view.rules, hero.worn, item, hero.max_body, hero.toughness, hero.speed, hero.traits)


def best_wearer(view: View, item: Item) -> Figure | None:
    """None if nobody would be the better for it."""
    gains = [(benefit(view, hero, item), hero) for hero in view.scene.heroes]
    gain, hero = max(gains, key=lambda pair: pair[0])
    return hero if gain > 0.01 else None


def outfit(view: View, owner: Figure, item: Item, wearer: Figure) -> Order:
    if wearer is not owner:
        yield from act(view, Give(owner.id, item.id, wearer.id))
    if wearer.packed(item.id):
        yield from act(view, Equip(wearer.id, item.id))


def administer(view: View, owner: Figure, item: Item, patient: Figure) -> Order:
    yield from act(view, Give(owner.id, item.id, patient.id))
    if patient.packed(item.id):
        is_aimed = item.power and item.power.target == "friend"
        yield from act(view, Use(patient.id, item.id, patient.id if is_aimed else None))


@lru_cache(maxsize=1024)
def _benefit(
    rules: Rules,
    worn: tuple[Item, ...],
    item: Item,
    body: int,
    toughness: int,
    speed: int,
    traits: tuple[AnyTrait, ...],
) -> float:
    """Kept, since the hint line asks at every step."""
    hero = Figure("", "", "", "hero", (0, 0), body, body, toughness, speed, worn=worn, traits=traits)
    return _might(rules, wearing(hero, item)) - _might(rules, hero)


def _might(rules: Rules, hero: Figure) -> float:
    def traits(worths: dict[AnyTrait, float]) -> float:
        return sum(worth for trait, worth in worths.items() if hero.has(trait))

    blows, loading = hero.melee_attacks, 0.9 if hero.has("loader") else 0.55
    melee = sum(_dice(blow) * (0.6 if later else 1) for later, blow in enumerate(blows))
    shot = max(
        (_dice(a) * (loading if a.firearm else 1) + a.range / 20 for a in hero.attacks_left if a.range),
        default=0,
    )
    melee, shot = melee + traits(_IN_MELEE), shot and shot + traits(_IN_SHOOTING)
    harm = expected(attack_chances(rules, [_TYPICAL_BLOW], hero), _TYPICAL_BLOW.dice)
    # The frail are kept out of a melee, so a better blade is wasted on them.
    melee *= min(1, hero.max_body / STURDY) ** 2
    skills = 0.15 * hero.movement_score + 0.04 * stealth(hero) + 0.02 * hero.hearing
    return max(melee, shot) + 0.3 * min(melee, shot) - 3 * harm + skills + traits(_ANYWHERE)


def _dice(attack: Attack) -> float:
    dice: float = attack.dice + 1 if attack.inflicts else attack.dice
    if attack.brands:
        dice += 0.5
    if attack.quiet != attack.loud:
        dice += 0.3 if attack.quiet else -0.3
    return dice

"""What an item in the pack would do for each hero, and getting it to them."""

from functools import lru_cache

from msgspec.structs import replace

from crawler.catalog.cards import Attack, Item
from crawler.catalog.rule_settings import Rules
from crawler.model.commands import Equip, Give, Use
from crawler.model.figure import Figure
from crawler.orders.travel import Order, act
from crawler.rules.combat.armour import stealth
from crawler.view.odds import typical_harm
from crawler.view.view import View

STURDY = 8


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
    traits: tuple[str, ...],
) -> float:
    """Kept, since the hint line asks at every step."""
    hero = Figure("", "", "", "hero", (0, 0), body, body, toughness, speed, worn=worn, traits=traits)
    return _might(rules, wearing(hero, item)) - _might(rules, hero)


def _might(rules: Rules, hero: Figure) -> float:
    traits = [rules.traits[trait] for trait in dict.fromkeys(hero.all_traits)]
    reloads = any(it.effect == "reload" for trait in traits for one in trait.abilities for it in one.do)
    blows, loading = hero.melee_attacks, 0.9 if reloads else 0.55
    melee = sum(_dice(blow) * (0.6 if later else 1) for later, blow in enumerate(blows))
    shot = max(
        (_dice(a) * (loading if a.firearm else 1) + a.range / 20 for a in hero.attacks_left if a.range),
        default=0,
    )
    melee += sum(trait.worth.melee for trait in traits)
    if shot:
        shot += sum(trait.worth.shooting for trait in traits)
    harm = typical_harm(rules, hero)
    # The frail are kept out of a melee, so a better blade is wasted on them.
    melee *= min(1, hero.max_body / STURDY) ** 2
    skills = 0.15 * hero.movement_score + 0.04 * stealth(hero) + 0.02 * hero.hearing
    skills += sum(trait.worth.always for trait in traits)
    return max(melee, shot) + 0.3 * min(melee, shot) - 3 * harm + skills


def _dice(attack: Attack) -> float:
    dice: float = attack.dice + 1 if attack.inflicts else attack.dice
    if attack.brands:
        dice += 0.5
    if attack.quiet != attack.loud:
        dice += 0.3 if attack.quiet else -0.3
    return dice

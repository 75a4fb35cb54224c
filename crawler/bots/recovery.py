"""Between fights: healing, reloading, and sharing out what was found."""

from crawler.catalog.cards import Item, Power
from crawler.geometry.squares import distance
from crawler.model import commands as do
from crawler.model.figure import Figure
from crawler.orders.equip import administer, best_wearer, outfit
from crawler.orders.travel import Order, act
from crawler.rules.movement.visibility import sees
from crawler.view.view import View

LOW_BODY = 2


def powers(hero: Figure, *effects: str) -> list[tuple[Item, Power]]:
    """The hero's spells, and then things, that have one of these effects."""
    return [(it, it.power) for it in (*hero.spells, *hero.pack) if it.power and it.power.effect in effects]


def invoke(hero: Figure, item: Item, target: Figure | None = None) -> do.Cast | do.Use:
    aim = target.id if target and item.power and item.power.target != "self" else None
    return do.Cast(hero.id, item.id, aim) if item in hero.spells else do.Use(hero.id, item.id, aim)


def in_range(view: View, hero: Figure, power: Power, target: Figure) -> bool:
    reach = max(power.radius, 1) if power.target == "self" else power.range
    return distance(hero.at, target.at) <= reach and sees(view.scene, view.rules, hero.at, target.at)


def needs(hero: Figure, cure: Power) -> bool:
    """Little of the cure would be wasted, or the next blow may kill."""
    lost = hero.max_body - hero.body
    if hero.has("frenzy") and hero.body > 2 * LOW_BODY:
        return False
    return lost >= min(cure.amount, 5) or (hero.body <= LOW_BODY and lost >= 2)


def upkeep(view: View) -> Order:
    heroes = view.scene.heroes
    for hero in heroes:
        if hero.unloaded:
            yield from act(view, do.Reload(hero.id))
        for item in hero.pack:
            if item.slot and (wearer := best_wearer(view, item)):
                yield from outfit(view, hero, item, wearer)
    for hero in sorted(heroes, key=lambda hero: hero.body):
        if hero.body < hero.max_body:
            yield from _heal(view, hero)
    yield from _share_potions(view)


def _heal(view: View, patient: Figure) -> Order:
    """Spells go first, since a potion can be drunk in a fight without losing the action."""
    cures = [(hero, *cure) for hero in view.scene.heroes for cure in powers(hero, "heal")]
    for hero, item, power in sorted(cures, key=lambda cure: (cure[2].free, cure[2].amount)):
        if not needs(patient, power):
            continue
        if power.radius:
            if distance(hero.at, patient.at) <= power.radius and _lost(view) >= 2 * power.amount:
                yield from act(view, invoke(hero, item))
        elif in_range(view, hero, power, patient):
            yield from act(view, invoke(hero, item, patient))
        elif item in hero.pack:
            yield from administer(view, hero, item, patient)


def _lost(view: View) -> int:
    return sum(hero.max_body - hero.body for hero in view.scene.heroes)


def _share_potions(view: View) -> Order:
    """Nobody carries two while a friend has none."""
    potions = {
        hero.id: [item for item in hero.pack if item.power and item.power.effect == "heal"]
        for hero in view.scene.heroes
    }
    rich = max(potions, key=lambda who: len(potions[who]))
    poor = [who for who in potions if not potions[who]]
    if len(potions[rich]) > 1 and poor:
        yield from act(view, do.Give(rich, potions[rich][0].id, poor[0]))

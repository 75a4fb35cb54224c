"""In town: selling what nobody wears, and buying what does most good for its price."""

from collections.abc import Iterator

from crawler.bots.recovery import powers, upkeep
from crawler.catalog.cards import Item
from crawler.model import commands as do
from crawler.model.figure import Figure
from crawler.orders.equip import benefit
from crawler.orders.travel import Order
from crawler.rules.campaign.towns import in_town
from crawler.view.legal import allows
from crawler.view.view import View

CURE, MISSILE, MOUNT = 0.08, 0.1, 0.1
"""Worth, in the dice of `outfit.benefit`: of each Body that a potion heals, a thing to throw, and a mount."""
LEAST = 0.02
"""Anything that is worth less is not bought, however cheap."""


def shop(view: View) -> Order:
    yield from upkeep(view)
    while True:
        for hero in view.scene.heroes:
            for item in hero.pack:
                if item.slot and allows(view, sale := do.Sell(hero.id, item.id)):
                    yield sale
        wanted = sorted(_bargains(view), key=lambda bargain: -bargain[0])
        if not (purchase := next((command for _, command in wanted if allows(view, command)), None)):
            return
        yield purchase


def _bargains(view: View) -> Iterator[tuple[float, do.Buy]]:
    """Each with its worth for a piece of gold."""
    for item in dict.fromkeys(in_town(view.state)[1].stock):
        for hero in view.scene.heroes:
            if (worth := _worth(view, hero, item)) > LEAST:
                yield worth / item.price, do.Buy(hero.id, item.id)


def _worth(view: View, hero: Figure, item: Item) -> float:
    if item.is_stabled:
        return MOUNT * all(own.slot != item.slot for own in hero.stable)
    if item.slot or not item.power:
        return benefit(view, hero, item)
    if item.power.effect == "heal":
        return CURE * item.power.amount / (1 + len(powers(hero, "heal")) / 2)
    return MISSILE * bool(item.power.attack) / (1 + len(powers(hero, "attack")))

"""An item as a shop or a pack shows it: what it is, whom it would suit, and what it would change."""

from crawler.catalog.cards import Item
from crawler.model.events.campaign import with_purchase
from crawler.model.figure import Figure
from crawler.narration.items import item_line
from crawler.narration.phrases import capital, listed, times
from crawler.narration.sentence import Sentence
from crawler.orders.equip import benefit
from crawler.rules.campaign.sharing import counterpart
from crawler.ui.town.notice import GAP, Detail, Fact, Heading
from crawler.ui.town.places.comparing import BLOWS, changes
from crawler.view.view import View

_LITTLE = 0.01


def is_better(view: View, hero: Figure, item: Item) -> bool:
    """By the rough measure or, where that sees no difference, by some number and against none."""
    if not item.slot:
        return False
    if not item.is_stabled and abs(gain := benefit(view, hero, item)) > _LITTLE:
        return gain > 0
    gains = [row.gain for row in changes(view, hero, with_purchase(hero, item), item.is_stabled)]
    return min(gains) >= 0 < max(gains)


def named(item: Item, count: int) -> str:
    return times(capital(item.name), count)


def about_item(view: View, item: Item) -> list[Detail]:
    line = item_line(view.rules, item)
    does = "" if line == item.text else f"{capital(line.removeprefix(f'{item.name}: '))}."
    lines = [Sentence(does), Sentence(item.text, "story")]
    return [Heading(capital(item.name)), *(line for line in lines if line.text)]


def fitting(view: View, hero: Figure, item: Item) -> list[Detail]:
    """What it would do for this hero, or who carries how many if it is not worn."""
    if not item.slot:
        counts = [times(it.name, it.pack.count(item)) for it in view.scene.heroes if item in it.pack]
        return [GAP, Fact("Carried by", listed(counts) or "nobody")]
    old = counterpart(hero, item)
    instead = f", in place of the {old.name}" if old else ""
    return [advice(view, item), *compared(view, hero, with_purchase(hero, item), item, instead)]


def compared(view: View, hero: Figure, after: Figure, item: Item, how: str) -> list[Detail]:
    whose = f"{hero.name}, on the road" if item.is_stabled else hero.name
    return [GAP, Heading(whose + how), *changes(view, hero, after, item.is_stabled), BLOWS]


def suited(view: View, item: Item) -> list[Figure]:
    return [hero for hero in customers(view) if is_better(view, hero, item)]


def advice(view: View, item: Item) -> Sentence:
    if names := [hero.name for hero in suited(view, item)]:
        return Sentence(f"↑ Better for {listed(names)}.", "good")
    return Sentence("Better for nobody.", "faint")


def customers(view: View) -> list[Figure]:
    return [hero for hero in view.scene.heroes if hero.side == "hero"]

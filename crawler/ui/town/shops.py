"""The smith, the apothecary and the stable: buying and selling, for one hero at a time."""

from collections import Counter
from functools import partial

from crawler.catalog.campaign import Service
from crawler.catalog.cards import Item
from crawler.model.commands import Buy, Sell
from crawler.model.events.campaign import with_purchase
from crawler.model.figure import Figure
from crawler.orders.outfit import benefit
from crawler.rules.campaign.shops import net_price, selling_price, traded_in
from crawler.rules.campaign.towns import in_town
from crawler.ui.town.comparing import BLOWS, changes
from crawler.ui.town.notice import GAP, Detail, Fact, Heading, Notice, Option
from crawler.view.shopping import without
from crawler.view.view import View
from crawler.words.phrases import capital, listed
from crawler.words.sentence import Sentence
from crawler.words.things import item_line

_SHELVES = ("melee", "ranged", "armour", "shield", "head", "back", "mount", "barding", None)


def wares(view: View, shop: Service) -> Counter[Item]:
    stock = (item for item in in_town(view.state)[1].stock if item.shop == shop)
    return Counter(sorted(stock, key=lambda item: (_SHELVES.index(item.slot), item.price, item.name)))


def is_better(view: View, hero: Figure, item: Item) -> bool:
    if item.is_stabled:
        gains = [row.gain for row in changes(view, hero, with_purchase(hero, item), on_the_road=True)]
        return min(gains) >= 0 < max(gains)
    return benefit(view, hero, item) > 0.01


def buying(shop: Service, view: View, hero: Figure) -> Notice:
    options = [
        Option(
            named(item, count),
            f"buy for {hero.name}",
            (Buy(hero.id, item.id),),
            partial(_about_buying, view, hero, item),
            price=net_price(hero, item),
            is_better=is_better(view, hero, item),
        )
        for item, count in wares(view, shop).items()
    ]
    other = Option("Sell", "sell", partial(selling, shop), key="s")
    return Notice(f"{capital(shop)}: buying", (), options, "", _customers(view), other, "It is sold out.")


def selling(shop: Service, view: View, hero: Figure) -> Notice:
    """What is in any hero's pack; then what this one is using, which is sold only after asking."""
    spare = [(it, item, count) for it in _customers(view) for item, count in Counter(it.pack).items()]
    in_use = [(hero, item, 1) for item in (*hero.worn, *hero.stable) if item not in hero.pack]
    options = [
        Option(
            named(item, count),
            "sell",
            (Sell(owner.id, item.id),) if item in owner.pack else partial(_parting, item),
            partial(_about_selling, view, owner, item),
            aside="" if item in owner.pack else "in use",
            price=selling_price(item),
        )
        for owner, item, count in spare + in_use
        if item.price and item.shop == shop and (item in owner.pack or item.slot != "melee")
    ]
    other = Option("Buy", "buy", partial(buying, shop), key="s")
    nothing = f"{hero.name} has nothing that the {shop} buys."
    return Notice(f"{capital(shop)}: selling", (), options, "", _customers(view), other, nothing)


def _parting(item: Item, view: View, hero: Figure) -> Notice:
    about = partial(_about_selling, view, hero, item)
    options = [
        Option("Keep it", "keep", "back", about, "n"),
        Option("Sell it", "sell", (Sell(hero.id, item.id),), about, "y", price=selling_price(item)),
    ]
    return Notice(f"Sell what {hero.name} is using?", (), options, is_question=True)


def named(item: Item, count: int) -> str:
    return capital(item.name) + f" ×{count}" * (count > 1)


def about_item(item: Item) -> list[Detail]:
    does = "" if item_line(item) == item.text else f"{capital(item_line(item))}."
    lines = [Sentence(does), Sentence(item.text, "story")]
    return [Heading(capital(item.name)), *(line for line in lines if line.text)]


def fitting(view: View, hero: Figure, item: Item) -> list[Detail]:
    """What it would do for this hero, or who carries how many if it is not worn."""
    if not item.slot:
        counts = [f"{it.name} {it.pack.count(item)}" for it in view.scene.heroes if item in it.pack]
        return [GAP, Fact("Carried now", ", ".join(counts) or "by nobody")]
    old = next((it for it in (*hero.worn, *hero.stable) if it.slot == item.slot), None)
    whose = f"{hero.name}{', on the road' * item.is_stabled}" + (
        f", in place of the {old.name}" if old else ""
    )
    rows = changes(view, hero, with_purchase(hero, item), item.is_stabled)
    return [_advice(view, item), GAP, Heading(whose), *rows, BLOWS]


def _advice(view: View, item: Item) -> Sentence:
    suited = [it.name for it in _customers(view) if is_better(view, it, item)]
    return (
        Sentence(f"↑ Better for {listed(suited)}.", "good")
        if suited
        else Sentence("Better for nobody.", "faint")
    )


def _about_buying(view: View, hero: Figure, item: Item) -> list[Detail]:
    about = about_item(item)
    if (old := traded_in(hero, item)) and old != item:
        about.append(Sentence(f"It costs {item.price}, less {selling_price(old)} for the {old.name}."))
    return [*about, *fitting(view, hero, item)]


def _about_selling(view: View, hero: Figure, item: Item) -> list[Detail]:
    about = [*about_item(item), Sentence(f"To buy it back costs {item.price} gold.", "faint")]
    if item in hero.pack:
        return [*about, GAP, Fact("In the pack of", hero.name), *([_advice(view, item)] if item.slot else [])]
    whose = f"{hero.name}{', on the road' * item.is_stabled}, without it"
    return [*about, GAP, Heading(whose), *changes(view, hero, without(hero, item), item.is_stabled), BLOWS]


def _customers(view: View) -> list[Figure]:
    return [hero for hero in view.scene.heroes if hero.side == "hero"]

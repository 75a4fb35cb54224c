"""The smith, the apothecary and the stable: buying and selling, for one hero at a time."""

from collections import Counter
from functools import partial

from crawler.catalog.campaign import Service
from crawler.catalog.cards import Item
from crawler.model.commands import Buy, Sell
from crawler.model.events.campaign import with_exchange
from crawler.model.figure import Figure
from crawler.narration.phrases import capital
from crawler.narration.sentence import Sentence
from crawler.rules.campaign.sharing import in_use
from crawler.rules.campaign.shops import net_price, selling_price, traded_in
from crawler.rules.campaign.towns import in_town
from crawler.ui.core.keys import YES, unless_rebound
from crawler.ui.core.results import Go
from crawler.ui.town.notice import GAP, Detail, Fact, Notice, Option
from crawler.ui.town.places.goods import about_item, advice, compared, customers, fitting, is_better, named
from crawler.view.view import View

_SHELVES = ("melee", "ranged", "armour", "shield", "head", "back", "mount", "barding", None)


def wares(view: View, shop: Service) -> Counter[Item]:
    stock = (item for item in in_town(view.state)[1].stock if item.shop == shop)
    return Counter(sorted(stock, key=lambda item: (_SHELVES.index(item.slot), item.price, item.name)))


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
    return _shop(view, shop, "buying", options, other, "It is sold out.")


def selling(shop: Service, view: View, hero: Figure) -> Notice:
    """What is in any hero's pack; then what this one is using, which is sold only after asking."""
    spare = [(it, item, count) for it in customers(view) for item, count in Counter(it.pack).items()]
    used = [(hero, item, 1) for item in in_use(hero)]
    options = [
        Option(
            named(item, count),
            "sell",
            (Sell(owner.id, item.id),) if item in owner.pack else partial(_parting, item),
            partial(_about_selling, view, owner, item),
            aside="" if item in owner.pack else "in use",
            price=selling_price(item),
        )
        for owner, item, count in spare + used
        if item.price and item.shop == shop and (item in owner.pack or item.slot != "melee")
    ]
    other = Option("Buy", "buy", partial(buying, shop), key="s")
    return _shop(view, shop, "selling", options, other, f"{hero.name} has nothing that the {shop} buys.")


def _shop(view: View, shop: Service, doing: str, options: list[Option], other: Option, bare: str) -> Notice:
    heading, members = f"{capital(shop)}: {doing}", customers(view)
    return Notice(heading, (), options, sight=shop, members=members, other_side=other, if_empty=bare)


def _parting(item: Item, view: View, hero: Figure) -> Notice:
    about, sale = partial(_about_selling, view, hero, item), Sell(hero.id, item.id)
    options = [
        Option("Keep it", "keep", Go.BACK, about, "n"),
        Option("Sell it", "sell", (sale,), about, unless_rebound(YES), price=selling_price(item)),
    ]
    return Notice(f"Sell what {hero.name} is using?", (), options, is_question=True)


def _about_buying(view: View, hero: Figure, item: Item) -> list[Detail]:
    about = about_item(view, item)
    if (old := traded_in(hero, item)) and old != item:
        about.append(Sentence(f"It costs {item.price}, less {selling_price(old)} for the {old.name}."))
    return [*about, *fitting(view, hero, item)]


def _about_selling(view: View, hero: Figure, item: Item) -> list[Detail]:
    about = [*about_item(view, item), Sentence(f"To buy it back costs {item.price} gold.", "faint")]
    if item in hero.pack:
        return [*about, GAP, Fact("In the pack of", hero.name), *([advice(view, item)] if item.slot else [])]
    return [*about, *compared(view, hero, with_exchange(hero, item, None), item, ", without it")]

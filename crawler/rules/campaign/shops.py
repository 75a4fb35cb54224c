"""Rule 12.3: goods cost their listed price and sell for half."""

from crawler.catalog.cards import Item
from crawler.model.commands import Buy, Sell
from crawler.model.events.campaign import Bought, Sold
from crawler.model.figure import Figure
from crawler.model.state import State
from crawler.rules.campaign.sharing import counterpart
from crawler.rules.campaign.towns import in_town, require_gold
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require


def selling_price(item: Item) -> int:
    return item.price // 2


def traded_in(hero: Figure, item: Item) -> Item | None:
    """Nobody keeps two mounts, or two sets of barding: the stable takes the old one."""
    return counterpart(hero, item) if item.is_stabled else None


def net_price(hero: Figure, item: Item) -> int:
    old = traded_in(hero, item)
    return item.price - (selling_price(old) if old else 0)


def purchase(state: State, command: Buy) -> tuple[Figure, Item]:
    """Who buys what. Refuses a purchase that cannot be made."""
    campaign, visit = in_town(state)
    hero = _customer(state, command.who)
    item = next((it for it in visit.stock if it.id == command.item), None)
    if item is None:
        raise Refused("That is not for sale here.")
    require(item.slot != "barding" or hero.mount, f"{hero.name} has no mount to put it on.")
    require(traded_in(hero, item) != item, f"{hero.name} already has one.")
    require_gold(campaign, net_price(hero, item))
    return hero, item


def buy(game: Game, command: Buy) -> None:
    hero, item = purchase(game.run, command)
    if old := traded_in(hero, item):
        game.emit(Sold(hero.id, old, selling_price(old)))
    game.emit(Bought(hero.id, item, item.price))


def sale(state: State, command: Sell) -> tuple[Figure, Item]:
    in_town(state)
    hero = _customer(state, command.who)
    item = next((it for it in (*hero.pack, *hero.worn, *hero.stable) if it.id == command.item), None)
    if item is None:
        raise Refused(f"{hero.name} has no such thing.")
    require(item.price, "Nobody will buy that.")
    in_town(state, item.shop)
    require(item in hero.pack or item.slot != "melee", f"{hero.name} must keep a weapon in hand.")
    return hero, item


def sell(game: Game, command: Sell) -> None:
    hero, item = sale(game.run, command)
    game.emit(Sold(hero.id, item, selling_price(item)))


def _customer(state: State, who: str) -> Figure:
    if who not in state.scene.figures:
        raise Refused("There is no such hero in the party.")
    hero = state.scene.figures[who]
    require(hero.side == "hero", "Hirelings find their own gear.")
    return hero

"""Rule 12.3: towns differ in the shops and services that they have."""

from msgspec.structs import replace

from crawler.catalog.campaign import HIGHEST_LEVEL, Passage, QuestOffer, Service, Town
from crawler.catalog.cards import Item
from crawler.dungeon.quest import Quest, Reward
from crawler.model.campaign import Brief, Campaign, Visit
from crawler.model.dice import Dice
from crawler.model.events.campaign import Arrived
from crawler.model.figure import Figure
from crawler.model.level import Spawn
from crawler.model.state import State
from crawler.rules.campaign.advancement import rest
from crawler.rules.encounters.spawning import muster_hero
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require

CANDIDATES = 3
"""So many heroes wait in a tavern, and so many hirelings."""


def arrive(game: Game, town_id: str) -> None:
    """What a town has on offer follows from the seed and the chapter, and from nothing that was bought."""
    number, town = len(game.campaign.deeds), game.catalog.towns[town_id]
    chapter, dice = game.story.chapters[number], Dice(game.setup.seed, "town", town_id, number)
    stock = _stock(game, town, number, dice)
    candidates = _candidates(game, number, dice) if "tavern" in town.services else ()
    news, files = Passage(chapter.text, chapter.name or f"Chapter {number + 1}"), game.setup.quests
    offers = tuple(_in_full(offer, files.get(offer.file), town) for offer in chapter.quests)
    briefs = {offer.file: _brief(files[offer.file]) for offer in offers if offer.file}
    game.emit(Arrived(Visit(town, news, offers, stock, candidates, briefs)))
    rest(game)


def _in_full(offer: QuestOffer, written: Quest | None, town: Town) -> QuestOffer:
    """With what the story leaves to the quest's file, and the way back to this town."""
    offer = replace(offer, town=offer.town or town.id)
    if not written:
        return offer
    offer = replace(offer, name=offer.name or written.title, text=offer.text or written.text)
    level = min(max(1, written.leadership), HIGHEST_LEVEL)
    return replace(offer, theme=written.theme, level=level, depth=written.objective.depth)


def _brief(written: Quest) -> Brief:
    reward = written.reward or Reward()
    return Brief(written.objective, reward.gold, reward.items)


def _stock(game: Game, town: Town, chapter: int, dice: Dice) -> tuple[Item, ...]:
    """Dearer goods come in as the story goes on."""
    rules, items = game.rules, game.catalog.items
    wares = [items[item] for item in sorted(town.wares) for _ in range(town.wares[item])]
    stock = [item for item in wares if item.price and item.shop in town.services]
    dearest = rules.stock_price * (chapter + 1)
    for service in town.services:
        goods = [it for it in items.values() if it.shop == service and it.stocked and 0 < it.price <= dearest]
        stock += dice.shuffled(item for item in goods if item.id not in town.wares)[: rules.stock_size]
    return tuple(stock)


def _candidates(game: Game, chapter: int, dice: Dice) -> tuple[Figure, ...]:
    """No hero is of a calling that the party already has."""
    have = {hero.kind for hero in game.scene.heroes}
    heroes = [kind for kind in dice.shuffled(game.catalog.heroes) if kind not in have]
    cards = dice.shuffled(game.catalog.hirelings.values())
    hirelings = [card.id for card in cards if card.level <= chapter + 1]
    kinds = (*heroes[:CANDIDATES], *hirelings[:CANDIDATES])
    return tuple(muster_hero(game, Spawn(kind, (0, 0))) for kind in kinds)


def in_town(state: State, service: Service | None = None) -> tuple[Campaign, Visit]:
    if not (state.campaign and (visit := state.campaign.visit)):
        raise Refused("That can only be done in a town.")
    require(not service or service in visit.town.services, f"{visit.town.name} has no {service}.")
    return state.campaign, visit


def require_gold(campaign: Campaign, price: int) -> None:
    require(campaign.purse >= price, f"That costs {price} gold, and the purse holds {campaign.purse}.")

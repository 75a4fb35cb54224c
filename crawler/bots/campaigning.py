"""A bot that plays a campaign through: the careful bot on each board, and its choices between them."""

from collections.abc import Iterator

from crawler.bots.careful import careful
from crawler.bots.habits import CAREFUL, Habits
from crawler.bots.recovery import powers, upkeep
from crawler.catalog.campaign import QuestOffer, Talent
from crawler.catalog.cards import Item
from crawler.dungeon.quest import MAX_PARTY
from crawler.model import commands as do
from crawler.model.campaign import HazardQuestion, TalentQuestion, Visit
from crawler.model.figure import Figure
from crawler.orders.equip import benefit
from crawler.orders.travel import Order, if_allowed
from crawler.rules.campaign.temple import raising_price, the_dead
from crawler.rules.campaign.towns import in_town
from crawler.view.legal import allows
from crawler.view.view import View

CHEAP_TOLL = 0.15
"""The share of the purse that a hazard is worth buying off for."""
FLOOR = 1.5
"""A further floor is reckoned as hard as so many levels."""
CURE, MISSILE, MOUNT = 0.08, 0.1, 0.1
"""Worth, in the dice of `equip.benefit`: of each Body that a potion heals, a thing to throw, and a mount."""
LEAST = 0.02
"""Anything that is worth less is not bought, however cheap."""


def campaigning(view: View, habits: Habits = CAREFUL, *, saves: bool = False) -> Order:
    """It plays a single delve too. One that `saves` keeps gold and a place for raising the dead."""
    while not view.state.outcome:
        question, campaign = view.scene.question, view.state.campaign
        if not (campaign and view.state.is_between_quests):
            yield from careful(view, habits)
        elif isinstance(question, TalentQuestion):
            hero = view.scene.figures[question.who]
            yield do.Learn(max(question.talents, key=lambda talent: _talent_worth(hero, talent)).id)
        elif isinstance(question, HazardQuestion) and 0 < question.toll <= CHEAP_TOLL * campaign.purse:
            yield do.PayToll()
        elif campaign.visit and not question:
            yield from _in_town(view, campaign.visit, saves)
        else:
            yield do.GoOn()


def _in_town(view: View, visit: Visit, saves: bool) -> Order:
    """Heroes come first, then hirelings, and the shops get what is left."""
    dead = the_dead(view.state)
    heroes = [figure for figure in visit.candidates if figure.side == "hero"]
    hirelings = [figure for figure in visit.candidates if figure.side == "hireling"]
    veterans = [who for who in sorted(dead, key=lambda who: -dead[who].quests) if dead[who].quests]
    errand = min(visit.offers, key=_danger)
    yield from if_allowed(view, *(do.Raise(who) for who in veterans))
    if saves and any(who in the_dead(view.state) for who in veterans):
        heroes = heroes[: max(0, MAX_PARTY - 1 - len(view.scene.heroes) + len(view.scene.hirelings))]
    yield from if_allowed(
        view,
        *(do.Hire(hero.id) for hero in sorted(heroes, key=lambda hero: -hero.body)),
        *(do.Hire(hireling.id) for hireling in sorted(hirelings, key=lambda hireling: -hireling.wage)),
    )
    yield from _shop(view, _savings(view, errand) if saves else 0)
    yield do.SetOut(visit.offers.index(errand))


def _savings(view: View, errand: QuestOffer) -> int:
    """With the quest's reward, enough to raise any one hero."""
    heroes = (member for member in view.state.roster.values() if member.side == "hero")
    return max(0, max(raising_price(member, view.rules) for member in heroes) - errand.gold)


def _danger(offer: QuestOffer) -> float:
    return offer.level + FLOOR * offer.depth


def _talent_worth(hero: Figure, talent: Talent) -> float:
    """Roughly in points of Body."""
    shoots = bool(hero.ranged_attacks)
    dice = talent.aim * (4 if shoots else 0) + talent.might * (1 if shoots else 4)
    others = (talent.speed + talent.mind) / 2 + (talent.stealth + talent.listen) / 4
    sturdiness = talent.body + 3 * talent.toughness
    return sturdiness + dice + others + 2 * len(talent.spells) + 3 * len(talent.traits)


def _shop(view: View, savings: int) -> Order:
    """Sell what nobody wears, and buy what does most good for its price."""
    yield from upkeep(view)
    while True:
        for hero in view.scene.heroes:
            yield from if_allowed(view, *(do.Sell(hero.id, item.id) for item in hero.pack if item.slot))
        wanted = sorted(_bargains(view, savings), key=lambda bargain: -bargain[0])
        if not (purchase := next((command for _, command in wanted if allows(view, command)), None)):
            return
        yield purchase


def _bargains(view: View, savings: int) -> Iterator[tuple[float, do.Buy]]:
    """Each with its worth for a piece of gold."""
    campaign, visit = in_town(view.state)
    for item in dict.fromkeys(visit.stock):
        if savings and campaign.purse - item.price < savings:
            continue
        for hero in view.scene.heroes:
            if (worth := _item_worth(view, hero, item)) > LEAST:
                yield worth / item.price, do.Buy(hero.id, item.id)


def _item_worth(view: View, hero: Figure, item: Item) -> float:
    if item.is_stabled:
        return 0 if any(own.slot == item.slot for own in hero.stable) else MOUNT
    if item.slot or not item.power:
        return benefit(view, hero, item)
    if item.power.effect == "heal":
        return CURE * item.power.amount / (1 + len(powers(hero, "heal")) / 2)
    return MISSILE / (1 + len(powers(hero, "attack"))) if item.power.attack else 0

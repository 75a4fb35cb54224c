"""A bot that plays a campaign through: the careful bot on each board, and its choices between them."""

from crawler.bots.careful import careful
from crawler.bots.habits import CAREFUL, Habits
from crawler.bots.shopping import shop
from crawler.catalog.campaign import QuestOffer, Talent
from crawler.model import commands as do
from crawler.model.campaign import HazardQuestion, TalentQuestion, Visit
from crawler.model.figure import Figure
from crawler.orders.travel import Order
from crawler.rules.campaign.temple import the_dead
from crawler.view.legal import allows
from crawler.view.view import View

CHEAP_TOLL = 0.15
"""The share of the purse that a hazard is worth buying off for."""
FLOOR = 1.5
"""A further floor is reckoned as hard as so many levels."""


def campaigning(view: View, habits: Habits = CAREFUL) -> Order:
    """It plays a single delve too."""
    while not view.state.outcome:
        question, campaign = view.scene.question, view.state.campaign
        if not (campaign and view.state.is_between_quests):
            yield from careful(view, habits)
        elif isinstance(question, TalentQuestion):
            hero = view.scene.figures[question.who]
            yield do.Learn(max(question.talents, key=lambda talent: _worth(hero, talent)).id)
        elif isinstance(question, HazardQuestion) and 0 < question.toll <= CHEAP_TOLL * campaign.purse:
            yield do.PayToll()
        elif campaign.visit and not question:
            yield from _in_town(view, campaign.visit)
        else:
            yield do.GoOn()


def _in_town(view: View, visit: Visit) -> Order:
    """Heroes come first, then hirelings, and the shops get what is left."""
    dead = the_dead(view.state)
    heroes = [figure for figure in visit.candidates if figure.side == "hero"]
    hirelings = [figure for figure in visit.candidates if figure.side == "hireling"]
    wishes: tuple[do.Raise | do.Hire, ...] = (
        *(do.Raise(who) for who in sorted(dead, key=lambda who: -dead[who].quests) if dead[who].quests),
        *(do.Hire(hero.id) for hero in sorted(heroes, key=lambda hero: -hero.body)),
        *(do.Hire(hireling.id) for hireling in sorted(hirelings, key=lambda hireling: -hireling.wage)),
    )
    yield from (command for command in wishes if allows(view, command))
    yield from shop(view)
    yield do.SetOut(min(range(len(visit.offers)), key=lambda place: _danger(visit.offers[place])))


def _danger(errand: QuestOffer) -> float:
    return errand.level + FLOOR * errand.depth


def _worth(hero: Figure, talent: Talent) -> float:
    """Roughly in points of Body."""
    shoots = bool(hero.ranged_attacks)
    dice = talent.aim * (4 if shoots else 0) + talent.might * (1 if shoots else 4)
    others = (talent.speed + talent.mind) / 2 + (talent.stealth + talent.listen) / 4
    return (
        talent.body + 3 * talent.toughness + dice + others + 2 * len(talent.spells) + 3 * len(talent.traits)
    )

"""Events of a campaign, between its quests."""

from typing import Literal, assert_never

from msgspec.structs import replace

from crawler.catalog.campaign import Hazard, Passage, QuestOffer
from crawler.catalog.cards import Item
from crawler.catalog.catalog import OwnCards
from crawler.model.campaign import Campaign, QuestResult, Visit
from crawler.model.events.base import EventBase, less_one
from crawler.model.figure import Figure
from crawler.model.objective import Objective
from crawler.model.state import Scene, State

Account = Literal["savings", "finds", "reward", "wage", "temple", "toll", "road"]


class CampaignBegan(EventBase, frozen=True, tag="campaign_began"):
    story: str
    name: str
    text: str
    chapters: int
    theme: str


class Arrived(EventBase, frozen=True, tag="arrived"):
    visit: Visit


class Paid(EventBase, frozen=True, tag="paid"):
    """Into the purse or, below 0, out of it."""

    gold: int
    account: Account
    name: str = ""


class Bought(EventBase, frozen=True, tag="bought"):
    """It is worn or stabled at once, if it can be. What was worn in its place goes into the pack."""

    who: str
    item: Item
    price: int


class Sold(EventBase, frozen=True, tag="sold"):
    who: str
    item: Item
    price: int


class Exchanged(EventBase, frozen=True, tag="exchanged"):
    """A thing in use passes to a friend, for what the friend used in its place."""

    who: str
    item: Item
    to: str
    back: Item | None


class Forfeited(EventBase, frozen=True, tag="forfeited"):
    """A thing is lost on the road."""

    who: str
    item: Item


class Hired(EventBase, frozen=True, tag="hired"):
    """One of the tavern's candidates is taken on."""

    who: str


class TookRoad(EventBase, frozen=True, tag="took_road"):
    errand: QuestOffer


class Briefed(EventBase, frozen=True, tag="briefed"):
    """These cards and rules hold until the quest is concluded."""

    own: OwnCards


class HazardMet(EventBase, frozen=True, tag="hazard_met"):
    hazard: Hazard


class Scouted(EventBase, frozen=True, tag="scouted"):
    """The best listener's roll to avoid a hazard."""

    who: str
    roll: int
    needed: int


class Forewarned(EventBase, frozen=True, tag="forewarned"):
    pass


class Concluded(EventBase, frozen=True, tag="concluded"):
    """A quest, or a fight on the road, has ended, and the campaign has not."""

    deed: QuestResult | None


class Finished(EventBase, frozen=True, tag="finished"):
    ending: Passage


CampaignEvent = (
    CampaignBegan | Arrived | Paid | Bought | Sold | Exchanged | Forfeited | Hired
    | TookRoad | Briefed | HazardMet | Scouted | Forewarned | Concluded | Finished
)  # fmt: skip


def apply_campaign_event(state: State, event: CampaignEvent) -> None:
    if isinstance(event, CampaignBegan):
        state.campaign, state.theme = Campaign(event.story, event.name, event.chapters), event.theme
        return
    campaign, scene = state.campaign, state.scene
    assert campaign
    match event:
        case Arrived(visit):
            campaign.visit, state.title, state.objective = visit, visit.town.name, Objective()
            state.scene = Scene(round=scene.round, figures={hero.id: hero for hero in scene.heroes})
        case Paid(gold):
            campaign.purse += gold
        case Bought(who, item, price):
            assert campaign.visit
            campaign.visit = replace(campaign.visit, stock=less_one(campaign.visit.stock, item))
            campaign.purse -= price
            scene.figures[who] = with_purchase(scene.figures[who], item)
        case Sold(who, item, price):
            assert campaign.visit
            campaign.visit = replace(campaign.visit, stock=(*campaign.visit.stock, item))
            campaign.purse += price
            _part_with(scene.figures[who], item)
        case Exchanged(who, item, to, back):
            scene.figures[who] = with_exchange(scene.figures[who], item, back)
            scene.figures[to] = with_exchange(scene.figures[to], back, item)
        case Forfeited(who, item):
            _part_with(scene.figures[who], item)
        case Hired(who):
            assert campaign.visit
            others = tuple(figure for figure in campaign.visit.candidates if figure.id != who)
            campaign.visit = replace(campaign.visit, candidates=others)
        case TookRoad(errand):
            campaign.visit, campaign.errand, campaign.forewarned = None, errand, False
            state.title = f"The road to {errand.name}"
        case Briefed(own):
            state.own = own
        case HazardMet(hazard):
            campaign.hazards += (hazard,)
        case Forewarned():
            campaign.forewarned = True
        case Concluded(deed):
            state.outcome = state.own = None
            if deed:
                campaign.deeds, campaign.errand = (*campaign.deeds, deed), None
        case Finished(ending):
            campaign.ending, campaign.visit, state.title = ending, None, campaign.name
        case Scouted():
            pass
        case _:
            assert_never(event)


def with_purchase(hero: Figure, item: Item) -> Figure:
    if item.is_stabled:
        return replace(hero, stable=(*(old for old in hero.stable if old.slot != item.slot), item))
    if not item.slot:
        return replace(hero, pack=(*hero.pack, item))
    old = tuple(worn for worn in hero.worn if worn.slot == item.slot)
    return replace(hero, worn=(*(worn for worn in hero.worn if worn not in old), item), pack=hero.pack + old)


def with_exchange(hero: Figure, old: Item | None, new: Item | None) -> Figure:
    worn, stable = (tuple(it for it in things if it != old) for things in (hero.worn, hero.stable))
    hero = replace(hero, worn=worn, stable=stable)
    return with_purchase(hero, new) if new else hero


def _part_with(hero: Figure, item: Item) -> None:
    """A spare one goes before the one that is worn."""
    if item in hero.pack:
        hero.pack = less_one(hero.pack, item)
    elif item in hero.worn:
        hero.worn = less_one(hero.worn, item)
    else:
        hero.stable = less_one(hero.stable, item)

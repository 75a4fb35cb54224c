"""The log's words for the company, and for what happens between quests."""

from typing import assert_never

from crawler.model.events import campaign, company
from crawler.narration.phrases import one, rolled
from crawler.narration.relics import build_news
from crawler.narration.sentence import Sentence, with_roll
from crawler.rules.campaign.towns import in_town
from crawler.view.view import View

_PARTINGS = {
    "deserted": "{who} has deserted.",
    "dismissed": "{who} is paid off, and goes.",
    "unpaid": "{who} cannot be paid, and goes.",
}
_STRAYINGS = {
    "rush": "{who} is out of command, and rushes the nearest monster.",
    "rejoin": "{who} is out of command, and only edges back toward the party.",
    "flee": "{who} runs for the way out, and will desert once out of the heroes' sight.",
    "cower": "{who} has nowhere to run, and cowers.",
}
_INCOME = {
    "savings": "The party has {gold} gold between them.",
    "finds": "{gold} gold goes into the purse.",
    "reward": "The reward is {gold} gold.",
    "road": "The purse gains {gold} gold.",
}
_OUTLAY = {
    "wage": "{name} takes a wage of {gold} gold.",
    "temple": "The temple asks {gold} gold for {name}.",
    "toll": "You pay {gold} gold.",
    "road": "The purse loses {gold} gold.",
}


def company_news(view: View, event: company.CompanyEvent) -> Sentence | None:
    roster = view.state.roster
    match event:
        case company.Quit(who, why):
            words = _PARTINGS[why].format(who=roster[who].name)
            return Sentence(words, "plain" if why == "dismissed" else "alarm")
        case company.Strayed(who, deed):
            return Sentence(_STRAYINGS[deed].format(who=roster[who].name), "noise", who)
        case company.Credited(who, _, cause):
            return Sentence(f"Something out of sight is killed by {cause}.", "good")
        case company.Regrouped(who):
            return Sentence(f"{roster[who].name} comes back, looking at the floor.")
        case company.Raised(figure):
            return Sentence(f"{figure.name} sits up, and asks what day it is.", "good")
        case company.Advanced(who, level):
            return Sentence(f"{roster[who].name} is now of level {level}.", "good", "advanced")
        case company.Learned(talent, figure):
            return Sentence(f"{figure.name} learns {talent.name}.", "good")
        case company.Claimed() | company.Descended() | company.Rumoured():
            return build_news(view, event)
        case company.Rested():
            return None
        case _:
            assert_never(event)


def campaign_news(view: View, event: campaign.CampaignEvent) -> Sentence | None:
    roster = view.state.roster
    match event:
        case campaign.CampaignBegan():
            return Sentence(f"{event.name}. {event.text}".strip(), "story")
        case campaign.Arrived(visit):
            rest = f"The party rests in {visit.town.name}, and is whole again."
            return Sentence(f"{rest} {visit.news.text}".strip(), "story")
        case campaign.Paid(gold, account, name) if gold:
            words = (_INCOME if gold > 0 else _OUTLAY)[account].format(gold=abs(gold), name=name)
            return Sentence(words, "good" if gold > 0 else "plain", "purse")
        case campaign.Bought(who, item, price):
            return Sentence(f"{roster[who].name} buys {one(item.name)} for {price} gold.")
        case campaign.Sold(who, item, price):
            return Sentence(f"{roster[who].name} sells {one(item.name)} for {price} gold.")
        case campaign.Exchanged(who, item, to, back):
            swap = f", for {one(back.name)}" if back else ""
            return Sentence(f"{roster[who].name} hands {one(item.name)} to {roster[to].name}{swap}.")
        case campaign.Forfeited(who, item):
            return Sentence(f"{roster[who].name} loses {one(item.name)}.", "bad")
        case campaign.Hired(who):
            waiting = in_town(view.state)[1].candidates
            return Sentence(f"{next(it.name for it in waiting if it.id == who)} joins the party.", "good")
        case campaign.TookRoad(offer):
            return Sentence(f"The party sets out for {offer.name}. {offer.text}", "story")
        case campaign.HazardMet(hazard):
            return Sentence(f"{hazard.name}. {hazard.text}", "noise")
        case campaign.Scouted(who, roll, needed):
            notices = "hears trouble" if roll >= needed else "hears nothing"
            return with_roll(
                f"{roster[who].name} goes ahead, and {notices}",
                rolled(roll, needed, "d20", view.scene.figures[who].hearing),
            )
        case campaign.Forewarned():
            return Sentence("The monsters of the first floor will be listening for you.", "bad")
        case campaign.Finished(ending):
            return Sentence(ending.text, "story")
        case campaign.Paid() | campaign.Briefed() | campaign.Concluded():
            return None
        case _:
            assert_never(event)

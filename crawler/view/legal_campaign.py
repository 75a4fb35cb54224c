"""The commands that may be given between the quests of a campaign."""

from collections.abc import Iterator

from crawler.model import commands as do
from crawler.model.campaign import TalentQuestion
from crawler.rules.campaign.temple import the_dead
from crawler.view.view import View


def campaign_candidates(view: View) -> Iterator[do.Command]:
    """The legal ones, among others. Setting out comes first, and giving up last."""
    question, campaign = view.scene.question, view.state.campaign
    if isinstance(question, TalentQuestion):
        yield from (do.Learn(talent.id) for talent in question.talents)
    elif question:
        yield from (do.GoOn(), do.PayToll())
    elif campaign and (visit := campaign.visit):
        yield from map(do.SetOut, range(len(visit.offers)))
        yield from (do.Hire(figure.id) for figure in visit.candidates)
        yield from map(do.Raise, the_dead(view.state))
        for hero in view.scene.heroes:
            yield from (do.Buy(hero.id, item) for item in dict.fromkeys(item.id for item in visit.stock))
            owned = dict.fromkeys(item.id for item in (*hero.pack, *hero.worn, *hero.stable))
            yield from (do.Sell(hero.id, item) for item in owned)
            yield from (do.Equip(hero.id, item) for item in owned)
            yield from (do.Give(hero.id, item, friend.id) for item in owned for friend in view.scene.heroes)
            yield do.Dismiss(hero.id)
        yield do.Retire()

"""The temple: raising the dead, for a price."""

from functools import partial

from crawler.model.commands import Raise
from crawler.model.figure import Figure
from crawler.model.state import Member
from crawler.narration.phrases import counted, listed, one
from crawler.narration.sentence import Sentence
from crawler.rules.campaign.advancement import seasoned
from crawler.rules.campaign.temple import raising_price, the_dead
from crawler.rules.campaign.towns import in_town
from crawler.ui.town.notice import GAP, Detail, Fact, Heading, Notice, Option
from crawler.view.view import View


def temple_terms(view: View) -> str:
    if view.rules.resurrection == "off":
        return "In this world the dead stay dead."
    return f"A temple raises a dead hero, for {view.rules.raising_gold} gold for each quest they completed."


def temple(view: View, hero: Figure) -> Notice:
    options = [
        Option(
            dead.name,
            "raise",
            (Raise(who),),
            partial(_about, view, who, dead),
            price=raising_price(dead, view.rules),
        )
        for who, dead in the_dead(view.state).items()
    ]
    prose = [Sentence(temple_terms(view), "faint")]
    return Notice("Temple", prose, options, sight="temple", if_empty="The party has nobody to mourn.")


def _about(view: View, who: str, dead: Member) -> list[Detail]:
    catalog = view.catalog
    risen, alms = seasoned(who, dead, catalog), catalog.stories[in_town(view.state)[0].story].alms
    kept = [f"level {risen.level}", f"{risen.max_body} Body"]
    kept += [catalog.talents[it].name for it in dead.talents]
    if risen.spells:
        kept.append("every spell")
    return [
        Heading(dead.name),
        Sentence(f"Killed by {dead.killed_by}.", "bad"),
        GAP,
        Fact("Price", f"{raising_price(dead, view.rules)} gold, for {counted(dead.quests, 'quest')}"),
        Fact("Keeps", listed(kept)),
        Fact("Has lost", "every weapon, all armour, the pack and any mount"),
        Fact("Is given", one(catalog.items[alms].name)),
    ]

"""The choice of the next quest."""

from functools import partial

from crawler.catalog.campaign import QuestOffer
from crawler.dungeon.quest import quest_of
from crawler.model.campaign import Brief, Campaign
from crawler.model.commands import SetOut
from crawler.model.figure import Figure
from crawler.narration.items import item_line
from crawler.narration.phrases import capital, counted, goods, listed, objective_line
from crawler.narration.sentence import Sentence
from crawler.rules.campaign.towns import in_town
from crawler.ui.town.notice import GAP, Detail, Fact, Heading, Notice, Option
from crawler.view.view import View


def quests(view: View, hero: Figure) -> Notice:
    campaign, visit = in_town(view.state)
    options = [
        Option(it.name, "set out", (SetOut(place),), partial(_about, view, it), aside=f"level {it.level}")
        for place, it in enumerate(visit.offers)
    ]
    prose = [Sentence(visit.news.text, "story")]
    if _is_last(campaign) and campaign.purse:
        prose.append(Sentence(f"This is the last town, and {campaign.purse} gold is unspent."))
    return Notice(visit.news.name, prose, options, sight="gate", is_weighed=True)


def _is_last(campaign: Campaign) -> bool:
    return len(campaign.deeds) + 1 == campaign.chapters


def in_brief(view: View, errand: QuestOffer) -> str:
    aim, reward = objective_line(_brief(view, errand).objective), _reward(view, errand)
    return f"{aim}, for {reward}." if reward else f"{aim}."


def _brief(view: View, errand: QuestOffer) -> Brief:
    if errand.file:
        return in_town(view.state)[1].briefs[errand.file]
    return Brief(quest_of(errand, view.catalog).objective)


def _about(view: View, errand: QuestOffer) -> list[Detail]:
    catalog, campaign = view.catalog, in_town(view.state)[0]
    town, item = catalog.towns[errand.town], catalog.items[errand.item] if errand.item else None
    levels = sorted(hero.level for hero in view.scene.heroes if hero.side == "hero")
    ours = f"{levels[0]} to {levels[-1]}" if levels[0] != levels[-1] else str(levels[0])
    objective = _brief(view, errand).objective
    aim = objective_line(objective)
    is_last = _is_last(campaign)
    about: list[Detail] = [
        Heading(errand.name),
        Sentence(errand.text, "story"),
        GAP,
        Fact("Objective", f"{aim}, and get out" if objective.kind in ("steal", "rescue") else aim),
        Fact("Dungeon", f"{catalog.themes[errand.theme].name}, {counted(errand.depth, 'floor')}"),
        Fact("Level", f"{errand.level}; the party's is {ours}"),
    ]
    if reward := _reward(view, errand):
        about.append(Fact("Reward", reward))
    if item:
        about.append(Fact("", f"{capital(item.name)}: {item_line(view.rules, item)}"))
    if not is_last:
        about.append(Fact("Next town", f"{town.name}: {listed(list(town.services)) or 'no services'}"))
    if is_last or campaign.setbacks >= view.rules.setbacks:
        about += [GAP, Sentence("To turn back from this quest loses the campaign.", "bad")]
    return about


def _reward(view: View, errand: QuestOffer) -> str:
    brief = _brief(view, errand)
    items = [view.catalog.items[item] for item in (errand.item, *brief.items) if item]
    return goods(items, errand.gold + brief.gold)

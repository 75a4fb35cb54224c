"""The town square: the chapter's news, and the way to each service that the town has."""

from collections.abc import Sequence
from functools import partial

from crawler.catalog.campaign import Service
from crawler.catalog.cards import Item
from crawler.dungeon.quest import MAX_PARTY
from crawler.model.figure import Figure
from crawler.narration.figures import save_of
from crawler.narration.phrases import capital, goods, listed
from crawler.narration.results import deed_line
from crawler.narration.sentence import Sentence
from crawler.rules.campaign.temple import raising_price, the_dead
from crawler.rules.campaign.towns import in_town
from crawler.ui.town.notice import GAP, Detail, Fact, Heading, Notice, Option, Place
from crawler.ui.town.places.company import company, gear
from crawler.ui.town.places.goods import customers, suited
from crawler.ui.town.places.leaving import retiring
from crawler.ui.town.places.quests import in_brief, quests
from crawler.ui.town.places.shops import buying, wares
from crawler.ui.town.places.tavern import tavern
from crawler.ui.town.places.temple import temple, temple_terms
from crawler.view.view import View

_SERVICES: dict[Service, tuple[str, str]] = {
    "smith": ("s", "Weapons, armour and tools. It buys them for half."),
    "apothecary": ("a", "Potions, charms and things to throw."),
    "stable": ("e", "A mount gives a better save and more movement, in a fight on the road."),
    "tavern": ("t", "Hirelings for a wage, and heroes for an empty place."),
    "temple": ("p", ""),
}


def square(view: View, hero: Figure) -> Notice:
    visit = in_town(view.state)[1]
    options = [
        Option("Choose a quest", "see the quests", quests, partial(_offers, view), "g", sight="gate"),
        *(_door(view, service) for service in _SERVICES if service in visit.town.services),
        _to_the_packs(view),
        Option("The company", "see each", company, partial(_company, view), "c"),
        Option("Retire", "retire", retiring, partial(_story_so_far, view), "r"),
    ]
    prose = [Sentence(visit.town.text, "faint"), Sentence(f"{visit.news.name}. {visit.news.text}", "story")]
    return Notice(visit.town.name, prose, options, "town")


def _door(view: View, service: Service) -> Option:
    """A party that has lost a hero is shown where the place can be filled."""
    is_short = the_dead(view.state) and len(customers(view)) < MAX_PARTY
    helps = {"tavern": "heroes wait", "temple": "raises the dead" if view.rules.resurrection == "on" else ""}
    aside = helps.get(service, "") if is_short else ""
    about, key = partial(_service, view, service), _SERVICES[service][0]
    return Option(capital(service), "go in", _place(service), about, key, aside, sight=service)


def _to_the_packs(view: View) -> Option:
    """It leads to a hero whom the first thing there would suit, so that taking it does no harm."""
    upgrades = _upgrades(view)
    member = next((heroes[0].id for heroes in upgrades.values()), "")
    about = partial(_packs, view, upgrades)
    return Option("Packs", "equip and share", gear, about, "i", is_better=bool(upgrades), member=member)


def _place(service: Service) -> Place:
    return tavern if service == "tavern" else temple if service == "temple" else partial(buying, service)


def _offers(view: View) -> list[Detail]:
    about: list[Detail] = []
    for errand in in_town(view.state)[1].offers:
        floors = f", {errand.depth} floors" if errand.depth > 1 else ""
        heading = Heading(f"{errand.name}, level {errand.level}{floors}")
        about += [GAP, heading, Sentence(in_brief(view, errand))]
    return about[1:]


def _service(view: View, service: Service) -> list[Detail]:
    if service == "temple":
        dead = [
            Fact(it.name, f"{raising_price(it, view.rules)} gold") for it in the_dead(view.state).values()
        ]
        prices: Sequence[Detail] = dead or [Sentence("Nobody needs it.", "faint")]
        return [Sentence(temple_terms(view)), GAP, *prices]
    if service == "tavern":
        names = [figure.name for figure in in_town(view.state)[1].candidates]
    else:
        names = [item.name for item in wares(view, service)]
    on_offer = capital(f"{listed(names) or 'nothing'}.")
    return [Sentence(_SERVICES[service][1]), GAP, Sentence(on_offer, "faint")]


def _upgrades(view: View) -> dict[Item, list[Figure]]:
    things = (item for hero in view.scene.heroes for item in hero.pack)
    return {item: heroes for item in things if (heroes := suited(view, item))}


def _packs(view: View, upgrades: dict[Item, list[Figure]]) -> list[Detail]:
    better = [
        Sentence(f"{capital(item.name)}: better for {listed([it.name for it in heroes])}.", "good")
        for item, heroes in upgrades.items()
    ]
    packs = [Fact(it.name, goods(it.pack, 0, articles=False)) for it in view.scene.heroes if it.pack]
    return [*better, *packs] or [Sentence("The packs are empty.", "faint")]


def _company(view: View) -> list[Detail]:
    return [
        Fact(it.name, f"{it.max_body} Body, {save_of(it, view.rules)}, move {it.movement_score}")
        for it in view.scene.heroes
    ]


def _story_so_far(view: View) -> list[Detail]:
    deeds = in_town(view.state)[0].deeds
    told = [Sentence(deed_line(deed), "good" if deed.won else "bad") for deed in deeds]
    return [Sentence("End the campaign here, and score it as it stands."), GAP, *told]

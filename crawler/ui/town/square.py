"""The town square: the chapter's news, and the way to each service that the town has."""

from functools import partial

from crawler.catalog.campaign import Service
from crawler.model.commands import Retire
from crawler.model.figure import Figure
from crawler.rules.campaign.temple import raising_price, the_dead
from crawler.rules.campaign.towns import in_town
from crawler.ui.town.company import company, gear
from crawler.ui.town.goods import is_better
from crawler.ui.town.notice import GAP, Detail, Fact, Heading, Notice, Option, Place
from crawler.ui.town.quests import in_brief, quests
from crawler.ui.town.shops import buying, wares
from crawler.ui.town.tavern import tavern
from crawler.ui.town.temple import temple, temple_terms
from crawler.view.view import View
from crawler.words.figures import save_of
from crawler.words.phrases import capital, goods, listed
from crawler.words.results import deed_line
from crawler.words.sentence import Sentence

_SERVICES: dict[Service, tuple[str, str]] = {
    "smith": ("s", "Weapons, armour and tools. It buys them for half."),
    "apothecary": ("a", "Potions, charms and things to throw."),
    "stable": ("e", "A mount gives a better save and more movement, in a fight on the road."),
    "tavern": ("t", "Hirelings for a wage, and heroes for an empty place."),
    "temple": ("p", ""),
}


def square(view: View, hero: Figure) -> Notice:
    visit = in_town(view.state)[1]
    upgrades = _upgrades(view)
    options = [
        Option("Choose a quest", "see the quests", quests, partial(_offers, view), "g", sight="gate"),
        *(
            Option(capital(it), "go in", _place(it), partial(_service, view, it), key, sight=it)
            for it, (key, _) in _SERVICES.items()
            if it in visit.town.services
        ),
        Option(
            "Packs", "equip and share", gear, partial(_packs, view, upgrades), "i", is_better=bool(upgrades)
        ),
        Option("The company", "see each", company, partial(_company, view), "c"),
        Option("Retire", "retire", _retiring, partial(_story_so_far, view), "r"),
    ]
    prose = [Sentence(visit.town.text, "faint"), Sentence(f"{visit.news.name}. {visit.news.text}", "story")]
    return Notice(visit.town.name, prose, options, "town")


def menu(view: View, hero: Figure) -> Notice:
    options = [
        Option("Play on", "play on", "back", key="p"),
        Option("How to play", "read", "help", key="?"),
        Option("Title screen", "go", "title", key="t"),
        Option("Quit", "quit", "quit", key="q"),
    ]
    return Notice("Menu", [Sentence("The campaign is saved, and goes on from here.", "faint")], options)


def _place(service: Service) -> Place:
    return tavern if service == "tavern" else temple if service == "temple" else partial(buying, service)


def _offers(view: View) -> list[Detail]:
    offers = in_town(view.state)[1].offers
    return [
        line
        for errand in offers
        for line in (Heading(f"{errand.name}, level {errand.level}"), Sentence(in_brief(view, errand)))
    ]


def _service(view: View, service: Service) -> list[Detail]:
    if service == "temple":
        dead: list[Detail] = [
            Fact(it.name, f"{raising_price(it)} gold") for it in the_dead(view.state).values()
        ]
        return [Sentence(temple_terms(view)), GAP, *(dead or [Sentence("Nobody needs it.", "faint")])]
    if service == "tavern":
        names = [figure.name for figure in in_town(view.state)[1].candidates]
    else:
        names = [item.name for item in wares(view, service)]
    return [
        Sentence(_SERVICES[service][1]),
        GAP,
        Sentence(capital(f"{listed(names) or 'nothing'}."), "faint"),
    ]


def _upgrades(view: View) -> list[Detail]:
    heroes = view.scene.heroes
    return [
        Sentence(f"{capital(item.name)}: better for {listed(suited)}.", "good")
        for item in dict.fromkeys(item for hero in heroes for item in hero.pack)
        if (suited := [hero.name for hero in heroes if hero.side == "hero" and is_better(view, hero, item)])
    ]


def _packs(view: View, upgrades: list[Detail]) -> list[Detail]:
    packs = [Fact(it.name, goods(it.pack, 0, articles=False)) for it in view.scene.heroes if it.pack]
    return [*upgrades, *packs] or [Sentence("The packs are empty.", "faint")]


def _company(view: View) -> list[Detail]:
    return [
        Fact(it.name, f"{it.max_body} Body, {save_of(it, view.rules)}, move {it.movement_score}")
        for it in view.scene.heroes
    ]


def _story_so_far(view: View) -> list[Detail]:
    deeds = in_town(view.state)[0].deeds
    told = [Sentence(deed_line(deed), "good" if deed.won else "bad") for deed in deeds]
    return [Sentence("End the campaign here, and score it as it stands."), GAP, *told]


def _retiring(view: View, hero: Figure) -> Notice:
    words = (
        "The campaign ends for good, and is scored as it stands. To stop for today, just quit: it is saved."
    )
    options = [
        Option("Play on", "play on", "back", key="n"),
        Option("Retire", "retire", (Retire(),), key="y"),
    ]
    return Notice("Retire?", [Sentence(words)], options, is_question=True)

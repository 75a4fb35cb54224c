"""Relics, routes and rumours, in words."""

from crawler.catalog.relics import Route
from crawler.model.commands import Pause
from crawler.model.events.company import Claimed, Descended, Rumoured
from crawler.model.features import Reliquary
from crawler.narration.phrases import capital, counted, goods, listed
from crawler.narration.sentence import Sentence
from crawler.narration.traits import trait_rule
from crawler.view.view import View

_PAUSES: dict[Pause, str] = {"rest": "Rest", "study": "Study", "press": "Press on"}


def relic_line(view: View, relic: str) -> str:
    return capital(trait_rule(view.rules, relic))


def reliquary_line(view: View, reliquary: Reliquary) -> str:
    names = ", ".join(view.catalog.relics[relic].name for relic in reliquary.relics)
    return f"A reliquary, for {reliquary.price} gold: {names}" if reliquary.price else f"A reliquary: {names}"


def route_line(view: View, route: Route) -> str:
    things = goods((view.catalog.items[item] for item in route.items), route.gold)
    prizes = [prize for prize in ("a relic" if route.relic else "", things) if prize]
    return f"Danger: {route.danger}. Prize: {listed(prizes)}"


def pause_words(view: View, pause: Pause) -> tuple[str, str]:
    """Its name, and what it comes to."""
    rules = view.rules
    gains = {
        "rest": f"each hero regains {rules.stairs_heal} Body and Mind",
        "study": f"each hero regains up to {counted(rules.stairs_spells, 'spell')}",
    }
    if pause not in gains:
        return _PAUSES[pause], "The alarm below starts at 0"
    return _PAUSES[pause], f"{capital(gains[pause])}; the alarm starts at {rules.stairs_alarm}"


def rumour(view: View, kind: str) -> str:
    card, windup = view.catalog.monsters[kind], view.rules.windups.get(kind)
    words = f"{card.name} is on this level, and in the bestiary."
    if windup and any("composed" in it.conditions for _, it in view.rules.abilities(card.traits, "attacked")):
        words += (
            f" Blows glance off until its {windup.attack.name} misses or is interrupted, or it is tripped."
        )
    return words


def build_news(view: View, event: Claimed | Descended | Rumoured) -> Sentence | None:
    if isinstance(event, Claimed):
        name = view.catalog.relics[event.relic].name
        return Sentence(f"The party takes the {name}. {relic_line(view, event.relic)}.", "good")
    if isinstance(event, Rumoured):
        return Sentence(rumour(view, event.kind), "noise")
    route = view.catalog.routes.get(event.route)
    return Sentence(f"{route.name}: {route.danger}.", "story") if route else None

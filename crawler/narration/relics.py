"""Relics, routes and rumours, in words."""

from typing import Literal

from crawler.catalog.relics import Relic, Route
from crawler.model.commands import Pause
from crawler.model.events.company import Claimed, Descended, Rumoured
from crawler.model.features import Reliquary
from crawler.model.figure import Figure
from crawler.narration.phrases import capital, counted, goods, listed
from crawler.narration.rooms import wards_of
from crawler.narration.sentence import Sentence
from crawler.narration.traits import trait_rule
from crawler.view.view import View

_PAUSES: dict[Pause, str] = {"rest": "Rest", "study": "Study", "press": "Press on"}


def relic_line(view: View, relic: str) -> str:
    return capital(trait_rule(view.rules, relic))


def reliquary_line(view: View, reliquary: Reliquary) -> str:
    names = ", ".join(view.catalog.relics[relic].name for relic in reliquary.relics)
    return f"A reliquary, for {reliquary.price} gold: {names}" if reliquary.price else f"A reliquary: {names}"


def build_name(relic: Relic) -> str:
    return f"{relic.build} build" if relic.build else ""


def route_terms(view: View, route: Route) -> tuple[str, str]:
    things = goods((view.catalog.items[item] for item in route.items), route.gold)
    prizes = [prize for prize in ("a relic" if route.relic else "", things) if prize]
    return f"Danger: {danger_of(view, route)}", f"Prize: {listed(prizes) if prizes else 'none'}"


def danger_of(view: View, route: Route) -> str:
    """A relic's rules come after the route's, and so may undo them."""
    held = (view.catalog.relics[it] for it in view.state.relics)
    undoer = next((it for it in held if it.rules.keys() & route.rules.keys()), None)
    return f"{route.danger}, but for your {undoer.name}" if undoer else route.danger


def run_terms(view: View) -> list[tuple[str, str]]:
    """The name and the rule of the route that led to this level, and of each of the party's relics."""
    route = view.catalog.routes.get(view.state.route)
    terms = [(route.name, f"{capital(danger_of(view, route))}.")] if route else []
    return terms + [(view.catalog.relics[it].name, f"{relic_line(view, it)}.") for it in view.state.relics]


def pause_words(view: View, pause: Pause) -> tuple[str, str]:
    """Its name, and what it comes to."""
    rules = view.rules
    ordeal = next((it for it in view.catalog.ordeals_in_force if "stairs_heal" in it.rules), None)
    why = f" ({ordeal.name})" if ordeal else ""
    gains = {
        "rest": f"each hero regains {rules.stairs_heal} Body and Mind{why}",
        "study": f"each hero regains up to {counted(rules.stairs_spells, 'spell')}",
    }
    if pause not in gains:
        return _PAUSES[pause], "The alarm below starts at 0"
    return _PAUSES[pause], f"{capital(gains[pause])}; the alarm starts at {rules.stairs_alarm}"


def has_guard(view: View, traits: tuple[str, ...]) -> bool:
    return any("composed" in it.conditions for _, it in view.rules.abilities(traits, "attacked"))


def guard_of(view: View, monster: Figure) -> Literal["composed", "exposed", ""]:
    """Nothing for one that has no guard to drop, or is too unaware to keep it up."""
    if monster.turn.exposed:
        return "exposed"
    return "composed" if has_guard(view, monster.all_traits) and not monster.unaware else ""


def guard_line(view: View, kind: str) -> str:
    windup = view.rules.windups.get(kind)
    opening = f"its {windup.attack.name} misses or is interrupted, or " if windup else ""
    abilities = view.rules.abilities(view.catalog.monsters[kind].traits, "attacked")
    effects = [effect for _, it in abilities if "composed" in it.conditions for effect in it.do]
    most = min((it.amount for it in effects if it.effect == "cap"), default=None)
    guard = f"A blow costs it at most {most} Body" if most else "It keeps its guard up"
    return f"{guard} until {opening}it is tripped."


def rumour(view: View, kind: str) -> str:
    card = view.catalog.monsters[kind]
    words = [f"{card.name} is on this level, and in the bestiary."]
    if has_guard(view, card.traits):
        words.append(guard_line(view, kind))
    words += (f"It is warded by each {piece} in its room." for piece in wards_of(view.catalog, kind)[:1])
    return " ".join(words)


def build_news(view: View, event: Claimed | Descended | Rumoured) -> Sentence | None:
    if isinstance(event, Claimed):
        name = view.catalog.relics[event.relic].name
        return Sentence(f"The party takes the {name}. {relic_line(view, event.relic)}.", "good")
    if isinstance(event, Rumoured):
        return Sentence(rumour(view, event.kind), "noise")
    route = view.catalog.routes.get(event.route)
    return Sentence(f"{route.name}: {danger_of(view, route)}.", "story") if route else None

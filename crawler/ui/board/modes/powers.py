"""Choosing a spell to cast or a thing to use."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from crawler.catalog.cards import Item, Power
from crawler.model.commands import Aid, Cast, Use
from crawler.model.figure import Figure
from crawler.narration.items import power_line
from crawler.narration.phrases import capital, counted, times
from crawler.orders.casting import approaches, is_in_range
from crawler.orders.equip import administer
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.cast import Casting, rested
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.power_keys import HELPING, PowerCard, key_of, numbers_of
from crawler.ui.core.menu import Choice
from crawler.view.legal import allows, invocations, refusal
from crawler.view.view import View


class Held(NamedTuple):
    """A spell that a hero knows, or a thing with a power in their pack."""

    hero: Figure
    item: Item
    power: Power
    is_spell: bool


def choose_power(controller: BoardController) -> None:
    """In a fight, the chosen hero's spells and things; out of one, everybody's, with the cures first."""
    view, fighting = controller.view, controller.view.scene.fighting
    if fighting and not meaning(controller):
        controller.selector.choose_next(among=lambda hero: hero.can_act and _held_by([hero]))
    heroes = [controller.hero] if fighting else view.scene.heroes
    ranked = [(bool(_aims(view, it.hero, it.item, it.is_spell)), it) for it in _held_by(heroes)]
    if not fighting:
        ranked.sort(key=lambda pair: pair[1].power.effect != "heal")
    ranked.sort(key=lambda pair: not pair[0])
    choices = [(HELPING, aid) for aid in _aids(controller)] if fighting else _cures(controller)
    choices += [
        (PowerCard(held.item.id, held.is_spell), _choice(controller, held, is_ready, len(heroes) > 1))
        for is_ready, held in ranked
    ]
    if choices:
        controller.mode = Choosing(controller, "Cast or use what?", list(_keyed(controller, choices)))
        controller.mode.menu.minds_case = True
    else:
        controller.complaint = f"{controller.hero.name} has nothing to cast or use."


def _keyed(controller: BoardController, choices: list[tuple[PowerCard, Choice]]) -> Iterator[Choice]:
    """Of several entries for one card, the first has its key. The others' numbers are no other card's."""
    numbers, seen = numbers_of(controller.session.setup), Counter[PowerCard]()
    for card, _ in choices:
        # A hero of an old run may hold a card that its box lacks.
        numbers.setdefault(card, len(numbers) + 1)
    stride = 10 ** len(str(len(numbers)))
    for card, choice in choices:
        key = "" if seen[card] else key_of(numbers[card])
        yield choice._replace(key=key, number=numbers[card] + stride * seen[card])
        seen[card] += 1


def can_heal(controller: BoardController) -> bool:
    """Out of a fight: whether the list would open on a cure."""
    view = controller.view
    heals = (it for it in _held_by(view.scene.heroes) if it.power.effect == "heal")
    return bool(_cures(controller)) or any(_aims(view, it.hero, it.item, it.is_spell) for it in heals)


def _held_by(heroes: list[Figure]) -> list[Held]:
    return [
        Held(hero, item, item.power, item in hero.spells)
        for hero in heroes
        for item in dict.fromkeys((*hero.spells, *hero.pack))
        if item.power
    ]


def _choice(controller: BoardController, held: Held, is_ready: bool, says_whose: bool) -> Choice:
    hero, item, power, is_spell = held
    count = hero.pack.count(item)
    label = capital(times(item.name, count))
    note = (
        f"{hero.name}: {power_line(controller.view.rules, power)}"
        if says_whose
        else power_line(controller.view.rules, power)
    )
    if not is_ready:
        label, note = f"({label})", f"{_why_not(controller.view, hero, item, is_spell)} {capital(note)}"
    return Choice("", label, partial(invoke, controller, hero, item, is_spell), note)


def _aids(controller: BoardController) -> list[Choice]:
    hero, heroes = controller.hero, controller.view.scene.heroes
    aids = {friend.name: Aid(hero.id, friend.id) for friend in heroes if friend.helpless}
    return [
        Choice("", f"Help {name}", partial(controller.give, [aid]), "Wake or free them")
        for name, aid in aids.items()
        if allows(controller.view, aid)
    ]


def meaning(controller: BoardController) -> str:
    """What the cast key is good for in a fight. One who has acted can use only what takes no action."""
    if aids := _aids(controller):
        return aids[0].label.replace("Help", "help", 1)
    ready = [held for held in _held_by([controller.hero]) if controller.hero.can_act or held.power.free]
    if not ready:
        return ""
    return "cast" if ready[0].is_spell else "use"


def invoke(controller: BoardController, hero: Figure, item: Item, is_spell: bool) -> None:
    view, aims = controller.view, _aims(controller.view, hero, item, is_spell)
    if not aims and item.power and item.power.target == "square":
        aims = [(Cast if is_spell else Use)(hero.id, item.id, at=hero.at)]
    if aims:
        controller.mode = Casting(controller, hero, item, aims)
    else:
        controller.complaint = _why_not(view, hero, item, is_spell)


def _why_not(view: View, hero: Figure, item: Item, is_spell: bool) -> str:
    tried, power = invocations(view, hero, item, is_spell), item.power
    if tried and power and power.target == "monster" and (hero.can_act or power.free):
        near = {it.id for it in view.scene.monsters if is_in_range(view, power, hero.at, it.at)}
        if not (tried := [command for command in tried if command.target in near]):
            return f"{hero.name} can get no target within {counted(power.range, 'square')} and in sight."
    return (refusal(rested(view, hero), tried[0]) if tried else None) or "There is no monster in sight."


def _cures(controller: BoardController) -> list[tuple[PowerCard, Choice]]:
    """For the worst hurt hero: each cure that a friend carries, who may be anywhere in the file."""
    view = controller.view
    patient = min(view.scene.heroes, key=lambda hero: hero.body / hero.max_body)
    owners = {
        item: hero
        for hero in view.scene.heroes
        for item in hero.pack
        if item.power and item.power.effect == "heal" and not item.power.radius
    }
    cures = []
    for item, owner in owners.items():
        if item.power and patient.body < patient.max_body and item not in patient.pack:
            heal = partial(controller.give, administer(view, owner, item, patient))
            note = f"With {owner.name}'s {item.name}: {power_line(view.rules, item.power)}"
            cures.append((PowerCard(item.id, False), Choice("", f"Heal {patient.name}", heal, note)))
    return cures


def _aims(view: View, hero: Figure, item: Item, is_spell: bool) -> list[Cast | Use]:
    """Those that are in range, and those that a move would bring into it."""
    then, tried = rested(view, hero), invocations(view, hero, item, is_spell)
    walks = approaches(view, hero, item.power, tried) if item.power else {}
    return [command for command in tried if command in walks or allows(then, command)]

"""The cast key: the list of spells and things to use."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from crawler.catalog.cards import Item, Power
from crawler.model.commands import Aid, Cast, Use
from crawler.model.figure import Figure
from crawler.orders.outfit import administer
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.board.invoking import Invoking, rested
from crawler.ui.board.power_keys import HELPING, Card, key_of, numbers_of
from crawler.ui.menu import Choice
from crawler.view.legal import allows, invocations, refusal
from crawler.view.view import View
from crawler.words.phrases import capital
from crawler.words.things import power_line


class Held(NamedTuple):
    """A spell that a hero knows, or a thing with a power in their pack."""

    hero: Figure
    item: Item
    power: Power
    is_spell: bool


def choose_power(desk: Desk) -> None:
    """In a fight, the chosen hero's spells and things; out of one, everybody's, with the cures first."""
    view, fighting = desk.view, desk.view.scene.fighting
    heroes = [desk.hero] if fighting else view.scene.heroes
    ranked = [(bool(_aims(view, it.hero, it.item, it.is_spell)), it) for it in _held_by(heroes)]
    ranked.sort(key=lambda pair: (not pair[0], fighting or pair[1].power.effect != "heal"))
    choices = [(HELPING, aid) for aid in _aids(desk)] if fighting else _cures(desk)
    choices += [
        (Card(held.item.id, held.is_spell), _choice(desk, held, is_ready, len(heroes) > 1))
        for is_ready, held in ranked
    ]
    if choices:
        desk.mode = Choosing(desk, "Cast or use what?", list(_keyed(desk, choices)))
        desk.mode.menu.minds_case = True
    else:
        desk.complaint = f"{desk.hero.name} has nothing to cast or use."


def _keyed(desk: Desk, choices: list[tuple[Card, Choice]]) -> Iterator[Choice]:
    """Of several entries for one card, the first has its key. The others' numbers are no other card's."""
    numbers, seen = numbers_of(desk.session.setup), Counter[Card]()
    for card, _ in choices:
        # A hero of an old run may hold a card that its box lacks.
        numbers.setdefault(card, len(numbers) + 1)
    stride = 10 ** len(str(len(numbers)))
    for card, choice in choices:
        key = "" if seen[card] else key_of(numbers[card])
        yield choice._replace(key=key, number=numbers[card] + stride * seen[card])
        seen[card] += 1


def can_heal(desk: Desk) -> bool:
    """Out of a fight: whether the list would open on a cure."""
    view = desk.view
    heals = (it for it in _held_by(view.scene.heroes) if it.power.effect == "heal")
    return bool(_cures(desk)) or any(_aims(view, it.hero, it.item, it.is_spell) for it in heals)


def _held_by(heroes: list[Figure]) -> list[Held]:
    return [
        Held(hero, item, item.power, item in hero.spells)
        for hero in heroes
        for item in dict.fromkeys((*hero.spells, *hero.pack))
        if item.power
    ]


def _choice(desk: Desk, held: Held, is_ready: bool, says_whose: bool) -> Choice:
    hero, item, power, is_spell = held
    count = hero.pack.count(item)
    label = capital(item.name) + f" ×{count}" * (count > 1)
    note = f"{hero.name}: " * says_whose + power_line(power)
    if not is_ready:
        label, note = f"({label})", f"{_why_not(desk.view, hero, item, is_spell)} {capital(note)}"
    return Choice("", label, partial(invoke, desk, hero, item, is_spell), note)


def _aids(desk: Desk) -> list[Choice]:
    aids = {friend.name: Aid(desk.hero.id, friend.id) for friend in desk.view.scene.heroes if friend.helpless}
    return [
        Choice("", f"Help {name}", partial(desk.give, [aid]), "Wake or free them")
        for name, aid in aids.items()
        if allows(desk.view, aid)
    ]


def meaning(desk: Desk) -> str:
    """What the cast key is good for in a fight. One who has acted can use only what takes no action."""
    if aids := _aids(desk):
        return aids[0].label.replace("Help", "help", 1)
    ready = [held for held in _held_by([desk.hero]) if desk.hero.can_act or held.power.free]
    return "" if not ready else "cast" if ready[0].is_spell else "use"


def invoke(desk: Desk, hero: Figure, item: Item, is_spell: bool) -> None:
    view, aims = desk.view, _aims(desk.view, hero, item, is_spell)
    if aims or (item.power and item.power.target == "square"):
        desk.mode = Invoking(
            desk, hero, item, aims or [(Cast if is_spell else Use)(hero.id, item.id, at=hero.at)]
        )
    else:
        desk.complaint = _why_not(view, hero, item, is_spell)


def _why_not(view: View, hero: Figure, item: Item, is_spell: bool) -> str:
    tried = invocations(view, hero, item, is_spell)
    return (refusal(rested(view, hero), tried[0]) if tried else None) or "There is no monster in sight."


def _cures(desk: Desk) -> list[tuple[Card, Choice]]:
    """For the worst hurt hero: each cure that a friend carries, who may be anywhere in the file."""
    view = desk.view
    patient = min(view.scene.heroes, key=lambda hero: hero.body / hero.max_body)
    owners = {
        item: hero
        for hero in view.scene.heroes
        for item in hero.pack
        if item.power and item.power.effect == "heal" and not item.power.radius
    }
    return [
        (
            Card(item.id, False),
            Choice(
                "",
                f"Heal {patient.name}",
                partial(desk.give, administer(view, owner, item, patient)),
                f"With {owner.name}'s {item.name}: {power_line(item.power)}",
            ),
        )
        for item, owner in owners.items()
        if item.power and patient.body < patient.max_body and item not in patient.pack
    ]


def _aims(view: View, hero: Figure, item: Item, is_spell: bool) -> list[Cast | Use]:
    then = rested(view, hero)
    return [command for command in invocations(view, hero, item, is_spell) if allows(then, command)]

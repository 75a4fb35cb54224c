"""What any card of the catalog says and does, in words."""

from crawler.catalog.campaign import Hireling, Story, Talent, Town
from crawler.catalog.cards import Card, Hero, Item, Monster, Tables, Theme
from crawler.catalog.catalog import Catalog
from crawler.catalog.relics import Ordeal, Relic, Route
from crawler.catalog.rooms import Furniture, Shape
from crawler.catalog.traits import PINNED, SLOWED, Trait
from crawler.narration.figures import figure_lines
from crawler.narration.items import item_line
from crawler.narration.phrases import capital, counted, goods, listed, tallied
from crawler.narration.rooms import lair_lines, rule_line
from crawler.narration.traits import trait_line, trait_rule
from crawler.view.sample_monster import specimen

_TALENT_NUMBERS = {
    "body": "Body", "mind": "Mind", "toughness": "toughness", "speed": "movement", "listen": "listening",
    "stealth": "stealth", "charisma": "charisma", "might": "dice in melee", "aim": "dice for a shot",
}  # fmt: skip


def cards_in(catalog: Catalog, deck: str) -> list[Card]:
    return list(getattr(catalog, deck).values())


def text_of(card: Card) -> str:
    """Its prose, if it has any."""
    return " ".join(getattr(card, "text", "").split())


def rule_lines(catalog: Catalog, card: Card) -> list[str]:
    """What it does, beyond what its text says."""
    return [capital(line) for line in _rules(catalog, card) if line and line != getattr(card, "text", "")]


def _rules(catalog: Catalog, card: Card) -> list[str]:
    rules = catalog.rules
    match card:
        case Item():
            return [item_line(rules, card), f"Price {card.price}" if card.price else ""]
        case Monster():
            lines = (*figure_lines(specimen(card), rules), *lair_lines(catalog, card.id))
            return [f"Level {card.level}, Body {card.body}", *lines]
        case Hero():
            return _hero(catalog, card)
        case Talent():
            return _talent(catalog, card)
        case Relic():
            rule = trait_rule(rules, card.id) if card.abilities or card.does else ""
            return [rule, f"Build: {card.build}" if card.build else ""]
        case Trait() if card.abilities or card.id in (SLOWED, PINNED):
            return [trait_rule(rules, card.id)]
        case Route():
            prize = goods((catalog.items[it] for it in card.items), card.gold)
            prizes = listed(list(filter(None, ["a relic" if card.relic else "", prize])))
            return [f"Danger: {card.danger}", f"Prize: {prizes or 'none'}"]
        case Ordeal():
            return [f"Step {card.step}"]
        case Shape():
            owner = f"The room of {catalog.monsters[card.foe].name}" if card.foe else ""
            return [owner, rule_line(card.rule, catalog) if card.rule else ""]
        case Furniture():
            notes = ["blocks sight" if card.tall else "low", "can be searched" if card.hides else ""]
            return ["; ".join(filter(None, [*notes, f"costs a shoved monster {card.harm} Body"]))]
        case Theme():
            foes, others = ([catalog.monsters[it].name for it in kinds] for kinds in (card.foes, card.deck))
            return [f"Foes: {listed(foes)}", f"Monsters: {listed(others)}"]
        case Tables():
            tables = ((name, getattr(card, name)) for name in ("treasure", "events", "wandering", "traps"))
            return [f"{name}: {', '.join(tallied(it.effect for it in six))}" for name, six in tables]
        case Town():
            return [listed(list(card.services))]
        case Story():
            return [counted(len(card.chapters), "chapter")]
    return []


def _hero(catalog: Catalog, card: Hero) -> list[str]:
    gear = [catalog.items[it].name for it in card.gear]
    spells = tallied(catalog.spells[it].name for it in card.spells)
    return [
        f"Body {card.body}, Mind {card.mind}, toughness {card.toughness}, "
        f"stealth {card.stealth:+}, listening {card.listen:+}",
        f"Gear: {listed(tallied(gear))}" if gear else "",
        f"Spells: {listed(spells)}" if spells else "",
        *(trait_line(catalog.rules, it, of_hero=True) for it in (*card.manoeuvres, *card.traits)),
        f"Wage {card.wage}" if isinstance(card, Hireling) else "",
    ]


def _talent(catalog: Catalog, card: Talent) -> list[str]:
    whom = listed([catalog.companion(it).name for it in card.heroes]) or "anybody"
    numbers = {name: getattr(card, field) for field, name in _TALENT_NUMBERS.items()}
    return [
        f"From level {card.level}, for {whom}",
        ", ".join(f"{name} {amount:+}" for name, amount in numbers.items() if amount),
        "A knack with locks and traps" if card.knack else "",
        *(trait_line(catalog.rules, it, of_hero=True) for it in card.traits),
        *(f"{catalog.spells[it].name}: {item_line(catalog.rules, catalog.spells[it])}" for it in card.spells),
    ]

"""The letter and the number of each spell and thing, which stay the same for a whole run."""

from typing import NamedTuple

from crawler.dungeon.quest import Setup

_LOWER = "abcdefgimnoprstuvwx"
"""Not those that move, quit or cast, nor the one that agrees to harm."""
_KEYS = _LOWER + "13790" + _LOWER.upper() + "-=/,;'"


class PowerCard(NamedTuple):
    """A spell and a thing may have the same id."""

    id: str
    is_spell: bool


HELPING = PowerCard("", False)
"""Waking or freeing a friend."""


def numbers_of(setup: Setup) -> dict[PowerCard, int]:
    """By the setup alone, so nothing that is spent, found or learnt moves them.

    What the party sets out with comes first and gets the easiest keys; then whatever it may come by.
    """
    catalog = setup.catalog
    heroes = sorted(map(catalog.companion, setup.party), key=lambda hero: -len(hero.spells))
    things = [item.id for item in catalog.items.values() if item.power]
    cards = [
        *(PowerCard(spell, True) for hero in heroes for spell in hero.spells),
        *(PowerCard(item, False) for hero in heroes for item in hero.gear if item in things),
        HELPING,
        *(PowerCard(item, False) for item in things),
        *(PowerCard(spell, True) for spell in catalog.spells),
    ]
    return {card: number for number, card in enumerate(dict.fromkeys(cards), 1)}


def key_of(number: int) -> str:
    """Nothing, once the keys have run out: a key is never shared."""
    return _KEYS[number - 1 : number]

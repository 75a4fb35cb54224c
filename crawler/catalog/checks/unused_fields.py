"""Fields that a card may have, but that no rule would read on this one. They are refused, not ignored.

The types cannot refuse them, since a stored run holds its cards and must always open.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec.structs import fields

from crawler.catalog.campaign import Hireling
from crawler.catalog.cards import Card, Item, Monster, Power, Result, Tables, TomlTable, WindUp

_fields = cache(fields)

_ONLY_WORN = ("attacks", "weight", "buffer", "toughness", "stealth", "listen", "fragile")
_ONLY_ITEMS = (*_ONLY_WORN, "movement", "slot", "common", "prize", "price", "key")
_WITH_MONSTERS = ("wanderers", "warband", "statue")

# For each field, the effects that read it.
_POWER = {
    "attack": ("attack", "dread"),
    "amount": ("heal", "revive", "silence"),
    "boon": ("boon",),
    "trait": ("teach",),
    "radius": ("attack", "dread", "heal", "revive", "boon", "spur", "silence", "scry"),
}
_RESULT = {"gold": ("gold",), "monster": _WITH_MONSTERS, "count": _WITH_MONSTERS}


class Idle(NamedTuple):
    field: str
    cause: str


def idle_fields(deck: str, card: Card) -> Iterator[Idle]:
    match card:
        case Item():
            yield from _of_item(card, deck == "spells")
        case Monster(windup=WindUp(attack=attack)):
            yield from given(attack, ("firearm",), "a wind-up is never reloaded", "windup.attack.")
        case Hireling():
            yield from given(card, ("retinue", "marshal"), "only a hero leads hirelings")
        case Tables():
            for table in ("treasure", "events", "wandering", "traps"):
                for index, result in enumerate(getattr(card, table)):
                    yield from _of_effect(result, _RESULT, f"{table}[{index}].")


def _of_item(item: Item, is_spell: bool) -> Iterator[Idle]:
    if is_spell:
        yield from given(item, _ONLY_ITEMS, "a spell has only a power and a text")
    elif not item.slot and not item.prize:
        yield from given(item, (*_ONLY_WORN, "movement"), "it counts only for a thing with a slot")
    elif not item.slot:
        yield from given(item, _ONLY_WORN, "a prize is never worn or wielded")
    if power := item.power:
        yield from _of_effect(power, _POWER, "power.")
        if power.target == "self" and power.range > 1:
            yield Idle("power.range", "does nothing here: the target is 'self'")
        if power.attack:
            why = "a power is good once, and is loud only by its own 'loud'"
            yield from given(power.attack, ("uses", "loud", "quiet"), why, "power.attack.")


def _of_effect(
    entry: Power | Result, readers: dict[str, tuple[str, ...]], within: str = ""
) -> Iterator[Idle]:
    for field, effects in readers.items():
        if entry.effect not in effects:
            why = f"it goes with {', '.join(effects)}, and the effect is '{entry.effect}'"
            yield from given(entry, (field,), why, within)


def given(entry: TomlTable, names: tuple[str, ...], why: str, within: str = "") -> Iterator[Idle]:
    """Those of the named fields that differ from their defaults."""
    for field in _fields(type(entry)):
        if field.name in names and getattr(entry, field.name) != field.default:
            yield Idle(within + field.name, f"does nothing here: {why}")

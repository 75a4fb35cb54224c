"""Bringing what an earlier release wrote up to date, as raw data, before any of it becomes a type."""

from collections.abc import Callable
from typing import Any

import msgpack

from crawler.catalog.loading import DECKS, standard_catalog
from crawler.model.encoding import from_data, to_data
from crawler.runs.format.codec import unpack

Map = dict[Any, Any]

_CREATURE = "id name glyph body toughness colour text level listen mind"
_HERO = f"{_CREATURE} gear spells stealth knack charisma marshal retinue traits"
_SHAPE = "id name map text role themes rule"
_ITEM = (
    "id name text slot attacks weight buffer toughness movement stealth fragile listen power common prize "
    "price traits"
)
_CARD_FIELDS_OF_FORMAT_1 = {
    "items": _ITEM,
    "heroes": _HERO,
    "monsters": f"{_CREATURE} attacks speed fearless difficult named leaves traits brood",
    "furniture": "id name mark glyph ascii colour tall hides",
    "rooms": _SHAPE,
    "corridors": _SHAPE,
    "themes": "id name titles foes deck stone wall wall_ascii floor floor_ascii tables prizes captives",
    "spells": _ITEM,
    "tables": "id name treasure events wandering traps",
    "hirelings": f"{_HERO} wage",
    "talents": (
        "id name text heroes level body mind toughness speed listen stealth charisma might aim knack traits "
        "spells"
    ),
    "towns": "id name services text wares",
    "fields": "id name map text",
    "hazards": "id name text effect after level toll dodge field monsters gold item",
    "stories": "id name text town chapters setback won lost late retired alms",
}


def _name_the_card_fields(data: Map) -> Map:
    """From format 2 on, a header says which fields its cards could have."""
    if "setup" in data and "dictionary" in data:
        fields = {deck: names.split() for deck, names in _CARD_FIELDS_OF_FORMAT_1.items()}
        return data | {"card_fields": fields}
    return data


MIGRATIONS: list[Callable[[Map], Map]] = [_name_the_card_fields]
"""The first turns format 1 into 2, and so on. Each is given every map in a record, the inner ones first."""

FORMAT = 1 + len(MIGRATIONS)


def migrated(packed: bytes, written_in: int) -> Any:
    """The data of a record of that format, as today's format would hold it."""
    due = MIGRATIONS[written_in - 1 :]
    for migration in due[:-1]:
        packed = msgpack.packb(unpack(packed, migration))
    return unpack(packed, due[-1] if due else None)


def card_fields() -> dict[str, tuple[str, ...]]:
    return {deck: kind.__struct_encode_fields__ for deck, kind in DECKS.items()}


def completed(data: object) -> Map:
    """A header with today's value for each rule number, deck, card and field of a card that it lacks."""
    header = from_data(data, Map)
    setup = from_data(header.get("setup"), Map)
    theirs, today = from_data(setup.get("catalog"), dict[str, Map]), to_data(standard_catalog())
    known_fields = from_data(header.get("card_fields"), dict[str, set[str]])
    catalog = theirs | {"rules": today["rules"] | theirs.get("rules", {})}
    for deck, fields in card_fields().items():
        new_fields = set(fields) - known_fields.get(deck, set())
        cards = dict(today[deck])
        for card_id, card in from_data(theirs.get(deck, {}), dict[str, Map]).items():
            ours = today[deck].get(card_id, {})
            cards[card_id] = {name: ours[name] for name in new_fields if name in ours} | card
        catalog[deck] = dict(sorted(cards.items()))
    return header | {"setup": setup | {"catalog": catalog}, "card_fields": card_fields()}

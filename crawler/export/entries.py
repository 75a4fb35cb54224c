"""What the key says of each area: its name, its rule, who is there and what it hides."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from crawler.catalog.catalog import Catalog
from crawler.geometry.grid import Board
from crawler.geometry.layout import Layout
from crawler.geometry.squares import Square, around, beside
from crawler.model.features import Clue, Furnishing, Lock, Note, Pile, Reliquary, Stash
from crawler.model.level import Level, Spawn
from crawler.narration.phrases import capital, goods, listed, tallied
from crawler.narration.rooms import rule_line


class KeyEntry(NamedTuple):
    heading: str
    prose: str = ""
    rule: str = ""
    facts: tuple[str, ...] = ()


def area_entries(level: Level, catalog: Catalog) -> dict[int, KeyEntry]:
    """By area: every room, and the corridors of which there is something to say."""
    layout = Layout(level.areas, Board(level.rows).doors)
    labels = {label.area: label for label in level.labels}
    facts: dict[int, list[str]] = defaultdict(list)
    standing: dict[int, list[Spawn]] = defaultdict(list)
    for monster in level.standing:
        standing[_area_by(layout, monster.at)].append(monster)
    for area, monsters in standing.items():
        facts[area].append(_company(monsters, None, catalog))
    for marker in level.markers:
        if marker.monsters:
            facts[marker.area].append(_company(list(marker.monsters), marker.draws, catalog))
    for at, fact in _finds(level, catalog):
        facts[_area_by(layout, at)].append(fact)
    entries = {}
    for place in level.areas:
        label = labels.get(place.id)
        if label or place.kind == "room" or place.id in facts:
            name, prose = (label.name, label.text) if label else (capital(place.kind), "")
            rule = rule_line(label.rule, catalog) if label and label.rule else ""
            entries[place.id] = KeyEntry(f"{place.id + 1}. {name}", prose, rule, tuple(facts[place.id]))
    return entries


def deck_entry(level: Level, catalog: Catalog) -> list[KeyEntry]:
    if not level.deck or all(marker.draws is None for marker in level.markers):
        return []
    names = ", ".join(catalog.monsters[kind].name for kind in level.deck)
    return [KeyEntry("Monster deck, from the top", facts=(f"{names}.",))]


def _area_by(layout: Layout, at: Square) -> int:
    """A door, or a cache in a wall, is listed under an area next to it."""
    return next((area for near in (at, *beside(at), *around(at)) for area in layout.areas_at(near)), 0)


def _company(monsters: list[Spawn], draws: int | None, catalog: Catalog) -> str:
    names = tallied(_monster(monster, catalog) for monster in monsters)
    return f"{listed(names if draws is None else [*names, 'an encounter'])}."


def _monster(monster: Spawn, catalog: Catalog) -> str:
    card = catalog.monsters[monster.kind]
    numbers = {"Body": monster.body, "speed": monster.speed, "listen": monster.listen}
    notes = [card.name] if monster.name else []
    notes += [f"{name} {number}" for name, number in numbers.items() if number is not None]
    if monster.items:
        notes.append(f"with {goods((catalog.items[item] for item in monster.items), 0)}")
    name = monster.name or card.name
    return f"{name} ({', '.join(notes)})" if notes else name


def _finds(level: Level, catalog: Catalog) -> Iterator[tuple[Square, str]]:
    pieces = {at: catalog.furniture[f.kind].name for at, f in level.every(Furnishing).items()}
    for at, feature in level.features:
        match feature:
            case Stash() | Pile() if feature.items or feature.gold:
                holder = "floor" if isinstance(feature, Pile) else pieces.get(at, "cache")
                yield at, f"{capital(holder)} {_square(at)}: {goods(feature.items, feature.gold)}."
            case Note(text):
                yield at, f"Note {_square(at)}: {text}"
            case Lock(key) if key:
                yield at, f"Door {_square(at)}: opened by {goods([catalog.items[key]], 0)}."
            case Reliquary(relics, price):
                names = ", ".join(catalog.relics[relic].name for relic in relics)
                cost = f", for {price} gold" if price else ""
                yield at, f"Reliquary {_square(at)}{cost}: one of {names}."
            case Clue("map", patch):
                squares = listed([_square(square) for square in patch])
                yield at, f"{capital(pieces[at])} {_square(at)}: a map that marks {squares}."


def _square(at: Square) -> str:
    return f"[{at[0]},{at[1]}]"

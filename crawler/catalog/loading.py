"""Loading our content, and laying a user's own over it."""

import os
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec

from crawler.catalog.campaign import Field, Hazard, Hireling, Story, Talent, Town
from crawler.catalog.cards import Card, Hero, Item, Monster, Tables, Theme
from crawler.catalog.catalog import OWN_DECKS, Catalog, OwnCards
from crawler.catalog.checks.cards import check_card
from crawler.catalog.document import Document
from crawler.catalog.errors import Faults, FileError, unknown
from crawler.catalog.relics import Ordeal, Relic, Route
from crawler.catalog.rooms import Furniture, Shape
from crawler.catalog.rule_settings import RuleSettings, key_of, overridden
from crawler.catalog.traits import Trait

MAX_FILES = 500
MAX_CARDS = 1000

DECKS: dict[str, type[Card]] = {
    "items": Item,
    "heroes": Hero,
    "monsters": Monster,
    "furniture": Furniture,
    "rooms": Shape,
    "corridors": Shape,
    "themes": Theme,
    "spells": Item,
    "tables": Tables,
    "hirelings": Hireling,
    "talents": Talent,
    "towns": Town,
    "fields": Field,
    "hazards": Hazard,
    "stories": Story,
    "traits": Trait,
    "relics": Relic,
    "routes": Route,
    "ordeals": Ordeal,
}
_READ_ON_DEMAND = ("quests", "imports")
_KINDS = (*DECKS, "rules", *_READ_ON_DEMAND)


def our_content() -> Path:
    return Path(str(files("crawler.content")))


@cache
def standard_catalog() -> Catalog:
    """The game as released."""
    return load_catalog()


def load_catalog(folders: Sequence[Path] = (), settings: Sequence[str] = ()) -> Catalog:
    """Our cards, then each folder's (a card replaces one of the same id), then the `KEY=VALUE` settings."""
    numbers: dict[str, Any] = {}
    decks: dict[str, dict[str, Any]] = {name: {} for name in DECKS}
    sources: dict[tuple[str, str], Document] = {}
    faults, is_legible = Faults(), True
    for folder in (ours := our_content(), *folders):
        in_folder: dict[str, dict[str, Path]] = {name: {} for name in DECKS}
        for deck, path in content_files(folder):
            if deck in _READ_ON_DEMAND:
                continue
            try:
                document = Document(path, ours=folder is ours, faults=faults)
            except FileError as fault:
                faults.add(fault)
                is_legible = False
                continue
            if deck == "rules":
                if sound := document.salvaged(numbers | document.data, RuleSettings):
                    numbers, rules = numbers | document.data, sound
                continue
            _refuse_twins(document, in_folder[deck])
            cards = _cards(document, document.data, deck, decks[deck])
            decks[deck] |= cards
            sources |= {(deck, card_id): document for card_id in cards}
    if not is_legible:
        # Nobody can tell which cards such a file holds, and so not which ids are unknown.
        faults.raise_any()
    ordered = {name: dict(sorted(cards.items())) for name, cards in decks.items()}
    catalog = Catalog(overridden(rules, settings), **ordered).sparing(set(map(key_of, settings)))
    if not folders:
        # The tests check our own cards, so that every launch need not.
        faults.raise_any()
        return catalog
    # The user's cards come first: when two cards disagree, theirs is the one to mend.
    for (deck, card_id), document in sorted(sources.items(), key=lambda pair: ours in pair[1].path.parents):
        if not (faults and ours in document.path.parents):
            check_card(catalog, deck, decks[deck][card_id], document)
    faults.raise_any()
    for role in ("entrance", "objective", None):
        if all(room.role != role or room.foe for room in catalog.rooms.values()):
            wanted = f'with role = "{role}"' if role else "without a role"
            raise FileError(folders[-1], "rooms", f"no room card {wanted} is left, and every level needs one")
    return catalog


def _refuse_twins(document: Document, earlier: dict[str, Path]) -> None:
    """Of two cards with one id in one folder, the first would be lost, unless the second is `like` it."""
    for card_id, fields in document.data.items():
        if card_id in earlier and isinstance(fields, dict) and fields.get("like") != card_id:
            document.note(card_id, f"is also in {earlier[card_id]}; keep one of the two")
        earlier[card_id] = document.path


def own_cards(document: Document, written: dict[str, dict[str, Any]], catalog: Catalog) -> OwnCards:
    """The `[cards.DECK.ID]` tables of a quest file."""
    known = {deck: getattr(catalog, deck) for deck in OWN_DECKS}
    decks: dict[str, Any] = {}
    for deck, data in written.items():
        if (below := document.look_up("kind of card", deck, known, f"cards.{deck[:40]}")) is not None:
            decks[deck] = _cards(document, data, deck, below, f"cards.{deck}.")
    own = OwnCards(**decks)
    whole = own.over(catalog)
    for deck, cards in decks.items():
        for card in cards.values():
            check_card(whole, deck, card, document, f"cards.{deck}.")
    # A replaced card can spoil one that names it, so all are checked again.
    for deck in known if decks else ():
        for card in getattr(whole, deck).values():
            if not document.faults:
                check_card(whole, deck, card, document, f"cards.{deck}.")
    return own


def content_files(folder: Path) -> list[tuple[str, Path]]:
    """Each file of a content folder with its deck: `monsters.toml`, or any file in `monsters/`."""
    if not os.path.isdir(folder):
        raise FileError(folder, "", "is not a folder")
    inner = [entry for entry in _entries(folder) if os.path.isdir(entry)]
    found = [*_toml_in(folder), *(path for entry in inner for path in _toml_in(entry))]
    for entry in (entry for entry in inner if entry.name.lower() in _KINDS):
        for path in (path for deeper in _entries(entry) for path in _toml_in(deeper)):
            raise FileError(path, "", f"lies too deep to be read; move it up into {entry.name}/")
    if not found and not any(entry.name.lower() == "quests" for entry in inner):
        raise FileError(folder, "", "holds no content, such as monsters.toml or rooms.toml")
    if len(found) > MAX_FILES:
        raise FileError(folder, "", f"holds more than the limit of {MAX_FILES} files")
    named = (((path if path.parent == folder else path.parent).name.lower(), path) for path in found)
    decks = [(name.removesuffix(".txt").removesuffix(".toml"), path) for name, path in named]
    for deck, path in decks:
        if deck not in _KINDS:
            raise FileError(path, "", unknown("kind of content", deck, _KINDS))
    return decks


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "_")))
    except OSError as error:
        raise FileError(folder, "", f"cannot be read: {error.strerror}") from None


def _toml_in(folder: Path) -> list[Path]:
    """Some editors add .txt to whatever name they are given."""
    entries = _entries(folder) if os.path.isdir(folder) else []
    return [path for path in entries if path.name.lower().endswith((".toml", ".toml.txt"))]


def _cards(
    document: Document, data: dict[str, Any], deck: str, below: dict[str, Any], within: str = ""
) -> dict[str, Any]:
    """`below` is the deck so far. A card that is `like` an earlier one inherits its fields."""
    if len(below.keys() | data.keys()) > MAX_CARDS:
        raise document.fault(within[:-1], f"brings the {deck} past the limit of {MAX_CARDS} cards")
    cards: dict[str, Any] = {}
    for card_id, fields in data.items():
        place = within + card_id[:40]
        if not isinstance(fields, dict):
            document.note(place, f"stands outside any card; a card begins like this: [{within}its-id]")
            continue
        if fields.get("id", card_id) != card_id:
            document.note(f"{place}.id", "a card's id is the name of its table; leave this key out")
        whole = _with_inherited(document, fields, below | cards, place) if "like" in fields else fields
        if whole is not None and (card := document.salvaged(whole | {"id": card_id}, DECKS[deck], place)):
            cards[card_id] = card
        else:
            document.faults.spoilt.add(card_id)
    return cards


def _with_inherited(
    document: Document, fields: dict[str, Any], earlier: dict[str, Any], place: str
) -> dict[str, Any] | None:
    like = document.salvaged(fields["like"], str, f"{place}.like")
    if like is None or not (model := document.look_up("card", like, earlier, f"{place}.like")):
        return None
    inherited: dict[str, Any] = msgspec.to_builtins(model)
    return inherited | {key: value for key, value in fields.items() if key != "like"}

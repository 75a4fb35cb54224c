"""Loading our content, and laying a user's own over it."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from crawler.catalog.cards import Card, Furniture, Hero, Item, Monster, Shape, Tables, Theme
from crawler.catalog.catalog import Catalog
from crawler.catalog.document import Document
from crawler.catalog.faults import BadFile, unknown
from crawler.catalog.numbers import Rules, overridden
from crawler.catalog.references import check_card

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
}


def our_content() -> Path:
    return Path(str(files("crawler.content")))


def load_catalog(folders: Sequence[Path] = (), settings: Iterable[str] = ()) -> Catalog:
    """Our cards, then each folder's (a card replaces one of the same id), then the `KEY=VALUE` settings."""
    numbers: dict[str, Any] = {}
    decks: dict[str, dict[str, Any]] = {name: {} for name in DECKS}
    sources: dict[tuple[str, str], Document] = {}
    for folder in (our_content(), *folders):
        for deck, path in content_files(folder):
            if deck == "quests":
                continue
            document = Document(path)
            if deck == "rules":
                numbers |= document.data
                rules = document.typed(numbers, Rules)
                continue
            for card in _cards(document, DECKS[deck]):
                decks[deck][card.id], sources[deck, card.id] = card, document
            if len(decks[deck]) > MAX_CARDS:
                raise BadFile(path, "", f"brings the {deck} past the limit of {MAX_CARDS} cards")
    ordered = {name: dict(sorted(cards.items())) for name, cards in decks.items()}
    catalog = Catalog(overridden(rules, settings), **ordered)
    for (deck, card_id), document in sources.items():
        check_card(catalog, deck, decks[deck][card_id], document)
    return catalog


def content_files(folder: Path) -> list[tuple[str, Path]]:
    """Each file of a content folder with its deck: `monsters.toml`, or any file in `monsters/`."""
    if not folder.is_dir():
        raise BadFile(folder, "", "is not a folder")
    found = [*_toml_in(folder), *(path for inner in _entries(folder) for path in _toml_in(inner))]
    if not found:
        raise BadFile(folder, "", "holds no content, such as monsters.toml or rooms.toml")
    if len(found) > MAX_FILES:
        raise BadFile(folder, "", f"holds more than the limit of {MAX_FILES} files")
    decks = [((path.stem if path.parent == folder else path.parent.name).lower(), path) for path in found]
    for deck, path in decks:
        if deck not in (known := [*DECKS, "rules", "quests"]):
            raise BadFile(path, "", unknown("kind of content", deck, known))
    return decks


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "_")))
    except OSError as error:
        raise BadFile(folder, "", f"cannot be read: {error.strerror}") from None


def _toml_in(folder: Path) -> list[Path]:
    return [path for path in _entries(folder) if path.suffix.lower() == ".toml"] if folder.is_dir() else []


def _cards(document: Document, kind: type[Card]) -> Iterable[Card]:
    for card_id, fields in document.data.items():
        if not isinstance(fields, dict):
            raise document.fault(card_id, "stands outside any card; a card begins with a line like [its-id]")
        yield document.typed(fields | {"id": card_id}, kind, card_id)

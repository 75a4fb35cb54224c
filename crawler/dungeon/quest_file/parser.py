"""A quest file while it is read: its keys, the level so far, and the checks that many keys share."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from crawler.catalog.cards import Item
from crawler.catalog.catalog import Catalog, OwnCards
from crawler.catalog.document import Document
from crawler.catalog.loading import own_cards
from crawler.dungeon.quest_file.keys import QuestFile
from crawler.dungeon.quest_file.map import read_map
from crawler.geometry.grid import FLOORS, Tile
from crawler.geometry.squares import Square

T = TypeVar("T")

_TILE_NAMES = {
    Tile.ROCK: "rock",
    Tile.CLOSED: "a closed door",
    Tile.OPEN: "a door",
    Tile.SECRET: "a secret door",
}


def entries(key: str, listed: Sequence[T]) -> Iterator[tuple[str, T]]:
    """Each with its place in the file."""
    return ((f"{key}[{index}]", entry) for index, entry in enumerate(listed))


class QuestParser:
    def __init__(self, document: Document, catalog: Catalog) -> None:
        self.file = document.typed(document.data, QuestFile)
        self.cards = _own_cards(document, self.file, catalog) if self.file.cards else None
        self.catalog = self.cards.over(catalog) if self.cards else catalog
        self.draft = read_map(document, self.file.map)
        self.ground, self.fault, self.require = self.draft.ground, document.fault, document.require
        self.taken: dict[Square, str] = {}

    def floor(self, square: Square, place: str) -> Square:
        board = self.ground.board
        if board[square] not in FLOORS:
            inside = 0 <= square[0] < board.width and 0 <= square[1] < board.height
            what = _TILE_NAMES[board[square]] if inside else "off the map"
            raise self.fault(place, f"{list(square)} is {what}, not floor")
        return square

    def items(self, ids: Sequence[str], holder: str) -> tuple[Item, ...]:
        place = f"{holder}.items"
        items = tuple(self.require("item", item, self.catalog.items, place) for item in ids)
        for item in items:
            if item.is_stabled:
                raise self.fault(place, f"'{item.id}' belongs in a stable, and stays out of dungeons")
        return items

    def vacant(self, square: Square, place: str) -> Square:
        if square in self.taken:
            raise self.fault(place, f"{list(square)} is already taken by {self.taken[square]}")
        return square

    def take(self, square: Square, place: str) -> Square:
        self.taken[self.vacant(square, f"{place}.at")] = place
        return square


def _own_cards(document: Document, file: QuestFile, catalog: Catalog) -> OwnCards:
    """Its own tables take the place of its theme's, unless its own card of the theme names others."""
    own = own_cards(document, file.cards, catalog)
    theme = document.require("theme", file.theme, catalog.themes | own.themes, "theme")
    for other in _final(file, "themes"):
        if other != theme.id:
            advice = f'write theme = "{other}" among the plain keys'
            cause = f'is not used, since the theme is "{theme.id}"; {advice}'
            raise document.fault(f"cards.themes.{other}", cause)
    tables = _final(file, "tables")
    is_named = any("tables" in written for written in file.cards.get("themes", {}).values())
    if tables and theme.tables not in tables and not is_named:
        theme = replace(theme, tables=tables[0])
        own = replace(own, themes=own.themes | {theme.id: theme})
    for other in tables:
        if other != theme.tables:
            cause = f"is not used, since the quest rolls on the tables '{theme.tables}'"
            raise document.fault(f"cards.tables.{other}", cause)
    return own


def _final(file: QuestFile, deck: str) -> list[str]:
    """The ids of its cards in that deck, but for those that another of them is `like`."""
    written = file.cards.get(deck, {})
    models = {fields.get("like") for card_id, fields in written.items() if fields.get("like") != card_id}
    return [card_id for card_id in written if card_id not in models]

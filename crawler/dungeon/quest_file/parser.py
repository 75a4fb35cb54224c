"""A quest file while it is read: its keys, the level so far, and the checks that many keys share."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from crawler.catalog.cards import Item
from crawler.catalog.catalog import Catalog
from crawler.catalog.document import Document
from crawler.dungeon.quest_file.cards import quest_cards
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
        self.document = document
        self.file = document.typed(document.data, QuestFile)
        self.cards = quest_cards(document, self.file, catalog) if self.file.cards else None
        self.catalog = self.cards.over(catalog) if self.cards else catalog
        self.draft = read_map(document, self.file.map)
        self.taken: dict[Square, str] = {}

    def floor(self, square: Square, place: str) -> Square:
        board = self.draft.ground.board
        if board[square] not in FLOORS:
            inside = 0 <= square[0] < board.width and 0 <= square[1] < board.height
            what = _TILE_NAMES[board[square]] if inside else "off the map"
            raise self.document.fault(place, f"{list(square)} is {what}, not floor")
        return square

    def items(self, ids: Sequence[str], holder: str) -> tuple[Item, ...]:
        place = f"{holder}.items"
        items = tuple(self.document.require("item", item, self.catalog.items, place) for item in ids)
        for item in items:
            if item.is_stabled:
                raise self.document.fault(
                    place, f"'{item.id}' belongs in a stable, and stays out of dungeons"
                )
        return items

    def vacant(self, square: Square, place: str) -> Square:
        if square in self.taken:
            raise self.document.fault(place, f"{list(square)} is already taken by {self.taken[square]}")
        return square

    def take(self, square: Square, place: str) -> Square:
        self.taken[self.vacant(square, f"{place}.at")] = place
        return square

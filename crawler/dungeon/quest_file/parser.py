"""A level of a quest file while it is read: its keys, the level so far, and the checks that they share."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from crawler.catalog.cards import Item
from crawler.catalog.catalog import Catalog
from crawler.catalog.document import Document
from crawler.catalog.errors import FileError
from crawler.dungeon.builder import LevelBuilder
from crawler.dungeon.quest_file.keys import LevelSpec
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
    """Each with its place in the file. One whose fault has been noted is None, and is passed over."""
    return ((f"{key}[{index}]", entry) for index, entry in enumerate(listed) if entry is not None)


def level_place(depth: int) -> str:
    """What the places of a level's keys begin with."""
    return f"levels[{depth - 2}]." if depth > 1 else ""


def items_named(document: Document, catalog: Catalog, ids: Sequence[str], place: str) -> tuple[Item, ...]:
    items = tuple(filter(None, (document.look_up("item", item, catalog.items, place) for item in ids)))
    for item in items:
        if item.is_stabled:
            document.note(place, f"'{item.id}' belongs in a stable, and stays out of dungeons")
    return items


class LevelParser:
    def __init__(
        self, document: Document, catalog: Catalog, spec: LevelSpec, draft: LevelBuilder, depth: int
    ) -> None:
        self.document, self.catalog, self.spec, self.draft = document, catalog, spec, draft
        self.ground, self.within = draft.ground, level_place(depth)
        self.taken: dict[Square, str] = {}
        self.gaps: set[str] = set()
        """The keys that have lost an entry to a fault. What seems to be missing from them may not be."""

    def each(self, key: str, listed: Sequence[T], read: Callable[["LevelParser", T, str], object]) -> None:
        """A fault in one entry keeps no other from being read."""
        if None in listed:
            self.gaps.add(key)
        for place, entry in entries(self.within + key, listed):
            try:
                read(self, entry, place)
            except FileError as fault:
                self.gaps.add(key)
                self.document.keep(fault)

    def fault(self, place: str, cause: str) -> FileError:
        return self.document.fault(place, cause)

    def floor(self, square: Square, place: str) -> Square:
        board = self.ground.board
        if board[square] not in FLOORS:
            inside = 0 <= square[0] < board.width and 0 <= square[1] < board.height
            what = _TILE_NAMES[board[square]] if inside else "off the map"
            raise self.fault(place, f"{list(square)} is {what}, not floor")
        return square

    def items(self, ids: Sequence[str], holder: str) -> tuple[Item, ...]:
        return items_named(self.document, self.catalog, ids, f"{holder}.items")

    def vacant(self, square: Square, place: str) -> Square:
        if square in self.taken:
            raise self.fault(place, f"{list(square)} is already taken by {self.taken[square]}")
        return square

    def take(self, square: Square, place: str) -> Square:
        self.taken[self.vacant(square, f"{place}.at")] = place
        return square

"""Reading a quest file."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from crawler.board.grid import FLOORS, Tile
from crawler.board.squares import Square
from crawler.catalog.catalog import Catalog
from crawler.catalog.document import Document
from crawler.dungeon.quest import MAX_PARTY, Quest
from crawler.dungeon.quest_format import FORMAT, QuestFile, Someone
from crawler.dungeon.quest_map import read_map
from crawler.model.features import Furnishing, Lock, Stairs
from crawler.model.level import Label, Marker, Muster
from crawler.model.state import Objective

T = TypeVar("T")

_TILE_NAMES = {
    Tile.ROCK: "rock",
    Tile.CLOSED: "a closed door",
    Tile.OPEN: "a door",
    Tile.SECRET: "a secret door",
}


def read_quest(path: Path, catalog: Catalog) -> Quest:
    document = Document(path)
    version = document.data.get("format")
    if isinstance(version, int) and version != FORMAT:
        advice = "this quest needs a newer Earshot" if version > FORMAT else f"write format = {FORMAT}"
        raise document.fault("format", f"format {str(version)[:20]} is not known; {advice}")
    return _Reader(document, document.typed(document.data, QuestFile), catalog).quest()


def _entries(key: str, entries: Sequence[T]) -> Iterator[tuple[str, T]]:
    return ((f"{key}[{index}]", entry) for index, entry in enumerate(entries))


class _Reader:
    def __init__(self, document: Document, file: QuestFile, catalog: Catalog) -> None:
        self.document, self.file, self.catalog = document, file, catalog
        self.draft = read_map(document, file.map)
        self.taken: dict[Square, str] = {}

    def quest(self) -> Quest:
        file, draft = self.file, self.draft
        theme = file.theme or "crypt"
        self.document.require("theme", theme, self.catalog.themes, "theme")
        self._furnish()
        draft.start = self._floor(file.start, "start")
        if draft.start in self.taken:
            raise self.document.fault("start", f"{list(draft.start)} is taken by {self.taken[draft.start]}")
        draft.ground.put(draft.start, Stairs("up"))
        heroes = self._heroes()
        self._explore(heroes)
        self._occupy()
        return Quest(file.name, theme, self._objective(), file.text, level=draft.level(()), heroes=heroes)

    def _furnish(self) -> None:
        ground = self.draft.ground
        for place, thing in _entries("furniture", self.file.furniture):
            piece = self.document.require("furniture", thing.kind, self.catalog.furniture, f"{place}.kind")
            ground.put(
                self._take(self._floor(thing.at, f"{place}.at"), place), Furnishing(piece.id, piece.tall)
            )
        for place, square in _entries("locked", self.file.locked):
            if ground.board[square] is not Tile.CLOSED:
                raise self.document.fault(place, f"{list(square)} is not a closed door")
            ground.put(square, Lock())
        for place, note in _entries("rooms", self.file.rooms):
            area = self.draft.layout.areas_at(self._floor(note.at, f"{place}.at"))[0]
            self.draft.labels.append(Label(area, note.name, note.text))

    def _heroes(self) -> tuple[Muster, ...]:
        if len(self.file.heroes) > MAX_PARTY:
            raise self.document.fault("heroes", f"a party has at most {MAX_PARTY} heroes")
        for place, hero in _entries("heroes", self.file.heroes):
            self.document.require("hero", hero.kind, self.catalog.heroes, f"{place}.kind")
        return tuple(self._muster(hero, place) for place, hero in _entries("heroes", self.file.heroes))

    def _explore(self, heroes: tuple[Muster, ...]) -> None:
        draft, board = self.draft, self.draft.ground.board
        listed = [self._floor(square, place) for place, square in _entries("explored", self.file.explored)]
        open_doors = [door for door in board.doors if board[door] is Tile.OPEN]
        for square in (draft.start, *(hero.at for hero in heroes), *listed, *open_doors):
            draft.explored.update(draft.layout.areas_touching(square))

    def _occupy(self) -> None:
        draft = self.draft
        for place, monster in _entries("monsters", self.file.monsters):
            self.document.require("monster", monster.kind, self.catalog.monsters, f"{place}.kind")
            muster = self._muster(monster, place)
            if self.file.objective and self.file.objective.slay == monster.kind:
                muster, draft.goal = replace(muster, foe=True), monster.at
            if draft.explored.isdisjoint(draft.layout.areas_touching(monster.at)):
                marker = self._marker(monster.at, f"{place}.at")
                draft.markers[marker.area] = replace(marker, monsters=(*marker.monsters, muster))
            else:
                draft.standing.append(muster)
        for place, square in _entries("encounters", self.file.encounters):
            marker = self._marker(self._floor(square, place), place)
            if marker.area in draft.explored:
                raise self.document.fault(place, f"{list(square)} lies in an area that begins explored")
            draft.markers[marker.area] = replace(marker, draws=0)

    def _objective(self) -> Objective:
        if not (aim := self.file.objective):
            return Objective()
        card = self.document.require("monster", aim.slay, self.catalog.monsters, "objective.slay")
        foes = [monster for monster in self.file.monsters if monster.kind == aim.slay]
        if not foes:
            raise self.document.fault("objective.slay", f"there is no '{aim.slay}' among the monsters")
        return Objective("slay", (foes[0].name or card.name) if len(foes) == 1 else f"every {card.name}")

    def _marker(self, square: Square, place: str) -> Marker:
        if self.draft.layout.is_junction(square):
            raise self.document.fault(
                place, f"{list(square)} is a junction; move it into one of the corridors"
            )
        area = self.draft.layout.areas_at(square)[0]
        return self.draft.markers.get(area, Marker(area, square))

    def _muster(self, someone: Someone, place: str) -> Muster:
        if self.draft.ground.board[someone.at] is not Tile.OPEN:
            self._floor(someone.at, f"{place}.at")
        at = self._take(someone.at, place)
        return Muster(someone.kind, at, someone.body, someone.speed, someone.listen, someone.name)

    def _floor(self, square: Square, place: str) -> Square:
        board = self.draft.ground.board
        if board[square] not in FLOORS:
            inside = 0 <= square[0] < board.width and 0 <= square[1] < board.height
            what = _TILE_NAMES[board[square]] if inside else "off the map"
            raise self.document.fault(place, f"{str(list(square))[:40]} is {what}, not floor")
        return square

    def _take(self, square: Square, place: str) -> Square:
        if square in self.taken:
            raise self.document.fault(
                f"{place}.at", f"{list(square)} is already taken by {self.taken[square]}"
            )
        self.taken[square] = place
        return square

"""A level in the making, whether dealt or read from a quest file."""

import re
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from crawler.catalog.cards import Item
from crawler.catalog.catalog import Catalog
from crawler.catalog.rooms import FIXTURES, RoomRule
from crawler.catalog.traits import QuestTrigger
from crawler.geometry.areas import Area, find_areas
from crawler.geometry.grid import Board, Tile
from crawler.geometry.layout import Layout
from crawler.geometry.squares import Square, beside, flood
from crawler.model.features import Arch, Fixture, Furnishing, Lock, Pile
from crawler.model.ground import Ground
from crawler.model.level import ARCHWAY, Label, Level, Marker, Spawn


class LevelBuilder:
    def __init__(self, rows: Iterable[str]) -> None:
        drawing = list(rows)
        self.ground = Ground(Board(row.replace(ARCHWAY, Tile.OPEN) for row in drawing))
        for y, row in enumerate(drawing):
            for arch in re.finditer(ARCHWAY, row):
                self.ground.put((arch.start(), y), Arch())
        tiles = self.ground.board.tiles
        floors = (
            {square for square in tiles if tiles[square] is kind} for kind in (Tile.ROOM, Tile.CORRIDOR)
        )
        self.areas: tuple[Area, ...] = find_areas(*floors)
        self.layout = Layout(self.areas, self.ground.board.doors)
        self.start: Square = (0, 0)
        self.goal: Square | None = None
        self.explored: set[int] = set()
        self.markers: dict[int, Marker] = {}
        self.standing: list[Spawn] = []
        self.labels: list[Label] = []
        self.triggers: list[QuestTrigger] = []
        self.patched: set[Square] = set()
        """The squares that some clue points at."""

    def spare_squares(self, area: Area) -> list[Square]:
        """The area's empty squares that are on no junction and next to no door."""
        return [
            square
            for square in area.squares
            if square not in self.ground.features
            and not self.layout.is_junction(square)
            and self.ground.board.doors.isdisjoint(beside(square))
        ]

    def is_double(self, door: Square) -> bool:
        """Whether it is one leaf of a double door, which is never locked, trapped or secret."""
        return not self.ground.board.doors.isdisjoint(beside(door))

    def hiding_places(self, area: int) -> list[Square]:
        """Its spare squares that no marker, goal or clue has claimed."""
        taken = {self.goal, *(marker.at for marker in self.markers.values()), *self.patched}
        return [square for square in self.spare_squares(self.areas[area]) if square not in taken]

    def rule_fault(self, area: int, rule: RoomRule) -> str | None:
        """Why the area, as it is furnished, cannot have this rule."""
        if self.areas[area].kind != "room":
            return "only a room has a rule"
        if self.rule_of(area):
            return "that room already has a rule"
        return rule.fault(list(self._furniture(area).values()))

    def rule_of(self, area: int) -> RoomRule | None:
        return next((label.rule for label in self.labels if label.area == area and label.rule), None)

    def label(self, area: int, name: str, text: str, rule: RoomRule | None = None) -> None:
        """The area must be furnished first, since a rule may turn on its furniture."""
        self.labels.append(Label(area, name, text, rule))
        if rule and rule.kind in FIXTURES:
            for square, kind in self._furniture(area).items():
                if kind == rule.furniture:
                    self.ground.put(square, Fixture(rule.kind))

    def _furniture(self, area: int) -> dict[Square, str]:
        squares = self.areas[area].squares
        return {square: piece.kind for square in squares if (piece := self.ground.find(square, Furnishing))}

    def cut_archways(self, floor: Iterable[Square]) -> None:
        """In place of the doors beside that floor."""
        for door in sorted(self.ground.board.doors.intersection(side for at in floor for side in beside(at))):
            self.ground.board.set_tile(door, Tile.OPEN)
            self.ground.put(door, Arch())

    def join_furniture(self, area: int) -> None:
        """Squares of one kind that touch become one piece."""
        kinds = self._furniture(area)
        for square, kind in kinds.items():
            like_it = {other for other in kinds if kinds[other] == kind}
            squares, piece = set(flood(square, like_it)), self.ground.find(square, Furnishing)
            if piece and len(squares) > 1:
                self.ground.put(square, replace(piece, squares=tuple(sorted(squares))))

    def lay_prize(self, at: Square, prize: Item, chained: bool) -> None:
        pile = self.ground.find(at, Pile) or Pile()
        self.ground.put(at, Pile((*pile.items, prize), gold=pile.gold))
        if chained:
            self.ground.put(at, Lock())

    def level(self, deck: Iterable[str], cards: Iterable[str] = ()) -> Level:
        features = self.ground.features
        return Level(
            rows=tuple(self.ground.board.rows()),
            areas=self.areas,
            start=self.start,
            explored=tuple(sorted(self.explored)),
            goal=self.goal,
            features=tuple((square, feature) for square in sorted(features) for feature in features[square]),
            markers=tuple(self.markers[area] for area in sorted(self.markers)),
            standing=tuple(self.standing),
            labels=tuple(self.labels),
            deck=tuple(deck),
            cards=tuple(cards),
            triggers=tuple(self.triggers),
        )


def furnished(glyphs: Mapping[Square, str], catalog: Catalog) -> LevelBuilder:
    """A level of these squares, where the mark of a piece of furniture is room floor with that on it."""
    pieces = {piece.mark: piece for piece in catalog.furniture.values()}
    width, height = max(x for x, _ in glyphs) + 1, max(y for _, y in glyphs) + 1
    rows = [[" "] * width for _ in range(height)]
    for (x, y), glyph in glyphs.items():
        rows[y][x] = "." if glyph in pieces else glyph
    builder = LevelBuilder(map("".join, rows))
    for square, glyph in glyphs.items():
        if piece := pieces.get(glyph):
            builder.ground.put(square, Furnishing(piece.id, piece.tall))
    return builder

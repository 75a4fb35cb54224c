"""Where a party can get to in a written level, and what stands in its way."""

from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from heapq import heappop, heappush
from typing import NamedTuple

from crawler.catalog.traits import QuestTrigger
from crawler.dungeon.quest import MAX_PARTY
from crawler.geometry.grid import Board, Tile
from crawler.geometry.layout import Layout
from crawler.geometry.squares import Square, around, beside
from crawler.model.features import Clue, Feature, Furnishing, Hatch, Lock, Pile, Pit, Stash, Trap
from crawler.model.level import Level

LARGEST_COMPANY = MAX_PARTY + 2
"""With its hirelings."""


class Hindrance(IntEnum):
    """From the least to the worst."""

    NONE = 0
    FALLING_BLOCK = 1
    HATCH = 2
    """One that no clue on the way marks. A secret door is no hindrance, since any wall can be searched."""
    LOCK = 3
    """A firm one, with neither its key nor a trigger that opens it on the way."""
    FURNITURE = 4
    ROCK = 5


class Snag(NamedTuple):
    """The worst hindrance on the best way to somewhere, and its square."""

    hindrance: Hindrance
    at: Square = (0, 0)


_CLEAR, _WALLED_OFF = Snag(Hindrance.NONE), Snag(Hindrance.ROCK)

Place = Square | int
"""A square, or an area by its number."""
Find = Square | str
"""A square that is marked or opened, or an item by its id."""


def standing_room(level: Level) -> int:
    """How many can gather at its start."""
    layout = Layout(level.areas, ())
    taken = {*level.every(Furnishing), *level.every(Pit), *(monster.at for monster in level.standing)}
    squares = {square for area in layout.areas_at(level.start) for square in level.areas[area].squares}
    return sum(not layout.is_junction(square) for square in squares - taken)


class Reach:
    """The party opens every door, follows every clue and uses every key, once it has come upon them."""

    def __init__(self, level: Level, origins: Iterable[Square], carried: Iterable[str] = ()) -> None:
        self._level, self._board = level, Board(level.rows)
        self.layout = Layout(level.areas, self._board.doors)
        self.carried = set(carried)
        """The items that it has, or can come by."""
        self._lairs = {
            at: level.areas[m.area] for m in level.markers for at in (m.at, *(who.at for who in m.monsters))
        }
        self._monsters = level.monsters
        self._hatches, self._pieces = level.every(Hatch), level.every(Furnishing)
        self._obstacles: dict[Square, Hindrance] = {}
        self._locks: dict[str, list[Square]] = defaultdict(list)
        self._finds: dict[Place, list[Find]] = defaultdict(list)
        """By the places at which they are come upon."""
        self._survey()
        self._reached: dict[Square, Snag] = {}
        self._marked = {door: _CLEAR for key in self.carried for door in self._locks[key]}
        self._queue = sorted((_CLEAR, square) for square in origins)
        while self._queue:
            snag, square = heappop(self._queue)
            if square not in self._reached:
                self._arrive(square, snag)

    def onto(self, squares: Iterable[Square]) -> Snag:
        """To stand on any one of these."""
        return min(self._reached.get(square, _WALLED_OFF) for square in squares)

    def next_to(self, square: Square) -> Snag:
        return self.onto(self._near(square))

    def to_meet(self, square: Square) -> Snag:
        """A monster in an unexplored area is met on entering it, wherever it is written."""
        return self.onto(self._lairs[square].squares) if square in self._lairs else self.next_to(square)

    def clue_to(self, square: Square) -> Snag:
        """To come upon a clue that marks it."""
        return self._marked.get(square, _WALLED_OFF)

    def to_set_off(self, trigger: QuestTrigger) -> Snag:
        areas = self._level.areas
        places = self._places_of(trigger)
        return self.onto(sq for at in places for sq in (areas[at].squares if isinstance(at, int) else [at]))

    def _survey(self) -> None:
        for at, feature in self._level.features:
            self._note(at, feature)
        for monster in self._monsters:
            self._lies(self.layout.areas_touching(monster.at), monster.items)
        for trigger in self._level.triggers:
            opened = [effect.at for effect in trigger.do if effect.at and effect.effect == "open"]
            self._lies(
                self._places_of(trigger), [*opened, *(effect.item for effect in trigger.do if effect.item)]
            )

    def _note(self, at: Square, feature: Feature) -> None:
        match feature:
            case Furnishing():
                self._obstacles[at] = Hindrance.FURNITURE
            case Trap("falling-block"):
                self._obstacles[at] = Hindrance.FALLING_BLOCK
            case Lock(key, firm=True):
                self._obstacles[at] = Hindrance.LOCK
                self._locks[key].append(at)
            case Clue(kind, patch):
                self._lies(self._near(at) if kind == "map" else self.layout.areas_at(at), patch)
            case Stash(items) | Pile(items):
                self._lies(self._near(at), [item.id for item in items if item.key])

    def _lies(self, places: Iterable[Place], finds: Iterable[Find]) -> None:
        if finds := list(finds):
            for place in places:
                self._finds[place] += finds

    def _near(self, square: Square) -> set[Square]:
        piece = self._pieces.get(square)
        return {near for at in (piece.squares if piece else ()) or (square,) for near in (at, *around(at))}

    def _places_of(self, trigger: QuestTrigger) -> list[Place]:
        """A noise may be heard from anywhere, and a monster that is not on the map met anywhere."""
        if trigger.at:
            return [trigger.at] if trigger.when == "entered" else [*self._near(trigger.at)]
        if trigger.area and trigger.when != "heard":
            return [*self.layout.areas_at(trigger.area)]
        victims = [monster.at for monster in self._monsters if trigger.who in (monster.kind, monster.name)]
        return [area for at in victims for area in self.layout.areas_touching(at)] or [self._level.start]

    def _arrive(self, square: Square, snag: Snag) -> None:
        self._reached[square] = snag
        here: list[Place] = [square, *self.layout.areas_at(square)]
        for place in here:
            for find in self._finds.pop(place, ()):
                self._come_upon(find, snag)
        for side in beside(square):
            if side not in self._reached and self._board[side] is not Tile.ROCK:
                self._enter(side, snag)
        if square in self._hatches:
            self._descend(square, snag)

    def _come_upon(self, find: Find, snag: Snag) -> None:
        if not isinstance(find, str):
            self._mark(find, snag)
            return
        if snag.hindrance < Hindrance.HATCH:
            self.carried.add(find)
        for door in self._locks.pop(find, ()):
            self._mark(door, snag)

    def _mark(self, square: Square, snag: Snag) -> None:
        """A way that the party has already passed may open now."""
        self._marked.setdefault(square, snag)
        is_lock = self._obstacles.get(square) is Hindrance.LOCK
        if is_lock and any(side in self._reached for side in beside(square)):
            self._enter(square, snag)
        elif square in self._hatches and square in self._reached:
            self._descend(square, snag)

    def _enter(self, square: Square, snag: Snag) -> None:
        hindrance = self._obstacles.get(square, Hindrance.NONE)
        is_opened = hindrance is Hindrance.LOCK and square in self._marked
        is_worse = hindrance > snag.hindrance and not is_opened
        heappush(self._queue, (Snag(hindrance, square) if is_worse else snag, square))

    def _descend(self, at: Square, snag: Snag) -> None:
        hatch = self._hatches[at]
        is_worse = snag.hindrance < Hindrance.HATCH and not hatch.found and at not in self._marked
        self._enter(hatch.to, Snag(Hindrance.HATCH, at) if is_worse else snag)

"""Chapter 8: the treasure and the secret doors of a dealt level."""

from msgspec.structs import replace

from crawler.catalog.cards import Item
from crawler.catalog.catalog import Catalog
from crawler.dungeon.builder import LevelBuilder
from crawler.dungeon.dealing.clues import clue_to_floor, clue_to_wall
from crawler.dungeon.dealing.traps import OBJECT_TRAPS
from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import Square, beside
from crawler.model.dice import Dice
from crawler.model.features import (
    Fixture,
    Furnishing,
    Hatch,
    Pile,
    Stash,
    Trap,
)

SHORT_CUT_CLUES = 0.5
HATCH_STEPS = 15
"""A door in the floor saves at least this many steps."""


class Hider:
    def __init__(self, builder: LevelBuilder, catalog: Catalog, dice: Dice) -> None:
        self.builder, self.ground, self.layout = builder, builder.ground, builder.layout
        self.catalog, self.rules, self.dice = catalog, catalog.rules, dice
        self.rooms = [
            area for area in builder.areas if area.kind == "room" and area.id not in builder.explored
        ]
        self._loot = dice.shuffled(catalog.common_loot)

    def hide_doors(self) -> None:
        """A secret door leads to a vault or makes a short cut. The goal is never behind one."""
        board, start, hidden = self.ground.board, self.builder.start, 0
        for way in self.dice.shuffled(way for way in self.layout.ways if way.kind == "door"):
            door = way.squares[0]
            if hidden == self.rules.secret_doors:
                break
            if self.builder.is_double(door) or board[door] is not Tile.CLOSED:
                continue
            empty = [area for area in way.areas if area not in self.builder.markers]
            vaults = [area for area in empty if self.layout.is_dead_end(area)]
            steps = Steps(board, [start], doors=True, costs={door: 0})
            cut_off = [area for area in way.areas if not self._is_reached(area, steps)]
            # All that it may shut off is an empty dead end, which becomes a vault.
            shuts_off_more = cut_off != vaults or self.builder.explored.intersection(cut_off)
            if shuts_off_more or any(map(self._has_secret, way.areas)):
                continue
            board.set_tile(door, Tile.SECRET)
            hidden += 1
            front = min((side for side in beside(door) if side in board.walkable), key=steps.__getitem__)
            # A short cut may have no clue, so that sweeping a bare wall can pay.
            if vaults or self.dice.chance(SHORT_CUT_CLUES):
                clue_to_wall(self.builder, self.dice, door, front)
            for area in vaults:
                self._treasure(self.dice.pick(self.builder.hiding_places(area) or [front]), in_the_open=True)

    def fill_objects(self) -> None:
        """A few objects in each room can be searched, and their kind hints at the odds."""
        for room in (area for area in self.builder.areas if area.kind == "room"):
            pieces = [(sq, piece) for sq in room.squares if (piece := self.ground.find(sq, Furnishing))]
            pieces = [
                (sq, piece)
                for sq, piece in self.dice.shuffled(pieces)
                if self._odds(piece) and self._at_hand(sq) and not self.ground.find(sq, Fixture)
            ]
            pieces.sort(key=lambda pair: -self._odds(pair[1]))
            kinds = {piece.kind: (square, piece) for square, piece in reversed(pieces)}
            for square, piece in list(kinds.values())[::-1][: self.rules.objects_per_room]:
                self._put_all_over(square, replace(piece, search="open"))
                if self.dice.chance(self._odds(piece) * self.rules.stash_scale):
                    self.ground.put(square, Stash(self._draw(1)))
                if room in self.rooms and self.dice.chance(self.rules.trapped_objects):
                    self._put_all_over(square, Trap(self.dice.pick(OBJECT_TRAPS)))

    def _put_all_over(self, piece: Square, feature: Furnishing | Trap) -> None:
        for square in self.ground.piece_at(piece):
            self.ground.put(square, feature)

    def bury_caches(self) -> None:
        board = self.ground.board
        for room in self.dice.shuffled(self.rooms)[: self.rules.caches]:
            walls = {
                side: square
                for square in room.squares
                for side in beside(square)
                if board[side] is Tile.ROCK
                and square not in self.ground.features
                and side not in self.builder.patched
                if sum(other in board.walkable for other in beside(side)) == 1
            }
            if walls and self.dice.chance(0.5):
                wall = self.dice.pick(sorted(walls))
                self._treasure(wall)
                clue_to_wall(self.builder, self.dice, wall, walls[wall], "scratches")
            elif spare := self.builder.hiding_places(room.id):
                self._treasure(square := self.dice.pick(spare))
                clue_to_floor(self.builder, self.dice, square)

    def cut_hatch(self) -> None:
        """From a room on the way to one that is much deeper in, and best of all behind an encounter."""
        if not self.dice.chance(self.rules.hatch_share):
            return
        steps = Steps(self.ground.board, [self.builder.start], doors=True)
        spots = [
            self.dice.pick(spare) for room in self.rooms if (spare := self.builder.hiding_places(room.id))
        ]
        spots = sorted((square for square in spots if steps[square] < FAR), key=steps.__getitem__)
        if len(spots) < 2:
            return
        near = self.dice.pick(spots[:-1][:3])
        if deep := [square for square in spots if steps[square] - steps[near] >= HATCH_STEPS]:
            guarded = [square for square in deep if self.layout.areas_at(square)[0] in self.builder.markers]
            far = self.dice.pick(guarded or deep)
            self.ground.put(near, Hatch(far))
            self.ground.put(far, Hatch(near))
            clue_to_floor(self.builder, self.dice, near)
            clue_to_floor(self.builder, self.dice, far)

    def _is_reached(self, area: int, steps: Steps) -> bool:
        return any(steps[square] < FAR for square in self.builder.areas[area].squares)

    def _has_secret(self, area: int) -> bool:
        return any(self.ground.board[way.squares[0]] is Tile.SECRET for way in self.layout.ways_out[area])

    def _odds(self, piece: Furnishing) -> float:
        return self.catalog.furniture[piece.kind].hides

    def _at_hand(self, square: Square) -> bool:
        return any(side in self.ground.board.walkable for side in beside(square))

    def _draw(self, count: int) -> tuple[Item, ...]:
        drawn, self._loot = self._loot[:count], self._loot[count:]
        return tuple(drawn)

    def _treasure(self, at: Square, in_the_open: bool = False) -> None:
        items, gold = self._draw(2), 25 * self.dice.between(2, 6)
        self.ground.put(at, Pile(items, gold=gold) if in_the_open else Stash(items, gold))

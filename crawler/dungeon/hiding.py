"""Chapter 8: the traps, treasure, secret doors and clues of a dealt level."""

from msgspec.structs import replace

from crawler.board.grid import Tile
from crawler.board.paths import FAR, Steps
from crawler.board.squares import Square, beside, distance, grid_steps
from crawler.catalog.cards import Item
from crawler.catalog.catalog import Catalog
from crawler.dungeon.draft import Draft
from crawler.model.dice import Dice
from crawler.model.features import (
    Clue,
    ClueKind,
    FloorTrap,
    Furnishing,
    Hatch,
    Lock,
    ObjectTrap,
    Pile,
    Stash,
    Trap,
)

FLOOR_TRAPS: tuple[FloorTrap, ...] = ("falling-block", "spear", "pit")
OBJECT_TRAPS: tuple[ObjectTrap, ...] = ("crossbow", "poison", "blast")
PATCH_SQUARES = 3
SHORT_CUT_CLUES = 0.5
HATCH_STEPS = 15
"""A door in the floor saves at least this many steps."""


class Hider:
    def __init__(self, draft: Draft, catalog: Catalog, dice: Dice) -> None:
        self.draft, self.ground, self.layout = draft, draft.ground, draft.layout
        self.catalog, self.rules, self.dice = catalog, catalog.rules, dice
        self.rooms = [area for area in draft.areas if area.kind == "room" and area.id not in draft.explored]
        self._loot = dice.shuffled(item for item in catalog.items.values() for _ in range(item.common))
        self._patched: set[Square] = set()

    def hide_doors(self) -> None:
        """A secret door leads to a vault or makes a short cut. The goal is never behind one."""
        board, start, hidden = self.ground.board, self.draft.start, 0
        for way in self.dice.shuffled(way for way in self.layout.ways if way.kind == "door"):
            door = way.squares[0]
            if hidden == self.rules.secret_doors:
                break
            vaults = [
                area for area in way.areas if self.layout.is_dead_end(area) and area not in self.draft.markers
            ]
            steps = Steps(board, [start], doors=True, costs={door: 0})
            cut_off = [area for area in way.areas if not self._is_reached(area, steps)]
            # All that it may shut off is an empty dead end, which becomes a vault.
            if (
                cut_off != vaults
                or self.draft.explored.intersection(cut_off)
                or any(self._has_secret(a) for a in way.areas)
            ):
                continue
            board.set_tile(door, Tile.SECRET)
            hidden += 1
            front = min((side for side in beside(door) if side in board.walkable), key=steps.__getitem__)
            # A short cut may have no clue, so that sweeping a bare wall can pay.
            if vaults or self.dice.chance(SHORT_CUT_CLUES):
                self._clue_to_wall(door, front)
            for area in vaults:
                self._treasure(self.dice.pick(self._spare(area) or [front]), in_the_open=True)

    def fill_objects(self) -> None:
        """A few objects in each room can be searched, and their kind hints at the odds."""
        for room in (area for area in self.draft.areas if area.kind == "room"):
            pieces = [(sq, piece) for sq in room.squares if (piece := self.ground.find(sq, Furnishing))]
            pieces = [
                (sq, piece)
                for sq, piece in self.dice.shuffled(pieces)
                if self._odds(piece) and self._at_hand(sq)
            ]
            pieces.sort(key=lambda pair: -self._odds(pair[1]))
            kinds = {piece.kind: (square, piece) for square, piece in reversed(pieces)}
            for square, piece in list(kinds.values())[::-1][: self.rules.objects_per_room]:
                self.ground.put(square, replace(piece, search="open"))
                if self.dice.chance(self._odds(piece) * self.rules.stash_scale):
                    self.ground.put(square, Stash(self._draw(1)))
                if room in self.rooms and self.dice.chance(self.rules.trapped_objects):
                    self.ground.put(square, Trap(self.dice.pick(OBJECT_TRAPS)))

    def bury_caches(self) -> None:
        board = self.ground.board
        for room in self.dice.shuffled(self.rooms)[: self.rules.caches]:
            walls = {
                side: square
                for square in room.squares
                for side in beside(square)
                if board[side] is Tile.ROCK
                and square not in self.ground.features
                and side not in self._patched
                if sum(other in board.walkable for other in beside(side)) == 1
            }
            if walls and self.dice.chance(0.5):
                wall = self.dice.pick(sorted(walls))
                self._treasure(wall)
                self._clue_to_wall(wall, walls[wall], "scratches")
            elif spare := self._spare(room.id):
                self._treasure(square := self.dice.pick(spare))
                self._clue_to_floor(square)

    def cut_hatch(self) -> None:
        """From a room on the way to one that is much deeper in, and best of all behind an encounter."""
        if not self.dice.chance(self.rules.hatch_share):
            return
        steps = Steps(self.ground.board, [self.draft.start], doors=True)
        spots = [self.dice.pick(spare) for room in self.rooms if (spare := self._spare(room.id))]
        spots = sorted((square for square in spots if steps[square] < FAR), key=steps.__getitem__)
        if (
            len(spots) > 1
            and steps[spots[-1]] - steps[near := self.dice.pick(spots[:3][: len(spots) - 1])] >= HATCH_STEPS
        ):
            deep = [square for square in spots if steps[square] - steps[near] >= HATCH_STEPS]
            far = self.dice.pick(
                [sq for sq in deep if self.layout.areas_at(sq)[0] in self.draft.markers] or deep
            )
            self.ground.put(near, Hatch(far))
            self.ground.put(far, Hatch(near))
            self._clue_to_floor(near)
            self._clue_to_floor(far)

    def set_traps(self) -> None:
        """None on a junction or beside a door, and the goal stays in reach with every block down."""
        board, draft = self.ground.board, self.draft
        walked = self._walked()
        spare = [sq for area in draft.areas if area.id not in draft.explored for sq in self._spare(area.id)]
        places = self.dice.shuffled(square for square in spare if square in walked)
        trapped: list[Square] = []
        blocks: dict[Square, int] = {}
        for square in places:
            if len(trapped) < self.rules.floor_traps and all(
                distance(square, other) > 3 for other in trapped
            ):
                kind = self.dice.pick(FLOOR_TRAPS)
                if kind == "falling-block" and self._cuts_the_way(blocks | {square: 0}):
                    kind = self.dice.pick(FLOOR_TRAPS[1:])
                blocks |= {square: 0} if kind == "falling-block" else {}
                self.ground.put(square, Trap(kind))
                trapped.append(square)
        for way in self.layout.ways:
            is_shut = way.kind == "door" and board[way.squares[0]] is Tile.CLOSED
            if (
                is_shut
                and draft.explored.isdisjoint(way.areas)
                and self.dice.chance(self.rules.trapped_doors)
            ):
                self.ground.put(way.squares[0], Trap(self.dice.pick(OBJECT_TRAPS)))

    def _walked(self) -> set[Square]:
        """The squares on the shortest ways from the start to each door, where a trap is likely to be met."""
        steps = Steps(self.ground.board, [self.draft.start], doors=True)
        return {square for door in self.ground.board.doors for square in steps.path_to(door)}

    def _cuts_the_way(self, blocks: dict[Square, int]) -> bool:
        costs = blocks | {square: 0 for square, _ in self.ground.every(Lock) if square != self.draft.goal}
        return (
            Steps(self.ground.board, [self.draft.start], doors=True, costs=costs)[
                self.draft.goal or self.draft.start
            ]
            == FAR
        )

    def _is_reached(self, area: int, steps: Steps) -> bool:
        return any(steps[square] < FAR for square in self.draft.areas[area].squares)

    def _has_secret(self, area: int) -> bool:
        return any(self.ground.board[way.squares[0]] is Tile.SECRET for way in self.layout.ways_out[area])

    def _odds(self, piece: Furnishing) -> float:
        return self.catalog.furniture[piece.kind].hides

    def _at_hand(self, square: Square) -> bool:
        return any(side in self.ground.board.walkable for side in beside(square))

    def _spare(self, area: int) -> list[Square]:
        taken = {self.draft.goal, *(marker.at for marker in self.draft.markers.values()), *self._patched}
        return [square for square in self.draft.spare_squares(self.draft.areas[area]) if square not in taken]

    def _draw(self, count: int) -> tuple[Item, ...]:
        drawn, self._loot = self._loot[:count], self._loot[count:]
        return tuple(drawn)

    def _treasure(self, at: Square, in_the_open: bool = False) -> None:
        items, gold = self._draw(2), 25 * self.dice.between(2, 6)
        self.ground.put(at, Pile(items, gold=gold) if in_the_open else Stash(items, gold))

    def _clue_to_wall(self, wall: Square, front: Square, kind: ClueKind = "draught") -> None:
        """The patch is a run of wall that can all be searched from the same side."""
        board, (dx, dy) = self.ground.board, (front[0] - wall[0], front[1] - wall[1])
        patch = [wall]
        for way in self.dice.shuffled((1, -1)):
            for offset in range(1, self.dice.between(1, PATCH_SQUARES) + 1):
                x, y = wall[0] + way * offset * dy, wall[1] + way * offset * dx
                is_plain = (
                    board[x, y] is Tile.ROCK
                    and (x, y) not in self._patched
                    and (x + dx, y + dy) in board.walkable
                )
                if not is_plain or len(patch) == PATCH_SQUARES:
                    break
                patch.append((x, y))
        self._patched.update(patch)
        self.ground.put(front, Clue(kind, tuple(sorted(patch))))

    def _clue_to_floor(self, at: Square) -> None:
        """A statue in the room points at it, or a map elsewhere shows it, or else the floor is scratched."""
        area = self.layout.areas_at(at)[0]
        near = sorted(self.dice.shuffled(self._spare(area)), key=lambda square: grid_steps(square, at))
        patch = tuple(sorted([at, *near[: PATCH_SQUARES - 1]]))
        self._patched.update(patch)
        pieces = [
            (sq, piece)
            for sq, piece in sorted(self.ground.every(Furnishing))
            if not self.ground.find(sq, Clue)
        ]
        statues = [sq for sq, piece in pieces if piece.kind == "statue" and area in self.layout.areas_at(sq)]
        objects = [sq for sq, piece in pieces if piece.search and area in self.layout.areas_at(sq)]
        if statues:
            self.ground.put(statues[0], Clue("statue", patch))
        elif objects and self.dice.chance(0.5):
            self.ground.put(objects[0], Clue("map", patch))
        else:
            self.ground.put(at, Clue("scratches", patch))

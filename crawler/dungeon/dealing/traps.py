"""Rule 2.5: the traps of a dealt level."""

from crawler.catalog.rule_settings import Rules
from crawler.dungeon.builder import LevelBuilder
from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import Square, distance
from crawler.model.dice import Dice
from crawler.model.features import (
    FloorTrap,
    Lock,
    ObjectTrap,
    Trap,
)

FLOOR_TRAPS: tuple[FloorTrap, ...] = ("falling-block", "spear", "pit")
OBJECT_TRAPS: tuple[ObjectTrap, ...] = ("crossbow", "poison", "blast")


def set_traps(draft: LevelBuilder, rules: Rules, dice: Dice) -> None:
    """None on a junction or beside a door, and the goal stays in reach with every block down."""
    board = draft.ground.board
    walked = _walked(draft)
    unexplored = [area.id for area in draft.areas if area.id not in draft.explored]
    places = dice.shuffled(sq for area in unexplored for sq in draft.hiding_places(area) if sq in walked)
    # Most lie in an occupied room, where there is somebody to shove onto them.
    lairs = [area for area in draft.markers if draft.areas[area].kind == "room" and area in unexplored]
    lairs = sorted(dice.shuffled(lairs), key=lambda area: not draft.markers[area].monsters)
    in_lairs = (dice.shuffled(draft.hiding_places(area))[:1] for area in lairs)
    places = [square for chosen in in_lairs for square in chosen][: max(0, rules.floor_traps - 1)] + places
    trapped: list[Square] = []
    blocks: dict[Square, int] = {}
    for square in places:
        if len(trapped) < rules.floor_traps and all(distance(square, other) > 3 for other in trapped):
            kind = dice.pick(FLOOR_TRAPS)
            if kind == "falling-block" and _cuts_the_way(draft, blocks | {square: 0}):
                kind = dice.pick(FLOOR_TRAPS[1:])
            if kind == "falling-block":
                blocks[square] = 0
            draft.ground.put(square, Trap(kind))
            trapped.append(square)
    for way in draft.layout.ways:
        is_shut = board[way.squares[0]] is Tile.CLOSED and not draft.is_double(way.squares[0])
        if is_shut and draft.explored.isdisjoint(way.areas) and dice.chance(rules.trapped_doors):
            draft.ground.put(way.squares[0], Trap(dice.pick(OBJECT_TRAPS)))


def _walked(draft: LevelBuilder) -> set[Square]:
    """The squares on the shortest ways from the start to each door, where a trap is likely to be met."""
    steps = Steps(draft.ground.board, [draft.start], doors=True)
    return {square for door in draft.ground.board.doors for square in steps.path_to(door)}


def _cuts_the_way(draft: LevelBuilder, blocks: dict[Square, int]) -> bool:
    costs = blocks | {square: 0 for square, _ in draft.ground.every(Lock) if square != draft.goal}
    return Steps(draft.ground.board, [draft.start], doors=True, costs=costs)[draft.goal or draft.start] == FAR

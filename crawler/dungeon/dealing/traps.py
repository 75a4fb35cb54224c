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


def set_traps(builder: LevelBuilder, rules: Rules, dice: Dice) -> None:
    """None on a junction or beside a door, and the goal stays in reach with every block down."""
    board = builder.ground.board
    walked = _walked(builder)
    unexplored = [area.id for area in builder.areas if area.id not in builder.explored]
    places = dice.shuffled(sq for area in unexplored for sq in builder.hiding_places(area) if sq in walked)
    # Most lie in an occupied room, where there is somebody to shove onto them.
    lairs = [area for area in builder.markers if builder.areas[area].kind == "room" and area in unexplored]
    lairs = sorted(dice.shuffled(lairs), key=lambda area: not builder.markers[area].monsters)
    in_lairs = (dice.shuffled(builder.hiding_places(area))[:1] for area in lairs)
    places = [square for chosen in in_lairs for square in chosen][: max(0, rules.floor_traps - 1)] + places
    trapped: list[Square] = []
    blocks: dict[Square, int] = {}
    for square in places:
        if len(trapped) < rules.floor_traps and all(distance(square, other) > 3 for other in trapped):
            kind = dice.pick(FLOOR_TRAPS)
            if kind == "falling-block" and _cuts_the_way(builder, blocks | {square: 0}):
                kind = dice.pick(FLOOR_TRAPS[1:])
            if kind == "falling-block":
                blocks[square] = 0
            builder.ground.put(square, Trap(kind))
            trapped.append(square)
    for way in builder.layout.ways:
        is_shut = board[way.squares[0]] is Tile.CLOSED and not builder.is_double(way.squares[0])
        if is_shut and builder.explored.isdisjoint(way.areas) and dice.chance(rules.trapped_doors):
            builder.ground.put(way.squares[0], Trap(dice.pick(OBJECT_TRAPS)))


def _walked(builder: LevelBuilder) -> set[Square]:
    """The squares on the shortest ways from the start to each door, where a trap is likely to be met."""
    steps = Steps(builder.ground.board, [builder.start], doors=True)
    return {square for door in builder.ground.board.doors for square in steps.path_to(door)}


def _cuts_the_way(builder: LevelBuilder, blocks: dict[Square, int]) -> bool:
    costs = blocks | {square: 0 for square, _ in builder.ground.every(Lock) if square != builder.goal}
    return (
        Steps(builder.ground.board, [builder.start], doors=True, costs=costs)[builder.goal or builder.start]
        == FAR
    )

"""Chapter 2: what is hidden in a dealt level before play."""

from crawler.catalog.rule_settings import Rules
from crawler.dungeon.builder import LevelBuilder
from crawler.geometry.grid import Tile
from crawler.geometry.paths import Steps
from crawler.model.dice import Dice
from crawler.model.features import Lock
from crawler.model.level import Marker


def lay_markers(draft: LevelBuilder, rules: Rules, dice: Dice) -> None:
    """Occupy dead ends first, each with the place next to it, so that a fight there will be overheard."""
    layout = draft.layout
    rooms = [area.id for area in draft.areas if area.kind == "room"]

    def occupy(area_id: int, draws: int) -> None:
        squares = draft.spare_squares(draft.areas[area_id])
        if squares and area_id not in draft.markers and area_id not in draft.explored:
            draft.markers[area_id] = Marker(area_id, dice.pick(squares), draws=draws)

    def neighbours(dead_end: int) -> list[int]:
        return [area for area in layout.ways_out[dead_end][0].areas if area != dead_end]

    dead_ends = [
        area for area in dice.shuffled(rooms) if layout.is_dead_end(area) and area not in draft.markers
    ]
    dead_ends = [area for area in dead_ends if area not in draft.explored]
    # Nobody fights in the first room, so a dead end off it comes last.
    dead_ends.sort(key=lambda area: not draft.explored.isdisjoint(neighbours(area)))
    for dead_end in dead_ends[: rules.occupied_dead_ends]:
        occupy(dead_end, -1)
        if draft.markers.keys().isdisjoint(neighbours(dead_end)):
            occupy(neighbours(dead_end)[0], 0)
    ruled = {area: rule for area in rooms if (rule := draft.rule_of(area))}
    for area in (area for area, rule in ruled.items() if rule.needs_monsters):
        occupy(area, -1 if layout.is_dead_end(area) else 0)
    # A room that raises a din should have somebody to hear it.
    noisy = {area for area, rule in ruled.items() if rule.kind in ("gong", "alarm")}
    hearers = {area for way in layout.ways if noisy.intersection(way.areas) for area in way.areas}
    for area in sorted(dice.shuffled(rooms), key=lambda area: area not in hearers):
        if len(draft.markers) < round(len(rooms) * rules.occupied_share):
            occupy(area, -1 if layout.is_dead_end(area) else dice.pick((-1, 0, 0)))


def lock_doors(draft: LevelBuilder, rules: Rules, dice: Dice) -> None:
    """Lock some doors, but none on the shortest way to the goal."""
    board = draft.ground.board
    way = set(Steps(board, [draft.start], doors=True).path_to(draft.goal or draft.start))
    for door in sorted(board.doors - way):
        if board[door] is Tile.CLOSED and not draft.is_double(door) and dice.chance(rules.locked_share):
            draft.ground.put(door, Lock())

"""Chapter 2: the monsters of a dealt level, as markers and a deck, and its locked doors."""

from crawler.catalog.catalog import Catalog
from crawler.catalog.rule_settings import Rules
from crawler.dungeon.builder import LevelBuilder
from crawler.dungeon.quest import Quest
from crawler.geometry.grid import Tile
from crawler.geometry.paths import Steps
from crawler.model.dice import Dice
from crawler.model.features import Lock
from crawler.model.level import Marker


def lay_markers(builder: LevelBuilder, rules: Rules, dice: Dice) -> None:
    """Occupy dead ends first, each with the place next to it, so that a fight there will be overheard."""
    layout = builder.layout
    rooms = [area.id for area in builder.areas if area.kind == "room"]

    def occupy(area_id: int, draws: int) -> None:
        squares = builder.spare_squares(builder.areas[area_id])
        if squares and area_id not in builder.markers and area_id not in builder.explored:
            builder.markers[area_id] = Marker(area_id, dice.pick(squares), draws=draws)

    def neighbours(dead_end: int) -> list[int]:
        return [area for area in layout.ways_out[dead_end][0].areas if area != dead_end]

    taken = builder.explored.union(builder.markers)
    dead_ends = [area for area in dice.shuffled(rooms) if layout.is_dead_end(area) and area not in taken]
    # Nobody fights in the first room, so a dead end off it comes last.
    dead_ends.sort(key=lambda area: not builder.explored.isdisjoint(neighbours(area)))
    for dead_end in dead_ends[: rules.occupied_dead_ends]:
        occupy(dead_end, -1)
        if builder.markers.keys().isdisjoint(neighbours(dead_end)):
            occupy(neighbours(dead_end)[0], 0)
    ruled = {area: rule for area in rooms if (rule := builder.rule_of(area))}
    for area in (area for area, rule in ruled.items() if rule.needs_monsters):
        occupy(area, -1 if layout.is_dead_end(area) else 0)
    # A room that raises a din should have somebody to hear it.
    noisy = {area for area, rule in ruled.items() if rule.kind in ("gong", "alarm")}
    hearers = {area for way in layout.ways if noisy.intersection(way.areas) for area in way.areas}
    for area in sorted(dice.shuffled(rooms), key=lambda area: area not in hearers):
        if len(builder.markers) < round(len(rooms) * rules.occupied_share):
            occupy(area, -1 if layout.is_dead_end(area) else dice.pick((-1, 0, 0)))


def lock_doors(builder: LevelBuilder, rules: Rules, dice: Dice) -> None:
    """Lock some doors, but none on the shortest way to the goal."""
    board = builder.ground.board
    way = set(Steps(board, [builder.start], doors=True).path_to(builder.goal or builder.start))
    for door in sorted(board.doors - way):
        if board[door] is Tile.CLOSED and not builder.is_double(door) and dice.chance(rules.locked_share):
            builder.ground.put(door, Lock())


def monster_deck(seed: int, quest: Quest, depth: int, catalog: Catalog, shuffles: int = 0) -> tuple[str, ...]:
    """The theme's monsters that are fit for this depth, top card first.

    In a dungeon of a higher level greater monsters join the deck, and the least are down to one card each.
    """
    counts, monsters = catalog.themes[quest.theme].deck, catalog.monsters
    greatest, outgrown = depth + 1 + (quest.rank + 1) // 2, quest.rank // 3
    cards = [
        kind
        for kind in sorted(counts)
        for _ in range(counts[kind] if monsters[kind].level > outgrown else min(1, counts[kind]))
    ]
    fit = [kind for kind in cards if monsters[kind].level <= greatest] or cards
    return tuple(Dice(seed, "monsters", quest.title, depth, shuffles).shuffled(fit))

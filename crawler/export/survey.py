"""Which signs stand on which squares of a level."""

from collections.abc import Iterator

from crawler.catalog.catalog import Catalog
from crawler.dungeon.quest import Quest
from crawler.export import signs
from crawler.export.signs import Sign
from crawler.geometry.grid import Board, Tile
from crawler.geometry.squares import Square
from crawler.model.features import (
    Arch,
    Clue,
    Furnishing,
    Hatch,
    Lock,
    Note,
    Pile,
    Pit,
    Reliquary,
    Stairs,
    Stash,
    Trap,
    Wedge,
)
from crawler.model.level import Level

Survey = list[tuple[Square, Sign]]
"""In the order of the key. The first sign of a square fills it, and any others are badges on its corners."""

_STAIRS = {"up": signs.START, "down": signs.STAIRS, "out": signs.WAY_OUT}
_DOORS = {Tile.CLOSED: signs.DOOR, Tile.OPEN: signs.OPEN_DOOR, Tile.SECRET: signs.SECRET_DOOR}


def survey(quest: Quest, level: Level, catalog: Catalog) -> Survey:
    things = [*_ways(level), *_fixtures(level, catalog), *_figures(quest, level, catalog)]
    return [*things, *_goal(level), *_secrets(level)]


def _ways(level: Level) -> Iterator[tuple[Square, Sign]]:
    yield from ((at, _STAIRS[feature.way]) for at, feature in level.every(Stairs).items())
    board, locked, arches = Board(level.rows), level.every(Lock), level.every(Arch)
    yield from ((at, signs.ARCHWAY) for at in arches)
    for door in sorted(board.doors - arches.keys(), key=lambda door: (board[door], door in locked, door)):
        yield door, signs.LOCKED_DOOR if door in locked else _DOORS[board[door]]
    yield from ((at, signs.WEDGE) for at in level.every(Wedge))


def _fixtures(level: Level, catalog: Catalog) -> Iterator[tuple[Square, Sign]]:
    for at, feature in level.features:
        if isinstance(feature, Furnishing):
            yield at, signs.furniture(catalog.furniture[feature.kind])
    yield from ((at, signs.RELIQUARY) for at in level.every(Reliquary))
    yield from ((at, signs.PIT) for at in level.every(Pit))
    yield from ((at, signs.PILE) for at in level.every(Pile) if at != level.goal)


def _goal(level: Level) -> Iterator[tuple[Square, Sign]]:
    """Stairs have a sign of their own."""
    there = {type(feature) for at, feature in level.features if at == level.goal}
    if foes := [monster.at for monster in level.monsters if monster.foe]:
        yield from ((at, signs.OBJECTIVE) for at in foes)
    elif level.goal and Stairs not in there:
        yield level.goal, signs.OBJECTIVE
        if Lock in there:
            yield level.goal, signs.CHAINS


def _figures(quest: Quest, level: Level, catalog: Catalog) -> Iterator[tuple[Square, Sign]]:
    for friend in (*quest.heroes, *quest.hirelings) if level is quest.level else ():
        companion = catalog.companion(friend.kind)
        yield friend.at, signs.friend(companion.name, companion.glyph)
    for monster in level.monsters:
        card = catalog.monsters[monster.kind]
        yield monster.at, signs.monster(card.name, card.glyph)
    yield from ((marker.at, signs.ENCOUNTER) for marker in level.markers if marker.draws is not None)


def _secrets(level: Level) -> Iterator[tuple[Square, Sign]]:
    yield from ((at, signs.trap(feature.kind)) for at, feature in level.every(Trap).items())
    caches = level.caches
    hatches: dict[Square, int] = {}
    for at, feature in level.features:
        if isinstance(feature, Stash):
            yield at, signs.CACHE if at in caches else signs.STASH
        elif isinstance(feature, Hatch):
            yield at, signs.hatch(hatches.setdefault(min(at, feature.to), len(hatches)))
    yield from ((at, signs.CLUE) for at in level.every(Clue))
    yield from ((at, signs.NOTE) for at in level.every(Note))

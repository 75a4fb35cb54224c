"""The keys of a quest file that put things on its map: furniture, locks, traps, caches, hatches and clues."""

from crawler.dungeon.dealing.traps import FLOOR_TRAPS
from crawler.dungeon.quest_file.parser import QuestParser, entries
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, around
from crawler.model.features import Clue, Furnishing, Hatch, Lock, Pile, Pit, Stairs, Stash, Trap, Wedge


def furnish(parser: QuestParser) -> None:
    ground = parser.ground
    for place, thing in entries("furniture", parser.file.furniture):
        piece = parser.require("furniture", thing.kind, parser.catalog.furniture, f"{place}.kind")
        at = parser.take(parser.floor(thing.at, f"{place}.at"), place)
        holds = thing.items or thing.gold
        searchable = bool(piece.hides or holds) if thing.search is None else thing.search
        if holds and not searchable:
            raise parser.fault(f"{place}.search", "it hides something, so it must be searchable")
        ground.put(at, Furnishing(piece.id, piece.tall, "open" if searchable else None))
        if holds:
            ground.put(at, Stash(parser.items(thing.items, place), thing.gold))
    for place, pile in entries("piles", parser.file.piles):
        at = _once(parser, _clear_floor(parser, pile.at, f"{place}.at"), Pile, place)
        ground.put(at, Pile(parser.items(pile.items, place), gold=pile.gold))
    wedge = Wedge(parser.catalog.rules.wedge_rounds)
    for key, doors, fitting in (
        ("locked", parser.file.locked, Lock()),
        ("wedged", parser.file.wedged, wedge),
    ):
        for place, square in entries(key, doors):
            if ground.board[square] is not Tile.CLOSED:
                raise parser.fault(place, f"{list(square)} is not a closed door")
            ground.put(square, fitting)


def hide(parser: QuestParser) -> None:
    ground, board, fault = parser.ground, parser.ground.board, parser.fault
    for place, square in entries("pits", parser.file.pits):
        ground.put(_bare_floor(parser, square, place), Pit())
    for place, trap in entries("traps", parser.file.traps):
        piece = ground.find(trap.at, Furnishing)
        if trap.kind in FLOOR_TRAPS:
            _bare_floor(parser, trap.at, f"{place}.at")
        elif not (piece and piece.search) and board[trap.at] not in (Tile.CLOSED, Tile.SECRET):
            cause = f"a {trap.kind} trap goes on a closed door, or on furniture that can be searched"
            raise fault(f"{place}.at", cause)
        ground.put(_once(parser, trap.at, Trap, place), Trap(trap.kind))
    for place, cache in entries("caches", parser.file.caches):
        if ground.find(_searchable(parser, cache.at, f"{place}.at"), Furnishing) or cache.at in board.doors:
            raise fault(f"{place}.at", "a cache lies under bare floor or in a wall")
        ground.put(_once(parser, cache.at, Stash, place), Stash(parser.items(cache.items, place), cache.gold))
    for place, hatch in entries("hatches", parser.file.hatches):
        for here, there, key in ((hatch.at, hatch.to, "at"), (hatch.to, hatch.at, "to")):
            ground.put(_once(parser, _bare_floor(parser, here, f"{place}.{key}"), Hatch, place), Hatch(there))
    for place, clue in entries("clues", parser.file.clues):
        piece = ground.find(parser.floor(clue.at, f"{place}.at"), Furnishing)
        if clue.kind == "map" and not (piece and piece.search):
            raise fault(f"{place}.at", "a map is hidden in furniture that can be searched")
        patch = tuple(sorted({_searchable(parser, square, f"{place}.patch") for square in clue.patch}))
        ground.put(_once(parser, clue.at, Clue, place), Clue(clue.kind, patch))


def _clear_floor(parser: QuestParser, square: Square, place: str) -> Square:
    if parser.ground.find(parser.floor(square, place), Furnishing):
        raise parser.fault(place, f"{list(square)} has furniture on it")
    return square


def _bare_floor(parser: QuestParser, square: Square, place: str) -> Square:
    for kind, name in ((Stairs, "the stairs"), (Pit, "a pit")):
        if parser.ground.find(_clear_floor(parser, square, place), kind):
            raise parser.fault(place, f"{list(square)} already has {name}")
    return square


def _searchable(parser: QuestParser, square: Square, place: str) -> Square:
    board = parser.ground.board
    if square not in board.tiles or not any(near in board.walkable for near in (square, *around(square))):
        raise parser.fault(place, f"no hero could stand next to {list(square)}")
    return square


def _once(
    parser: QuestParser, square: Square, kind: type[Pile | Trap | Stash | Hatch | Clue], place: str
) -> Square:
    if parser.ground.find(square, kind):
        raise parser.fault(place, f"{list(square)} already has one")
    return square

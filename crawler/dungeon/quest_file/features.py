"""The keys of a quest file that put things on its map: furniture, locks, traps, caches, hatches and clues."""

from crawler.dungeon.dealing.traps import FLOOR_TRAPS
from crawler.dungeon.quest_file.parser import QuestParser, entries
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, around
from crawler.model.features import Clue, Furnishing, Hatch, Lock, Pile, Pit, Stairs, Stash, Trap, Wedge


def furnish(sheet: QuestParser) -> None:
    ground = sheet.draft.ground
    for place, thing in entries("furniture", sheet.file.furniture):
        piece = sheet.document.require("furniture", thing.kind, sheet.catalog.furniture, f"{place}.kind")
        at = sheet.take(sheet.floor(thing.at, f"{place}.at"), place)
        holds = thing.items or thing.gold
        searchable = bool(piece.hides or holds) if thing.search is None else thing.search
        if holds and not searchable:
            raise sheet.document.fault(f"{place}.search", "it hides something, so it must be searchable")
        ground.put(at, Furnishing(piece.id, piece.tall, "open" if searchable else None))
        if holds:
            ground.put(at, Stash(sheet.items(thing.items, place), thing.gold))
    for place, pile in entries("piles", sheet.file.piles):
        ground.put(
            _once(sheet, _clear_floor(sheet, pile.at, f"{place}.at"), Pile, place),
            Pile(sheet.items(pile.items, place), gold=pile.gold),
        )
    wedge = Wedge(sheet.catalog.rules.wedge_rounds)
    for key, doors, fitting in (("locked", sheet.file.locked, Lock()), ("wedged", sheet.file.wedged, wedge)):
        for place, square in entries(key, doors):
            if ground.board[square] is not Tile.CLOSED:
                raise sheet.document.fault(place, f"{list(square)} is not a closed door")
            ground.put(square, fitting)


def hide(sheet: QuestParser) -> None:
    ground, board, fault = sheet.draft.ground, sheet.draft.ground.board, sheet.document.fault
    for place, square in entries("pits", sheet.file.pits):
        ground.put(_bare_floor(sheet, square, place), Pit())
    for place, trap in entries("traps", sheet.file.traps):
        piece = ground.find(trap.at, Furnishing)
        if trap.kind in FLOOR_TRAPS:
            _bare_floor(sheet, trap.at, f"{place}.at")
        elif not (piece and piece.search) and board[trap.at] not in (Tile.CLOSED, Tile.SECRET):
            raise fault(
                f"{place}.at",
                f"a {trap.kind} trap goes on a closed door, or on furniture that can be searched",
            )
        ground.put(_once(sheet, trap.at, Trap, place), Trap(trap.kind))
    for place, cache in entries("caches", sheet.file.caches):
        if ground.find(_searchable(sheet, cache.at, f"{place}.at"), Furnishing) or cache.at in board.doors:
            raise fault(f"{place}.at", "a cache lies under bare floor or in a wall")
        ground.put(_once(sheet, cache.at, Stash, place), Stash(sheet.items(cache.items, place), cache.gold))
    for place, hatch in entries("hatches", sheet.file.hatches):
        for here, there, key in ((hatch.at, hatch.to, "at"), (hatch.to, hatch.at, "to")):
            ground.put(_once(sheet, _bare_floor(sheet, here, f"{place}.{key}"), Hatch, place), Hatch(there))
    for place, clue in entries("clues", sheet.file.clues):
        piece = ground.find(sheet.floor(clue.at, f"{place}.at"), Furnishing)
        if clue.kind == "map" and not (piece and piece.search):
            raise fault(f"{place}.at", "a map is hidden in furniture that can be searched")
        patch = tuple(sorted({_searchable(sheet, square, f"{place}.patch") for square in clue.patch}))
        ground.put(_once(sheet, clue.at, Clue, place), Clue(clue.kind, patch))


def _clear_floor(sheet: QuestParser, square: Square, place: str) -> Square:
    if sheet.draft.ground.find(sheet.floor(square, place), Furnishing):
        raise sheet.document.fault(place, f"{list(square)} has furniture on it")
    return square


def _bare_floor(sheet: QuestParser, square: Square, place: str) -> Square:
    for kind, name in ((Stairs, "the stairs"), (Pit, "a pit")):
        if sheet.draft.ground.find(_clear_floor(sheet, square, place), kind):
            raise sheet.document.fault(place, f"{list(square)} already has {name}")
    return square


def _searchable(sheet: QuestParser, square: Square, place: str) -> Square:
    board = sheet.draft.ground.board
    if square not in board.tiles or not any(near in board.walkable for near in (square, *around(square))):
        raise sheet.document.fault(place, f"no hero could stand next to {list(square)}")
    return square


def _once(
    sheet: QuestParser, square: Square, kind: type[Pile | Trap | Stash | Hatch | Clue], place: str
) -> Square:
    if sheet.draft.ground.find(square, kind):
        raise sheet.document.fault(place, f"{list(square)} already has one")
    return square

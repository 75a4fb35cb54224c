"""The keys of a quest file that put things on its map: furniture, locks, traps, caches, clues and notes."""

from crawler.catalog.errors import unknown
from crawler.catalog.hints import likeliest
from crawler.dungeon.dealing.traps import FLOOR_TRAPS, OBJECT_TRAPS
from crawler.dungeon.quest_file.keys import (
    ClueSpec,
    FurnitureSpec,
    HatchSpec,
    LockSpec,
    LootSpec,
    NoteSpec,
    RoomSpec,
    TrapSpec,
)
from crawler.dungeon.quest_file.parser import LevelParser
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, around, rectangle
from crawler.model.features import Clue, Furnishing, Hatch, Lock, Note, Pile, Pit, Stairs, Stash, Trap, Wedge


def furnish(parser: LevelParser) -> None:
    spec = parser.spec
    parser.each("furniture", spec.furniture, _furniture)
    parser.each("piles", spec.piles, _pile)
    parser.each("locked", spec.locked, _lock)
    parser.each("wedged", spec.wedged, _wedge)


def hide(parser: LevelParser) -> None:
    spec = parser.spec
    parser.each("pits", spec.pits, _pit)
    parser.each("traps", spec.traps, _trap)
    parser.each("caches", spec.caches, _cache)
    parser.each("hatches", spec.hatches, _hatch)
    parser.each("clues", spec.clues, _clue)
    parser.each("notes", spec.notes, _note)


def label(parser: LevelParser) -> None:
    draft, named = parser.draft, dict[int, str]()

    def read(parser: LevelParser, room: RoomSpec, place: str) -> None:
        area = draft.layout.areas_at(parser.floor(room.at, f"{place}.at"))[0]
        if named.setdefault(area, place) != place:
            raise parser.fault(f"{place}.at", f"{list(room.at)} is in the same area as {named[area]}")
        is_in_doubt = "furniture" in parser.gaps and room.rule and room.rule.furniture
        if room.rule and not is_in_doubt and (cause := draft.rule_fault(area, room.rule)):
            raise parser.fault(f"{place}.rule", cause)
        draft.label(area, room.name, room.text, room.rule)

    parser.each("rooms", parser.spec.rooms, read)


def _furniture(parser: LevelParser, thing: FurnitureSpec, place: str) -> None:
    card = parser.document.look_up("furniture", thing.kind, parser.catalog.furniture, f"{place}.kind")
    items, holds = parser.items(thing.items, place), bool(thing.items or thing.gold)
    squares = tuple(rectangle(parser.floor(thing.at, f"{place}.at"), thing.size))
    for square in squares:
        parser.take(parser.floor(square, f"{place}.size"), place)
    searchable = (not card or bool(card.hides) or holds) if thing.search is None else thing.search
    if holds and not searchable:
        raise parser.fault(f"{place}.search", "it hides something, so it must be searchable")
    if not card:
        parser.gaps.add("furniture")
    is_tall, several = bool(card and card.tall), squares if len(squares) > 1 else ()
    for square in squares:
        parser.ground.put(square, Furnishing(thing.kind, is_tall, "open" if searchable else None, several))
    if holds:
        parser.ground.put(thing.at, Stash(items, thing.gold))
    if thing.text:
        parser.ground.put(thing.at, Note(thing.text))


def _pile(parser: LevelParser, pile: LootSpec, place: str) -> None:
    items = parser.items(pile.items, place)
    _put_once(parser, _clear_floor(parser, pile.at, f"{place}.at"), Pile(items, gold=pile.gold), place)


def _lock(parser: LevelParser, written: Square | LockSpec, place: str) -> None:
    lock = written if isinstance(written, LockSpec) else LockSpec(written)
    key = lock.key and parser.document.look_up("item", lock.key, parser.catalog.items, f"{place}.key")
    if key and not key.key:
        keys = ", ".join(item.id for item in parser.catalog.items.values() if item.key)
        parser.document.note(
            f"{place}.key", f"'{key.id}' needs key = true on its card; or choose from {keys}"
        )
    is_firm = bool(lock.key) if lock.pick is None else not lock.pick
    parser.ground.put(_closed_door(parser, lock.at, place), Lock(lock.key or "", is_firm))


def _wedge(parser: LevelParser, square: Square, place: str) -> None:
    parser.ground.put(_closed_door(parser, square, place), Wedge(parser.catalog.rules.wedge_rounds))


def _pit(parser: LevelParser, square: Square, place: str) -> None:
    parser.ground.put(_bare_floor(parser, square, place), Pit())


def _trap(parser: LevelParser, trap: TrapSpec, place: str) -> None:
    ground, piece = parser.ground, parser.ground.find(trap.at, Furnishing)
    is_on_a_thing = bool(piece) or ground.board[trap.at] in (Tile.CLOSED, Tile.SECRET)
    fitting = OBJECT_TRAPS if is_on_a_thing else FLOOR_TRAPS
    where = "on a door or an object" if is_on_a_thing else "in the floor"
    kind = next((kind for kind in (*FLOOR_TRAPS, *OBJECT_TRAPS) if kind == trap.kind), None)
    if kind is None:
        every: dict[str, str] = dict.fromkeys((*FLOOR_TRAPS, *OBJECT_TRAPS), "")
        is_a_slip = "furniture" in parser.gaps and likeliest(trap.kind[:80], every)
        raise parser.fault(
            f"{place}.kind", unknown(f"trap {where}", trap.kind, every if is_a_slip else fitting)
        )
    if kind not in fitting and (is_on_a_thing or "furniture" not in parser.gaps):
        goes = "on bare floor" if is_on_a_thing else "on a closed door, or on furniture that can be searched"
        cause = f"a {kind} trap goes {goes}; {where}, choose from {', '.join(fitting)}"
        raise parser.fault(f"{place}.at", cause)
    if piece and not piece.search:
        cause = f"a {kind} trap goes on furniture that can be searched; give that search = true"
        raise parser.fault(f"{place}.at", cause)
    if not is_on_a_thing:
        _bare_floor(parser, trap.at, f"{place}.at")
    for square in ground.piece_at(trap.at):
        _put_once(parser, square, Trap(kind), place)


def _cache(parser: LevelParser, cache: LootSpec, place: str) -> None:
    ground, items = parser.ground, parser.items(cache.items, place)
    if (
        ground.find(_searchable(parser, cache.at, f"{place}.at"), Furnishing)
        or cache.at in ground.board.doors
    ):
        raise parser.fault(f"{place}.at", "a cache lies under bare floor or in a wall")
    _put_once(parser, cache.at, Stash(items, cache.gold), place)


def _hatch(parser: LevelParser, hatch: HatchSpec, place: str) -> None:
    for here, there, key in ((hatch.at, hatch.to, "at"), (hatch.to, hatch.at, "to")):
        _put_once(parser, _bare_floor(parser, here, f"{place}.{key}"), Hatch(there, not hatch.secret), place)


def _clue(parser: LevelParser, clue: ClueSpec, place: str) -> None:
    piece = parser.ground.find(parser.floor(clue.at, f"{place}.at"), Furnishing)
    if clue.kind == "map" and not (piece and piece.search) and "furniture" not in parser.gaps:
        raise parser.fault(f"{place}.at", "a map is hidden in furniture that can be searched")
    patch = tuple(sorted({_searchable(parser, square, f"{place}.patch") for square in clue.patch}))
    _put_once(parser, clue.at, Clue(clue.kind, patch), place)


def _note(parser: LevelParser, note: NoteSpec, place: str) -> None:
    is_on_a_piece = parser.ground.find(note.at, Furnishing)
    at = note.at if is_on_a_piece else _searchable(parser, note.at, f"{place}.at")
    _put_once(parser, at, Note(note.text), place)


def _closed_door(parser: LevelParser, square: Square, place: str) -> Square:
    if parser.ground.board[square] is not Tile.CLOSED:
        raise parser.fault(place, f"{list(square)} is not a closed door")
    return square


def _clear_floor(parser: LevelParser, square: Square, place: str) -> Square:
    if parser.ground.find(parser.floor(square, place), Furnishing):
        raise parser.fault(place, f"{list(square)} has furniture on it")
    return square


def _bare_floor(parser: LevelParser, square: Square, place: str) -> Square:
    for kind, name in ((Stairs, "the stairs"), (Pit, "a pit")):
        if parser.ground.find(_clear_floor(parser, square, place), kind):
            raise parser.fault(place, f"{list(square)} already has {name}")
    return square


def _searchable(parser: LevelParser, square: Square, place: str) -> Square:
    board = parser.ground.board
    if square not in board.tiles or not any(near in board.walkable for near in (square, *around(square))):
        raise parser.fault(place, f"no hero could stand next to {list(square)}")
    return square


def _put_once(
    parser: LevelParser, square: Square, feature: Pile | Trap | Stash | Hatch | Clue | Note, place: str
) -> None:
    if parser.ground.find(square, type(feature)):
        raise parser.fault(place, f"{list(square)} already has one")
    parser.ground.put(square, feature)

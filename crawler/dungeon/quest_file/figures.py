"""The keys of a quest file that put figures on its map, and the areas that begin explored."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import replace

from crawler.catalog.cards import Hero
from crawler.catalog.document import as_word
from crawler.dungeon.quest_file.keys import FigureSpec, MonsterSpec
from crawler.dungeon.quest_file.parser import LevelParser, entries
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.model.level import Marker, Spawn


def monsters_called(parser: LevelParser, word: str, place: str) -> list[MonsterSpec]:
    """Those of that kind or, if there are none, of that name. If there is neither, that is noted."""
    written, cards = [it for _, it in entries("monsters", parser.spec.monsters)], parser.catalog.monsters
    known: dict[str, list[MonsterSpec]] = {}
    for monster in written:
        known.setdefault(monster.kind, []).append(monster)
    kinds = set(known)
    for monster in written:
        name = as_word(monster.name or (cards[monster.kind].name if monster.kind in cards else ""))
        if name and name not in kinds:
            known.setdefault(name, []).append(monster)
    if word not in known and (None in parser.spec.monsters or not kinds <= cards.keys()):
        return []
    if word not in known and word in cards:
        where = " of this level" if parser.within or parser.spec.stairs else ""
        parser.document.note(place, f"there is no '{word}' among the monsters{where}")
        return []
    return parser.document.look_up("monster or name", word, known, place) or []


def companions(
    parser: LevelParser, key: str, written: Sequence[FigureSpec], cards: Mapping[str, Hero], most: int
) -> tuple[Spawn, ...]:
    party: list[Spawn] = []

    def read(parser: LevelParser, someone: FigureSpec, place: str) -> None:
        parser.document.look_up(
            "hero" if key == "heroes" else "hireling", someone.kind, cards, f"{place}.kind"
        )
        party.append(_spawn(parser, someone, place))

    if len(written) > most:
        parser.document.note(key, f"a party has at most {most} {key}")
    else:
        parser.each(key, written, read)
    return tuple(party)


def explore(parser: LevelParser, party: Iterable[Spawn]) -> None:
    """An archway explores nothing."""
    draft, ground = parser.draft, parser.ground
    squares = [
        draft.start,
        *(member.at for member in party),
        *filter(ground.has_open_door, ground.board.doors),
    ]
    parser.each(
        "explored", parser.spec.explored, lambda _, at, place: squares.append(parser.floor(at, place))
    )
    for square in squares:
        draft.explored.update(draft.layout.areas_touching(square))


def occupy(
    parser: LevelParser, stays: bool, foes: Collection[MonsterSpec], firm: Collection[MonsterSpec]
) -> None:
    """`stays` is the quest's own. The `firm` never run, since a trigger waits for their death."""
    draft = parser.draft

    def read(parser: LevelParser, monster: MonsterSpec, place: str) -> None:
        parser.document.look_up("monster", monster.kind, parser.catalog.monsters, f"{place}.kind")
        spawn = replace(_spawn(parser, monster, place), foe=monster in foes, fearless=monster in firm)
        if draft.explored.isdisjoint(draft.layout.areas_touching(monster.at)):
            spawn = replace(spawn, stays=stays if monster.stays is None else monster.stays)
            marker = _marker(parser, monster.at)
            draft.markers[marker.area] = replace(marker, monsters=(*marker.monsters, spawn))
        else:
            draft.standing.append(spawn)

    parser.each("monsters", parser.spec.monsters, read)
    parser.each("encounters", parser.spec.encounters, _encounter)
    for place, kind in entries(f"{parser.within}deck", parser.spec.deck):
        parser.document.look_up("monster", kind, parser.catalog.monsters, place)
    if parser.spec.deck and not parser.spec.encounters:
        cause = "only 'encounters' draw from the deck, and this quest has none"
        parser.document.note(f"{parser.within}deck", cause)


def _encounter(parser: LevelParser, square: Square, place: str) -> None:
    marker = _marker(parser, parser.floor(square, place))
    if marker.area in parser.draft.explored:
        raise parser.fault(place, f"{list(square)} lies in an area that begins explored")
    parser.draft.markers[marker.area] = replace(marker, draws=0)


def _marker(parser: LevelParser, square: Square) -> Marker:
    """On a junction, that of the first of its corridors."""
    area = parser.draft.layout.areas_touching(square)[0]
    return parser.draft.markers.get(area, Marker(area, square))


def _spawn(parser: LevelParser, someone: FigureSpec, place: str) -> Spawn:
    parser.items(someone.items, place)
    is_open = parser.ground.board[someone.at] is Tile.OPEN
    is_in_a_door = is_open and parser.draft.layout.areas_touching(someone.at)
    if not is_in_a_door or (isinstance(someone, MonsterSpec) and not parser.ground.has_open_door(someone.at)):
        parser.floor(someone.at, f"{place}.at")
    at = parser.take(someone.at, place)
    return Spawn(
        someone.kind, at, someone.body, someone.speed, someone.listen, someone.name, items=someone.items
    )

"""Reading a quest file."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from crawler.catalog.cards import Hero
from crawler.catalog.catalog import Catalog
from crawler.catalog.document import Document
from crawler.dungeon.quest import MAX_PARTY, Quest
from crawler.dungeon.quest_file.builtin import find_quest
from crawler.dungeon.quest_file.features import furnish, hide
from crawler.dungeon.quest_file.keys import FORMAT, FigureSpec
from crawler.dungeon.quest_file.parser import QuestParser, entries
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.model.features import Stairs
from crawler.model.level import Marker, Spawn
from crawler.model.state import Objective, ObjectiveKind


def read_quest(path: Path, catalog: Catalog) -> Quest:
    """The path may be the name of a quest of ours."""
    document = Document(find_quest(path))
    version = document.typed(document.data.get("format", FORMAT), int, "format")
    if version != FORMAT:
        advice = "this quest needs a newer Earshot" if version > FORMAT else f"write format = {FORMAT}"
        raise document.fault("format", f"format {version} is not known; {advice}")
    parser = QuestParser(document, catalog)
    file, draft, catalog = parser.file, parser.draft, parser.catalog
    theme = document.require("theme", file.theme, catalog.themes, "theme").id
    furnish(parser)
    draft.start = parser.vacant(parser.floor(file.start, "start"), "start")
    draft.ground.put(draft.start, Stairs("up"))
    objective = _objective(parser)
    heroes = _companions(parser, "heroes", "hero", catalog.heroes, MAX_PARTY)
    hirelings = _companions(parser, "hirelings", "hireling", catalog.hirelings, catalog.rules.most_hirelings)
    _explore(parser, (*heroes, *hirelings))
    _label(parser)
    _occupy(parser)
    hide(parser)
    for place, kind in entries("deck", file.deck):
        document.require("monster", kind, catalog.monsters, place)
    if file.deck and not file.encounters:
        raise document.fault("deck", "only 'encounters' draw from the deck, and this quest has none")
    for place, lesson in entries("lessons", file.lessons):
        if lesson.at:
            parser.floor(lesson.at, f"{place}.at")
    return Quest(
        file.name,
        theme,
        objective,
        file.text,
        leadership=file.level,
        level=draft.level(file.deck),
        heroes=heroes,
        cards=parser.cards,
        lessons=file.lessons,
        hirelings=hirelings,
    )


def _objective(parser: QuestParser) -> Objective:
    draft, aim = parser.draft, parser.file.objective
    if not aim:
        return Objective()
    if aim.slay:
        card = parser.require("monster", aim.slay, parser.catalog.monsters, "objective.slay")
        if not (foes := [monster for monster in parser.file.monsters if monster.kind == aim.slay]):
            raise parser.fault("objective.slay", f"there is no '{aim.slay}' among the monsters")
        draft.goal = foes[0].at
        return Objective("slay", (foes[0].name or card.name) if len(foes) == 1 else f"every {card.name}")
    holders = _prize_holders(parser) if aim.steal or aim.rescue else {}
    for place, held in holders:
        if aim.at or held != aim.steal:
            raise parser.fault(place, f"'{held}' is a prize, and carrying it out would win the quest too")
    if not (square := aim.escape or aim.at):
        item = parser.require("item", aim.steal or "", parser.catalog.items, "objective.steal")
        if not holders:
            cause = "say where it lies with 'at', or put it (a card with prize = true) in someone's 'items'"
            raise parser.fault("objective.steal", cause)
        draft.goal = next(iter(holders.values()))
        return Objective("steal", item.name)
    place = "objective.escape" if aim.escape else "objective.at"
    draft.goal = parser.vacant(parser.floor(square, place), place)
    if draft.goal == draft.start:
        raise parser.fault(place, "lies on the start")
    if aim.escape:
        draft.ground.put(square, Stairs("out"))
        return Objective("escape")
    kind: ObjectiveKind = "steal" if aim.steal else "rescue"
    item = parser.require("item", aim.steal or aim.rescue or "", parser.catalog.items, f"objective.{kind}")
    prize = replace(item, name=aim.name or item.name, prize=True, slot=None, power=None)
    if aim.rescue:
        parser.take(square, "objective")
    draft.lay_prize(square, prize, chained=bool(aim.rescue))
    return Objective(kind, prize.name)


def _prize_holders(parser: QuestParser) -> dict[tuple[str, str], Square]:
    """Where each prize is that has been written among some `items`, by that place and its id."""
    return {
        (f"{place}.items", item): holder.at
        for key in ("heroes", "hirelings", "monsters", "furniture", "piles", "caches")
        for place, holder in entries(key, getattr(parser.file, key))
        for item in holder.items
        if item in parser.catalog.items and parser.catalog.items[item].prize
    }


def _companions(
    parser: QuestParser, key: str, what: str, cards: Mapping[str, Hero], most: int
) -> tuple[Spawn, ...]:
    written: tuple[FigureSpec, ...] = getattr(parser.file, key)
    if len(written) > most:
        raise parser.fault(key, f"a party has at most {most} {key}")
    for place, someone in entries(key, written):
        parser.require(what, someone.kind, cards, f"{place}.kind")
    return tuple(_spawn(parser, someone, place) for place, someone in entries(key, written))


def _explore(parser: QuestParser, party: tuple[Spawn, ...]) -> None:
    draft, board = parser.draft, parser.ground.board
    listed = [parser.floor(square, place) for place, square in entries("explored", parser.file.explored)]
    open_doors = [door for door in board.doors if board[door] is Tile.OPEN]
    for square in (draft.start, *(member.at for member in party), *listed, *open_doors):
        draft.explored.update(draft.layout.areas_touching(square))


def _label(parser: QuestParser) -> None:
    draft, named = parser.draft, dict[int, str]()
    for place, note in entries("rooms", parser.file.rooms):
        area = draft.layout.areas_at(parser.floor(note.at, f"{place}.at"))[0]
        if named.setdefault(area, place) != place:
            raise parser.fault(f"{place}.at", f"{list(note.at)} is in the same area as {named[area]}")
        if note.rule and (cause := draft.rule_fault(area, note.rule)):
            raise parser.fault(f"{place}.rule", cause)
        draft.label(area, note.name, note.text, note.rule)


def _occupy(parser: QuestParser) -> None:
    draft, aim = parser.draft, parser.file.objective
    for place, monster in entries("monsters", parser.file.monsters):
        parser.require("monster", monster.kind, parser.catalog.monsters, f"{place}.kind")
        spawn = replace(_spawn(parser, monster, place), foe=bool(aim and aim.slay == monster.kind))
        if draft.explored.isdisjoint(draft.layout.areas_touching(monster.at)):
            marker = _marker(parser, monster.at, f"{place}.at")
            draft.markers[marker.area] = replace(marker, monsters=(*marker.monsters, spawn))
        else:
            draft.standing.append(spawn)
    for place, square in entries("encounters", parser.file.encounters):
        marker = _marker(parser, parser.floor(square, place), place)
        if marker.area in draft.explored:
            raise parser.fault(place, f"{list(square)} lies in an area that begins explored")
        draft.markers[marker.area] = replace(marker, draws=0)


def _marker(parser: QuestParser, square: Square, place: str) -> Marker:
    if parser.draft.layout.is_junction(square):
        raise parser.fault(place, f"{list(square)} is a junction; move it into one of the corridors")
    area = parser.draft.layout.areas_at(square)[0]
    return parser.draft.markers.get(area, Marker(area, square))


def _spawn(parser: QuestParser, someone: FigureSpec, place: str) -> Spawn:
    if parser.ground.board[someone.at] is not Tile.OPEN:
        parser.floor(someone.at, f"{place}.at")
    parser.items(someone.items, place)
    at = parser.take(someone.at, place)
    return Spawn(
        someone.kind, at, someone.body, someone.speed, someone.listen, someone.name, items=someone.items
    )

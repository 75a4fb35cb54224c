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
from crawler.model.state import Objective


def read_quest(path: Path, catalog: Catalog) -> Quest:
    """The path may be the name of a quest of ours."""
    document = Document(find_quest(path))
    version = document.typed(document.data.get("format", FORMAT), int, "format")
    if version != FORMAT:
        advice = "this quest needs a newer Earshot" if version > FORMAT else f"write format = {FORMAT}"
        raise document.fault("format", f"format {version} is not known; {advice}")
    sheet = QuestParser(document, catalog)
    file, draft, catalog = sheet.file, sheet.draft, sheet.catalog
    theme = document.require("theme", file.theme, catalog.themes, "theme").id
    furnish(sheet)
    draft.start = sheet.vacant(sheet.floor(file.start, "start"), "start")
    draft.ground.put(draft.start, Stairs("up"))
    objective = _objective(sheet)
    heroes = _companions(sheet, "heroes", "hero", catalog.heroes, MAX_PARTY)
    hirelings = _companions(sheet, "hirelings", "hireling", catalog.hirelings, catalog.rules.most_hirelings)
    _explore(sheet, (*heroes, *hirelings))
    _label(sheet)
    _occupy(sheet)
    hide(sheet)
    deck = [
        document.require("monster", kind, catalog.monsters, place).id
        for place, kind in entries("deck", file.deck)
    ]
    if deck and not file.encounters:
        raise document.fault("deck", "only 'encounters' draw from the deck, and this quest has none")
    for place, lesson in entries("lessons", file.lessons):
        if lesson.at:
            sheet.floor(lesson.at, f"{place}.at")
    level = draft.level(deck)
    return Quest(
        file.name,
        theme,
        objective,
        file.text,
        leadership=file.level,
        level=level,
        heroes=heroes,
        cards=sheet.cards,
        lessons=file.lessons,
        hirelings=hirelings,
    )


def _objective(sheet: QuestParser) -> Objective:
    document, draft, aim = sheet.document, sheet.draft, sheet.file.objective
    if not aim:
        return Objective()
    if aim.slay:
        card = document.require("monster", aim.slay, sheet.catalog.monsters, "objective.slay")
        if not (foes := [monster for monster in sheet.file.monsters if monster.kind == aim.slay]):
            raise document.fault("objective.slay", f"there is no '{aim.slay}' among the monsters")
        draft.goal = foes[0].at
        return Objective("slay", (foes[0].name or card.name) if len(foes) == 1 else f"every {card.name}")
    holders = _prize_holders(sheet) if aim.steal or aim.rescue else {}
    for place, held in holders:
        if aim.at or held != aim.steal:
            raise document.fault(place, f"'{held}' is a prize, and carrying it out would win the quest too")
    if not (square := aim.escape or aim.at):
        item = document.require("item", aim.steal or "", sheet.catalog.items, "objective.steal")
        if not holders:
            cause = "say where it lies with 'at', or put it (a card with prize = true) in someone's 'items'"
            raise document.fault("objective.steal", cause)
        draft.goal = next(iter(holders.values()))
        return Objective("steal", item.name)
    place = "objective.escape" if aim.escape else "objective.at"
    draft.goal = sheet.vacant(sheet.floor(square, place), place)
    if draft.goal == draft.start:
        raise document.fault(place, "lies on the start")
    if aim.escape:
        draft.ground.put(square, Stairs("out"))
        return Objective("escape")
    kind = "steal" if aim.steal else "rescue"
    item = document.require("item", aim.steal or aim.rescue or "", sheet.catalog.items, f"objective.{kind}")
    prize = replace(item, name=aim.name or item.name, prize=True, slot=None, power=None)
    if aim.rescue:
        sheet.take(square, "objective")
    draft.lay_prize(square, prize, chained=bool(aim.rescue))
    return Objective("steal" if aim.steal else "rescue", prize.name)


def _prize_holders(sheet: QuestParser) -> dict[tuple[str, str], Square]:
    """Where each prize is that has been written among some `items`, by that place and its id."""
    return {
        (f"{place}.items", item): holder.at
        for key in ("heroes", "hirelings", "monsters", "furniture", "piles", "caches")
        for place, holder in entries(key, getattr(sheet.file, key))
        for item in holder.items
        if item in sheet.catalog.items and sheet.catalog.items[item].prize
    }


def _companions(
    sheet: QuestParser, key: str, what: str, cards: Mapping[str, Hero], most: int
) -> tuple[Spawn, ...]:
    written: tuple[FigureSpec, ...] = getattr(sheet.file, key)
    if len(written) > most:
        raise sheet.document.fault(key, f"a party has at most {most} {key}")
    for place, someone in entries(key, written):
        sheet.document.require(what, someone.kind, cards, f"{place}.kind")
    return tuple(_muster(sheet, someone, place) for place, someone in entries(key, written))


def _explore(sheet: QuestParser, party: tuple[Spawn, ...]) -> None:
    draft, board = sheet.draft, sheet.draft.ground.board
    listed = [sheet.floor(square, place) for place, square in entries("explored", sheet.file.explored)]
    open_doors = [door for door in board.doors if board[door] is Tile.OPEN]
    for square in (draft.start, *(member.at for member in party), *listed, *open_doors):
        draft.explored.update(draft.layout.areas_touching(square))


def _label(sheet: QuestParser) -> None:
    draft, named = sheet.draft, dict[int, str]()
    for place, note in entries("rooms", sheet.file.rooms):
        area = draft.layout.areas_at(sheet.floor(note.at, f"{place}.at"))[0]
        if named.setdefault(area, place) != place:
            raise sheet.document.fault(f"{place}.at", f"{list(note.at)} is in the same area as {named[area]}")
        if note.rule and (cause := draft.rule_fault(area, note.rule)):
            raise sheet.document.fault(f"{place}.rule", cause)
        draft.label(area, note.name, note.text, note.rule)


def _occupy(sheet: QuestParser) -> None:
    draft, aim = sheet.draft, sheet.file.objective
    for place, monster in entries("monsters", sheet.file.monsters):
        sheet.document.require("monster", monster.kind, sheet.catalog.monsters, f"{place}.kind")
        muster = replace(_muster(sheet, monster, place), foe=bool(aim and aim.slay == monster.kind))
        if draft.explored.isdisjoint(draft.layout.areas_touching(monster.at)):
            marker = _marker(sheet, monster.at, f"{place}.at")
            draft.markers[marker.area] = replace(marker, monsters=(*marker.monsters, muster))
        else:
            draft.standing.append(muster)
    for place, square in entries("encounters", sheet.file.encounters):
        marker = _marker(sheet, sheet.floor(square, place), place)
        if marker.area in draft.explored:
            raise sheet.document.fault(place, f"{list(square)} lies in an area that begins explored")
        draft.markers[marker.area] = replace(marker, draws=0)


def _marker(sheet: QuestParser, square: Square, place: str) -> Marker:
    if sheet.draft.layout.is_junction(square):
        raise sheet.document.fault(place, f"{list(square)} is a junction; move it into one of the corridors")
    area = sheet.draft.layout.areas_at(square)[0]
    return sheet.draft.markers.get(area, Marker(area, square))


def _muster(sheet: QuestParser, someone: FigureSpec, place: str) -> Spawn:
    if sheet.draft.ground.board[someone.at] is not Tile.OPEN:
        sheet.floor(someone.at, f"{place}.at")
    sheet.items(someone.items, place)
    at = sheet.take(someone.at, place)
    return Spawn(
        someone.kind, at, someone.body, someone.speed, someone.listen, someone.name, items=someone.items
    )

"""The `objective` of a quest file, which lies on its last level."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from crawler.catalog.catalog import Catalog
from crawler.dungeon.quest_file.keys import (
    FigureSpec,
    LevelSpec,
    LootSpec,
    MonsterSpec,
    ObjectiveSpec,
    QuestFile,
)
from crawler.dungeon.quest_file.parser import LevelParser, entries, level_place
from crawler.geometry.squares import Square
from crawler.model.features import Stairs
from crawler.model.objective import Objective, ObjectiveKind


def read_objective(parser: LevelParser, file: QuestFile, foes: Sequence[MonsterSpec]) -> Objective:
    """`parser` is that of the last level, and `foes` are those that `slay` names."""
    aim = file.objective
    if not aim:
        return Objective()
    if aim.task:
        triggers = (trigger for level in _levels(file) if level for trigger in level.triggers)
        if not any(not trigger or trigger.wins for trigger in triggers):
            raise parser.fault("objective.task", 'a task is done by a trigger with the effect "win"; add one')
        return Objective("task", aim.task)
    if aim.slay:
        return _slay(parser, foes)
    holders = list(_prize_holders(file, parser.catalog)) if aim.steal or aim.rescue else []
    for place, held, _ in holders:
        if aim.at or held != aim.steal:
            raise parser.fault(place, f"'{held}' is a prize, and carrying it out would win the quest too")
        if not place.startswith(parser.within):
            raise parser.fault(place, f"'{held}' is the objective, which lies on the last level")
    if square := aim.escape or aim.at:
        return _on_a_square(parser, aim, square)
    item = parser.document.look_up("item", aim.steal or "", parser.catalog.items, "objective.steal")
    if item and not (holders or parser.document.faults):
        cause = "say where it lies with 'at', or put it (a card with prize = true) in someone's 'items'"
        raise parser.fault("objective.steal", cause)
    parser.draft.goal = next((at for _, _, at in holders if at), None)
    return Objective("steal", item.name if item else "")


def _slay(parser: LevelParser, foes: Sequence[MonsterSpec]) -> Objective:
    if not foes or not (card := parser.catalog.monsters.get(foes[0].kind)):
        return Objective("slay")
    parser.draft.goal = foes[0].at
    name = foes[0].name if foes[0].name and all(foe.name == foes[0].name for foe in foes) else card.name
    return Objective("slay", name if len(foes) == 1 else f"every {name}")


def _on_a_square(parser: LevelParser, aim: ObjectiveSpec, square: Square) -> Objective:
    draft, place = parser.draft, "objective.escape" if aim.escape else "objective.at"
    kind: ObjectiveKind = "steal" if aim.steal else "rescue"
    wanted = aim.steal or aim.rescue
    item = wanted and parser.document.look_up("item", wanted, parser.catalog.items, f"objective.{kind}")
    draft.goal = parser.vacant(parser.floor(square, place), place)
    if draft.goal == draft.start:
        raise parser.fault(place, "lies on the start")
    if aim.escape:
        draft.ground.put(square, Stairs("out"))
        return Objective("escape")
    if not item:
        return Objective(kind)
    prize = replace(item, name=aim.name or item.name, prize=True, slot=None, power=None)
    if aim.rescue:
        parser.take(square, "objective")
    draft.lay_prize(square, prize, chained=bool(aim.rescue))
    return Objective(kind, prize.name)


def _levels(file: QuestFile) -> tuple[LevelSpec, ...]:
    return (file, *file.levels)


def _prize_holders(file: QuestFile, catalog: Catalog) -> Iterator[tuple[str, str, Square | None]]:
    """Each prize that is among some `items` or that a trigger gives: its place, its id and its square."""
    prizes = {item.id for item in catalog.items.values() if item.prize}
    for depth, level in enumerate(_levels(file), 1):
        for key in ("heroes", "hirelings", "monsters", "furniture", "piles", "caches"):
            written: Sequence[FigureSpec | LootSpec] = getattr(level, key, ())
            for place, holder in entries(level_place(depth) + key, written):
                yield from ((f"{place}.items", item, holder.at) for item in holder.items if item in prizes)
        for place, trigger in entries(f"{level_place(depth)}triggers", level.triggers if level else ()):
            at = trigger.at or trigger.area
            yield from ((f"{place}.do", it.item, at) for it in trigger.do if it.item and it.item in prizes)

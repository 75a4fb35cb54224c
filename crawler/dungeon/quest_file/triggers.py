"""The `triggers` of a quest file: each names something that is there, and does something that can be done."""

from msgspec.structs import replace

from crawler.catalog.checks.cards import check_traits_named
from crawler.catalog.checks.traits import trigger_faults
from crawler.catalog.traits import Effect, QuestTrigger
from crawler.dungeon.quest_file.figures import monsters_called
from crawler.dungeon.quest_file.keys import MonsterSpec
from crawler.dungeon.quest_file.parser import LevelParser, entries, items_named
from crawler.geometry.grid import DOORS
from crawler.model.features import Arch, Furnishing, Hatch

_ABOUT = {"entered": ("at", "area"), "searched": ("at", "area"), "slain": ("who",), "heard": ("area",)}
"""For each `when`, the keys of which it takes one."""


def awaited_deaths(parser: LevelParser) -> list[MonsterSpec]:
    """The monsters that a trigger names alone. Any of a crowd will do for one that names the crowd."""
    triggers = entries(f"{parser.within}triggers", parser.spec.triggers)
    named = (_victims(parser, trigger, place) for place, trigger in triggers)
    return [victims[0] for victims in named if len(victims) == 1]


def read_trigger(parser: LevelParser, trigger: QuestTrigger, place: str) -> None:
    document = parser.document
    for idle in trigger_faults(trigger):
        document.note(f"{place}.{idle.field}", idle.cause)
    check_traits_named(parser.catalog, trigger, document, place)
    if trigger.needs:
        document.look_up("item", trigger.needs, parser.catalog.items, f"{place}.needs")
    for inner, effect in entries(f"{place}.do", trigger.do):
        with document.faults.noting():
            _check_effect(parser, effect, inner)
    _check_place(parser, trigger, place)
    if victims := _victims(parser, trigger, place):
        first = victims[0]
        card = parser.catalog.monsters.get(first.kind)
        name = first.kind if first.kind == trigger.who or not card else first.name or card.name
        trigger = replace(trigger, who=name)
    parser.draft.triggers.append(trigger)


def _victims(parser: LevelParser, trigger: QuestTrigger, place: str) -> list[MonsterSpec]:
    """A kind need not be written on the map: it may wander in, or be drawn from the deck."""
    if trigger.when != "slain" or not trigger.who:
        return []
    if trigger.who in parser.catalog.monsters:
        return [it for _, it in entries("monsters", parser.spec.monsters) if it.kind == trigger.who]
    return monsters_called(parser, trigger.who, f"{place}.who")


def _check_place(parser: LevelParser, trigger: QuestTrigger, place: str) -> None:
    given, wanted = [key for key in ("at", "area", "who") if getattr(trigger, key)], _ABOUT[trigger.when]
    if len(given) != 1 or given[0] not in wanted:
        keys = " or ".join(f"'{key}'" for key in wanted)
        raise parser.fault(
            place, f"when = \"{trigger.when}\" takes {keys}, and no other of 'at', 'area' and 'who'"
        )
    if trigger.area:
        area = parser.draft.layout.areas_at(parser.floor(trigger.area, f"{place}.area"))[0]
        if trigger.when == "searched" and parser.draft.areas[area].kind != "room":
            raise parser.fault(f"{place}.area", "only a room can be searched in general")
    if not trigger.at:
        return
    piece = parser.ground.find(trigger.at, Furnishing)
    if trigger.when == "searched":
        if not (piece and piece.search) and "furniture" not in parser.gaps:
            advice = "give that search = true" if piece else "for the whole room, write 'area'"
            raise parser.fault(
                f"{place}.at", f"{list(trigger.at)} has no furniture that can be searched; {advice}"
            )
    elif piece:
        raise parser.fault(f"{place}.at", f"{list(trigger.at)} has furniture on it, so nobody can enter it")
    elif trigger.at not in parser.ground.board.doors:
        parser.floor(trigger.at, f"{place}.at")


def _check_effect(parser: LevelParser, effect: Effect, place: str) -> None:
    ground, at = parser.ground, effect.at
    if effect.item:
        items_named(parser.document, parser.catalog, [effect.item], f"{place}.item")
    if at and effect.effect == "wake":
        parser.floor(at, f"{place}.at")
    is_door = at and ground.board[at] in DOORS and not ground.find(at, Arch)
    if at and effect.effect == "open" and not (is_door or ground.find(at, Hatch) or "hatches" in parser.gaps):
        raise parser.fault(f"{place}.at", f"{list(at)} is not a door, nor a hatch")

"""What is allowed in a quest file, but is probably not what its author meant."""

from collections.abc import Iterator
from typing import NamedTuple

from crawler.catalog.document import Document
from crawler.dungeon.dealing.traps import FLOOR_TRAPS
from crawler.dungeon.quest import Quest
from crawler.dungeon.quest_file.parser import entries, level_place
from crawler.dungeon.quest_file.reachability import Hindrance, Reach, Snag
from crawler.geometry.squares import Square
from crawler.model.features import Clue, Hatch, Stash, Trap
from crawler.model.level import Level


class LintWarning(NamedTuple):
    key: str
    at: Square | None
    """Which entry of that key, if it is a list."""
    cause: str
    depth: int = 1

    def place(self, document: Document) -> str:
        if self.key in ("", "objective"):
            return self.key
        level = document.data["levels"][self.depth - 2] if self.depth > 1 else document.data
        key = level_place(self.depth) + self.key
        for place, entry in entries(key, level.get(self.key, ()) if self.at else ()):
            squares = (entry["at"], entry.get("to", entry["at"])) if isinstance(entry, dict) else (entry,)
            if self.at in document.typed(squares, list[Square]):
                return place
        return key


_UNMARKED = "no clue has {what} in its patch, so it cannot be found"
_SNAGS = {
    Hindrance.FALLING_BLOCK: "the only way to {what} is past the falling block at {at}, which can shut it",
    Hindrance.LOCK: "no way leads to {what} but the locked door at {at}; nothing on the way opens it",
    Hindrance.HATCH: "no way leads to {what} but the hatch at {at}; no clue on the way marks it",
    Hindrance.FURNITURE: "no way leads to {what}: the furniture at {at} blocks it",
    Hindrance.ROCK: "no way leads to {what}",
}


def lint(quest: Quest) -> Iterator[LintWarning]:
    carried = {item for member in (*quest.heroes, *quest.hirelings) for item in member.items}
    for depth, level in enumerate(quest.levels, 1):
        origins = [hero.at for hero in quest.heroes if depth == 1] or [level.start]
        reach = Reach(level, origins, carried)
        yield from (warning._replace(depth=depth) for warning in _of_a_level(quest, depth, reach))
        carried = reach.carried


def _of_a_level(quest: Quest, depth: int, reach: Reach) -> Iterator[LintWarning]:
    level = quest.levels[depth - 1]
    if depth == quest.objective.depth:
        yield from _of_the_objective(quest, level, reach)
    elif level.goal:
        yield from _snagged("stairs", None, "the stairs", reach.onto([level.goal]))
    for number, trigger in enumerate(level.triggers):
        snag = reach.to_set_off(trigger)
        if snag.hindrance >= Hindrance.HATCH or trigger.wins:
            yield from _snagged(f"triggers[{number}]", None, "what sets this off", snag)
    for at, feature in level.features:
        if isinstance(feature, Trap) and feature.kind in FLOOR_TRAPS and reach.layout.is_junction(at):
            cause = f"the {feature.kind} trap at {list(at)} lies on a junction"
            yield LintWarning("traps", at, f"{cause}; move it into one of the corridors")
    yield from _of_hidden_things(level, reach)
    yield from _of_room_rules(level, reach)


def _of_the_objective(quest: Quest, level: Level, reach: Reach) -> Iterator[LintWarning]:
    aim = quest.objective.kind
    is_won_by_a_trigger = any(trigger.wins for each in quest.levels for trigger in each.triggers)
    if aim == "slay" or (aim == "clear" and not is_won_by_a_trigger):
        yield from _of_the_quarry(level, reach, aim == "clear")
    elif level.goal:
        snag = reach.onto([level.goal]) if aim == "escape" else reach.to_meet(level.goal)
        yield from _snagged("objective", None, f"the objective at {list(level.goal)}", snag)
    if aim in ("steal", "rescue"):
        yield from _snagged("start", None, "the entrance", reach.next_to(level.start))


def _of_the_quarry(level: Level, reach: Reach, everyone: bool) -> Iterator[LintWarning]:
    if not level.markers and not level.standing:
        yield LintWarning("", None, "there is no objective and no monster, so the quest cannot be won")
    what = "the monsters" if everyone else "the objective"
    hunted = [("monsters", monster.at) for monster in level.standing if everyone or monster.foe]
    for marker in level.markers:
        written = [("monsters", monster.at) for monster in marker.monsters if everyone or monster.foe]
        if written or everyone:
            hunted.append(written[0] if written else ("encounters", marker.at))
    for key, at in hunted:
        yield from _snagged(key, at, f"{what} at {list(at)}", reach.to_meet(at))


def _of_hidden_things(level: Level, reach: Reach) -> Iterator[LintWarning]:
    caches = level.caches
    marked = {at for clue in level.every(Clue).values() for at in clue.patch}
    opened = {effect.at for trigger in level.triggers for effect in trigger.do if effect.effect == "open"}
    for at, feature in level.features:
        if isinstance(feature, Stash) and at in caches:
            what = f"the cache at {list(at)}"
            if at not in marked:
                yield LintWarning("caches", at, _UNMARKED.format(what=what))
                continue
            # A cache may well lie behind a falling block: finding it is the player's affair.
            for thing, snag in ((what, reach.next_to(at)), (f"the clue to {what}", reach.clue_to(at))):
                if snag.hindrance >= Hindrance.HATCH:
                    yield from _snagged("caches", at, thing, snag)
                    break
        elif isinstance(feature, Hatch) and at < feature.to and not feature.found:
            is_known = any(end in marked or end in opened for end in (at, feature.to))
            if not is_known:
                yield LintWarning("hatches", at, _UNMARKED.format(what=f"the hatch at {list(at)}"))


def _of_room_rules(level: Level, reach: Reach) -> Iterator[LintWarning]:
    lurking = {marker.area for marker in level.markers}
    standing = {area for monster in level.standing for area in reach.layout.areas_at(monster.at)}
    for number, label in enumerate(level.labels):
        rule = label.rule
        # Sleepers and sentries are only found so when their room is first explored.
        manned = lurking | standing if rule and rule.furniture else lurking
        if rule and rule.needs_monsters and label.area not in manned:
            cause = f"the rule '{rule.kind}' does nothing unless monsters wait in its room, unexplored"
            yield LintWarning(f"rooms[{number}].rule", None, cause)


def _snagged(key: str, at: Square | None, what: str, snag: Snag) -> Iterator[LintWarning]:
    if snag.hindrance:
        yield LintWarning(key, at, _SNAGS[snag.hindrance].format(what=what, at=list(snag.at)))

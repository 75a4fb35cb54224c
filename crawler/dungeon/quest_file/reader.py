"""Reading a quest file, and finding every fault in it."""

from collections.abc import Collection
from pathlib import Path

from msgspec.structs import replace

from crawler.catalog.cards import Result
from crawler.catalog.catalog import Catalog
from crawler.catalog.document import Document
from crawler.dungeon.quest import MAX_PARTY, Quest, Reward
from crawler.dungeon.quest_file.builtin import find_quest
from crawler.dungeon.quest_file.features import furnish, hide, label
from crawler.dungeon.quest_file.figures import companions, explore, monsters_called, occupy
from crawler.dungeon.quest_file.keys import FORMAT, LevelSpec, MonsterSpec, QuestFile, WanderingSpec
from crawler.dungeon.quest_file.map import read_map
from crawler.dungeon.quest_file.objective import read_objective
from crawler.dungeon.quest_file.own_cards import cards_and_rules
from crawler.dungeon.quest_file.parser import LevelParser, entries, items_named, level_place
from crawler.dungeon.quest_file.reachability import LARGEST_COMPANY, standing_room
from crawler.dungeon.quest_file.triggers import awaited_deaths, read_trigger
from crawler.model.features import Stairs
from crawler.model.level import Level, Spawn
from crawler.model.objective import Objective


def read_quest(path: Path, catalog: Catalog) -> Quest:
    """The path may be the name of a quest of ours."""
    return quest_in(Document(find_quest(path)), catalog)


def quest_in(document: Document, catalog: Catalog, set_by_hand: Collection[str] = ()) -> Quest:
    """`set_by_hand` are the rules that the quest must leave as they are."""
    version = document.typed(document.data.get("format", FORMAT), int, "format")
    if version != FORMAT:
        advice = "this quest needs a newer Earshot" if version > FORMAT else f"write format = {FORMAT}"
        raise document.fault("format", f"format {version} is not known; {advice}")
    if "format" not in document.data:
        document.note("", f"'format' is missing; begin the file with format = {FORMAT}")
    file = document.salvaged({"format": FORMAT} | document.data, QuestFile, lenient=(QuestFile, LevelSpec))
    quest = _QuestReader(document, file, catalog, set_by_hand).read() if file else None
    document.faults.raise_any()
    assert quest
    return quest


class _QuestReader:
    def __init__(
        self, document: Document, file: QuestFile, catalog: Catalog, set_by_hand: Collection[str]
    ) -> None:
        self._document, self._file = document, file
        self._cards = cards_and_rules(document, file, catalog, set_by_hand)
        self._catalog = self._cards.over(catalog) if self._cards else catalog
        self._last = 1 + len(file.levels)
        self._objective = Objective()
        self._heroes: tuple[Spawn, ...] = ()
        self._hirelings: tuple[Spawn, ...] = ()

    def read(self) -> Quest | None:
        """It is sound only if no fault has been noted."""
        document, file = self._document, self._file
        document.look_up("theme", file.theme, self._catalog.themes, "theme")
        reward = Reward(file.reward) if isinstance(file.reward, int) else file.reward
        if reward:
            items_named(document, self._catalog, reward.items, "reward.items")
        wandering = self._wandering()
        levels = [self._level(spec, depth) for depth, spec in enumerate((file, *file.levels), 1) if spec]
        if not (sound := [level for level in levels if level]):
            return None
        return Quest(
            file.name,
            file.theme,
            replace(self._objective, depth=self._last),
            file.text,
            leadership=file.level,
            level=sound[0],
            heroes=self._heroes,
            cards=self._cards,
            lessons=file.lessons,
            hirelings=self._hirelings,
            below=tuple(sound[1:]),
            reward=reward,
            wandering=wandering,
        )

    def _wandering(self) -> Result | None:
        if not (written := self._file.wandering):
            return None
        spec = WanderingSpec(written) if isinstance(written, str) else written
        place = "wandering" if isinstance(written, str) else "wandering.kind"
        if not self._document.look_up("monster", spec.kind, self._catalog.monsters, place):
            return None
        fields = {"monster": spec.kind, "count": spec.count, "text": spec.text or "Something has found you."}
        return self._document.salvaged(fields | {"effect": "wanderers"}, Result, "wandering")

    def _level(self, spec: LevelSpec, depth: int) -> Level | None:
        document, within = self._document, level_place(depth)
        if not (draft := read_map(document, spec.map, f"{within}map")):
            return None
        parser = LevelParser(document, self._catalog, spec, draft, depth)
        furnish(parser)
        with document.faults.noting():
            draft.start = parser.vacant(parser.floor(spec.start, f"{within}start"), f"{within}start")
            draft.ground.put(draft.start, Stairs("up"))
        foes: list[MonsterSpec] = []
        with document.faults.noting():
            if depth == self._last and (aim := self._file.objective) and aim.slay:
                foes = monsters_called(parser, aim.slay, "objective.slay")
            self._way_on(parser, depth, foes)
        if depth == 1:
            self._party(parser)
        explore(parser, (*self._heroes, *self._hirelings) if depth == 1 else ())
        label(parser)
        occupy(parser, self._file.stays, foes, awaited_deaths(parser))
        hide(parser)
        parser.each("triggers", spec.triggers, read_trigger)
        level = draft.level(spec.deck)
        if depth > 1 and not document.faults and (room := standing_room(level)) < LARGEST_COMPANY:
            cause = f"its area has room for {room}, and up to {LARGEST_COMPANY} may come down the stairs"
            document.note(f"{within}start", cause)
        return level

    def _way_on(self, parser: LevelParser, depth: int, foes: list[MonsterSpec]) -> None:
        """The stairs down or, on the last level, the objective."""
        stairs, place = parser.spec.stairs, f"{parser.within}stairs"
        if depth == self._last:
            if stairs:
                self._document.note(place, "they lead nowhere; add the level below as [[levels]]")
            self._objective = read_objective(parser, self._file, foes)
        elif not stairs:
            raise parser.fault(
                place, "'stairs' is missing; it is the square of the way down to the next level"
            )
        elif parser.vacant(parser.floor(stairs, place), place) == parser.draft.start:
            raise parser.fault(place, "lies on the start")
        else:
            parser.draft.goal = stairs
            parser.ground.put(stairs, Stairs("down"))

    def _party(self, parser: LevelParser) -> None:
        """And its lessons, which are about the first level too."""
        file, catalog = self._file, self._catalog
        self._heroes = companions(parser, "heroes", file.heroes, catalog.heroes, MAX_PARTY)
        most = catalog.rules.most_hirelings
        self._hirelings = companions(parser, "hirelings", file.hirelings, catalog.hirelings, most)
        for place, lesson in entries("lessons", file.lessons):
            with self._document.faults.noting():
                if lesson.at:
                    parser.floor(lesson.at, f"{place}.at")

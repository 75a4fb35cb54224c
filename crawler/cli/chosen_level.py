"""The level that `map` or `noise` is asked about: that of a quest file, or a dealt one."""

from pathlib import Path
from typing import NamedTuple

from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import UsageError
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import Quest, deal_quest
from crawler.dungeon.quest_file.reader import read_quest
from crawler.model.level import Level


class ChosenLevel(NamedTuple):
    quest: Quest
    level: Level
    catalog: Catalog
    """With the quest's own cards."""
    seed: int | None = None
    depth: int = 1

    @property
    def heading(self) -> str:
        return self.quest.title + ("" if self.seed is None else f": seed {self.seed}, depth {self.depth}")


def chosen_level(file: Path | None, seed: int | None, depth: int | None, catalog: Catalog) -> ChosenLevel:
    if seed is not None:
        quest, depth = deal_quest(seed, catalog), depth or 1
        return ChosenLevel(quest, level_of(seed, quest, depth, catalog), catalog, seed, depth)
    if depth not in (None, 1):
        raise UsageError("--depth goes with --seed; a quest file has one level")
    assert file
    quest = read_quest(file, catalog)
    assert quest.level
    return ChosenLevel(quest, quest.level, quest.cards.over(catalog) if quest.cards else catalog)

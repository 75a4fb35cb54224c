"""The level that `map` or `noise` is asked about: that of a quest file, or a dealt one."""

import argparse
from typing import NamedTuple

from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import UsageError
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import Quest, deal_quest
from crawler.model.level import Level
from crawler.narration.phrases import counted
from crawler.runs.shelf import Shelf


class ChosenLevel(NamedTuple):
    quest: Quest
    level: Level
    catalog: Catalog
    """With the quest's own cards."""
    seed: int | None = None
    depth: int = 1

    @property
    def heading(self) -> str:
        if self.seed is None:
            return f"{self.quest.title}: depth {self.depth}" if self.quest.below else self.quest.title
        return f"{self.quest.title}: seed {self.seed}, depth {self.depth}"


def chosen_level(args: argparse.Namespace, seed: int | None, catalog: Catalog) -> ChosenLevel:
    depth = args.depth or 1
    if seed is not None:
        quest = deal_quest(seed, catalog)
        return ChosenLevel(quest, level_of(seed, quest, depth, catalog), catalog, seed, depth)
    quest = Shelf(args.content, args.rule).read(args.quest, catalog)
    if depth > len(quest.levels):
        raise UsageError(f"--depth: this quest has {counted(len(quest.levels), 'level')}")
    return ChosenLevel(quest, quest.levels[depth - 1], catalog.within(quest.cards), depth=depth)

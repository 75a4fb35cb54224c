"""What can be played besides a dealt delve: our quests, and the stories of campaigns."""

import contextlib

from crawler.catalog.campaign import Story
from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import FileError
from crawler.dungeon.quest import random_seed, set_up
from crawler.dungeon.quest_file.builtin import ShippedQuest, shipped_quests
from crawler.dungeon.quest_file.reader import read_quest
from crawler.narration.results import ordeal_line
from crawler.runs.folders import player
from crawler.runs.scores.archive import mended_scores
from crawler.runs.scores.leagues import changes_in, digest_of
from crawler.runs.scores.ranking import Score
from crawler.ui.core.keys import Press
from crawler.ui.core.listing import Listing
from crawler.ui.core.results import (
    ChooseParty,
    Play,
    Result,
)
from crawler.ui.core.rows import Row, para
from crawler.ui.core.style import Ink


class QuestsScreen(Listing[ShippedQuest]):
    title = "Quests"
    columns = (("Quest, the easiest first", 0), ("Best", -22))

    def __init__(self, catalog: Catalog) -> None:
        super().__init__(shipped_quests())
        self._catalog = catalog
        own = [score for score in mended_scores()[0] if (score.league, score.player) == ("custom", player())]
        self._best = {quest: self._best_at(quest, own) for quest in self.items}

    def _best_at(self, shipped: ShippedQuest, own: list[Score]) -> str:
        """Another file may have the same title. A score with no digest is known by its title alone."""
        if namesakes := [score for score in own if score.title == shipped.title]:
            with contextlib.suppress(FileError):
                setup = set_up(0, self._catalog, quest=read_quest(shipped.path, self._catalog))
                changes, digest = changes_in(setup), digest_of(setup)
                for score in namesakes:
                    if score.changes == changes and score.digest in (digest, ""):
                        return ", ".join(
                            filter(None, (str(score.points), score.outcome, ordeal_line(score.ordeal)))
                        )
        return "not played"

    def cells(self, item: ShippedQuest, place: int) -> list[str]:
        return [item.title, self._best[item]]

    def details(self, item: ShippedQuest, width: int) -> list[Row]:
        return para(item.blurb, width, Ink("story"))

    def choose(self, item: ShippedQuest, press: Press) -> Result | None:
        if press.action not in ("confirm", "done"):
            return None
        try:
            quest = read_quest(item.path, self._catalog)
        except FileError as fault:
            self.fault = str(fault)
            return None
        if quest.heroes:
            return Play(set_up(random_seed(), self._catalog, quest=quest))
        return ChooseParty(quest=quest)


class StoriesScreen(Listing[Story]):
    title = "Campaigns"
    columns = (("Story", 0), ("Chapters", -8))

    def cells(self, item: Story, place: int) -> list[str]:
        return [item.name, str(len(item.chapters))]

    def details(self, item: Story, width: int) -> list[Row]:
        return para(item.text, width, Ink("story"))

    def choose(self, item: Story, press: Press) -> Result | None:
        return ChooseParty(story=item) if press.action in ("confirm", "done") else None

"""What can be played besides a dealt delve: quest files, and the stories of campaigns."""

import os
from pathlib import Path

from crawler.catalog.campaign import Story
from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import FileError, plain
from crawler.dungeon.quest import DEFAULT_PARTY, Quest, random_seed, set_up
from crawler.dungeon.quest_file.builtin import shipped_quests
from crawler.narration.phrases import counted, listed, objective_line
from crawler.narration.results import ordeal_line
from crawler.runs.folders import player, quest_folders
from crawler.runs.scores.archive import mended_scores
from crawler.runs.scores.leagues import changes_in, digest_of
from crawler.runs.shelf import IMPORTED, Opened, Shelf
from crawler.ui.core.art.homecoming import ending_picture
from crawler.ui.core.chrome import abreast
from crawler.ui.core.gallery import Gallery, Party
from crawler.ui.core.keys import Press
from crawler.ui.core.results import (
    ChooseParty,
    Play,
    Result,
)
from crawler.ui.core.rows import Row, para, text
from crawler.ui.core.style import BAD, FAINT, STRONG, Ink

_BRIEFING_ROWS, _LABEL, _GUTTER = 3, 11, 4
_USUAL_PARTY = tuple((kind, "") for kind in DEFAULT_PARTY)


class QuestsScreen(Gallery[Path]):
    """Ours, and then whatever lies in the player's folders. One of those is read once it is pointed at."""

    title = "Quests"
    columns = (("Quest, the easiest first", 0), ("Best", -22))
    sheet_rows = 10

    def __init__(self, catalog: Catalog, shelf: Shelf) -> None:
        self._ours = {quest.path: quest for quest in shipped_quests()}
        super().__init__([*self._ours, *shelf.others()])
        self._catalog, self._shelf = catalog, shelf
        self._scores = [it for it in mended_scores()[0] if (it.league, it.player) == ("custom", player())]
        self._opened: dict[Path, Opened | str] = {}
        """Or why it cannot be."""
        self._best: dict[Path, str] = {}

    def _open(self, path: Path) -> Opened | str:
        if path not in self._opened:
            try:
                self._opened[path] = self._shelf.open(path, self._catalog)
            except FileError as fault:
                # A host's players are told none of its paths.
                self._opened[path] = str(fault).replace(plain(f"{path.parent}{os.sep}"), "")
        return self._opened[path]

    def _best_at(self, path: Path) -> str:
        """Another file may have the same title. A score with no digest is known by its title alone."""
        is_unplayed = path in self._ours and all(it.title != self._ours[path].title for it in self._scores)
        if is_unplayed:
            return "not played"
        if isinstance(opened := self._open(path), str):
            return "cannot be played"
        if namesakes := [score for score in self._scores if score.title == opened.quest.title]:
            setup = set_up(0, self._catalog, quest=opened.quest)
            changes, digest = changes_in(setup), digest_of(setup)
            for score in namesakes:
                if score.changes == changes and score.digest in (digest, ""):
                    return ", ".join(
                        filter(None, (str(score.points), score.outcome, ordeal_line(score.ordeal)))
                    )
        return "not played"

    def cells(self, item: Path, place: int) -> list[str]:
        if item not in self._best and (item in self._ours or place == self.index + 1):
            self._best[item] = self._best_at(item)
        return [self._ours[item].title if item in self._ours else plain(item.name), self._best.get(item, "")]

    def details(self, item: Path, width: int) -> list[Row]:
        if item in self._ours:
            return [*para(self._ours[item].blurb, width, Ink("story")), *_where_to_add(width)]
        if isinstance(opened := self._open(item), str):
            return para(opened, width, BAD)
        about = para(f"{opened.quest.title}. {opened.quest.text}", width, Ink("story"))[:_BRIEFING_ROWS]
        return [*about, *para(IMPORTED if opened.report else "", width, FAINT)]

    def miniatures(self, item: Path) -> Party:
        opened = self._open(item)
        own = () if isinstance(opened, str) else tuple((hero.kind, "") for hero in opened.quest.heroes)
        return own or _USUAL_PARTY

    def sheet(self, item: Path, width: int) -> list[Row]:
        if isinstance(opened := self._open(item), str):
            return para(opened, width, BAD)
        quest, column = opened.quest, (width - _GUTTER) // 2
        story = [text(quest.title, STRONG), *para(quest.text, column, Ink("story"))]
        facts = [(), *_fact_rows(quest, self._catalog, column)]
        note = para(IMPORTED, width, FAINT) if opened.report else _where_to_add(width)
        about = abreast([(story, column), (facts, column)], _GUTTER)
        return [*about[: self.sheet_rows - 1 - len(note)], (), *note]

    def choose(self, item: Path, press: Press) -> Result | None:
        if press.action not in ("confirm", "done"):
            return None
        self._opened.pop(item, None)  # It may have been mended meanwhile.
        if isinstance(opened := self._open(item), str):
            self.fault = opened
            return None
        if opened.quest.heroes:
            return Play(set_up(random_seed(), self._catalog, quest=opened.quest))
        return ChooseParty(quest=opened.quest)


def _where_to_add(width: int) -> list[Row]:
    return (
        [] if player() else para(plain(f"Put quest files of your own in {quest_folders()[0]}"), width, FAINT)
    )


def _fact_rows(quest: Quest, catalog: Catalog, width: int) -> list[Row]:
    floors = len(quest.levels) or quest.objective.depth
    heroes = [hero.name or hero.kind.title() for hero in quest.heroes]
    facts = {
        "Objective": objective_line(quest.objective),
        "Dungeon": f"{catalog.themes[quest.theme].name}, {counted(floors, 'floor')}",
        "Level": str(quest.leadership),
        "Party": listed(heroes) or "Yours to choose",
    }
    rows = []
    for label, fact in facts.items():
        rows += abreast([([text(label, FAINT)], _LABEL), (para(fact, width - _LABEL), width - _LABEL)])
    return rows


class StoriesScreen(Gallery[Story]):
    title = "Campaigns"
    columns = (("Story", 0), ("Chapters", -8))

    def cells(self, item: Story, place: int) -> list[str]:
        return [item.name, str(len(item.chapters))]

    def details(self, item: Story, width: int) -> list[Row]:
        return para(item.text, width, Ink("story"))

    def picture(self, item: Story, width: int, height: int) -> list[Row]:
        return ending_picture("left", _USUAL_PARTY, width, height, self.look)

    def sheet(self, item: Story, width: int) -> list[Row]:
        """The first chapter only, since the others would give the story away."""
        first = item.chapters[0]
        opening = [text(first.name, STRONG), *para(first.text, width)]
        return [text(item.name, STRONG), *self.details(item, width), (), *opening]

    def choose(self, item: Story, press: Press) -> Result | None:
        return ChooseParty(story=item) if press.action in ("confirm", "done") else None

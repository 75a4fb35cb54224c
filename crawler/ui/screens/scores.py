"""Finished runs: by score within each league, and by date for their replays."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from crawler.catalog.errors import FileError
from crawler.catalog.text_files import read_text
from crawler.narration.phrases import counted, listed
from crawler.narration.results import digest_line, terms_line
from crawler.runs.format.recording import Recording
from crawler.runs.saves.resuming import file_leftovers
from crawler.runs.scores.archive import mended_scores
from crawler.runs.scores.daily_tries import seed_shown, spoilt_by
from crawler.runs.scores.leagues import League, Terms
from crawler.runs.scores.ranking import Score, by_contest
from crawler.runs.scores.report import with_seed
from crawler.ui.core.art.homecoming import ending_picture
from crawler.ui.core.gallery import Gallery
from crawler.ui.core.keys import Press, turn_of
from crawler.ui.core.mouse import Tab, Target, clickable
from crawler.ui.core.results import (
    Page,
    Play,
    ReadReport,
    Result,
    Revealing,
    ReviewRun,
    Watch,
)
from crawler.ui.core.rows import Row, para, text
from crawler.ui.core.style import BAD, FAINT, KEY, STRONG

_LEAGUES: tuple[str, ...] = get_args(League)
_EMPTY = {
    "standard": "No scores yet. A delve is scored when it ends, however it ends.",
    "daily": "Nobody has finished a daily delve yet.",
    "campaign": "No campaign has ended yet. One is scored when it is won, lost or given up.",
    "custom": "Runs with changed rules, your own content or a quest file are listed here.",
    "practice": "Runs taken over from a replay, the tutorial, and unranked daily delves are listed here.",
}


def report_page(score: Score) -> Page:
    try:
        rows = [text(line) for line in with_seed(read_text(score.report).splitlines(), score)]
    except FileError as fault:
        rows = para(str(fault), 78, BAD)
    return Page("The report", lambda width: rows)


class _FinishedRuns(Gallery[Score]):
    def __init__(self) -> None:
        file_leftovers()
        self.every, self._faults = mended_scores()
        super().__init__([])
        self.fault = " ".join(self._faults)

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "watch"), *self.item_hints()] if self.items else []

    def item_hints(self) -> list[tuple[str, str]]:
        return [("v", "review"), ("r", "report"), ("s", "play this seed")]

    def party(self, item: Score) -> Sequence[str]:
        return item.party

    def has_fallen(self, item: Score, name: str) -> bool:
        return any(death.startswith(f"{name},") for death in item.deaths)

    def picture(self, item: Score, width: int, height: int) -> list[Row]:
        return ending_picture(item.outcome, self.miniatures(item), width, height, self.look)

    def details(self, item: Score, width: int) -> list[Row]:
        far = f"{counted(item.quests, 'quest')} won" if item.ending or item.quests else f"depth {item.depth}"
        feats = f"{counted(item.kills, 'kill')}, {item.gold} gold, {far}"
        terms = (terms_line(item.league, item.daily, item.changes, item.ordeal), digest_line(item.digest))
        seed = f"Seed {seed_shown(item.seed, item.daily)}"
        # Who killed whom tells what lies in wait.
        deaths = () if spoilt_by(item.seed) else item.deaths
        return [
            *para(f"{listed(list(item.party))}: {feats}.", width),
            *para(" · ".join(filter(None, (seed, *terms))), width, FAINT),
            *para(" ".join(f"{death}." for death in deaths), width, BAD),
        ]

    def choose(self, item: Score, press: Press) -> Result | None:
        then: Result
        try:
            if press.action in ("confirm", "done"):
                then = Watch(_kept(item.replay))
            elif press.char.lower() == "v":
                then = ReviewRun(_kept(item.replay))
            elif press.char.lower() == "r":
                _kept(item.report)
                then = ReadReport(item)
            elif press.char.lower() == "s":
                setup = Recording(_kept(item.replay)).header.setup
                then = Play(setup, Terms(item.daily, practice=bool(item.daily)))
            else:
                return None
        except FileError as fault:
            self.fault = str(fault)
            return None
        return Revealing(item.seed, then)


def _kept(file: Path) -> Path:
    """Asked first, so that no ranked try is given up for a file that has gone."""
    if not os.path.exists(file):
        raise FileError(file, "", "cannot be read: it is no longer kept")
    return file


def _quest(score: Score) -> str:
    return ": ".join(filter(None, (score.player, score.title, score.ending)))


def _points(score: Score) -> str:
    return "-" if score.league == "practice" else str(score.points)


class ScoresScreen(_FinishedRuns):
    columns = (
        ("", -3),
        ("Ordeal", -6),
        ("Points", -6),
        ("Quest", 0),
        ("End", 4),
        ("Rounds", -6),
        ("Date", 10),
    )

    def __init__(self, mine: Score | None = None) -> None:
        super().__init__()
        filled = (league for league in _LEAGUES if any(score.league == league for score in self.every))
        self._show(mine.league if mine else next(filled, _LEAGUES[0]))
        self.index = next((i for i, score in enumerate(self.items) if mine and score.name == mine.name), 0)

    def _show(self, league: str) -> None:
        self._league, self.index = league, 0
        self.if_empty = " ".join(self._faults) or _EMPTY[league]
        contests = by_contest(score for score in self.every if score.league == league).values()
        self.items = [score for found in contests for score in found]
        self._places = [place for found in contests for place in range(1, len(found) + 1)]

    def heading(self) -> Row:
        row = text("High scores   ", STRONG)
        for league in _LEAGUES:
            tab = text(f"[{league}]", KEY) if league == self._league else text(f" {league} ", FAINT)
            row += clickable(tab, Tab(league))
        return row

    def click(self, target: Target | None) -> Result | None:
        if not isinstance(target, Tab):
            return super().click(target)
        self._show(target.name)
        return None

    def hints(self) -> list[tuple[str, str]]:
        return [("←→", "league"), *super().hints()]

    def cells(self, item: Score, place: int) -> list[str]:
        rank = "" if item.league == "practice" else str(self._places[place - 1])
        quest = " · ".join(filter(None, (_quest(item), digest_line(item.digest), *item.changes)))
        date = item.daily or item.ended[:10]
        return [rank, str(item.ordeal), _points(item), quest, item.outcome, str(item.rounds), date]

    def press(self, press: Press) -> Result | None:
        if press.action not in ("east", "west", "next", "previous"):
            return super().press(press)
        self._show(_LEAGUES[(_LEAGUES.index(self._league) + turn_of(press)) % len(_LEAGUES)])
        return None


class ReplaysScreen(_FinishedRuns):
    title = "Replays"
    columns = (("Ended (UTC)", 16), ("Quest", 0), ("End", 4), ("League", 8), ("Points", -6))
    if_empty = "No replays yet. Every run leaves one when it ends."

    def __init__(self) -> None:
        super().__init__()
        self.if_empty = self.fault or self.if_empty
        self.items = sorted(self.every, key=lambda score: (score.ended, score.name), reverse=True)

    def cells(self, item: Score, place: int) -> list[str]:
        return [item.ended[:16].replace("T", " "), _quest(item), item.outcome, item.league, _points(item)]

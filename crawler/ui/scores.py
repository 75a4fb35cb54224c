"""Finished runs: by score within each league, and by date for their replays."""

from typing import get_args

from crawler.catalog.faults import BadFile
from crawler.catalog.text import read_text
from crawler.runs.recording import Recording
from crawler.runs.resuming import file_leftovers
from crawler.runs.scores import Score, contest, scores
from crawler.runs.terms import League, Terms
from crawler.ui.ink import BAD, FAINT, STRONG, Ink
from crawler.ui.keys import Press, turn_of
from crawler.ui.listing import Listing
from crawler.ui.page import Page
from crawler.ui.rows import Row, para, text
from crawler.words.phrases import counted, listed
from crawler.words.results import terms_line

_LEAGUES: tuple[str, ...] = get_args(League)
_EMPTY = {
    "standard": "No scores yet. A delve is scored when it ends, however it ends.",
    "daily": "Nobody has finished a daily delve yet.",
    "campaign": "No campaign has ended yet. One is scored when it is won, lost or given up.",
    "custom": "Runs with changed rules, your own content or a quest file are listed here.",
    "practice": "Runs taken over from a replay, and second tries at a daily delve, are listed here.",
}


def report_page(score: Score) -> Page:
    try:
        rows = [text(line) for line in read_text(score.report).splitlines()]
    except BadFile as fault:
        rows = para(str(fault), 78, BAD)
    return Page("The report", lambda width: rows)


class _Finished(Listing[Score]):
    def __init__(self) -> None:
        file_leftovers()
        self.every = scores()
        super().__init__([])

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "watch"), ("r", "report"), ("s", "play this seed")] if self.items else []

    def details(self, item: Score, width: int) -> list[Row]:
        far = f"{counted(item.quests, 'quest')} won" if item.ending or item.quests else f"depth {item.depth}"
        feats = f"{counted(item.kills, 'kill')}, {item.gold} gold, {far}"
        return [
            *para(f"{listed(list(item.party))}: {feats}.", width),
            *para(f"Seed {item.seed} · {terms_line(item.league, item.daily, item.changes)}", width, FAINT),
            *para(" ".join(f"{death}." for death in item.deaths), width, BAD),
        ]

    def choose(self, item: Score, press: Press) -> None:
        if press.action in ("confirm", "done"):
            self.fault = self.earshot.show_replay(item.replay)
        elif press.char.lower() == "r":
            self.app.push_screen(report_page(item))
        elif press.char.lower() == "s":
            try:
                header = Recording(item.replay).header
            except BadFile as fault:
                self.fault = str(fault)
            else:
                self.earshot.play(header.setup, terms=Terms(item.daily, practice=bool(item.daily)))


def _quest(score: Score) -> str:
    return ": ".join(filter(None, (score.player, score.title, score.ending)))


def _points(score: Score) -> str:
    return "-" if score.league == "practice" else str(score.points)


class ScoresScreen(_Finished):
    columns = (("", -3), ("Points", -6), ("Quest", 0), ("End", 4), ("Rounds", -6), ("Date", 10))

    def __init__(self, mine: Score | None = None) -> None:
        super().__init__()
        filled = (league for league in _LEAGUES if any(score.league == league for score in self.every))
        self._show(mine.league if mine else next(filled, _LEAGUES[0]))
        self.index = next((i for i, score in enumerate(self.items) if mine and score.name == mine.name), 0)

    def _show(self, league: str) -> None:
        self._league, self.if_empty, self.index = league, _EMPTY[league], 0
        found = [score for score in self.every if score.league == league]
        found.sort(key=contest)
        found.sort(key=lambda score: score.daily, reverse=True)
        self.items = found
        places: dict[object, int] = {}
        self._places = []
        for score in found:
            places[contest(score)] = places.get(contest(score), 0) + 1
            self._places.append(places[contest(score)])

    def heading(self) -> Row:
        tabs = (
            text(f"[{league}]", Ink("yellow", bold=True))
            if league == self._league
            else text(f" {league} ", FAINT)
            for league in _LEAGUES
        )
        return sum(tabs, text("High scores   ", STRONG))

    def hints(self) -> list[tuple[str, str]]:
        return [("←→", "league"), *super().hints()]

    def cells(self, item: Score, place: int) -> list[str]:
        rank = "" if item.league == "practice" else str(self._places[place - 1])
        quest = " · ".join((_quest(item), *item.changes))
        return [rank, _points(item), quest, item.outcome, str(item.rounds), item.daily or item.ended[:10]]

    def press(self, press: Press) -> None:
        if press.action in ("east", "west", "next", "previous"):
            self._show(_LEAGUES[(_LEAGUES.index(self._league) + turn_of(press)) % len(_LEAGUES)])
        else:
            super().press(press)


class ReplaysScreen(_Finished):
    columns = (("Ended (UTC)", 16), ("Quest", 0), ("End", 4), ("League", 8), ("Points", -6))
    if_empty = "No replays yet. Every run leaves one when it ends."

    def __init__(self) -> None:
        super().__init__()
        self.items = sorted(self.every, key=lambda score: (score.ended, score.name), reverse=True)

    def heading(self) -> Row:
        return text("Replays", STRONG)

    def cells(self, item: Score, place: int) -> list[str]:
        return [item.ended[:16].replace("T", " "), _quest(item), item.outcome, item.league, _points(item)]

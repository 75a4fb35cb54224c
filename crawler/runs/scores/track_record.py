"""What a player's scores add up to: the best ordeal won, winning streaks, and what killed their heroes."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from crawler.runs.scores.ranking import Score


class TrackRecord(NamedTuple):
    runs: int
    wins: int
    best_ordeal: int | None
    """The hardest that was won."""
    streak: int
    best_streak: int
    killers: list[tuple[str, int]]
    """With the heroes that each killed, the deadliest first."""


def runs_that_count(scores: Iterable[Score], player: str) -> list[Score]:
    """That player's ranked runs of the game as released, the earliest first."""
    own = (it for it in scores if it.player == player and it.league != "practice" and not it.changes)
    return sorted(own, key=lambda score: (score.ended, score.name))


def record_of(runs: Iterable[Score], hero: str | None = None) -> TrackRecord:
    """Of the runs that a hero of that name went on; or, with none named, of them all."""
    own = [run for run in runs if hero is None or hero in map(_unnumbered, run.party)]
    won = [run.ordeal for run in own if run.outcome == "won"]
    streak = best_streak = 0
    for run in own:
        streak = streak + 1 if run.outcome == "won" else 0
        best_streak = max(best_streak, streak)
    deaths = (death.partition(", killed by ") for run in own for death in run.deaths)
    killers = Counter(_unnumbered(killer) for who, _, killer in deaths if hero in (None, _unnumbered(who)))
    return TrackRecord(len(own), len(won), max(won, default=None), streak, best_streak, killers.most_common())


def _unnumbered(name: str) -> str:
    """The second orc of a level is "Orc 2"."""
    return re.sub(r" \d+$", "", name)

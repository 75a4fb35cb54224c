"""How much disk a player may fill, if a host has set `CRAWLER_QUOTA` to a number of bytes."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path

from crawler.catalog.errors import UsageError
from crawler.runs.folders import home, player
from crawler.runs.scores.ranking import Score, scores

BLOCK = 4096
FOR_A_RUN = 512 * 1024
"""A run may begin only if this much is left for it, or else a quarter of a small quota."""


def quota() -> int | None:
    digits = os.environ.get("CRAWLER_QUOTA", "")
    return int(digits) if digits.isdecimal() and len(digits) < 20 else None


def room() -> float:
    """The bytes that are left. A player's scores, replays and reports count as theirs."""
    if (most := quota()) is None:
        return float("inf")
    own = _own_scores()
    kept = sum(BLOCK + _size((score.replay, score.report)) for score in own)
    return most - kept - _size(home().rglob("*"))


def make_room() -> None:
    """For a new run. The oldest replays give way once they fill half of the quota; their scores stay."""
    if (most := quota()) is None:
        return
    kept = 0
    for score in sorted(_own_scores(), key=lambda score: score.ended, reverse=True):
        kept += _size((score.replay, score.report))
        if kept > most // 2:
            with contextlib.suppress(OSError):
                score.replay.unlink(missing_ok=True)
                score.report.unlink(missing_ok=True)
    if room() < min(FOR_A_RUN, most // 4):
        raise UsageError(
            f"Your {most / 2**20:g} MiB of disk on this server are full. "
            "To begin another run, first delete one under Saved runs."
        )


def _own_scores() -> list[Score]:
    return [score for score in scores() if score.player == player()]


def _size(paths: Iterable[Path]) -> int:
    total = 0
    for path in paths:
        with contextlib.suppress(OSError):
            total += path.stat().st_size
    return total

"""Scores. Each is a small JSON file of its own, so any number of processes can add one without a lock."""

import contextlib
from pathlib import Path

import msgspec
from msgspec import Struct

from crawler.catalog.catalog import Catalog
from crawler.model.state import State
from crawler.runs.folders import shared, write_whole

MAX_BYTES = 64 * 1024
FOR_WINNING, FOR_A_DESCENT, FOR_A_SURVIVOR, FOR_A_MONSTER_LEVEL = 1000, 200, 100, 10


class Score(Struct, frozen=True):
    """A field may be added, with a default. None may change its meaning or its type."""

    name: str
    """Of its own file, and of the run's replay and report."""
    points: int
    league: str = "standard"
    outcome: str = ""
    title: str = ""
    seed: int = 0
    party: tuple[str, ...] = ()
    player: str = ""
    ended: str = ""
    """In UTC, as ISO 8601."""
    daily: str = ""
    changes: tuple[str, ...] = ()
    depth: int = 0
    rounds: int = 0
    kills: int = 0
    gold: int = 0
    deaths: tuple[str, ...] = ()
    """Such as "Knight, killed by Orc"."""
    rules_version: int = 0

    @property
    def replay(self) -> Path:
        return shared() / "finished" / f"{self.name}.run"

    @property
    def report(self) -> Path:
        return shared() / "finished" / f"{self.name}.txt"


def gold_carried_out(state: State) -> int:
    return state.gold if state.outcome in ("won", "left") else 0


def tally(state: State, catalog: Catalog) -> dict[str, int]:
    """The points of a finished run, by what they are for."""
    slain = [catalog.monsters.get(kind) for member in state.roster.values() for kind in member.kills]
    survivors = [member for member in state.roster.values() if not member.killed_by]
    parts = {
        "the quest": FOR_WINNING * (state.outcome == "won"),
        "survivors": FOR_A_SURVIVOR * len(survivors) * (state.outcome == "won"),
        "depth": FOR_A_DESCENT * max(0, state.scene.depth - 1),
        "kills": sum(FOR_A_MONSTER_LEVEL * max(1, card.level) for card in slain if card),
        "gold": gold_carried_out(state),
    }
    return {reason: points for reason, points in parts.items() if points}


def post(score: Score) -> None:
    write_whole(shared() / "scores" / f"{score.name}.json", msgspec.json.encode(score) + b"\n")


def scores(prefix: str = "") -> list[Score]:
    """All that can be read, the best first; of equals, the quicker and then the earlier.

    A prefix spares reading those whose names begin otherwise.
    """
    found = []
    for path in (shared() / "scores").glob(f"{prefix}*.json"):
        with contextlib.suppress(OSError, ValueError, RecursionError):
            if path.is_file() and path.stat().st_size <= MAX_BYTES:
                # The name leads to other files, so it is never taken on trust.
                score = msgspec.json.decode(path.read_bytes(), type=Score)
                found.append(msgspec.structs.replace(score, name=path.stem))
    return sorted(found, key=lambda score: (-score.points, score.rounds, score.ended, score.name))


def rivals(score: Score) -> list[Score]:
    """Those that it is ranked with, itself among them."""
    terms = score.league, score.daily, score.changes
    return [other for other in scores() if (other.league, other.daily, other.changes) == terms]

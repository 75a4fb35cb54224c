"""Scores. Each is a small JSON file of its own, so any number of processes can add one without a lock."""

import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from crawler.catalog.catalog import Catalog
from crawler.model.state import State
from crawler.runs.folders import shared, write_whole

MAX_BYTES = 64 * 1024
FOR_WINNING, FOR_A_DESCENT, FOR_A_SURVIVOR, FOR_A_MONSTER_LEVEL = 1000, 200, 100, 10
FOR_A_CHAPTER, FOR_A_QUEST_LEVEL, FOR_THE_ENDING, GOLD_A_POINT = 500, 100, 5000, 10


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
    quests: int = 0
    """Those of a campaign that were won."""
    ending: str = ""
    """The name of a campaign's."""
    digest: str = ""
    """Of its quest file and its own cards. A score of the first release has none."""
    ordeal: int = 0

    @property
    def replay(self) -> Path:
        return shared() / "finished" / f"{self.name}.run"

    @property
    def report(self) -> Path:
        return shared() / "finished" / f"{self.name}.txt"


class Contest(NamedTuple):
    """What the runs that are ranked together have in common."""

    league: str
    daily: str = ""
    title: str = ""
    changes: tuple[str, ...] = ()
    digest: str = ""
    seed: int = 0
    """Of a daily delve: each host has its own."""


def gold_carried_out(state: State) -> int:
    if state.campaign:
        return state.campaign.purse if any(hero.side == "hero" for hero in state.scene.heroes) else 0
    return state.gold if state.outcome in ("won", "left") else 0


def tally(state: State, catalog: Catalog) -> dict[str, int]:
    """The points of a finished run, by what they are for."""
    slain = [catalog.monsters.get(kind) for member in state.roster.values() for kind in member.kills]
    survivors = [member for member in state.roster.values() if member.side == "hero" and not member.killed_by]
    won = state.outcome == "won"
    kills = sum(FOR_A_MONSTER_LEVEL * max(1, it.level) for it in slain if it)
    if campaign := state.campaign:
        levels = [deed.errand.level for deed in campaign.deeds if deed.won]
        # The purse counts for little, so that it is better spent, and the savings for nothing.
        earned = max(0, gold_carried_out(state) - catalog.rules.starting_gold)
        parts = {
            "the ending": FOR_THE_ENDING if won else 0,
            "quests": sum(FOR_A_CHAPTER + FOR_A_QUEST_LEVEL * level for level in levels),
            "survivors": FOR_A_SURVIVOR * len(survivors) * len(levels) if won else 0,
            "kills": kills,
            "the purse": earned // GOLD_A_POINT,
        }
    else:
        parts = {
            "the quest": FOR_WINNING if won else 0,
            "survivors": FOR_A_SURVIVOR * len(survivors) if won else 0,
            "depth": FOR_A_DESCENT * max(0, state.scene.depth - 1),
            "kills": kills,
            "gold": gold_carried_out(state),
        }
    return {reason: points for reason, points in parts.items() if points}


def fields_of(score: Score) -> dict[str, Any]:
    """The seed is there as text too, since some readers of JSON round a number so large."""
    return msgspec.structs.asdict(score) | {"seed_text": str(score.seed)}


def post(score: Score) -> None:
    fields = fields_of(score)
    data = msgspec.json.encode(fields | {"checksum": _checksum(fields)})
    write_whole(shared() / "scores" / f"{score.name}.json", data + b"\n")


def read_scores(prefix: str = "") -> tuple[list[Score], list[Path]]:
    """Those that are whole, in the order of `ranked`, and the files of those that are not.

    A prefix spares reading those whose names begin otherwise.
    """
    whole, damaged = [], []
    for path in (shared() / "scores").glob(f"{prefix}*.json"):
        try:
            whole.append(_read(path))
        except (OSError, ValueError, RecursionError):
            damaged.append(path)
    return ranked(whole), sorted(damaged)


def scores(prefix: str = "") -> list[Score]:
    return read_scores(prefix)[0]


def ranked(found: Iterable[Score]) -> list[Score]:
    """Wins first, the hardest ordeal before the rest; then the most points, the quicker and the earlier."""

    def rank(score: Score) -> tuple[object, ...]:
        is_won = score.outcome == "won"
        return (
            not is_won,
            -score.ordeal if is_won else 0,
            -score.points,
            score.rounds,
            score.ended,
            score.name,
        )

    return sorted(found, key=rank)


def contest(score: Score) -> Contest:
    """Each day's daily delve is one, and so is each set of changes, quest file, mod and story."""
    if score.league == "practice":
        return Contest(score.league)
    is_written = score.league == "campaign" or "quest file" in score.changes
    title, seed = score.title if is_written else "", score.seed if score.daily else 0
    return Contest(score.league, score.daily, title, score.changes, score.digest, seed)


def by_contest(found: Iterable[Score]) -> dict[Contest, list[Score]]:
    """The latest day comes first. Within a contest, scores keep their order."""
    contests: dict[Contest, list[Score]] = {}
    for score in found:
        contests.setdefault(contest(score), []).append(score)
    order = sorted(sorted(contests), key=lambda it: it.daily, reverse=True)
    return {it: contests[it] for it in order}


def rivals(score: Score) -> list[Score]:
    """Those that it is ranked with, itself among them."""
    return [other for other in scores() if contest(other) == contest(score)]


def _read(path: Path) -> Score:
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise ValueError("it is no score")
    fields = msgspec.json.decode(path.read_bytes(), type=dict[str, Any])
    checksum = fields.pop("checksum", None)
    if checksum is not None and checksum != _checksum(fields):
        raise ValueError("it is not as it was written")
    # The name leads to other files, so it is never taken on trust.
    return msgspec.structs.replace(msgspec.convert(fields, Score), name=path.stem)


def _checksum(fields: dict[str, Any]) -> str:
    return f"{zlib.crc32(msgspec.json.encode(fields, order='sorted')):08x}"

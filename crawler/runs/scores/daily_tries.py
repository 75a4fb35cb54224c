"""Who has a ranked try at a daily delve: one a name, one a key, and none for whoever has seen the dungeon.

Under `tries/` in the shared folder, `player-NAME/DATE` marks a try that was given up, and `key-KEY/DATE`
holds the name that has that key's try.
"""

import contextlib
import os
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from filelock import FileLock

from crawler.catalog.errors import UsageError
from crawler.runs.folders import home, player, shared, write_whole
from crawler.runs.saves.slots import Slot
from crawler.runs.scores import daily_seeds
from crawler.runs.scores.ranking import scores

PATIENCE = 5
"""Seconds to wait for another player's claim."""


class Entrant(NamedTuple):
    name: str
    file: Path
    """Where their try is while it is under way."""


def daily_slot(date: str) -> Slot:
    return Slot(f"daily-{date}")


def is_given_up(date: str, name: str) -> bool:
    return os.path.lexists(_folder("player", name) / date)


def is_ranked(date: str) -> bool:
    """Whether a try that this player began now would be."""
    return all(_may_rank(date, entrant) for entrant in _entrants(date))


def other_name(date: str) -> str:
    """Another name of this player's key, under which its ranked try is still to be finished."""
    others = (entrant for entrant in _entrants(date) if entrant.name != player())
    return next((entrant.name for entrant in others if _may_rank(date, entrant)), "")


def claim(date: str) -> None:
    """Those of this player's keys that have no try yet get theirs under this name. Raises OSError."""
    for folder in _key_folders():
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", PATIENCE):
            if not (folder / date).exists():
                write_whole(folder / date, f"{player()}\n{daily_slot(date).path}".encode())


def spoilt_by(seed: int) -> str:
    """The date of the ranked try that this player would lose by seeing the dungeon of that seed, if any."""
    date = _day_of(seed)
    return date if date and _at_stake(date) else ""


def give_up(date: str) -> None:
    """Make this player's try a practice, under whichever name it is. Raises OSError."""
    claim(date)
    for entrant in _at_stake(date):
        write_whole(_folder("player", entrant.name) / date, b"")


def note_played(seed: int) -> None:
    """Playing a daily delve's seed in any other run gives up its ranked try."""
    if date := spoilt_by(seed):
        # Where nothing can be written, play still begins.
        with contextlib.suppress(OSError):
            give_up(date)


def is_secret(seed: int, daily: str) -> bool:
    """A host's daily seed is, until its day is over; and longer, from whoever has yet to finish that try."""
    if daily >= daily_seeds.today() and seed != daily_seeds.public_seed(daily):
        return True
    return bool(daily_seeds.secret_file() and spoilt_by(seed))


def seed_shown(seed: int, daily: str) -> str:
    return "kept secret" if is_secret(seed, daily) else str(seed)


def _day_of(seed: int) -> str:
    begun = {path.stem.removeprefix("daily-") for path in (home() / "runs").glob("daily-????-??-??.run")}
    claimed = {path.name for folder in _key_folders() for path in folder.glob("????-??-??")}
    # Without its secret a host has no daily delve, and every other run must still open.
    with contextlib.suppress(UsageError):
        for date in {daily_seeds.today(), *begun, *claimed}:
            if daily_seeds.daily_seed(date) == seed:
                return date
    return daily_seeds.coming_day_of(seed)


def _at_stake(date: str) -> list[Entrant]:
    can_begin = date >= daily_seeds.today() and is_ranked(date)
    hopeful = (entrant for entrant in _entrants(date) if _may_rank(date, entrant))
    return [entrant for entrant in hopeful if can_begin or os.path.lexists(entrant.file)]


def _may_rank(date: str, entrant: Entrant) -> bool:
    finished = {score.player for score in scores(f"daily-{date}-") if score.league == "daily"}
    return entrant.name not in finished and not is_given_up(date, entrant.name)


def _entrants(date: str) -> set[Entrant]:
    """This player, and any other name that has the try of one of their keys."""
    found = {Entrant(player(), daily_slot(date).path)}
    for folder in _key_folders():
        with contextlib.suppress(OSError):
            name, _, file = (folder / date).read_text("utf-8", "replace").partition("\n")
            found.add(Entrant(name, Path(file)))
    return found


def _key_folders() -> list[Path]:
    return [_folder("key", key) for key in os.environ.get("CRAWLER_KEYS", "").split()]


def _folder(kind: str, name: str) -> Path:
    # Forty letters of four bytes, each quoted, would be too long for a file's name.
    return shared() / "tries" / f"{kind}-{quote(name, safe='')}"[:200]

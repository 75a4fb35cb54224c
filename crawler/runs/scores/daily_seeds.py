"""Each day's seed. It is a word that anyone can type, but on a host it comes from that server's secret."""

import os
import secrets
from datetime import UTC, datetime, timedelta
from functools import cache
from hashlib import blake2b
from pathlib import Path

from filelock import FileLock

from crawler.catalog.errors import UsageError
from crawler.model.dice import parse_seed
from crawler.runs.folders import write_whole

DAYS_AHEAD = 3660
"""How far ahead a seed is known for that of a daily delve."""


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def secret_file() -> str:
    return os.environ.get("CRAWLER_DAILY_SECRET", "")


def make_secret(path: Path) -> None:
    """Unless there is one. Raises OSError."""
    with FileLock(path.with_name(f".{path.name}.lock")):
        if not path.exists() or not path.stat().st_size:
            write_whole(path, f"{secrets.token_hex(32)}\n".encode())


def public_seed(date: str) -> int:
    return parse_seed(f"daily-{date}")


def daily_seed(date: str) -> int:
    """On a host, the seeds of any number of days tell nothing of another's."""
    if not secret_file():
        return public_seed(date)
    try:
        key = blake2b(Path(secret_file()).read_bytes().strip()).digest()
    except OSError as error:
        raise UsageError(f"The secret of the daily delve cannot be read: {error.strerror}.") from None
    return int.from_bytes(blake2b(date.encode(), key=key, digest_size=8).digest())


def coming_day_of(seed: int) -> str:
    """The date after today whose daily delve has this seed, if anyone can know that one has."""
    # A word's seed is all but never as small as a random one, so most runs need no search.
    return "" if secret_file() or seed < 2**32 else _coming_days(today()).get(seed, "")


@cache
def _coming_days(date: str) -> dict[int, str]:
    first = datetime.fromisoformat(date).date()
    dates = ((first + timedelta(days)).isoformat() for days in range(1, DAYS_AHEAD))
    return {public_seed(coming): coming for coming in dates}

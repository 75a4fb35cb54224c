"""Where runs are kept, and the lock by which one process at a time holds a slot."""

import fcntl
import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from crawler.catalog.faults import BadCall, BadFile, quoted

_NAME = re.compile(r"\w[\w .-]{0,49}")


def home() -> Path:
    """The folder of everything that the game writes."""
    moved = os.environ.get("CRAWLER_HOME")
    return Path(moved).expanduser() if moved else user_data_path("earshot", appauthor=False)


def unused(folder: Path, stem: str, suffix: str) -> Path:
    """The first of stem, stem-2, stem-3, ... that names no file."""
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


class Slot:
    def __init__(self, name: str) -> None:
        if not _NAME.fullmatch(name):
            rule = "up to 50 letters, digits, spaces, dots and hyphens, beginning with a letter or a digit"
            raise BadCall(f"{quoted(name)} cannot name a slot: use {rule}")
        self.name = name
        self.path = home() / "runs" / f"{name}.run"
        self._lock: int | None = None

    def hold(self) -> None:
        """Take the slot until `release`, or until this process dies."""
        lock = self.path.with_name(f".{self.name}.lock")
        try:
            lock.parent.mkdir(parents=True, exist_ok=True)
            self._lock = os.open(lock, os.O_RDONLY | os.O_CREAT, 0o600)
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.release()
            raise BadFile(self.path, "", "is open in another Earshot; quit that one first") from None
        except OSError as error:
            self.release()
            raise BadFile(lock.parent, "", f"cannot hold runs: {error.strerror}") from None

    def release(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
        self._lock = None


def fresh_slot(stem: str = "delve") -> Slot:
    return Slot(unused(home() / "runs", stem, ".run").stem)


def slots() -> Iterator[Slot]:
    """Those that hold a file, the most recently played first."""
    paths = [
        path for path in (home() / "runs").glob("*.run") if _NAME.fullmatch(path.stem) and path.is_file()
    ]
    for path in sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True):
        yield Slot(path.stem)

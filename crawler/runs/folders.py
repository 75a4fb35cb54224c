"""Where the game writes, and in whose name. A host sets these for each player."""

import contextlib
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

from crawler.catalog.errors import UsageError, plain, quoted

T = TypeVar("T")

READERS_PATIENCE = 2.0
"""Seconds to wait, on Windows, for another program to close a file that must be moved or removed."""
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def home() -> Path:
    """The folder of everything that the game writes."""
    return named_by("CRAWLER_HOME") or user_data_path("earshot", appauthor=False)


def shared() -> Path:
    """The folder of scores and finished runs, which several players may have in common."""
    return named_by("CRAWLER_SHARED") or home()


def quest_folders() -> list[Path]:
    """The player's own, and any that a host offers."""
    return [home() / "quests", *filter(None, [named_by("CRAWLER_QUESTS")])]


def named_by(variable: str) -> Path | None:
    if not (written := os.environ.get(variable)):
        return None
    try:
        return Path(written).expanduser()
    except RuntimeError:
        raise UsageError(f"{variable}: {quoted(written)} begins with the home of an unknown user") from None


def player() -> str:
    """The name on a score. Someone who plays alone needs none."""
    return plain(os.environ.get("CRAWLER_PLAYER", "")).strip()[:40]


def has_saves() -> bool:
    return any((home() / "runs").glob("*.run"))


def is_new_player() -> bool:
    """They have never begun a run. A slot's lock stays behind when its run is filed away."""
    return not (has_saves() or any((home() / "runs").glob(".*.lock")))


def unused(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """Those of stem, stem-2, stem-3, ... that name no file."""
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (folder / f"{name}{suffix}" for name in stems)
    return (path for path in paths if not os.path.lexists(path))


def is_reserved(name: str) -> bool:
    """On Windows a few names stand for devices, in any folder and with any ending."""
    return sys.platform == "win32" and bool(_DEVICE.fullmatch(name))


def despite_readers(change: Callable[[], T]) -> T:
    """Windows replaces, moves or removes no file that is open, if only in a virus scanner."""
    deadline = time.monotonic() + READERS_PATIENCE
    while sys.platform == "win32" and time.monotonic() < deadline:
        with contextlib.suppress(PermissionError):
            return change()
        time.sleep(0.02)
    return change()


def write_whole(path: Path, data: bytes) -> None:
    """The file appears complete or not at all, whenever the process or the power goes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        despite_readers(lambda: draft.replace(path))
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    # Not every file system can sync a folder.
    with contextlib.suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

"""Where the game writes, and in whose name. A host sets these three for each player."""

import contextlib
import os
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path

from platformdirs import user_data_path

from crawler.catalog.errors import UsageError, plain, quoted


def home() -> Path:
    """The folder of everything that the game writes."""
    return named_by("CRAWLER_HOME") or user_data_path("earshot", appauthor=False)


def shared() -> Path:
    """The folder of scores and finished runs, which several players may have in common."""
    return named_by("CRAWLER_SHARED") or home()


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


def write_whole(path: Path, data: bytes) -> None:
    """The file appears complete or not at all, whenever the process or the power goes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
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

"""Telling whether a run has been filed away already, so that it ends once and is scored once."""

import contextlib
import os
from collections import defaultdict
from pathlib import Path

from crawler.catalog.errors import FileError
from crawler.runs.folders import shared
from crawler.runs.format.entries import Header
from crawler.runs.format.recording import Recording


def stamp_of(header: Header) -> str:
    """When the run began, as the name of its score has it."""
    return header.began[:19].replace("T", "-").replace(":", "")


def replay_of(header: Header) -> Path | None:
    """That of this very run, whatever has become of the file in its slot."""
    for path in sorted((shared() / "finished").glob(f"*{stamp_of(header)}-*.run")):
        with contextlib.suppress(FileError):
            if header.token and Recording(path, for_a_glance=True).header.token == header.token:
                return path
    return None


def ended_as(recording: Recording) -> Path | None:
    """The replay of the finished run, if this is only a damaged or shortened copy of it."""
    replay = replay_of(recording.header)
    with contextlib.suppress(OSError):
        if replay and (recording.is_damaged or replay.read_bytes().startswith(recording.path.read_bytes())):
            return replay
    return None


class Replays:
    """Those of the shared folder, by size, so that a copy of one is told without decoding either."""

    def __init__(self) -> None:
        self._by_size: defaultdict[int, list[Path]] = defaultdict(list)
        with contextlib.suppress(OSError):
            for name in os.listdir(shared() / "finished"):
                if name.endswith(".run"):
                    self.add(shared() / "finished" / name)

    def add(self, replay: Path) -> None:
        with contextlib.suppress(OSError):
            self._by_size[replay.stat().st_size].append(replay)

    def have_a_copy_of(self, path: Path) -> bool:
        try:
            alike = self._by_size[path.stat().st_size]
            return any(_ending(replay) == _ending(path) for replay in alike)
        except OSError:
            return False


def _ending(path: Path) -> bytes:
    """The last checksums, which stand for the whole file."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 64))
        return file.read()

"""Games that are being played now, for the other players of a shared folder to watch.

A game is on the air while its process holds the lock beside its notice, so one that dies goes off by itself.
"""

import contextlib
import os
from pathlib import Path
from urllib.parse import quote

import msgspec
from filelock import BaseFileLock, FileLock, Timeout
from msgspec import Struct

from crawler.runs.folders import home, is_reserved, player, shared, write_whole

MAX_BYTES = 8192
PATIENCE = 1.0
"""Seconds to wait for a turn at a notice."""


class LiveGame(Struct, frozen=True):
    player: str
    title: str
    party: tuple[str, ...]
    file: str
    token: str
    """Tells it from a later run in the same file."""

    @property
    def notice(self) -> Path:
        name = quote(self.player, safe="")
        return shared() / "live" / (f"%{name}.json" if is_reserved(name) else f"{name}.json")

    def is_on(self) -> bool:
        game = _on_air(self.notice)
        return game is not None and (game.file, game.token) == (self.file, self.token)


class Broadcast:
    """Play goes on all the same if it cannot be made."""

    def __init__(self, game: LiveGame) -> None:
        self._lock = _lock(game.notice, ".lock", 0)
        if game.player and watchable():
            try:
                game.notice.parent.mkdir(parents=True, exist_ok=True)
                with _turn_at(game.notice):
                    self._lock.acquire()
                    write_whole(game.notice, msgspec.json.encode(game))
            except OSError:
                self.end()

    def end(self) -> None:
        self._lock.release()


def live_games() -> list[LiveGame]:
    """Those of the other players, by name."""
    games = map(_on_air, sorted((shared() / "live").glob("*.json")))
    return [game for game in games if game and game.player != player()]


def watchable() -> bool:
    return not os.path.lexists(home() / "unwatched")


def set_watchable(allowed: bool) -> None:
    """Raises OSError if the choice cannot be kept."""
    if allowed:
        (home() / "unwatched").unlink(missing_ok=True)
    else:
        write_whole(home() / "unwatched", b"")


def _on_air(notice: Path) -> LiveGame | None:
    with contextlib.suppress(OSError, ValueError, RecursionError), _turn_at(notice):
        try:
            with _lock(notice, ".lock", 0):
                return None
        except Timeout:
            with notice.open("rb") as file:
                return msgspec.json.decode(file.read(MAX_BYTES), type=LiveGame)
    return None


def _turn_at(notice: Path) -> BaseFileLock:
    """Trying a game's lock takes it for a moment. So one tries at a time, or a watcher would seem a game."""
    return _lock(notice, ".turn", PATIENCE)


def _lock(notice: Path, suffix: str, timeout: float) -> BaseFileLock:
    # The players of a shared folder may be different users, and locking needs the right to write.
    path = notice.with_suffix(suffix)
    return FileLock(path, timeout, mode=0o666, thread_local=False, poll_interval=0.002)

"""Games that are being played now, for the other players of a shared folder to watch.

A game is on the air while its process holds the lock on its notice, so one that dies goes off by itself.
"""

import contextlib
import fcntl
import os
from pathlib import Path
from urllib.parse import quote

import msgspec
from msgspec import Struct

from crawler.runs.folders import home, player, shared, write_whole

MAX_BYTES = 8192


class LiveGame(Struct, frozen=True):
    player: str
    title: str
    party: tuple[str, ...]
    file: str
    token: str
    """Tells it from a later run in the same file."""

    @property
    def notice(self) -> Path:
        return shared() / "live" / f"{quote(self.player, safe='')}.json"

    def is_on(self) -> bool:
        game = _on_air(self.notice)
        return game is not None and (game.file, game.token) == (self.file, self.token)


class Broadcast:
    """Play goes on all the same if it cannot be made."""

    def __init__(self, game: LiveGame) -> None:
        self._lock: int | None = None
        if game.player and watchable():
            with contextlib.suppress(OSError):
                game.notice.parent.mkdir(parents=True, exist_ok=True)
                draft = game.notice.with_suffix(".new")
                self._lock = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o666)
                fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                os.write(self._lock, msgspec.json.encode(game))
                draft.replace(game.notice)

    def end(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
        self._lock = None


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
    with contextlib.suppress(OSError, ValueError, RecursionError), notice.open("rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return msgspec.json.decode(file.read(MAX_BYTES), type=LiveGame)
    return None

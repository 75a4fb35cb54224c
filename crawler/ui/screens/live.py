"""The games that others are playing now, and whether they may watch ours."""

import time
from contextlib import suppress
from pathlib import Path

from crawler.catalog.errors import FileError
from crawler.narration.phrases import counted, listed
from crawler.runs.replay.live import LiveGame, live_games, set_watchable, watchable
from crawler.runs.replay.position import Replay
from crawler.runs.replay.verifying import blaming_a_forgery
from crawler.ui.core.keys import Press
from crawler.ui.core.listing import Listing
from crawler.ui.core.results import (
    Result,
    Revealing,
    Watch,
)
from crawler.ui.core.rows import Row, para, text
from crawler.ui.core.style import FAINT, STRONG


class LiveScreen(Listing[LiveGame]):
    columns = (("Player", 24), ("Quest", 0), ("Last move", -15))
    if_empty = "Nobody else is playing a game that may be watched."

    def __init__(self) -> None:
        super().__init__(live_games())

    def heading(self) -> Row:
        mine = "Others may watch yours." if watchable() else "Nobody may watch yours."
        return text("Live games   ", STRONG) + text(mine, FAINT)

    def hints(self) -> list[tuple[str, str]]:
        switch = ("w", "forbid watching" if watchable() else "allow watching")
        watch = [("enter", "watch")] if self.items else []
        return [*watch, ("r", "refresh"), switch]

    def cells(self, item: LiveGame, place: int) -> list[str]:
        try:
            minutes = int(time.time() - Path(item.file).stat().st_mtime) // 60
        except OSError:
            minutes = 0
        return [item.player, item.title, f"{counted(minutes, 'minute')} ago" if minutes > 0 else "just now"]

    def details(self, item: LiveGame, width: int) -> list[Row]:
        return [
            *para(f"{listed(list(item.party))}.", width),
            *para("You see what the party knows, and your keys never reach the game.", width, FAINT),
        ]

    def party(self, item: LiveGame) -> list[str]:
        return list(item.party)

    def resume(self) -> None:
        self.items = live_games()
        self.point_at(self.index)

    def press(self, press: Press) -> Result | None:
        self.fault = ""
        if press.char.lower() == "w":
            try:
                set_watchable(not watchable())
            except OSError as error:
                self.fault = self.if_empty = f"That choice cannot be saved: {error.strerror}."
        elif press.char.lower() == "r":
            self.resume()
        else:
            return super().press(press)
        return None

    def choose(self, item: LiveGame, press: Press) -> Result | None:
        if press.action not in ("confirm", "done"):
            return None
        if way := watching(item):
            return way
        self.resume()
        self.fault = f"{item.player} has left that game."
        return None


def watching(game: LiveGame) -> Result | None:
    """None if it has gone off the air."""
    with suppress(FileError), blaming_a_forgery(Path(game.file)):
        replay = Replay(Path(game.file), game)
        replay.seek(len(replay.recording))
        # Asked after reading, so that nothing played off the air is shown.
        if game.is_on():
            return Revealing(replay.recording.header.setup.seed, Watch(replay))
    return None

"""Carrying keys and the mouse to the top screen, and that screen's frames to the terminal.

It imports none of the game, so that the title can be painted while that is loaded.
"""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from crawler.startup import load
from crawler.ui.core.key_guard import REPEAT, KeyGuard, Stroke, Verdict
from crawler.ui.core.mouse import Mouse
from crawler.ui.core.results import Go
from crawler.ui.core.screen import Screen
from crawler.ui.terminal.key_parser import Paste
from crawler.ui.terminal.opening import GAME, Opening

if TYPE_CHECKING:
    from crawler.ui.navigator import Navigator

_QUITTING = ("ctrl+c", "ctrl+q")


class Key(NamedTuple):
    key: str
    character: str | None
    time: float


def key_now(name: str) -> Key:
    character = name if len(name) == 1 else None
    return Key(name, " " if name == "space" else character, monotonic())


class Conductor:
    """A subclass brings the input, and says how to paint and how to stop."""

    def __init__(self, opening: Opening) -> None:
        self.opening, self.appearance = opening, opening.appearance
        self.guard = KeyGuard(minds_pace=True)
        self.hung_up = self._leaving = False
        self.fault: Exception | None = None
        """What ended the game, for whoever ran it to raise once the terminal is its own again."""
        self._keys: deque[Key | Paste | Mouse] = deque()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def navigator(self) -> Navigator:
        return self.opening.navigator

    @property
    def top(self) -> Screen:
        return self.opening.top

    def _paint(self, screen: Screen) -> None:
        raise NotImplementedError

    def _stop(self) -> None:
        raise NotImplementedError

    async def _load_game(self) -> None:
        """On a thread, so that keys are read as they come: several in one read could pass for a paste."""
        with self._reporting_errors():
            self._show()
            await asyncio.to_thread(load, GAME)
            self._begin()

    def _begin(self) -> None:
        self.opening.begin()
        self._show()
        self.play_keys()

    def queue(self, typed: Key | Paste | Mouse) -> None:
        self._keys.append(typed)

    def play_keys(self) -> None:
        while self._keys and self._is_in_play():
            if (verdict := self._judge_next()) == "wait":
                asyncio.get_running_loop().call_later(REPEAT, self.play_keys)
                return
            typed = self._keys.popleft()
            if verdict == "play":
                with self._reporting_errors():
                    self._play(typed)

    def hang_up(self) -> None:
        """The terminal has gone or the process must, so nobody can be asked anything."""
        self.hung_up = self._leaving = True
        self._stop()

    def _is_in_play(self) -> bool:
        return not (self.opening.is_loading or self._leaving) and bool(self.navigator.screens)

    def _judge_next(self) -> Verdict:
        typed = self._keys[0]
        if isinstance(typed, Paste):
            return "play"
        if isinstance(typed, Mouse):
            return self.guard.judge_click(typed.time) if typed.deed == "click" else "play"
        # Ctrl-C always works. Only if it is held does it not also answer the question that it may bring up.
        if typed.key in _QUITTING and typed.key != self.guard.last.key:
            self.guard.stand_down()
        after = next((it for it in islice(self._keys, 1, None) if not isinstance(it, Mouse)), None)
        following = None
        if isinstance(after, Paste):
            following = Stroke("", typed.time)
        elif after:
            following = Stroke(after.key, after.time)
        return self.guard.judge(Stroke(typed.key, typed.time), following, monotonic())

    def _play(self, typed: Key | Paste | Mouse) -> None:
        result = None
        if isinstance(typed, Paste):
            self.top.take_paste(typed.text)
        elif isinstance(typed, Key):
            result = Go.QUIT if typed.key in _QUITTING else self.top.take_key(typed.key, typed.character)
        elif typed.deed != "move":
            result = self.top.take_button(typed)
        elif not self.top.take_motion(typed):
            return
        if result:
            self._heed(self.top)
            self.navigator.follow(result)
            if isinstance(typed, Mouse):
                self.guard.expect("repeat", monotonic())
        if self.navigator.screens:
            self._show()
        else:
            self._leaving = True
            self._stop()

    def _show(self) -> None:
        if not self._leaving and (self.opening.is_loading or self.navigator.screens):
            screen = self.top
            self._heed(screen)
            self._paint(screen)

    def _heed(self, screen: Screen) -> None:
        """Guard against the risks that it has named, and wake for its next timer."""
        while screen.risks:
            self.guard.expect(screen.risks.pop(0), monotonic())
        if self._timer:
            self._timer.cancel()
        if screen.timers:
            seconds = min(screen.timers.values()) - monotonic()
            self._timer = asyncio.get_running_loop().call_later(seconds, self._wake)

    def _wake(self) -> None:
        if self._is_in_play():
            with self._reporting_errors():
                if self.top.run_timers():
                    self._show()
                else:
                    self._heed(self.top)

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self.fault, self._leaving = self.fault or self.opening.blame(error), True
        self._stop()

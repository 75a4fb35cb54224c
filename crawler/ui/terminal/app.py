"""The Textual app: it carries keys and the mouse to the top screen, and that screen's frames to the terminal.

It imports none of the game, so that the title can be painted while that is loaded.
`_handle_exception` and `_fatal_error` are private to Textual.
"""

from __future__ import annotations

import asyncio
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from time import monotonic
from typing import TYPE_CHECKING

from textual import events
from textual.app import App, ComposeResult

from crawler.catalog.errors import FileError, UsageError
from crawler.importing import load
from crawler.ui.core.key_guard import REPEAT, KeyGuard, Stroke, Verdict
from crawler.ui.core.mouse import Mouse
from crawler.ui.core.results import Go
from crawler.ui.core.screen import Screen
from crawler.ui.terminal.canvas import Canvas, input_of
from crawler.ui.terminal.driver import TerminalDriver
from crawler.ui.terminal.key_parser import Paste
from crawler.ui.terminal.opening import GAME, Opening
from crawler.ui.terminal.pipe_driver import PipeDriver
from crawler.ui.terminal.pipe_tty import PipeTty
from crawler.ui.terminal.tty import Tty

if TYPE_CHECKING:
    from crawler.ui.navigator import Navigator

_QUITTING = ("ctrl+c", "ctrl+q")


def _driver_for(tty: Tty | None) -> type[TerminalDriver] | None:
    if tty is None:
        return None
    if isinstance(tty, PipeTty):
        return PipeDriver
    from crawler.ui.terminal.posix_driver import PosixDriver  # Windows cannot import it.

    return PosixDriver


class EarshotApp(App[None], inherit_bindings=False):
    TITLE = "Earshot"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, opening: Opening) -> None:
        super().__init__(driver_class=_driver_for(opening.tty), ansi_color=True)
        self.opening, self.appearance = opening, opening.appearance
        self.terminal: TerminalDriver | None = None
        """None under Textual's own drivers, headless or on Windows. Frames then go to the canvas."""
        self.canvas = Canvas()
        self.hung_up = self._leaving = False
        self.fault: FileError | UsageError | None = None
        """What ended the app, if a bad file or setting did."""
        self._keys: deque[events.Key | Paste | Mouse] = deque()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def navigator(self) -> Navigator:
        return self.opening.navigator

    @cached_property
    def guard(self) -> KeyGuard:
        """Without a terminal the keys come from a program, and their pace means nothing."""
        return KeyGuard(minds_pace=not self.is_headless)

    @property
    def top(self) -> Screen:
        return self.opening.top

    def compose(self) -> ComposeResult:
        if not self.terminal:
            yield self.canvas

    def on_mount(self) -> None:
        if self.opening.is_loading and not self.is_headless:
            self._show()
            self.run_worker(self._load_game())
        else:
            self._begin()

    async def _load_game(self) -> None:
        """On a thread, so that keys are read as they come: several in one read could pass for a paste."""
        with self._reporting_errors():
            await asyncio.to_thread(load, GAME)
            self._begin()

    def _begin(self) -> None:
        self.opening.begin()
        self._show()
        self.play_keys()

    def on_unmount(self) -> None:
        self._leaving = True

    def on_resize(self) -> None:
        # Textual takes the new size only after this handler.
        self.call_later(self._show)

    async def on_event(self, event: events.Event) -> None:
        """Only Textual's own drivers send input this way."""
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key == "ctrl+l":
            self.canvas.refresh()
        elif typed := input_of(event, self.appearance.settings.mouse):
            self.queue(typed)
            self.play_keys()

    def queue(self, typed: events.Key | Paste | Mouse) -> None:
        """Straight from the driver: Textual's queues would take longer than the turn itself."""
        if sys.platform == "win32" and isinstance(typed, events.Key):
            typed.time = monotonic()  # There, Textual stamps it by another clock than the guard's.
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
        self.exit()

    def note_double_width(self) -> None:
        self.appearance.draws_double = True
        self.appearance.follow_settings()
        with self._reporting_errors():
            self._show()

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

    def _play(self, typed: events.Key | Paste | Mouse) -> None:
        result = None
        if isinstance(typed, Paste):
            self.top.take_paste(typed.text)
        elif isinstance(typed, events.Key):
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
            self.exit()

    def _show(self) -> None:
        if not self._leaving and (self.opening.is_loading or self.navigator.screens):
            screen = self.top
            self._heed(screen)
            if self.terminal:
                self.opening.tell_place()
                self.terminal.tty.track_mouse(self.appearance.settings.mouse)
            (self.terminal.tty if self.terminal else self.canvas).paint(screen.frame(*self.size), screen.look)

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
        """For what runs outside Textual's own handlers."""
        try:
            yield
        except Exception as error:
            self._handle_exception(error)

    def _handle_exception(self, error: Exception) -> None:
        """A fault that is the user's is told in one line, with no traceback. Textual has no public hook."""
        error = self.opening.blame(error)
        self._leaving = True
        if isinstance(error, FileError | UsageError):
            self.fault = self.fault or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """A traceback takes seconds to draw."""
        if self.fault:
            self.panic()
        else:
            super()._fatal_error()

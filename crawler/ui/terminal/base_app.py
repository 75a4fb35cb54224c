"""The app as a terminal: how things look, and the way of keys and frames to and from the top screen.

`_handle_exception` is private to Textual.
"""

from asyncio import get_running_loop
from collections import deque
from functools import cached_property
from time import monotonic
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType

from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.environment import look_of
from crawler.ui.core.key_guard import REPEAT, KeyGuard, Stroke, Verdict
from crawler.ui.core.keys import bind
from crawler.ui.core.settings import load_settings
from crawler.ui.terminal.driver import TerminalDriver
from crawler.ui.terminal.key_parser import Paste

_QUITTING = ("ctrl+c", "ctrl+q")


class BaseApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(self, ascii_only: bool, animations: bool) -> None:
        super().__init__(driver_class=TerminalDriver, ansi_color=True)
        self.terminal: TerminalDriver | None = None
        """None when run headless."""
        self.hung_up = False
        self._keys: deque[events.Key | Paste] = deque()
        self._leaving = False
        self._asked = ascii_only, animations
        self.settings = load_settings()
        self.follow_settings()

    @cached_property
    def guard(self) -> KeyGuard:
        """Without a terminal the keys come from a program, and their pace means nothing."""
        return KeyGuard(minds_pace=self.terminal is not None)

    def follow_settings(self) -> None:
        """What the caller asked to have off stays off."""
        ascii_only, animations = self._asked
        self.animations = animations and self.settings.animations
        self.look = look_of(self.settings.theme, ascii_only or self.settings.ascii)
        bind(self.settings.keys)

    def on_resize(self) -> None:
        # Textual takes the new size only after this handler.
        self.call_later(self.redraw)

    def redraw(self) -> None:
        if not self._leaving and self.screen_stack and isinstance(self.screen, CellScreen):
            self.screen.redraw()

    def queue(self, typed: events.Key | Paste) -> None:
        """Straight from the driver: Textual's queues would take longer than the turn itself."""
        self._keys.append(typed)

    def take_key(self, event: events.Key) -> None:
        self.queue(event)
        self.play_keys()

    def play_keys(self) -> None:
        """Keys wait for a screen that is still being mounted, which calls this when it is."""
        while self._keys and self.screen_stack and not self._leaving:
            if not (isinstance(sheet := self.screen, CellScreen) and sheet.is_mounted):
                return
            if (verdict := self._judge_next()) == "wait":
                get_running_loop().call_later(REPEAT, self.play_keys)
                return
            typed = self._keys.popleft()
            if verdict == "play":
                self._play(sheet, typed)

    def _judge_next(self) -> Verdict:
        typed = self._keys[0]
        if isinstance(typed, Paste):
            return "play"
        # Ctrl-C always works. Only if it is held does it not also answer the question that it may bring up.
        if typed.key in _QUITTING and typed.key != self.guard.last.key:
            self.guard.stand_down()
        after = self._keys[1] if len(self._keys) > 1 else None
        following = None
        if after is not None:
            following = Stroke("", typed.time) if isinstance(after, Paste) else Stroke(after.key, after.time)
        return self.guard.judge(Stroke(typed.key, typed.time), following, monotonic())

    def _play(self, sheet: CellScreen, typed: events.Key | Paste) -> None:
        try:
            if isinstance(typed, Paste):
                sheet.take_paste(typed.text)
            elif typed.key in _QUITTING:
                self.exit()
            else:
                sheet.take_key(typed)
        except Exception as error:
            self._handle_exception(error)

    def hang_up(self) -> None:
        """The terminal has gone or the process must, so nobody can be asked anything."""
        self.hung_up = self._leaving = True
        super().exit()

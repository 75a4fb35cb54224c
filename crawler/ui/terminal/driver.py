"""The terminal's input, in place of Textual's driver. A subclass says where the bytes come from.

That one polls ten times a second, passes every key and every frame between threads, and spins on a closed
pty. This one sleeps in the event loop until a byte or a signal comes. `Driver`'s attributes `_app`,
`_loop` and `_size` are private to Textual.
"""

import signal
from asyncio import TimerHandle
from time import monotonic
from typing import Any, Protocol, cast

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from crawler.ui.core.mouse import Mouse
from crawler.ui.terminal.key_parser import LATE, Answer, Input, Paste
from crawler.ui.terminal.opening import Opening
from crawler.ui.terminal.tty import AMBIGUOUS

MOTION_GAP = 0.1
"""Seconds between frames that follow the mouse, on a terminal that does not say when it has one."""


class Listener(Protocol):
    """What the driver needs of the app."""

    terminal: "TerminalDriver | None"
    opening: Opening

    def queue(self, typed: events.Key | Paste | Mouse) -> None: ...

    def play_keys(self) -> None: ...

    def hang_up(self) -> None: ...

    def note_double_width(self) -> None: ...


class TerminalDriver(Driver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._listener = cast(Listener, app)
        assert self._listener.opening.tty
        self.tty = self._listener.opening.tty
        self._listener.terminal, self._size = self, self.tty.measure()
        self.tty.on_loss, self._parser = self._hang_up, self.tty.parser
        self.ended_by: signal.Signals | None = None
        self._waiting: TimerHandle | None = None
        self._motion: Mouse | None = None
        """The latest, kept back while the frame for the one before is on its way."""
        self._pacing: TimerHandle | None = None

    def write(self, data: str) -> None:
        """What Textual would paint is dropped: every frame goes to `tty`."""

    def disable_input(self) -> None:
        for timer in (self._waiting, self._pacing):
            if timer:
                timer.cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.tty.leave()

    def _hear(self, data: bytes) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._take(self._parser.feed(data, monotonic()))
        if patience := self._parser.patience:
            self._waiting = self._loop.call_later(patience, lambda: self._take(self._parser.give_up()))

    def _take(self, inputs: list[Input]) -> None:
        # They are all stamped and queued before any is played, so that it shows which were typed ahead.
        for heard in inputs:
            if isinstance(heard, Answer):
                self._take_answer(heard)
            elif isinstance(heard, Mouse):
                self._take_mouse(heard)
            elif isinstance(heard, Paste):
                self._listener.queue(heard)
            else:
                self._take_key(heard)
        self._listener.play_keys()
        if not self._pacing:
            self._follow_motion()

    def _take_key(self, key: str) -> None:
        self._motion = None
        if key == "ctrl+l":
            self.tty.forget_width()
            self._start_afresh()
        elif key != "ctrl+z":
            self._listener.queue(events.Key(key, " " if key == "space" else None))

    def _take_mouse(self, mouse: Mouse) -> None:
        if self.tty.is_tracking:
            self.tty.has_heard_mouse = True
            self._motion = mouse if mouse.deed == "move" else None
            if not self._motion:
                self._listener.queue(mouse)

    def _take_answer(self, answer: Answer) -> None:
        self.tty.note_answer()
        if answer.column is None:
            if self._pacing:
                self._pacing.cancel()
                self._pacing = None
        elif answer.column > len(AMBIGUOUS):
            self._listener.note_double_width()

    def _follow_motion(self) -> None:
        """One frame at a time is on the line, however slow: the next waits for the terminal's receipt."""
        motion, frames = self._motion, self.tty.frames
        self._motion = self._pacing = None
        if motion:
            self._listener.queue(motion)
            self._listener.play_keys()
        if self.tty.frames != frames:
            self.tty.ask_receipt()
            seconds = LATE if self.tty.has_answered else MOTION_GAP
            self._pacing = self._loop.call_later(seconds, self._follow_motion)

    def _start_afresh(self) -> None:
        """The app paints when it hears of its size, even if that is what it was."""
        self.tty.forget_frame()
        size = Size(*self.tty.measure())
        self._app.post_message(events.Resize(size, size))

    def _hang_up(self) -> None:
        self.disable_input()
        self._listener.hang_up()

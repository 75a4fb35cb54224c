"""The game on a terminal whose bytes we read ourselves. A subclass says where they come from.

It sleeps in the event loop until a byte or a signal comes. Textual's driver would poll ten times a second,
pass every key and frame between threads, and cost each hosted player several MiB.
"""

import asyncio
from time import monotonic

from crawler.ui.core.mouse import Mouse
from crawler.ui.core.screen import Screen
from crawler.ui.terminal.conductor import Conductor, key_now
from crawler.ui.terminal.key_parser import LATE, Answer, Input, Paste
from crawler.ui.terminal.opening import Opening
from crawler.ui.terminal.tty import AMBIGUOUS

MOTION_GAP = 0.1
"""Seconds between frames that follow the mouse, on a terminal that does not say when it has one."""


class TerminalDriver(Conductor):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        assert opening.tty
        self.tty, self._parser, self._size = opening.tty, opening.tty.parser, (0, 0)
        self._stopped = asyncio.Event()
        self._waiting: asyncio.TimerHandle | None = None
        self._motion: Mouse | None = None
        """The latest, kept back while the frame for the one before is on its way."""
        self._pacing: asyncio.TimerHandle | None = None

    def conduct(self) -> None:
        """Until the player quits, or the terminal goes."""
        asyncio.run(self._run())

    async def _run(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(
            lambda _, it: self._fail(it.get("exception") or OSError(it["message"]))
        )
        self.tty.on_loss = self.hang_up
        try:
            self._start_listening()
            self._size = self.tty.measure()
            if not self.tty.is_ours:
                self.hang_up()
            elif self.opening.is_loading:
                await self._load_game()
            else:
                with self._reporting_errors():
                    self._begin()
            await self._stopped.wait()
        finally:
            self._stop_listening()
            self._finish()

    def _start_listening(self) -> None:
        """From now on, what comes is given to `_hear`."""

    def _stop_listening(self) -> None:
        for timer in (self._waiting, self._pacing):
            if timer:
                timer.cancel()

    def _finish(self) -> None:
        self.tty.leave()

    def _stop(self) -> None:
        self._stop_listening()
        self._stopped.set()

    def _paint(self, screen: Screen) -> None:
        self.opening.tell_place()
        self.tty.track_mouse(self.appearance.settings.mouse)
        self.tty.paint(screen.frame(*self._size), screen.look)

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
                self.queue(heard)
            else:
                self._take_key(heard)
        self.play_keys()
        if not self._pacing:
            self._follow_motion()

    def _take_key(self, key: str) -> None:
        self._motion = None
        if key == "ctrl+l":
            self.tty.forget_width()
            self._start_afresh()
        elif key != "ctrl+z":
            self.queue(key_now(key))

    def _take_mouse(self, mouse: Mouse) -> None:
        if self.tty.is_tracking:
            self.tty.has_heard_mouse = True
            self._motion = mouse if mouse.deed == "move" else None
            if not self._motion:
                self.queue(mouse)

    def _take_answer(self, answer: Answer) -> None:
        self.tty.note_answer()
        if answer.column is None:
            if self._pacing:
                self._pacing.cancel()
                self._pacing = None
        elif answer.column > len(AMBIGUOUS):
            self.appearance.draws_double = True
            self.appearance.follow_settings()
            self._show()

    def _follow_motion(self) -> None:
        """One frame at a time is on the line, however slow: the next waits for the terminal's receipt."""
        motion, frames = self._motion, self.tty.frames
        self._motion = self._pacing = None
        if motion:
            self.queue(motion)
            self.play_keys()
        if self.tty.frames != frames:
            self.tty.ask_receipt()
            seconds = LATE if self.tty.has_answered else MOTION_GAP
            self._pacing = self._loop.call_later(seconds, self._follow_motion)

    def _start_afresh(self) -> None:
        """Once the input that is at hand has been taken, since a whole frame is slow."""
        self.tty.forget_frame()
        self._size = self.tty.measure()
        self._loop.call_soon(self._show)

"""The replay as a Textual screen: keys in, and a timer for the next frame."""

from collections.abc import Callable
from functools import partial

from textual.timer import Timer

from crawler.catalog.errors import FileError
from crawler.runs.replay.position import Replay
from crawler.runs.replay.verifying import blaming_a_forgery
from crawler.runs.saves.resuming import take_over
from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.keys import Press, key_for
from crawler.ui.core.rows import Row, hint_row, text
from crawler.ui.core.style import KEY, Ink
from crawler.ui.replay.controller import ReplayController
from crawler.ui.replay.keys import controls_page, timeline
from crawler.ui.replay.player import ReplayPlayer
from crawler.ui.screens.log_page import LogPage

FRAME, SETTLING, POLL = 0.025, 0.8, 0.2
"""Seconds: the shortest frame, the wait before playing on, and between looks at a file that may grow."""
READING = 4
"""Seconds for which a remark stays, while the replay plays on."""


class ReplayScreen(CellScreen):
    def __init__(self, replay: Replay, leave: Callable[[], object]) -> None:
        super().__init__()
        self.replay, self._leave = replay, leave
        self._projector = ReplayPlayer(replay, self.earshot.look.ascii_only)
        self.transport = ReplayController(self._projector, playing=self.earshot.animations or replay.at_end)
        self._timer: Timer | None = None
        self._stalled = ""
        """The state that was drawn last, while there is no turn to show. It need not be drawn again."""

    def on_mount(self) -> None:
        self._wait(SETTLING)

    def draw(self, width: int, height: int) -> list[Row]:
        transport = self.transport
        rows = [*self._projector.rows(width, height - 2), timeline(self.replay, transport.state, width)]
        if transport.typed is not None:
            prompt = text(" Go to round ") + text(f"{transport.typed}_".ljust(9), KEY)
            return [*rows, prompt + hint_row([("enter", "go"), ("esc", "cancel")], width)]
        if transport.remark:
            return [*rows, text(f" {transport.remark}", Ink("orange"))]
        leave = hint_row([(key_for("back"), "done" if self._projector.gaze else "leave")], width)
        return [*rows, hint_row(self._hints(), width - len(leave)) + leave]

    def _hints(self) -> list[tuple[str, str]]:
        over, playback = bool(self.replay.outcome), self._projector
        reveal = [("r", "hide" if playback.revealing else "reveal")] * over
        if playback.gaze:
            return [("arrows", "look about"), *reveal]
        pause = "again" if over and self.replay.at_end else "pause" if self.transport.playing else "play"
        # In ASCII the arrows would be spelt as the keys for the beginning and the end.
        steps = "left/right" if self.earshot.look.ascii_only else "←→"
        hints = [(key_for("done"), pause), (steps, "step"), ("↑↓", "speed")]
        hints += [("n", "next quest")] * bool(playback.animator.view.state.campaign)
        hints += [*reveal, *[("t", "take over")] * over, ("f", "fight"), ("g", "round")]
        return [*hints, (key_for("help"), "keys")]

    @property
    def is_typing(self) -> bool:
        return self.transport.typed is not None

    def press(self, press: Press) -> None:
        before = self.replay.shown, self.transport.playing
        try:
            with blaming_a_forgery(self.replay.recording.path):
                self._carry_out(self.transport.press(press))
        except FileError as fault:
            self._stop(fault)
        if before != (self.replay.shown, self.transport.playing):
            self._wait(FRAME if before[0] == self.replay.shown else SETTLING)
        if self.transport.playing and (remark := self.transport.remark):
            self.set_timer(READING, partial(self._withdraw, remark))

    def _withdraw(self, remark: str) -> None:
        """Whoever only watches presses no key, and would never get the hint line back."""
        if self.transport.remark == remark:
            self.transport.remark = ""
            self.redraw()

    def _carry_out(self, control: str) -> None:
        match control:
            case "take-over" if self.replay.at_end:
                self.transport.remark = "The run is over here. Go back a little first."
            case "take-over":
                self.transport.playing = False
                self.earshot.enter(lambda: take_over(self.replay))
            case "log":
                self.app.push_screen(LogPage(reversed(self._projector.animator.log.paragraphs)))
            case "help":
                self.app.push_screen(controls_page())
            case "leave":
                self.transport.playing = False
                self._leave()

    def _wait(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = (
            self.set_timer(seconds, self._next_frame) if seconds and self.transport.playing else None
        )

    def _next_frame(self) -> None:
        if not self.transport.playing:
            return
        if not self.is_active or self.transport.typed is not None:
            self._wait(POLL)
            return
        try:
            with blaming_a_forgery(self.replay.recording.path):
                self._wait(self._advance())
        except FileError as fault:
            self._stop(fault)
        if not self._stalled or self._stalled != self.transport.state:
            self.redraw()
        self._stalled = self._stalled and self.transport.state

    def _advance(self) -> float | None:
        """Frames too short to be seen are passed over."""
        seconds = 0.0
        while seconds < FRAME:
            if (pause := self._projector.advance()) is not None:
                self._stalled = ""
                seconds += pause / self.transport.speed
                if not self.earshot.animations:
                    self._projector.finish_turn()
            elif self.replay.outcome:
                self.transport.playing = False
                return None
            elif self.replay.catch_up():
                # A game being played must not run away from whoever follows it.
                if len(self.replay.recording) - self.replay.shown > 1:
                    self._projector.seek(len(self.replay.recording) - 1)
            else:
                self._stalled = self._stalled or "not yet drawn"
                return POLL
        return seconds

    def _stop(self, fault: FileError) -> None:
        self.transport.playing = False
        self.transport.remark = str(fault).removeprefix(f"{self.replay.recording.path}: ")

"""The replay as a screen: keys and the mouse in, and a timer for the next frame."""

from collections.abc import Callable
from functools import partial
from time import monotonic

from crawler.catalog.errors import FileError
from crawler.geometry.squares import Square
from crawler.narration.places import square_lines
from crawler.runs.replay.position import Replay
from crawler.runs.replay.verifying import blaming_a_forgery
from crawler.ui.core.chrome import on_ground
from crawler.ui.core.environment import Appearance
from crawler.ui.core.keys import Press, key_for
from crawler.ui.core.mouse import Along, OnMap, Target
from crawler.ui.core.results import (
    Result,
)
from crawler.ui.core.rows import Row, hint_row, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import KEY, Ink
from crawler.ui.replay.controller import ReplayController
from crawler.ui.replay.keys import timeline
from crawler.ui.replay.player import ReplayPlayer

FRAME, SETTLING, POLL = 0.025, 0.8, 0.2
"""Seconds: the shortest frame, the wait before playing on, and between looks at a file that may grow."""
MOST_LATE = 2.0
"""The most seconds that are made up by dropping frames, so that a game that was stopped skips little."""
READING = 4
"""Seconds for which a remark stays, while the replay plays on."""


class ReplayScreen(Screen):
    def __init__(self, replay: Replay, appearance: Appearance) -> None:
        super().__init__()
        self.look = appearance.look
        self.replay, self.run_file, self._animations = replay, replay.recording.path, appearance.animations
        self._player = ReplayPlayer(replay, appearance.look.ascii_only)
        self.controller = ReplayController(self._player, playing=self._animations or replay.at_end)
        self._stalled_as: tuple[int, str] | None = None
        """The turn and the state last drawn, while there is no more to show. They are not drawn again."""
        self._looked_at: Square | None = None
        self._due = 0.0
        """When the next frame should be shown."""
        self._wait(SETTLING)

    def draw(self, width: int, height: int) -> list[Row]:
        self._player.look = self.look
        rows = [*self._player.rows(width, height - 2), timeline(self.replay, self.controller.state, width)]
        return [*rows, on_ground(self._last_row(width), width, "bar")]

    def _last_row(self, width: int) -> Row:
        controller = self.controller
        if controller.typed is not None:
            prompt = text(" Go to round ") + text(f"{controller.typed}_".ljust(9), KEY)
            return prompt + hint_row([("enter", "go"), ("esc", "cancel")], width)
        if controller.remark:
            return text(f" {controller.remark}", Ink("orange"))
        if seen := self._seen():
            return text(f" {seen}")
        leave = hint_row([(key_for("back"), "done" if self._player.gaze else "leave")], width)
        return hint_row(self._hints(), width - len(leave)) + leave

    def _hints(self) -> list[tuple[str, str]]:
        is_over, player = bool(self.replay.outcome), self._player
        reveal = [("r", "hide" if player.revealing else "reveal")] if is_over else []
        if player.gaze:
            return [("arrows", "look about"), *reveal]
        pause = "pause" if self.controller.playing else "play"
        hints = [
            (key_for("done"), "again" if is_over and self.replay.at_end else pause),
            # In ASCII the arrows would be spelt as the keys for the beginning and the end.
            ("left/right" if self.look.ascii_only else "←→", "step"),
            ("↑↓", "speed"),
        ]
        if player.animator.view.state.campaign:
            hints.append(("n", "next quest"))
        if is_over:
            hints += [*reveal, ("t", "take over")]
        return [*hints, ("f", "fight"), ("g", "round"), (key_for("help"), "keys")]

    @property
    def is_typing(self) -> bool:
        return self.controller.typed is not None

    def press(self, press: Press) -> Result | None:
        return self._obey(partial(self.controller.press, press))

    def target_at(self, column: int, row: int) -> Target | None:
        square = None if self._player.is_off_the_board else self._player.camera.square_at(column, row)
        target = super().target_at(column, row)
        return OnMap(square) if square and not target else target

    def point(self, target: Target | None) -> bool:
        seen = self._seen()
        self._looked_at = target.square if isinstance(target, OnMap) else None
        return seen != self._seen()

    def click(self, target: Target | None) -> Result | None:
        match target:
            case Along(share):
                self._obey(partial(self.controller.go_to, share))
            case OnMap(square):
                self._obey(partial(self.controller.look_at, square))
        return None

    def scroll(self, turn: int, target: Target | None) -> None:
        if isinstance(target, OnMap):
            self._player.camera.zoom_by(-turn)
        else:
            self._obey(partial(self.controller.obey, "step" if turn > 0 else "step-back"))

    def resume(self) -> None:
        self._wait(FRAME)

    def _seen(self) -> str:
        """What is on the square under the mouse, as far as the party knows."""
        view, square = self._player.animator.view, self._looked_at
        if not square or self._player.is_off_the_board or square not in view.scene.ground.board.tiles:
            return ""
        figure = view.scene.figure_at(square)
        who = [f"{figure.name}, Body {figure.body} of {figure.max_body}"] if figure else []
        return " · ".join([*who, *square_lines(view, square)])

    def _obey(self, control: Callable[[], Result | None]) -> Result | None:
        self._looked_at = None
        shown, was_playing, result = self.replay.shown, self.controller.playing, None
        try:
            with blaming_a_forgery(self.replay.recording.path):
                result = control()
        except FileError as fault:
            self._stop(fault)
        if shown != self.replay.shown:
            self._wait(SETTLING)
        elif was_playing != self.controller.playing:
            self._wait(FRAME)
        is_passing = self.controller.playing and self.controller.remark
        self.set_timer(self._withdraw_remark, READING if is_passing else None)
        return result

    def _withdraw_remark(self) -> bool:
        """Whoever only watches presses no key, and would never get the hint line back."""
        self.controller.remark = ""
        return True

    def _wait(self, seconds: float | None) -> None:
        self._due = monotonic() + (seconds or 0)
        self.set_timer(self._next_frame, seconds if self.controller.playing else None)

    def _next_frame(self) -> bool:
        if self.is_typing or not self.controller.playing:
            self._wait(POLL)
            return False
        drawn = self._stalled_as
        try:
            with blaming_a_forgery(self.replay.recording.path):
                self._wait(self._advance())
        except FileError as fault:
            self._stop(fault)
            return True
        return drawn is None or drawn != self._stalled_as

    def _advance(self) -> float | None:
        """Frames are passed over if too short to be seen, or if their time went by on a slow line."""
        late = monotonic() - self._due
        seconds = -max(0.0, min(late, MOST_LATE))
        self._stalled_as = None
        while seconds < FRAME:
            if (pause := self._player.advance()) is not None:
                seconds += pause / self.controller.speed
                if not self._animations:
                    self._player.finish_turn()
            elif self.replay.outcome:
                self.controller.playing = False
                return None
            elif self.replay.catch_up():
                # A game being played must not run away from whoever follows it.
                if len(self.replay.recording) - self.replay.shown > 1:
                    self._player.seek(len(self.replay.recording) - 1)
            else:
                self._stalled_as = self.replay.shown, self.controller.state
                return POLL
        return seconds

    def _stop(self, fault: FileError) -> None:
        self.set_timer(self._withdraw_remark, None)
        self.controller.playing = False
        self.controller.remark = str(fault).removeprefix(f"{self.replay.recording.path}: ")

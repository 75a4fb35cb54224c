"""A replay through the board's own animator, a frame at a time. It knows nothing of keys or clocks."""

from collections.abc import Callable

from crawler.geometry.squares import Square
from crawler.runs.replay.position import Replay
from crawler.runs.replay.reveal import RevealedLevel
from crawler.ui.board.animator import Animator
from crawler.ui.board.describe.glyphs import Glyph
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.render.layout import board_rows
from crawler.ui.board.render.map.camera import Camera
from crawler.ui.board.render.medium import medium_of
from crawler.ui.core.rows import Row
from crawler.ui.core.style import Look
from crawler.view.forecast import forecast

STRIDE, READING, LONGEST = 0.12, 0.6, 2.5
"""Seconds at normal speed: after any turn, more for each paragraph that it brought, and at the most."""
PASSAGE, DEALING = 5.0, 1.5
"""Seconds for a page of the story, and for anything done in town."""
MOST_FRAMES = 2000
"""Of one turn. Only a forged file has more, and its turn is then shown at once."""


class ReplayPlayer:
    def __init__(self, replay: Replay, ascii_only: bool) -> None:
        self.look = Look(256, ascii_only)
        self.replay = replay
        self.revealing = False
        self.gaze: Square | None = None
        """Where the viewer has moved the camera, if they have."""
        self.camera, self._hero = Camera(), ""
        self.seek(replay.shown)

    @property
    def focus(self) -> Square:
        scene = self.animator.view.scene
        return scene.figures[self._hero].at if self._hero in scene.figures else scene.entrance

    @property
    def is_off_the_board(self) -> bool:
        """In a campaign: in a town, on the road, or at the story's end."""
        state = self.animator.view.state
        # A party that is wiped out is last seen where it fell.
        is_told = state.campaign and state.campaign.ending and state.campaign.errand is None
        return not self._frames and bool(state.is_between_quests or is_told)

    def seek(self, turns: int) -> None:
        self.animator = Animator(*self.replay.seek(turns))
        self._frames = 0
        self._interval: Callable[[Look, int, int], list[Row]] | None = None
        self._revealed_level: RevealedLevel | None = None
        self._follow(self.animator.view.scene.active)

    def advance(self) -> float | None:
        """Go on to the next frame, and say how long it lasts; None at the end of the run."""
        if not self._frames:
            if self.replay.at_end:
                return None
            self._begin_turn()
        # The revealed map is as the turn left it, so there is nothing in between to show.
        while self._frames < MOST_FRAMES and (pause := self.animator.advance()) is not None:
            self._frames += 1
            if not self.revealing:
                return pause
        if self._frames >= MOST_FRAMES:
            self.seek(self.replay.shown)
        self._frames = 0
        if self.is_off_the_board:
            return PASSAGE if self.animator.view.scene.question or self.replay.shown == 1 else DEALING
        return min(LONGEST, STRIDE + READING * (len(self.animator.log.paragraphs) - self.animator.log.read))

    def finish_turn(self) -> None:
        while self._frames:
            self.advance()

    def step(self) -> None:
        """To the end of the turn being shown, or else of the next."""
        if not self._frames:
            self.advance()
        self.finish_turn()

    def rows(self, width: int, height: int) -> list[Row]:
        if self.is_off_the_board:
            from crawler.ui.replay.town_frames import interval  # Only a campaign needs the towns.

            self._interval = self._interval or interval(*self.replay.last_turn())
            return self._interval(self.look, width, height)
        animator = self._revealed() or self.animator
        self._follow(None)
        if not self._frames and animator.view.scene.monsters:
            animator.forecast = forecast(animator.view)
        overlay = animator.overlay
        if self.gaze:
            animator.overlay = Overlay(picked={self.gaze: "yellow"}, focus=self.gaze)
        rows = board_rows(
            animator, None, self._hero or None, self.camera, medium_of(self.look), width, height
        )
        animator.overlay = overlay
        return rows

    def _begin_turn(self) -> None:
        self.animator.log.mark_read()
        self.animator.clear_echo()
        percepts, roster = self.replay.step(), self.animator.view.state.roster
        self._follow(next((who for p in percepts if (who := getattr(p, "who", None)) in roster), None))
        self.animator.feed(percepts)
        self._frames, self._revealed_level, self._interval = 1, None, None

    def _follow(self, hero: str | None) -> None:
        """Keep to the hero who last did something, for as long as they live."""
        scene = self.animator.view.scene
        living = [figure.id for figure in scene.heroes]
        self._hero = next((who for who in (hero, self._hero, *living) if who and who in living), "")

    def _revealed(self) -> Animator | None:
        if not self.revealing:
            return None
        if not (level := self._revealed_level or self.replay.unveiled()):
            return None
        self._revealed_level, animator = level, Animator(level.view, self.animator.log)
        animator.echo.marks |= dict.fromkeys(level.lairs, Glyph("??", "red"))
        animator.echo.marks |= dict.fromkeys(level.secret_doors, Glyph("S ", "purple"))
        return animator

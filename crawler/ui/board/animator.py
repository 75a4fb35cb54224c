"""Showing percepts one after another, with a pause wherever there is something to see."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator

from crawler.geometry.squares import Square, distance, grid_steps
from crawler.model.events.figures import Healed, Wounded
from crawler.model.events.reports import Attacked, BoulderRolled, Hurt, Noise, Stirred, TrapSprung, Woken
from crawler.model.events.secrets import Placed
from crawler.model.events.turns import Entered, Stepped
from crawler.narration.log import Log
from crawler.ui.board.describe.glyphs import Glyph
from crawler.ui.board.describe.overlay import Overlay
from crawler.view.noise_preview import earshot
from crawler.view.percepts import Percept
from crawler.view.view import View

STEP, SHOT, BLOW, RIPPLE, PLACING, WAKING = 0.035, 0.015, 0.22, 0.04, 0.2, 0.7
"""Pauses, in seconds."""
RIPPLES = 6


class Animator:
    """Its view lags behind the session's until every percept has been shown."""

    def __init__(self, view: View, log: Log) -> None:
        self.view, self.log = view, log
        self.overlay = Overlay()
        self.echo = Overlay()
        """The ripples that the latest noises left at doors."""
        self.losses: Counter[str] = Counter()
        """The Body that each figure has lost since the latest key."""
        self._queue: deque[Percept] = deque()
        self._showing: Iterator[float] = iter(())
        self._spread: set[frozenset[Square]] = set()

    def feed(self, percepts: Iterable[Percept]) -> None:
        self._queue.extend(percepts)

    def clear_echo(self) -> None:
        self.echo, self._spread = Overlay(), set()
        self.losses.clear()

    def advance(self) -> float | None:
        """Go on to the next thing to see, and say for how long; None when all is shown."""
        while (pause := next(self._showing, None)) is None and self._queue:
            self._showing = self._show(self._queue.popleft())
        return pause

    def _show(self, percept: Percept) -> Iterator[float]:
        self.log.hear(self.view, percept)
        if isinstance(percept, Entered):
            self.clear_echo()
        elif isinstance(percept, Wounded):
            self.losses[percept.who] += percept.lost
        elif isinstance(percept, Healed):
            gained = percept.body - self.view.scene.figures[percept.who].body
            self.losses[percept.who] = max(0, self.losses[percept.who] - gained)
        self.view.update(percept)
        figures = self.view.scene.figures
        match percept:
            case Stepped(who, to) if figures[who].is_monster:
                self.overlay = Overlay(focus=to)
                yield STEP
            case Placed(why=why) if why not in ("player", "written"):
                self.overlay = Overlay(picked={percept.at: "red"})
                yield PLACING
            case Attacked() if percept.target in figures:
                yield from self._blow(percept, figures[percept.who].at, figures[percept.target].at)
            case BoulderRolled(path):
                for square in path:
                    self.overlay = Overlay(marks={square: Glyph("()", "white")}, tints={square: "wood"})
                    yield RIPPLE * 2
            case TrapSprung() | Hurt() if percept.who in figures:
                self.overlay = Overlay(picked={figures[percept.who].at: "red"})
                yield BLOW
            case Stirred("room-turned" | "battered", at):
                self.overlay = Overlay(picked={at: "orange"})
                yield BLOW * 2
            case Noise(at):
                yield from self._noise(at)
            case Woken(at):
                self.echo.marks.clear()
                self.overlay = Overlay(marks={at: Glyph("!!", "red")}, picked={at: "red"}, focus=at)
                yield WAKING
            case _:
                return
        self.overlay = Overlay()

    def _blow(self, blow: Attacked, start: Square, end: Square) -> Iterator[float]:
        length = distance(start, end)
        for part in range(1, length):
            x, y = (round(a + (b - a) * part / length) for a, b in zip(start, end, strict=True))
            self.overlay = Overlay(marks={(x, y): Glyph("• ", "yellow")})
            yield SHOT
        colour = "red" if blow.damage else "grey"
        self.overlay = Overlay(picked={end: colour}, tints={start: "wood"}, focus=end)
        yield BLOW

    def _noise(self, at: Square) -> Iterator[float]:
        """The sound spreads over all that hears it, once for each such stretch between two keys."""
        heard = earshot(self.view, at)
        if heard.squares not in self._spread:
            self._spread.add(heard.squares)
            reach = max((grid_steps(at, square) for square in heard.squares), default=0) + 1
            for ripple in range(RIPPLES):
                ring = [sq for sq in heard.squares if grid_steps(at, sq) * RIPPLES // reach == ripple]
                floor = [square for square in ring if square not in self.view.scene.ground.features]
                marks = {square: Glyph("( " if square[0] < at[0] else ") ", "echo") for square in floor}
                self.overlay = Overlay(marks, dict.fromkeys(ring, "heard"))
                yield RIPPLE
        self.echo.mark_ears(self.view, heard.ears)

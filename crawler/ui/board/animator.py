"""Showing percepts one after another, with a pause wherever there is something to see."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from math import ceil

from crawler.geometry.squares import Square, distance
from crawler.model.events.figures import Died, Healed, Unwound, Wounded, WoundUp
from crawler.model.events.reports import (
    Attacked,
    Blow,
    BoulderRolled,
    Collided,
    Hurt,
    Noise,
    Stirred,
    TrapSprung,
    Woken,
)
from crawler.model.events.secrets import LostSight, Placed
from crawler.model.events.turns import Entered, RoundBegan, Shifted, Stepped
from crawler.narration.log import Log
from crawler.narration.news.blows import blow_outcome
from crawler.ui.board.describe.glyphs import Glyph
from crawler.ui.board.describe.overlay import Cry, Overlay
from crawler.ui.board.describe.rolls import Roll, roll_of
from crawler.ui.board.describe.sound import wave_of
from crawler.view.forecast import Forecast
from crawler.view.noise_preview import earshot
from crawler.view.percepts import Percept
from crawler.view.view import View

STEP, SHOT, BLOW, RIPPLE, PLACING, WAKING = 0.035, 0.015, 0.15, 0.03, 0.12, 0.7
"""Pauses, in seconds."""
RIPPLES = 16
"""The most frames of one wave."""
_DEEDS = (Stepped, Shifted, Attacked, Unwound, Died, LostSight)
"""After any of these, a monster's intent is out of date."""
_FARTHEST, _QUICKENING = 22, 1.4
"""A wave is not followed off the screen, and is slowest near its source, where the eye is."""
_WAKE = 3
"""Squares that a wave runs on, so that its tail is seen to go."""


class Animator:
    """Its view lags behind the session's until every percept has been shown."""

    def __init__(self, view: View, log: Log) -> None:
        self.view, self.log = view, log
        self.overlay = Overlay()
        self.echo = Overlay()
        """What the latest noises left at doors."""
        self.roll: Roll | None = None
        """The latest of this fight."""
        self.forecast: Forecast | None = None
        """What was last foreseen, less what has come to pass."""
        self.losses: Counter[str] = Counter()
        """The Body that each figure has lost since the latest key."""
        self._queue: deque[Percept] = deque()
        self._showing: Iterator[float] = iter(())
        self._spread: set[frozenset[Square]] = set()

    def feed(self, percepts: Iterable[Percept]) -> None:
        self._queue.extend(percepts)

    def clear_echo(self) -> None:
        self.echo, self._spread = Overlay(), set()
        if not self.view.scene.fighting:
            self.roll = None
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
        elif isinstance(percept, Blow):
            self.roll = roll_of(self.view, percept)
        figures = self.view.scene.figures
        subject = figures.get(getattr(percept, "who", ""))
        was_at = subject.at if subject else None
        self._tick_off(percept)
        self.view.update(percept)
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
            case Shifted(_, to, "moved") if was_at:
                self.overlay = Overlay(marks={was_at: Glyph("≡≡", "white")}, picked={to: "white"}, focus=to)
                yield BLOW
            case Collided() if was_at:
                yield from self._cry(was_at, "crash", "orange")
            case TrapSprung() if was_at:
                yield from self._cry(was_at, "trap!", "orange")
            case Hurt(lost=lost) if was_at and lost:
                yield from self._cry(was_at, f"-{lost}", "red")
            case WoundUp(squares=squares) if was_at:
                self.overlay = Overlay(picked=dict.fromkeys(squares, "orange"), focus=was_at)
                yield BLOW * 2
            case Died() if was_at:
                for chars, colour in ("☠ ", "white"), ("☠ ", "red"), ("∴ ", "faint"):
                    self.overlay = Overlay(marks={was_at: Glyph(chars, colour)}, tints={was_at: "marked"})
                    yield BLOW * 2 / 3
            case Stirred("room-turned" | "battered", at):
                self.overlay = Overlay(picked={at: "orange"})
                yield BLOW * 2
            case Noise(at):
                yield from self._noise(at)
            case Woken(at):
                self.echo.ears.clear()
                self.overlay = Overlay(picked={at: "red"}, focus=at, cries={at: Cry("woken!", "red")})
                yield WAKING
            case _:
                return
        self.overlay = Overlay()

    def _tick_off(self, percept: Percept) -> None:
        if isinstance(percept, RoundBegan | Entered):
            self.forecast = None
        elif self.forecast and isinstance(percept, _DEEDS):
            intents = [intent for intent in self.forecast.intents if intent.who != percept.who]
            self.forecast = self.forecast._replace(intents=intents)

    def _blow(self, blow: Attacked, start: Square, end: Square) -> Iterator[float]:
        length = distance(start, end)
        for part in range(1, length):
            x, y = (round(a + (b - a) * part / length) for a, b in zip(start, end, strict=True))
            self.overlay = Overlay(marks={(x, y): Glyph("• ", "yellow")})
            yield SHOT
        yield from self._cry(end, blow_outcome(blow), "red" if blow.damage else "grey")

    def _cry(self, at: Square, words: str, colour: str) -> Iterator[float]:
        """The token flashes, and the word stays over it."""
        self.overlay = Overlay(picked={at: "white"}, focus=at, cries={at: Cry(words, colour)})
        yield BLOW
        self.overlay = Overlay(focus=at, cries={at: Cry(words, colour, 2)})
        yield BLOW

    def _noise(self, at: Square) -> Iterator[float]:
        """The sound spreads over all that hears it, once for each such stretch between two keys."""
        heard = earshot(self.view, at)
        if heard.squares and heard.squares not in self._spread:
            self._spread.add(heard.squares)
            wave = wave_of(self.view, heard)
            length = min(wave.length + _WAKE, _FARTHEST)
            frames = min(RIPPLES, ceil(length * 1.5))
            for frame in range(1, frames + 1):
                self.overlay = Overlay(wave=wave, radius=length * (frame / frames) ** _QUICKENING)
                yield RIPPLE
        self.echo.mark_ears(heard.ears)

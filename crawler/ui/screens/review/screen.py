"""The review as a screen. It is worked out between frames, so that a key can always leave it."""

from time import monotonic

from crawler.catalog.errors import FileError
from crawler.review import words
from crawler.review.reviewing import Review, Reviewer
from crawler.runs.replay.position import Replay
from crawler.ui.core.chrome import Hints, Sheet, in_the_middle, lit_if, page_width, section
from crawler.ui.core.keys import Press, turn_of
from crawler.ui.core.mouse import Entry, Target, clickable
from crawler.ui.core.results import Go, Result, TakeOver, Watch
from crawler.ui.core.rows import Row, blank, centred, para, progress_bar, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import BAD, FAINT, GOOD, KEY, PLAIN, STRONG, Ink
from crawler.ui.screens.review.chart import chart_rows

_SLICE = 0.08
"""Seconds of work between frames."""
_BAR, _TALL = 40, 34
"""The columns of the bar of progress, and the rows of a page with room for gaps."""
_LEAST_CHART, _GOOD_CHART, _MOST_CHART = 4, 10, 20
"""Rows. Each hero's deeds are told only if that leaves a good chart."""


class ReviewScreen(Screen):
    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay, self.run_file = replay, replay.recording.path
        self._reviewer = Reviewer(replay)
        self._work, self._done, self.index = self._reviewer.work(), 0.0, 0
        self.set_timer(self._work_on, 0)

    def _work_on(self) -> bool:
        until = monotonic() + _SLICE
        try:
            for done in self._work:
                self._done = done
                if monotonic() > until:
                    self.set_timer(self._work_on, 0)
                    return True
        except FileError as fault:
            self.fault = str(fault)
        self.risks.append("surprise")
        return True

    @property
    def _count(self) -> int:
        return len(self._reviewer.review.moments) if self._reviewer.review else 0

    def press(self, press: Press) -> Result | None:
        if press.action in ("back", "quit"):
            return Go.BACK
        if not self._count:
            return None
        if press.char in (str(place + 1) for place in range(self._count)):
            self.index = int(press.char) - 1
            return self._go(takes_over=True)
        if press.action in ("confirm", "done") or press.char.lower() == "w":
            return self._go(takes_over=press.char.lower() != "w")
        self.index = (self.index + turn_of(press)) % self._count
        return None

    def _go(self, takes_over: bool) -> Result:
        """A run that is not over can only be watched."""
        assert self._reviewer.review
        self._replay.seek(self._reviewer.review.moments[self.index].turn)
        return TakeOver(self._replay) if takes_over and self._replay.outcome else Watch(self._replay)

    def point(self, target: Target | None) -> bool:
        if not isinstance(target, Entry):
            return False
        self.index = target.index
        return True

    def click(self, target: Target | None) -> Result | None:
        return self._go(takes_over=True) if self.point(target) else None

    def scroll(self, turn: int, target: Target | None) -> None:
        self.index = max(0, min(self.index + turn, self._count - 1))

    def draw(self, width: int, height: int) -> list[Row]:
        inner, review = page_width(width), self._reviewer.review
        if not review:
            rows = in_the_middle([centred(row, inner) for row in self._waiting(inner)], height - 2)
            return Sheet(text("Review", STRONG), rows, inner, self._hints()).rows(width, height, self.look)
        heading = text(f"Review: {words.title_of(review)}", STRONG)
        aside = text(words.standing_of(review), FAINT)
        sheet = Sheet(heading, self._body(review, inner, height - 2), inner, self._hints(), aside)
        return sheet.rows(width, height, self.look)

    def _waiting(self, width: int) -> list[Row]:
        if self.fault:
            return para(self.fault, width, BAD)
        bar = progress_bar(round(_BAR * self._done), _BAR)
        return [
            text("The planner is going over the fights.", Ink("story")),
            (),
            bar + text(f" {self._done:4.0%}"),
        ]

    def _hints(self) -> Hints:
        if not self._count:
            return [("esc", "back")]
        ways = [("enter", "take over"), ("w", "watch")] if self._replay.outcome else [("enter", "watch")]
        return [("↑↓", "choose"), *ways, ("esc", "back")]

    def _body(self, review: Review, width: int, height: int) -> list[Row]:
        """The chart takes what room the words leave."""
        gap: list[Row] = [()] if height >= _TALL else []
        notes = [row for note in review.notes for row in para(note, width, FAINT)]
        luck = [*gap, section("Luck", width), *_luck(review, width)]
        moments = self._moments(review, width, in_full=True)
        if len(luck) + len(moments) + len(notes) + _GOOD_CHART + 4 > height:
            moments = self._moments(review, width, in_full=False)
        rest = [*luck, *gap, section(words.MOMENTS, width), *moments, *notes]
        if self.fault:
            rest = [*para(self.fault, width, BAD), *rest]
        room = max(_LEAST_CHART, min(height - len(rest) - 2 * len(gap), _MOST_CHART))
        return [*gap, *chart_rows(review, width, room, self.index if self._count else None), *rest]

    def _moments(self, review: Review, width: int, in_full: bool) -> list[Row]:
        rows: list[Row] = []
        for place, moment in enumerate(review.moments):
            here = place == self.index
            first, *rest = para(
                moment.verdict if in_full else moment.text, width - 3, STRONG if here else PLAIN
            )
            block = [
                text(f"{'▸' if here else ' '}{place + 1} ", KEY) + first,
                *(blank(3) + it for it in rest),
            ]
            for line in words.played_lines(moment) if in_full else ():
                block += [blank(3) + row for row in para(line, width - 3, FAINT, indent=2)]
            rows += [clickable(lit_if(here, row, width), Entry(place)) for row in block]
            if in_full:
                rows.append(())
        return rows or para(words.NO_MOMENTS, width, FAINT)


def _luck(review: Review, width: int) -> list[Row]:
    dealt, taken, verdict = words.luck_lines(review.luck)
    ink = PLAIN if words.is_even(review.luck) else GOOD if review.luck.net > 0 else BAD
    return [*para(dealt, width), *para(taken, width), *para(verdict, width, ink)]

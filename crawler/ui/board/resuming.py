"""What the board takes up again when a run is resumed."""

from collections.abc import Iterator

from crawler.model.events.turns import Acted, Began, Marched, Stepped
from crawler.narration.log import Log, Paragraph
from crawler.runs.format.recording import Recording
from crawler.runs.format.writer import SNAPSHOT_EVERY
from crawler.runs.replay.position import percepts_of
from crawler.ui.board.knocks import Knocks
from crawler.view.view import View

RECENT_TURNS = 40
KNOCKED_TURNS = 2 * SNAPSHOT_EVERY
"""An older knock may be tried again: a long run is not read through for it."""


def recall(past: Recording, log: Log) -> str | None:
    """Tell the log of the last turns, and return who led. A briefing is news until somebody acts."""
    leader, briefing = None, None
    for view, percept in percepts_of(past, max(0, len(past) - RECENT_TURNS)):
        if isinstance(percept, Began):
            leader, briefing = None, len(log.paragraphs)
        elif isinstance(percept, Stepped | Acted) and percept.who in view.state.roster:
            briefing = None
        elif isinstance(percept, Marched) and percept.trail:
            hero = view.scene.figure_at(percept.trail[0])
            leader = hero.id if hero else leader
        log.hear(view, percept)
    if briefing is None:
        log.news = max(0, len(log.paragraphs) - 1)
        log.mark_read()
    else:
        log.news = log.read = briefing
    return leader


def recall_lurkers(past: Recording, view: View) -> None:
    """A snapshot does not say who has been seen, so a fight that is under way is gone through again."""
    if not view.scene.fighting:
        return
    first = next((turn for turn in reversed(range(len(past))) if past.bookmark(turn).fight), 0)
    for then, _ in percepts_of(past, first):
        view.lurkers = then.lurkers


def recall_knocks(past: Recording, knocks: Knocks) -> None:
    for _, percept in percepts_of(past, max(0, len(past) - KNOCKED_TURNS)):
        knocks.remember(percept)


def log_backwards(past: Recording | None) -> Iterator[Paragraph]:
    """The latest first. It is told a snapshot at a time, so a long run is read only as far as is wanted."""
    if not past:
        return
    for first in reversed(range(0, end := len(past), SNAPSHOT_EVERY)):
        log = Log()
        for view, percept in percepts_of(past, first, min(first + SNAPSHOT_EVERY, end)):
            log.hear(view, percept)
        yield from reversed(log.paragraphs)

"""What the board takes up again when a run is resumed."""

from crawler.model.events.turns import Acted, Began, Marched, Stepped
from crawler.runs.playback import percepts_of
from crawler.runs.recording import Recording
from crawler.words.log import Log

RECENT_TURNS = 40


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


def log_of(past: Recording | None) -> Log:
    whole = Log()
    for view, percept in percepts_of(past) if past else ():
        whole.hear(view, percept)
    return whole

"""The lines with which a daily delve ends, to paste to friends. They name no seed, place or monster."""

from math import ceil

from crawler.catalog.errors import FileError
from crawler.narration.phrases import counted
from crawler.review.course import Course, condensed
from crawler.runs.format.recording import Recording
from crawler.runs.replay.position import Replay
from crawler.runs.scores.leagues import in_force
from crawler.runs.scores.ranking import Score, tally

EIGHTHS = " ▁▂▃▄▅▆▇█"
_STRETCHES = 20
_OUTCOMES = {"won": "Won", "lost": "Lost", "left": "Turned back"}


def share_lines(recording: Recording, course: Course) -> list[str]:
    """Nothing for any other run, or for one that is not over."""
    terms, state = in_force(recording.header.terms, recording.header.player), course.view.state
    if not (terms.daily and state.outcome):
        return []
    points = counted(sum(tally(state, course.view.catalog).values()), "point")
    heroes = [who for who, member in state.roster.items() if member.side == "hero"]
    home = sum(1 for who in heroes if who in state.scene.figures and state.outcome != "lost")
    most = max(1, *(point.max_body for point in course.points))
    bars = "".join(EIGHTHS[ceil(8 * it.body / most) or 1] for it in condensed(course.points, _STRETCHES))
    rounds = counted(state.scene.round, "round")
    return [
        f"Earshot daily {terms.daily}: {'practice' if terms.practice else points}",
        f"{_OUTCOMES[state.outcome]} in {rounds}, {home} of {len(heroes)} came home",
        f"Body {bars} luck {round(course.luck.net):+}",
    ]


def to_share(score: Score) -> list[str]:
    """Nothing, if its replay cannot be read."""
    try:
        replay = Replay(score.replay)
        course = Course(replay)
        list(course.follow())
    except FileError:
        return []
    return share_lines(replay.recording, course)

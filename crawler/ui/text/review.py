"""A run's review in text."""

from collections.abc import Iterator
from shlex import quote

from crawler.catalog.errors import FileError
from crawler.review import words
from crawler.review.reviewing import Review, Reviewer
from crawler.runs.folders import player
from crawler.runs.replay.position import Replay
from crawler.runs.scores.ranking import Score

REVIEWING = "Reviewing the run. This takes a few seconds."


def review_lines(review: Review) -> list[str]:
    return [
        f"Review of {words.heading_line(review)}",
        *review.notes,
        *words.course_lines(review),
        *words.luck_lines(review.luck),
        *words.moment_lines(review),
    ]


def closing_review(score: Score) -> Iterator[str]:
    """For a run that has just ended. The first line comes at once, and the rest when they are known."""
    yield REVIEWING
    try:
        review = Reviewer(Replay(score.replay)).finish()
    except FileError as fault:
        yield str(fault)
        return
    yield from review_lines(review)
    if review.moments and not player():
        yield f"To play on from the first: crawler review {quote(str(score.replay))} --text --take-over 1"
    if review.share:
        yield from ("To paste to friends:", *review.share)

"""A whole review, made a little at a time so that whoever waits can be shown how far it is."""

from collections.abc import Iterator
from typing import NamedTuple

from crawler.model.state import State
from crawler.narration.phrases import percent
from crawler.review.course import Course, Point
from crawler.review.deeds import Deed, called, deeds
from crawler.review.luck import Luck
from crawler.review.moments import Difference, Finder, Finding
from crawler.review.sharing import share_lines
from crawler.runs.format.entries import RULES_VERSION
from crawler.runs.replay.position import Replay
from crawler.runs.replay.verifying import blaming_a_forgery

_READING = 0.2
"""Roughly the share of the time that goes on reading the run."""
_NAMED = 2
"""So many of the planner's deeds are in a moment's sentence."""


class Moment(NamedTuple):
    round: int
    turn: int
    """How many turns of the run lie before it."""
    text: str
    difference: Difference
    trials: int
    played: list[str]
    instead: list[str]
    """What each hero did from there to the end of the round, and what the planner has each do."""
    verdict: str
    """The `text` without the planner's deeds, to stand over `played` and `instead`."""


class Review(NamedTuple):
    state: State
    """As the party knew it at the end."""
    points: list[Point]
    luck: Luck
    moments: list[Moment]
    notes: list[str]
    share: list[str]
    """For a daily delve that is over."""


class Reviewer:
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self.review: Review | None = None
        """Once `work` has been gone through."""

    def work(self) -> Iterator[float]:
        """After each small step, the share that is done. Raises `FileError` for a run that makes no sense."""
        recording = self._replay.recording
        with blaming_a_forgery(recording.path):
            course = Course(self._replay)
            for done in course.follow():
                yield _READING * done
            finder = Finder(recording, course.fought)
            for done in finder.search():
                yield _READING + (1 - _READING) * done
            moments = [_moment(finding) for finding in finder.found]
        share = share_lines(recording, course)
        self.review = Review(course.view.state, course.points, course.luck, moments, self._notes(), share)

    def finish(self) -> Review:
        for _ in self.work():
            pass
        assert self.review
        return self.review

    def _notes(self) -> list[str]:
        recording, notes = self._replay.recording, []
        if recording.rules_versions() != [RULES_VERSION]:
            notes.append("It was played under other rules, and its moments are judged by today's.")
        if recording.is_damaged:
            notes.append(f"Its file is damaged: {recording.losses()}.")
        return notes


def _moment(finding: Finding) -> Moment:
    fork = finding.fork
    played, instead = deeds(fork.view, fork.played), deeds(fork.view, finding.instead)
    number = fork.view.scene.round
    verdict = f"Round {number}: {_comparison(finding)}"
    text = f"{verdict}{_means(finding, played, instead)}."
    lines = [deed.words for deed in played], [deed.words for deed in instead]
    return Moment(number, fork.turn, text, finding.difference, finding.trials, *lines, f"{verdict}.")


def _comparison(finding: Finding) -> str:
    measure, played, planned, who = finding.difference
    figure = percent(planned) if who else f"{planned:.1f}"
    if finding.trials > 1:
        figure = f"about {figure}"
    if who:
        name, chance = called(finding.fork.view, who), percent(played)
        if who not in finding.fork.ending.scene.figures:
            return f"this got {name} killed. The planner cuts the chance of that to {figure}"
        article = "an" if chance.startswith(("8", "11%", "18%")) else "a"
        return f"this left {name} {article} {chance} chance of dying. The planner leaves {figure}"
    if measure == "taken":
        return f"this left the party an expected loss of {played:.1f} Body. The planner leaves {figure}"
    deals = f"about {played:.1f} wounds, on average" if played else "no wounds"
    return f"this deals {deals}. The planner deals {figure}"


def _means(finding: Finding, played: list[Deed], instead: list[Deed]) -> str:
    """What it does otherwise: above all with the hero in danger, and besides attacking."""
    new = [deed for deed in instead if deed not in played]
    if not new:
        return (
            ", by the same deeds in another order" if len(instead) == len(played) > 1 else ", by doing less"
        )
    telling = sorted(new, key=lambda deed: (deed.who != finding.difference.who, deed.is_attack))[:_NAMED]
    words = "; ".join(deed.words for deed in new if deed in telling)
    return f": {words}; and more" if len(new) > _NAMED else f": {words}"

"""One pass through a run as its party perceived it, for all that can be told without the planner."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from crawler.bots.appraisal import wounds_cost
from crawler.model.commands import EndRound
from crawler.model.events.reports import Attacked, Blow
from crawler.model.events.turns import Ended, Entered, FightBegan, RoundBegan
from crawler.model.figure import Figure
from crawler.review.luck import Luck, chances_of
from crawler.runs.format.limits import blaming
from crawler.runs.replay.position import Replay
from crawler.view.odds import Chances, together
from crawler.view.percepts import Appeared, Percept, Skipped

AN_IDLE_HERO = 0.5
"""What an action that was left unused adds to a round's danger, in Body."""
_NEWS = (RoundBegan, FightBegan, Entered, Appeared, Skipped)
"""What was decided before one of these cannot be judged by how the round ended."""


class Point(NamedTuple):
    """The party as a round ended."""

    round: int
    body: int
    max_body: int
    alarm: int
    fighting: bool


class FoughtRound(NamedTuple):
    danger: float
    """Roughly what the blows that were aimed at the party might have cost it, however they fell."""
    first: int
    """The first turn at which the party knew of every monster that it saw by the last."""
    last: int
    """The turn that ended the round."""


class Course:
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self.view, _ = replay.seek(1)
        self.luck = Luck()
        self.fought: list[FoughtRound] = []
        self._points: dict[int, Point] = {}
        self._first = 1
        self._struck = Counter[tuple[str, str, str]]()
        """The blows of this turn, by attacker, target and name."""
        self._blows: dict[str, tuple[Figure, Chances]] = {}
        """Each hero who was attacked in this round, as they were before it, and the Body put at risk."""

    @property
    def points(self) -> list[Point]:
        return list(self._points.values())

    def follow(self) -> Iterator[float]:
        """After each turn it gives the share that is done."""
        recording = self._replay.recording
        with blaming(recording.path):
            for turn in range(1, len(recording)):
                self._take_turn(turn)
                yield turn / len(recording)
            self._plot()

    def _take_turn(self, turn: int) -> None:
        scene, first = self.view.scene, self._first
        is_fight = scene.fighting and bool(scene.monsters)
        idle = sum(1 for hero in scene.heroes if hero.can_act) if is_fight else 0
        percepts = self._replay.step()
        self._struck.clear()
        for percept in percepts:
            self._note(percept, turn)
            self.view.update(percept)
        if any(isinstance(percept, RoundBegan | Ended) for percept in percepts):
            if is_fight and self._replay.recording.entry(turn).command == EndRound():
                self.fought.append(FoughtRound(self._danger() + AN_IDLE_HERO * idle, first, turn))
            self._blows = {}

    def _note(self, percept: Percept, turn: int) -> None:
        if isinstance(percept, Blow) and percept.harms == "body":
            self._weigh(percept)
        elif isinstance(percept, RoundBegan):
            self._plot()
        if isinstance(percept, _NEWS):
            self._first = turn + 1

    def _weigh(self, blow: Blow) -> None:
        if not (target := self.view.scene.figures.get(blow.target)):
            return
        earlier = 0
        if isinstance(blow, Attacked) and not blow.opportunity:
            earlier = self._struck[blow.who, blow.target, blow.attack]
            self._struck[blow.who, blow.target, blow.attack] += 1
        chances = chances_of(self.view, blow, target, earlier)
        if not target.is_monster:
            self.luck.taken.add(blow, chances, target)
            hero, so_far = self._blows.get(target.id, (copy(target), (1.0,)))
            self._blows[hero.id] = hero, together(so_far, chances)
        elif isinstance(blow, Attacked) and blow.who in self.view.state.roster:
            self.luck.dealt.add(blow, chances, target)

    def _danger(self) -> float:
        return sum(wounds_cost(hero, chances) for hero, chances in self._blows.values())

    def _plot(self) -> None:
        scene = self.view.scene
        body, most = sum(it.body for it in scene.heroes), sum(it.max_body for it in scene.heroes)
        self._points[scene.round] = Point(scene.round, body, most, scene.alarm, scene.fighting)


def condensed(points: list[Point], count: int) -> list[Point]:
    """Exactly so many, each with the worst of its stretch of rounds, and the last round of that."""
    stretches = []
    for place in range(count):
        start = place * len(points) // count
        stretches.append(points[start : max(start + 1, (place + 1) * len(points) // count)])
    return [
        Point(
            stretch[-1].round,
            min(it.body for it in stretch),
            min(stretch, key=lambda it: it.body).max_body,
            max(it.alarm for it in stretch),
            any(it.fighting for it in stretch),
        )
        for stretch in stretches
    ]

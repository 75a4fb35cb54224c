"""Finding where the planner, knowing only what the player knew, would have done much better.

The rounds of most danger are tried a few times each. The worst of those are narrowed down to the latest
turn at which they could still be saved, and measured there with dice that had no part in choosing them.

Bad luck is not a mistake. So the planner must beat both what the player's commands really left, and what
the same commands leave on the planner's own dice.
"""

from collections import Counter
from collections.abc import Generator, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from crawler.model.commands import Command, HeroCommand
from crawler.review.course import FoughtRound
from crawler.review.trials import Fork, Prospect, Trial, mean_of
from crawler.runs.format.recording import Recording
from crawler.view.view import View, view_of

MOMENTS, SUSPECTS, FINALISTS = 3, 16, 7
"""How many are told, how many rounds are tried, and how many of those may be measured."""
ROUGH, FINE = range(3), range(3, 63)
"""The seeds of the trials that choose, and of those that measure."""
FEWEST_TRIALS, FOR_TRYING, FOR_A_MOMENT, IN_ALL = 12, 450, 200, 1200
"""Past so much of `Fork.work`, no more is begun. It is counted, not timed, so a review is always the same."""
LATER_FORKS = 3
"""So many of a round's last are tried as the one to blame."""
MUCH_BETTER = 1.0
"""In the planner's measure, which is points of the party's Body."""
KEPT = 0.75
"""A later turn is blamed in place of an earlier one if this share of the gain was still to be had."""
LESS_DEATH, LESS_TAKEN, MORE_DEALT = 0.1, 0.75, 1.5
"""The least difference of each kind that is worth a sentence."""


class Difference(NamedTuple):
    measure: Literal["dies", "taken", "dealt"]
    played: float
    """As the round was really ended; but what was dealt is a mean, since a miss is not a mistake."""
    planned: float
    who: str | None = None
    """The hero who might have died."""


class Finding(NamedTuple):
    fork: Fork
    gain: float
    difference: Difference
    instead: tuple[Command, ...]
    """The planner's commonest line. After its first blow, it varies with the dice."""
    trials: int
    """1 if it rolls no dice, and its figure is exact."""


class _Comparison(NamedTuple):
    fork: Fork
    replayed: Prospect
    planned: Prospect
    trials: list[Trial]

    @property
    def gain(self) -> float:
        return min(self.fork.actual.cost, self.replayed.cost) - self.planned.cost


class Finder:
    def __init__(self, recording: Recording, fought: list[FoughtRound]) -> None:
        self._recording = recording
        self._suspects = sorted((it for it in fought if it.danger), key=lambda it: -it.danger)[:SUSPECTS]
        self._forks: list[Fork] = []
        self.found: list[Finding] = []
        """In the order of play."""

    @property
    def _work(self) -> int:
        return sum(fork.work for fork in self._forks)

    def search(self) -> Iterator[float]:
        """After each trial, the share that is done."""
        tried = []
        for place, suspect in enumerate(self._suspects):
            if self._work >= FOR_TRYING:
                break
            done = max(place / len(self._suspects), self._work / FOR_TRYING) / 2
            forks = _forks(self._recording, suspect)
            self._forks += forks
            if first := next((fork for fork in forks if fork.is_disputed), None):
                whole = yield from _compare(first, ROUGH, done)
                tried.append((whole, [fork for fork in forks if fork.turn > first.turn]))
        tried.sort(key=lambda it: -it[0].gain)
        for place, (whole, later) in enumerate(tried[:FINALISTS]):
            if whole.gain < MUCH_BETTER / 2 or len(self.found) == MOMENTS or self._work >= IN_ALL:
                break
            done = (1 + max(len(self.found) / MOMENTS, place / FINALISTS)) / 2
            fork = yield from _latest_chance(whole, later, done)
            measured = yield from _compare(fork, FINE, done)
            if measured.gain >= MUCH_BETTER and (difference := _difference(measured)):
                line = Counter(trial.commands for trial in measured.trials).most_common(1)[0][0]
                self.found.append(Finding(fork, measured.gain, difference, line, len(measured.trials)))
        self.found.sort(key=lambda finding: finding.fork.turn)


def _forks(recording: Recording, fought: FoughtRound) -> list[Fork]:
    """Before each hero's turn, after each action, and at the end. A turn that was taken back has none."""
    catalog, run = recording.header.setup.catalog, recording.run_after(fought.first)
    commands: list[Command] = []
    starts: dict[object, tuple[int, View]] = {}
    for turn in range(fought.first, fought.last + 1):
        command, scene = recording.entry(turn).command, run.scene
        assert command
        commands.append(command)
        is_new_turn = not isinstance(command, HeroCommand) or command.who != scene.active
        stage = is_new_turn, scene.active, *((it.turn.acted, it.turn.over) for it in scene.heroes)
        follows_action = any(it.turn.acted for it in scene.heroes if it.id == scene.active)
        if not scene.question and (is_new_turn or not starts or (follows_action and stage not in starts)):
            starts[stage] = turn, view_of(run, catalog)
        if turn < fought.last:
            list(recording.unfold(run, turn))
    ending = view_of(run, catalog)
    in_order = sorted(starts.values(), key=lambda start: start[0])
    return [Fork(turn, view, commands[turn - fought.first :], ending) for turn, view in in_order]


def _compare(fork: Fork, seeds: range, done: float) -> Generator[float, None, _Comparison]:
    played: list[Trial] = []
    planned: list[Trial] = []
    for count, seed in enumerate(seeds):
        if count >= FEWEST_TRIALS and fork.work >= FOR_A_MOMENT:
            break
        for trials, play in ((played, fork.as_played), (planned, fork.as_planned)):
            if not (trials and trials[0].is_sure):
                trials.append(play(seed))
        yield done
    return _Comparison(fork, mean_of(played), mean_of(planned), planned)


def _latest_chance(whole: _Comparison, later: list[Fork], done: float) -> Generator[float, None, Fork]:
    for fork in islice((it for it in reversed(later) if it.is_disputed), LATER_FORKS):
        rest = yield from _compare(fork, ROUGH, done)
        if rest.gain >= max(MUCH_BETTER, KEPT * whole.gain):
            return fork
    return whole.fork


def _difference(compared: _Comparison) -> Difference | None:
    """The gravest that luck does not account for."""
    actual, replayed, planned = compared.fork.actual, compared.replayed, compared.planned
    spared = {
        who: min(chance, replayed.dies.get(who, 0)) - planned.dies.get(who, 0)
        for who, chance in actual.dies.items()
    }
    if sum(spared.values()) >= LESS_DEATH:
        who = max(spared, key=lambda who: spared[who])
        if spared[who] >= LESS_DEATH:
            return Difference("dies", actual.dies[who], planned.dies.get(who, 0), who)
    if min(actual.taken, replayed.taken) - planned.taken >= LESS_TAKEN:
        return Difference("taken", actual.taken, planned.taken)
    if planned.dealt - max(actual.dealt, replayed.dealt) >= MORE_DEALT:
        return Difference("dealt", replayed.dealt, planned.dealt)
    return None

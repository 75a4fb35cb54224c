"""Playing the rest of the party's round again, on its view and with fresh dice, to see what that leaves."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from msgspec import msgpack

from crawler.bots.appraisal import A_DEATH, appraise
from crawler.bots.careful import careful
from crawler.bots.habits import PLANNER
from crawler.model.commands import Command, EndRound
from crawler.model.events.secrets import Rolled
from crawler.model.state import Scene
from crawler.rules.engine.refusal import Refused
from crawler.view.forecast import Forecast, Risk, forecast
from crawler.view.odds import at_least, attack_chances, costs_body, expected, together
from crawler.view.simulation import Simulation, simulate
from crawler.view.view import View

MOST_COMMANDS = 200
"""Of one round. The planner gives far fewer."""
_History = tuple[bytes, ...]
"""Each command so far, with the figures as it left them."""


class Prospect(NamedTuple):
    """What the party faces as it ends its round, counted from some earlier board."""

    cost: float
    """All in all, in the planner's own measure: points of the party's Body."""
    dies: dict[str, float]
    """Each hero's chance of being dead when the monsters have had their turn."""
    taken: float
    dealt: float
    """The Body that the party, and that the monsters, may expect to have lost by then."""


class Trial(NamedTuple):
    prospect: Prospect
    commands: tuple[Command, ...]
    is_sure: bool
    """No die was rolled, so it would always come out so."""


def prospect(before: Scene, view: View) -> Prospect:
    scene, roster = view.scene, view.state.roster
    coming = _with_the_undecided(view) if scene.heroes else Forecast([], {})
    board = appraise(view, scene, coming)
    cost, dies, taken = board.monsters + board.danger, {}, 0.0
    for was in before.heroes:
        if hero := scene.figures.get(was.id):
            lost, risk = max(0, was.body - hero.body), coming.risk(hero)
            cost += lost
            taken += lost + expected(risk.chances, hero.body)
            dies[was.id] = risk.dies
        elif roster[was.id].killed_by:
            cost += was.body + A_DEATH
            taken += was.body
            dies[was.id] = 1
    left = sum(it.body - expected(coming.risk(it).chances, it.body) for it in scene.monsters)
    return Prospect(cost, dies, taken, sum(it.body for it in before.monsters) - left)


def _with_the_undecided(view: View) -> Forecast:
    """The forecast has no dice for a monster that decides late. Hiding from one must not pass for safety."""
    coming, figures = forecast(view), view.scene.figures
    risks = dict(coming.risks)
    for intent in coming.intents:
        monster, target = figures[intent.who], figures.get(intent.target or "")
        if target and not intent.dice and intent.action in ("attack", "shoot"):
            blows = monster.ranged_attacks[:1] if intent.action == "shoot" else monster.melee_attacks
            if costs_body(blows):
                risk, more = risks.get(target.id, Risk()), attack_chances(view.rules, blows, target)
                chances = together(risk.chances, more)
                risks[target.id] = Risk(
                    chances, 1 - (1 - risk.hurt) * more[0], at_least(chances, target.body)
                )
    return Forecast(coming.intents, risks)


def mean_of(trials: Sequence[Trial]) -> Prospect:
    every = [trial.prospect for trial in trials]
    heroes = dict.fromkeys(who for it in every for who in it.dies)
    return Prospect(
        fmean(it.cost for it in every),
        {who: fmean(it.dies.get(who, 0) for it in every) for who in heroes},
        fmean(it.taken for it in every),
        fmean(it.dealt for it in every),
    )


class Fork:
    """A point in a round at which the player chose."""

    def __init__(self, turn: int, view: View, played: Sequence[Command], ending: View) -> None:
        """`played` are the commands from there on, and `ending` the view to which they led."""
        self.turn, self.view, self.played, self.ending = turn, view, played, ending
        self.work = 0
        """What its trials have cost so far: for each plan, the heroes with a turn left times the monsters."""
        self._plans: dict[_History, Command] = {}
        """What the planner did next. Most rolls come out as an earlier one did, and need no new thought."""
        self._prospects: dict[_History, Prospect] = {}

    @cached_property
    def actual(self) -> Prospect:
        return prospect(self.view.scene, self.ending)

    @cached_property
    def is_disputed(self) -> bool:
        """Whether the planner parts from the player before any die is rolled."""
        attempt = _Attempt(self._start, 0)
        self.work += len(self.view.scene.monsters)
        for played, planned in zip(self.played, careful(attempt.view, PLANNER), strict=False):
            if played != planned:
                return True
            if not attempt.give(played) or attempt.has_rolled:
                break
        return False

    @cached_property
    def _start(self) -> Simulation:
        return simulate(self.view)

    def as_played(self, seed: int) -> Trial:
        """The player's commands, but for any that these dice make impossible."""
        attempt = _Attempt(self._start, seed)
        for command in self.played:
            if not attempt.give(command):
                break
        return self._trial(attempt)

    def as_planned(self, seed: int) -> Trial:
        attempt = _Attempt(self._start, seed)
        while known := self._plans.get(attempt.history):
            if not attempt.give(known):
                return self._trial(attempt)
        attempt, scene = _Attempt(self._start, seed), self.view.scene
        self.work += sum(1 for hero in scene.heroes if not hero.turn.over) * len(scene.monsters)
        for command in islice(careful(attempt.view, PLANNER), MOST_COMMANDS):
            self._plans[attempt.history] = command
            if not attempt.give(command):
                break
        return self._trial(attempt)

    def _trial(self, attempt: "_Attempt") -> Trial:
        if attempt.history not in self._prospects:
            self._prospects[attempt.history] = prospect(self.view.scene, attempt.view)
        return Trial(self._prospects[attempt.history], tuple(attempt.given), not attempt.has_rolled)


class _Attempt:
    """One go at the rest of the round."""

    def __init__(self, start: Simulation, seed: int) -> None:
        self._simulation = start.clone(seed)
        self.view, self._round = self._simulation.view, start.view.scene.round
        self.given: list[Command] = []
        self.history: _History = ()

    @property
    def has_rolled(self) -> bool:
        return any(isinstance(event, Rolled) for event in self._simulation.events)

    def give(self, command: Command) -> bool:
        """False once the party's part of the round is over. A command that is refused is passed over."""
        if command == EndRound():
            return False
        with suppress(Refused):
            self._simulation.play(command)
            self.given.append(command)
        scene = self.view.scene
        self.history += (msgpack.encode((command, scene.figures)),)
        return bool(scene.monsters) and scene.round == self._round and not self.view.state.outcome

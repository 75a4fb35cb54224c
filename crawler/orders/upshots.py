"""What a manoeuvre is sure to bring about, and which of a hero's is the best to make."""

from collections.abc import Sequence
from typing import NamedTuple

from crawler.model.events import Event
from crawler.model.events.figures import Died, Unwound
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.orders.attack import AttackPlan
from crawler.orders.manoeuvres import ManoeuvrePlan, manoeuvre_plans, tried_out
from crawler.rules.combat.reach import in_reach
from crawler.rules.monsters.windups import caught_by
from crawler.view.forecast import Forecast, forecast, foresee
from crawler.view.odds import at_least, costs_body, expected
from crawler.view.perils import peril_of
from crawler.view.simulation import simulate
from crawler.view.view import View

MOST_TRIED = 8
"""Trying a plan out is dear, so only the most promising are ranked by it."""
A_KILL, A_FLOORING, AN_INTERRUPTION, A_STANCE, A_SECOND_TURN, A_FREE_BLOW, A_DEATH = 2, 1.5, 1.5, 0.3, 1, 1, 6
"""Each in Body."""


class Upshot(NamedTuple):
    plan: ManoeuvrePlan
    after: View
    events: list[Event]
    ahead: Forecast

    @property
    def killed(self) -> list[str]:
        return [event.who for event in self.events if isinstance(event, Died)]

    @property
    def interrupted(self) -> list[str]:
        return [event.who for event in self.events if isinstance(event, Unwound) and not event.landed]

    @property
    def peril(self) -> str | None:
        """What the hero is left standing in, with no move to get out of it."""
        hero = self.after.scene.figures.get(self.plan.command.who)
        return peril_of(self.after, hero) if hero and not hero.movement_left else None


def upshot_of(view: View, plan: ManoeuvrePlan) -> Upshot:
    after = tried_out(simulate(view, seed=None), plan)
    return Upshot(plan, after.view, after.events, forecast_for(view, after.view.scene))


def forecast_for(view: View, scene: Scene) -> Forecast:
    """Of a scene that may follow this view's, without any monster that is yet to appear."""
    intents, risks = foresee(scene, view.rules)
    return Forecast([intent for intent in intents if intent.who in view.scene.figures], risks)


def best_first(view: View, plans: Sequence[ManoeuvrePlan]) -> list[ManoeuvrePlan]:
    hopeful = sorted(plans, key=lambda plan: -_promise(view, plan))
    tried = sorted(hopeful[:MOST_TRIED], key=lambda plan: -_worth(view, upshot_of(view, plan)))
    return [*tried, *hopeful[MOST_TRIED:]]


def plainly_better(view: View, hero: Figure, blow: AttackPlan | None) -> Upshot | None:
    """A manoeuvre that surely kills, or stops a wind-up that is aimed at a hero, where the blow may not."""
    kills = at_least(blow.chances, blow.target.body) if blow and costs_body(blow.attacks) else 0
    most_provoked = len(blow.provoked) if blow else 0
    found = []
    for plan in manoeuvre_plans(view, hero) if kills < 0.9 else ():
        target = view.scene.figures.get(plan.command.target or "")
        struck = [target] if target else [it for it in view.scene.monsters if in_reach(it.at, plan.stand)]
        may_tell = any(it.is_monster and (plan.impact >= it.body or _menaces(view, it)) for it in struck)
        if may_tell and len(plan.provoked) <= most_provoked:
            found.append(plan)
    upshots = [upshot_of(view, plan) for plan in found[:MOST_TRIED]]
    return max((it for it in upshots if _tells(view, it)), key=lambda it: _worth(view, it), default=None)


def _tells(view: View, upshot: Upshot) -> bool:
    figures = view.scene.figures
    if upshot.peril or any(who in view.state.roster for who in upshot.killed):
        return False
    return bool(upshot.killed) or any(_menaces(view, figures[who]) for who in upshot.interrupted)


def _menaces(view: View, monster: Figure) -> bool:
    return any(not figure.is_monster for figure in caught_by(view.scene, monster))


def _promise(view: View, plan: ManoeuvrePlan) -> float:
    ahead, target = forecast(view), view.scene.figures.get(plan.command.target or "")
    promise = plan.impact - A_FREE_BLOW * len(plan.provoked) - 0.01 * len(plan.path)
    if target and target.is_monster:
        return promise + (AN_INTERRUPTION if target.winding else 0) + 0.1 * sum(ahead.of(target).dice)
    if target:
        return promise + ahead.risk(target).hurt
    return promise + sum(1 for intent in ahead.intents if plan.at in intent.path)


def _worth(view: View, upshot: Upshot) -> float:
    plan, figures = upshot.plan, upshot.after.scene.figures
    worth = AN_INTERRUPTION * len(upshot.interrupted) - A_FREE_BLOW * len(plan.provoked)
    for monster in view.scene.monsters:
        if not (now := figures.get(monster.id)):
            worth += monster.body + A_KILL
        elif now.helpless and not monster.helpless:
            worth += monster.body - now.body + A_FLOORING
        else:
            worth += monster.body - now.body + A_STANCE * len(now.turn.stances)
            worth += expected(upshot.ahead.risk(now).chances, now.body)
    for hero in view.scene.heroes:
        if not (now := figures.get(hero.id)):
            worth -= hero.body + A_DEATH
            continue
        risk = upshot.ahead.risk(now)
        worth -= hero.body - now.body + expected(risk.chances, now.body) + A_DEATH * risk.dies
        if now.can_act and not hero.can_act:
            worth += A_SECOND_TURN * max((attack.dice for attack in now.attacks_left), default=0)
    return worth - 0.01 * len(plan.path)

"""The explore key, when every monster in sight is routed: the blows that need no thought."""

from functools import partial

from crawler.model.features import Coming
from crawler.model.figure import Figure
from crawler.orders.attack import AttackPlan, carry_out, plans
from crawler.orders.doors import hold_blows
from crawler.orders.travel import Order
from crawler.rules.abilities.foresight import backlashes
from crawler.rules.combat.reach import in_reach
from crawler.rules.noise.alarm import alarm_of
from crawler.ui.board.describe.dangers import dangers
from crawler.view.alarm import alarm_added
from crawler.view.noise_preview import earshot
from crawler.view.odds import costs_body
from crawler.view.perils import perils
from crawler.view.view import View

MOST_ROUNDS = 3
"""For one key, since the alarm rises with time."""


def can_mop_up(view: View) -> bool:
    """The hints ask at every frame."""
    return view.kept("mop up", partial(_next_blow, view)) is not None


def mop_up(view: View) -> Order:
    """It stops as soon as anything but the routed needs attention, or a round opens with no such blow."""
    for _ in range(MOST_ROUNDS):
        number, body = view.scene.round, _body(view)
        if not _next_blow(view):
            return
        for _ in view.scene.heroes:
            if _body(view) >= body and (blow := _next_blow(view)):
                yield from carry_out(view, *blow)
        if _body(view) < body or view.scene.round != number or not _is_rout(view):
            return
        yield from hold_blows(view)
        if _body(view) < body:
            return


def _body(view: View) -> int:
    return sum(hero.body for hero in view.scene.heroes)


def _is_rout(view: View) -> bool:
    scene = view.scene
    if not scene.monsters or scene.question or view.state.outcome or any(scene.ground.every(Coming)):
        return False
    return all(it.morale == "routed" for it in scene.monsters) and not (perils(view) or dangers(view))


def _next_blow(view: View) -> tuple[Figure, AttackPlan] | None:
    """A hero in mid-turn goes first, or would lose the chance."""
    if not _is_rout(view):
        return None
    for hero in sorted(view.scene.heroes, key=lambda hero: hero.id != view.scene.active):
        ways = [plan for found in plans(view, hero, view.scene.monsters).values() for plan in found]
        if free := [plan for plan in ways if _costs_nothing(view, hero, plan)]:
            return hero, max(free, key=lambda plan: plan.worth)
    return None


def _costs_nothing(view: View, hero: Figure, plan: AttackPlan) -> bool:
    """No free blow or backlash, no weapon that runs out, and no noise that is heard."""
    attack = plan.attacks[0]
    if plan.provoked or attack.uses or not (plan.worth and costs_body(plan.attacks)):
        return False
    near = [it for it in view.scene.monsters if it is plan.target or in_reach(plan.stand, it.at)]
    if any(backlashes(plan.bout(view, hero, monster)) for monster in near):
        return False
    return not plan.loud or not (
        earshot(view, plan.stand).ears or alarm_added(view, plan.stand, alarm_of(view.rules, attack))
    )

"""A bot that plays a delve through, by its habits. By default, as a sensible person would."""

from crawler.bots.delving import Delver
from crawler.bots.fighting import Fighter
from crawler.bots.habits import CAREFUL, Habits
from crawler.bots.planner import Planner
from crawler.bots.recovery import powers
from crawler.model.commands import EndRound
from crawler.orders.travel import Order
from crawler.view.legal import allows, candidates
from crawler.view.view import View

SPENT = 3
"""Body left, with every cure, for each hero who set out."""


def careful(view: View, habits: Habits = CAREFUL, homeward: bool = False) -> Order:
    """A bot that is `homeward` has given the quest up, and fights only its way to the entrance."""
    delver = Delver(view, habits, homeward)
    fighter = Planner(view, habits) if habits.fights == "plan" else Fighter(view, habits)
    while not (view.state.outcome or view.state.is_between_quests):
        situation = _situation(view)
        if view.scene.question:
            yield next(answer for answer in candidates(view) if allows(view, answer))
            continue
        if not homeward and habits.hurt == "withdraw" and _is_spent(view):
            homeward, delver = True, Delver(view, habits, True)
        idle = True
        for command in fighter.round() if view.scene.fighting else delver.errand():
            idle = False
            yield command
            if _situation(view) != situation:
                break
        if idle:
            yield EndRound()


def _is_spent(view: View) -> bool:
    """In a campaign that can bear another setback, a party that is nearly dead turns back."""
    campaign, heroes = view.state.campaign, view.scene.heroes
    if not campaign or view.scene.fighting or campaign.setbacks >= view.rules.setbacks:
        return False
    cures = sum(power.amount for hero in heroes for _, power in powers(hero, "heal"))
    body = sum(hero.body for hero in heroes) + cures
    return len(campaign.deeds) + 1 < campaign.chapters and body < SPENT * view.state.party_size


def _situation(view: View) -> tuple[object, ...]:
    """When any of this changes, whatever was being done is thought over."""
    scene = view.scene
    fight = scene.round if scene.fighting else None
    return view.state.outcome, scene.question, scene.depth, fight, len(scene.heroes)

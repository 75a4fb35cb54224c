"""How much a monster is to be feared, and what an attack on it may cost."""

from crawler.catalog.cards import Attack
from crawler.geometry.squares import distance
from crawler.model.figure import Figure
from crawler.orders.attack import AttackPlan
from crawler.rules.abilities.foresight import backlashes, has_uses_left
from crawler.view.odds import at_least
from crawler.view.view import View

LOOT = 4
BODY = 1.5
"""What a point of the hero's own Body is worth, in dice of menace."""
_COSTS = {"free-blow": 0.7 * BODY, "afflict": 2 * BODY, "daze": BODY, "brand": BODY, "spawn": 0.5}


def menace(view: View, monster: Figure) -> float:
    """Roughly the dice that it throws at the party in a round, or will if it is left alive."""
    if monster.morale == "routed" and monster.pack:
        return LOOT
    best_shot = max((shot.dice for shot in monster.ranged_attacks), default=0)
    dice = max(sum(map(_weight, monster.melee_attacks)), best_shot) + sum(boon.dice for boon in monster.boons)
    for trait in (view.rules.traits[it] for it in monster.traits):
        if any(has_uses_left(monster, trait.id, ability) for ability in trait.abilities):
            dice += trait.fear
    if monster.morale == "routed" or monster.bound_for:
        dice *= 0.3
    return 2 * dice if monster.foe else dice


def _weight(blow: Attack) -> float:
    return blow.dice + (blow.force - 1) / 2 + sum(1 for extra in (blow.ignores_armour, blow.brands) if extra)


def backlash(view: View, hero: Figure, plan: AttackPlan) -> float:
    """What the target's traits take off the worth of the attack. A blast among monsters adds to it."""
    target, cost = plan.target, 0.0
    wounds, kills = at_least(plan.chances, 1), at_least(plan.chances, target.body)
    chances = {"is-hit": wounds, "is-missed": 1 - wounds, "dies": kills, "wounded": wounds - kills}
    for _, when, effect in backlashes(plan.bout(view, hero)):
        if effect.effect == "hurt":
            cost += chances[when] * effect.amount * (BODY if hero.body > effect.amount else 10 * BODY)
        elif effect.effect != "afflict" or len(view.scene.monsters) > 1:
            cost += chances[when] * _COSTS[effect.effect]
    for _, ability in view.rules.abilities(target.traits, "dies"):
        for blast in (it for it in ability.do if (it.effect, it.whom) == ("hurt", "everybody")):
            near = [it for it in view.scene.figures.values() if distance(it.at, target.at) <= blast.range]
            others = [it for it in near if it is not hero and it is not target]
            cost += kills * blast.amount * sum(-1 if it.is_monster else BODY for it in others)
    return cost

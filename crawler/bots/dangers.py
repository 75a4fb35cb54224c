"""How much a monster is to be feared, and what an attack on it may cost."""

from crawler.catalog.traits import AnyTrait
from crawler.model.figure import Figure
from crawler.orders.attack import AttackPlan
from crawler.rules.combat.reach import in_reach
from crawler.rules.traits.deaths import BURST_BODY
from crawler.view.odds import at_least
from crawler.view.view import View

FEARED: dict[AnyTrait, float] = {
    "ripens": 5, "broods": 4, "fused": 4, "banner": 3, "linchpin": 3, "cleaves": 2, "scorches": 2,
    "feeds": 1.5, "mends": 1.5, "drones": 1.5, "guardian": 1, "lancer": 1, "pack": 1, "stalker": 1,
    "first-blood": 1, "frenzy": 1, "bully": 1, "drains": 1, "regenerates": 1, "stifles": 1, "marksman": 1,
}  # fmt: skip
"""In dice a round, over those of its attacks."""
ALARM, LOOT = 6, 4
BODY = 1.5
"""What a point of the hero's own Body is worth, in dice of menace."""


def menace(monster: Figure) -> float:
    """Roughly the dice that it throws at the party in a round, or will if it is left alive."""
    if monster.morale == "routed" and monster.pack:
        return LOOT
    blows = sum(
        blow.dice + (blow.force - 1) / 2 + blow.ignores_armour + bool(blow.brands)
        for blow in monster.melee_attacks
    )
    dice = max(blows, max((shot.dice for shot in monster.ranged_attacks), default=0))
    dice += sum(FEARED.get(trait, 0) for trait in monster.traits) + sum(boon.dice for boon in monster.boons)
    dice += ALARM * ("cries" in monster.traits and monster.used.count("cries") < 2)
    return dice * (0.3 if monster.morale == "routed" or monster.bound_for else 1) * (2 if monster.foe else 1)


def backlash(view: View, hero: Figure, plan: AttackPlan) -> float:
    """What the target's traits take off the worth of the attack. A blast among monsters adds to it."""
    target = plan.target
    if not target.traits:
        return 0
    wounds, kills = at_least(plan.chances, 1), at_least(plan.chances, target.body)
    costs: dict[AnyTrait, float] = {
        "thorns": wounds * (BODY if hero.body > 1 else 10 * BODY),
        "ripostes": (1 - wounds) * BODY * 0.7,
        "bursts": kills * BURST_BODY * (BODY if hero.body > BURST_BODY else 10 * BODY),
        "spores": kills * 2 * BODY * (len(view.scene.monsters) > 1),
        "buds": (wounds - kills) * 0.5,
    }
    cost = sum(costs[trait] for trait in plan.warnings)
    if target.has("bursts"):
        near = [it for it in view.scene.figures.values() if in_reach(it.at, target.at)]
        others = [it for it in near if it is not hero and it is not target]
        cost += kills * BURST_BODY * sum(-1 if it.is_monster else BODY for it in others)
    return cost

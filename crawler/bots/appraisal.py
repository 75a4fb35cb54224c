"""What a board is worth to the party, in points of its own Body."""

from collections import defaultdict
from typing import NamedTuple

from crawler.bots.dangers import menace
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.view.forecast import Forecast, Risk
from crawler.view.odds import expected
from crawler.view.view import View

A_DIE = 0.22
"""The Body that a die of menace costs the party in a round."""
ROUNDS_LEFT, ROUNDS_A_BODY = 0.8, 0.65
"""How long a monster may be expected to fight on, after this round."""
A_DEATH, A_DISABLING = 14, 1.5
FRAILTY = 2.5
"""A point of Body is worth more to one who has few."""


def monster_worth(view: View, monster: Figure, body: float | None = None) -> float:
    """What it will cost the party after this round, with that much Body."""
    body = monster.body if body is None else body
    rounds = ROUNDS_LEFT + ROUNDS_A_BODY * body
    if monster.helpless in ("held", "asleep", "unconscious"):
        rounds /= 2
    return A_DIE * max(2, menace(view, monster)) * rounds if body > 0 else 0


def risk_cost(hero: Figure, risk: Risk) -> float:
    loss = expected(risk.chances, hero.body)
    disabling = max(0, risk.hurt - (1 - risk.chances[0]))
    death = A_DEATH if hero.side == "hero" else A_DEATH / 3
    return loss * (0.7 + FRAILTY / hero.body) + risk.dies * death + disabling * A_DISABLING


class Appraisal(NamedTuple):
    monsters: float
    """The worth of those that will be left."""
    danger: float
    """What the dungeon's turn may cost."""
    shares: dict[str, float]
    """Each monster's part of that."""


def appraise(view: View, scene: Scene, coming: Forecast) -> Appraisal:
    worth = 0.0
    for monster in scene.monsters:
        chances = coming.risk(monster).chances
        worth += sum(
            chance * monster_worth(view, monster, monster.body - lost) for lost, chance in enumerate(chances)
        )
    costs = {hero.id: risk_cost(hero, coming.risk(hero)) for hero in scene.heroes}
    shares: dict[str, float] = defaultdict(float)
    for hero in scene.heroes:
        attackers = [it for it in coming.intents if it.target == hero.id or hero.at in it.marked]
        if dice := sum(sum(it.dice) for it in attackers):
            for intent in attackers:
                shares[intent.who] += costs[hero.id] * sum(intent.dice) / dice
    return Appraisal(worth, sum(costs.values()), shares)

"""What a board is worth to the party, in points of its own Body."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from crawler.bots.dangers import menace
from crawler.geometry.squares import Square
from crawler.model.features import Coming
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.view.alarm import read_alarm
from crawler.view.forecast import Forecast, Risk
from crawler.view.noise_preview import earshot
from crawler.view.odds import Chances, at_least, expected, free_blow_chances
from crawler.view.view import View

A_DIE = 0.22
"""The Body that a die of menace costs the party in a round."""
ROUNDS_LEFT, ROUNDS_A_BODY = 0.8, 0.65
"""How long a monster may be expected to fight on, after this round."""
A_DEATH, A_DISABLING = 14, 1.5
A_LAST_BODY = 0.3
"""To be left with one Body is this much of a death."""
FRAILTY = 2.5
"""A point of Body is worth more to one who has few."""
AN_ALARM_POINT, A_PATROL_NOW, A_WAKING, AN_UNKNOWN_EAR = 0.35, 2, 2.5, 0.7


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
    dying = risk.dies + A_LAST_BODY * (at_least(risk.chances, max(1, hero.body - 1)) - risk.dies)
    return loss * (0.7 + FRAILTY / hero.body) + dying * death + disabling * A_DISABLING


def free_blows_cost(view: View, hero: Figure, provoked: Iterable[Figure]) -> float:
    return wounds_cost(hero, free_blow_chances(view.rules, hero, provoked))


def wounds_cost(hero: Figure, chances: Chances) -> float:
    """Of blows that can do nothing but wound."""
    return risk_cost(hero, Risk(chances, 1 - chances[0], at_least(chances, hero.body)))


def din_cost(view: View, at: Square, points: int, but: Square | None = None) -> float:
    """What a noise there may wake, `but` for one door, and adds to the alarm."""
    ears = earshot(view, at).ears
    costs = {"will wake": A_WAKING, "unknown": AN_UNKNOWN_EAR, "safe": 0}
    stirred = [ear for ear in ears if ear.at != but and not view.scene.ground.find(ear.at, Coming)]
    cost = sum(costs[ear.forecast] for ear in stirred)
    return cost + alarm_cost(view, points) if ears and not view.scene.outdoors else cost


def alarm_cost(view: View, points: int) -> float:
    """More, if they bring a patrol into a fight."""
    alarm = read_alarm(view)
    brings_patrol = alarm.brings == "patrol" and alarm.level < alarm.next_at <= alarm.level + points + 1
    return AN_ALARM_POINT * points + (A_PATROL_NOW if brings_patrol else 0)


class Appraisal(NamedTuple):
    monsters: float
    """The worth of those that will be left."""
    danger: float
    """What the dungeon's turn may cost."""
    shares: dict[str, float]
    """Each monster's part of that."""
    figures: dict[str, Figure]
    """With any that a choice has brought onto the board."""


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
    return Appraisal(worth, sum(costs.values()), shares, scene.figures)

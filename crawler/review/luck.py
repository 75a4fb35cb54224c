"""The wounds that blows did, against those that their dice and their target's defence made likely."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

from crawler.catalog.cards import Attack
from crawler.model.events.reports import Attacked, Blow
from crawler.model.figure import Figure
from crawler.rules.combat.armour import defence, is_immune
from crawler.rules.hazards.traps import CROSSBOW
from crawler.view.odds import Chances, expected, wound_chances
from crawler.view.view import View


@dataclass
class Wounds:
    """In Body. No blow counts for more than its target had left."""

    blows: int = 0
    actual: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, blow: Blow, chances: Chances, target: Figure) -> None:
        mean = expected(chances, target.body)
        self.blows += 1
        self.actual += min(blow.damage, target.body)
        self.expected += mean
        self.variance += sum(p * (min(lost, target.body) - mean) ** 2 for lost, p in enumerate(chances))


@dataclass
class Luck:
    dealt: Wounds = field(default_factory=Wounds)
    taken: Wounds = field(default_factory=Wounds)

    @property
    def net(self) -> float:
        """The Body by which the dice favoured the party."""
        return (self.dealt.actual - self.dealt.expected) - (self.taken.actual - self.taken.expected)

    @property
    def luckier_than(self) -> float:
        """The share of parties for whom the same blows would go worse, by the normal approximation."""
        spread = sqrt(self.dealt.variance + self.taken.variance)
        return NormalDist(0, spread).cdf(self.net) if spread else 0.5


def chances_of(view: View, blow: Blow, target: Figure, earlier: int) -> Chances:
    """As they stood before its dice were rolled, by the view from just before it.

    Two blows of a flurry may share a name and differ in force. So many of that name were struck `earlier`.
    """
    decks = ([it for it in attacks if it.name == blow.attack] for attacks in _attacks(view, blow))
    named = next(filter(None, decks), [Attack(blow.attack, len(blow.dice))])
    attack = named[earlier % len(named)]
    dice = 0 if is_immune(view.rules, target, attack) else len(blow.dice)
    return wound_chances(dice, defence(target, attack, view.rules))


def _attacks(view: View, blow: Blow) -> Iterator[Sequence[Attack]]:
    """Where to look for it, the likeliest place first. A blow names its save only if that was rolled."""
    if not isinstance(blow, Attacked):
        yield [CROSSBOW]
        return
    catalog = view.catalog
    if not blow.heavy and (attacker := view.scene.figures.get(blow.who)):
        yield [attack for attack in attacker.attacks_left if bool(attack.range) == blow.ranged]
    if card := catalog.monsters.get(blow.who.rpartition("-")[0]):
        if card.windup and blow.heavy:
            yield [card.windup.attack]
        yield card.attacks
    for item in (*catalog.spells.values(), *catalog.items.values()):
        if item.power and item.power.attack:
            yield [item.power.attack]

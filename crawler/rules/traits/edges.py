"""Traits that add dice to an attack with a weapon, or take them away.

A monster counts as a neighbour only if the hero concerned can see it, so that the odds shown are exact.
"""

from collections.abc import Callable
from typing import NamedTuple

from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import AnyTrait
from crawler.geometry.squares import Square, distance
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.reach import dice_bonus
from crawler.rules.movement.visibility import sees

Edges = tuple[tuple[AnyTrait, int], ...]
"""Each trait that bears on an attack, with the dice that it adds."""

EDGE = 2
GIANT_LEVEL = 3
BANNER_RANGE = 4


class Bout(NamedTuple):
    """One figure about to attack another from a square."""

    scene: Scene
    rules: Rules
    attacker: Figure
    at: Square
    target: Figure
    melee: bool
    charge: bool = False

    def near_target(self, side_of: Figure, reach: int = 1) -> list[Figure]:
        """The others of that figure's side who stand so near the target, and can fight."""
        eye = self.target.at if self.attacker.is_monster else self.at
        return [
            other
            for other in self.scene.figures.values()
            if other.is_monster == side_of.is_monster
            and distance(other.at, self.target.at) <= reach
            and other.id not in (self.attacker.id, self.target.id)
            and other.threatens
            and sees(self.scene, self.rules, eye, other.at)
        ]


def _pack(bout: Bout) -> int:
    return min(EDGE, len(bout.near_target(bout.attacker))) if bout.melee else 0


def _frenzy(bout: Bout) -> int:
    return EDGE * (bout.melee and 2 * bout.attacker.body <= bout.attacker.max_body)


def _stalker(bout: Bout) -> int:
    return EDGE * (bout.melee and not bout.near_target(bout.target))


def _marksman(bout: Bout) -> int:
    return int(not bout.melee and bout.at == bout.attacker.at and not bout.attacker.turn.left)


_OWN: dict[AnyTrait, Callable[[Bout], int]] = {
    "pack": _pack,
    "frenzy": _frenzy,
    "stalker": _stalker,
    "marksman": _marksman,
    "lancer": lambda bout: EDGE * bout.charge,
    "first-blood": lambda bout: EDGE * (bout.melee and bout.target.body == bout.target.max_body),
    "giant-killer": lambda bout: EDGE * (bout.target.level >= GIANT_LEVEL),
    "hallowed": lambda bout: EDGE * (not bout.target.max_mind),
}


def edges(bout: Bout) -> Edges:
    """They are settled as the attack begins, and hold for all its blows."""
    own = dict.fromkeys(bout.attacker.all_traits)
    found = [(trait, _OWN[trait](bout)) for trait in own if trait in _OWN]
    about = {trait for figure in bout.scene.figures.values() for trait in figure.all_traits}
    if "marked" in about and bout.target.has("marked"):
        found.append(("marked", 1))
    if "guardian" in about and any(friend.has("guardian") for friend in bout.near_target(bout.target)):
        found.append(("guardian", -1))
    if "banner" in about and bout.melee:
        near = bout.near_target(bout.attacker, BANNER_RANGE)
        found.append(("banner", int(any(friend.has("banner") for friend in near))))
    return tuple(edge for edge in found if edge[1])


def extra_dice(bout: Bout, found: Edges | None = None) -> int:
    """All that is added to each blow, but for the die of a charge."""
    plain = dice_bonus(bout.scene, bout.rules, bout.attacker, bout.at, bout.melee)
    return plain + sum(dice for _, dice in (edges(bout) if found is None else found))

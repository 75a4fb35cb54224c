"""What the dice may have done so far in a dungeon's turn that is being foreseen."""

from collections import Counter

from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import Trigger
from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.modifiers import switch

_ON_A_BLOW: tuple[Trigger, ...] = ("hits", "kills", "catches", "routs")
_INWARD = ("heal", "gold", "calm", "recall", "again", "hush")
"""The effects that touch no monster."""


class Doubts:
    def __init__(self, scene: Scene, rules: Rules) -> None:
        self._rules = rules
        self._most_lost: Counter[str] = Counter()
        self._standing = {it.id for it in scene.heroes if it.side == "hero" and it.helpless != "unconscious"}
        """The heroes who are sure to be alive and conscious. With none, the run may be over."""
        answers = (rules.abilities(it.all_traits, when) for it in scene.heroes for when in _ON_A_BLOW)
        self._sets_off_more = any(
            effect.effect not in _INWARD for found in answers for _, it in found for effect in it.do
        ) or any(switch(rules, hero, "tireless") for hero in scene.heroes)
        """A blow on one monster may, through a relic, reach another."""
        self.upset: set[str] = set()
        """Those who may be dead or moved."""
        self.floored: set[str] = set()
        """Those who may have been made helpless."""
        self.barred: set[Square] = set()
        """The squares on which somebody may be standing who is not meant to."""
        self.is_chaos = False
        """Anything may have happened to those who have yet to act."""
        self.spares_nobody = False
        """Even those who have had their turn may be dead."""

    def is_shaky(self, figure: Figure) -> bool:
        return figure.id in self.upset or figure.id in self.floored

    def may_lose(self, figure: Figure, body: int) -> None:
        rules = self._rules
        self._most_lost[figure.id] += body
        self.is_chaos |= bool(rules.abilities(figure.all_traits, "wounded"))
        if figure.is_monster and self._sets_off_more:
            self.is_chaos = self.spares_nobody = True
        if self._most_lost[figure.id] < figure.body:
            return
        self.upset.add(figure.id)
        self._may_fall(figure)
        last_acts = [it for _, ability in rules.abilities(figure.all_traits, "dies") for it in ability.do]
        self.spares_nobody |= any(it.effect == "hurt" and it.whom != "enemies" for it in last_acts)
        self.is_chaos |= bool(last_acts or figure.foe or rules.leaves.get(figure.kind))

    def may_faint(self, figure: Figure) -> None:
        self.floored.add(figure.id)
        self._may_fall(figure)

    def _may_fall(self, figure: Figure) -> None:
        self._standing.discard(figure.id)
        self.is_chaos |= not self._standing

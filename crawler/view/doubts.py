"""What the dice may have done so far in a dungeon's turn that is being foreseen."""

from collections import Counter

from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import WAITING, Trigger
from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.modifiers import switch

_HARMLESS = ("heal", "gold", "calm", "recall", "again", "hush", "stance", "brand", "alarm")
"""The effects of a hero's relic or talent that keep no monster from doing as it meant."""


class Doubts:
    def __init__(self, scene: Scene, rules: Rules) -> None:
        self._rules = rules
        self._most_lost: Counter[str] = Counter()
        self._standing = {it.id for it in scene.heroes if it.side == "hero" and it.helpless != "unconscious"}
        """The heroes who are sure to be alive and conscious. With none, the run may be over."""
        self._heroes = scene.heroes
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
        answers = [it for _, ability in rules.abilities(figure.all_traits, "wounded") for it in ability.do]
        self.is_chaos |= bool(answers)
        if any(it.effect == "flit" for it in answers):
            self.upset.add(figure.id)
        if figure.is_monster:
            self.may_set_off("hits")
            self.may_set_off("routs")
        if self._most_lost[figure.id] < figure.body:
            return
        self.upset.add(figure.id)
        self._may_fall(figure)
        if figure.is_monster:
            self.may_set_off("kills")
        last_acts = [it for _, ability in rules.abilities(figure.all_traits, "dies") for it in ability.do]
        self.spares_nobody |= any(it.effect == "hurt" and it.whom != "enemies" for it in last_acts)
        self.is_chaos |= bool(last_acts or figure.foe or rules.leaves.get(figure.kind))

    def may_set_off(self, when: Trigger) -> None:
        """What the heroes' abilities do then may reach any monster."""
        rules = self._rules
        for hero in self._heroes:
            effects = [
                it.effect for _, ability in rules.abilities(hero.all_traits, when) for it in ability.do
            ]
            strikes_again = when == "kills" and hero.has(WAITING) and switch(rules, hero, "tireless")
            if strikes_again or any(effect not in _HARMLESS for effect in effects):
                self.is_chaos = self.spares_nobody = True

    def may_faint(self, figure: Figure) -> None:
        self.floored.add(figure.id)
        self._may_fall(figure)

    def _may_fall(self, figure: Figure) -> None:
        self._standing.discard(figure.id)
        self.is_chaos |= not self._standing

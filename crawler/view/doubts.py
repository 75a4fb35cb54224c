"""What the dice may have done so far in a dungeon's turn that is being foreseen."""

from collections import Counter

from crawler.catalog.cards import Attack
from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import WAITING, Trigger
from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.modifiers import switch

_HARMLESS = {"heal", "gold", "calm", "recall", "again", "hush", "stance", "brand", "alarm"}
"""The effects of a hero's relic or talent that keep no monster from doing as it meant."""
_STOPPING = {"frighten", "afflict", "interrupt", "snare"}
"""And those that undo no turn already taken."""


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
            self.may_set_off("routs", figure)
        if self._most_lost[figure.id] < figure.body:
            return
        self.upset.add(figure.id)
        self._may_fall(figure)
        if figure.is_monster:
            self.may_set_off("kills", figure)
        last_acts = [it for _, ability in rules.abilities(figure.all_traits, "dies") for it in ability.do]
        self.spares_nobody |= any(it.effect == "hurt" and it.whom != "enemies" for it in last_acts)
        self.is_chaos |= bool(last_acts or figure.foe or rules.leaves.get(figure.kind))

    def may_be_hit(self, monster: Figure, attack: Attack) -> None:
        self.may_set_off("hits", monster, "melee" if attack.range else "shot")

    def may_set_off(self, when: Trigger, monster: Figure, untrue: str = "") -> None:
        """The heroes' abilities that answer what befalls it, but for those with the `untrue` condition."""
        rules = self._rules
        ruled_out = {untrue} if monster.is_off_guard else {untrue, "target-unaware"}
        for hero in self._heroes:
            found = [
                it for _, it in rules.abilities(hero.all_traits, when) if ruled_out.isdisjoint(it.conditions)
            ]
            effects = {it.effect for ability in found for it in ability.do} - _HARMLESS
            strikes_again = when == "kills" and hero.has(WAITING) and switch(rules, hero, "tireless")
            self.is_chaos |= bool(effects or strikes_again)
            self.spares_nobody |= bool(effects - _STOPPING)

    def may_faint(self, figure: Figure) -> None:
        self.floored.add(figure.id)
        self._may_fall(figure)

    def _may_fall(self, figure: Figure) -> None:
        self._standing.discard(figure.id)
        self.is_chaos |= not self._standing

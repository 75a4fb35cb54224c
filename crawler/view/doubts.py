"""What the dice may have done so far in a dungeon's turn that is being foreseen."""

from collections import Counter

from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import WAITING, Effect, Trigger
from crawler.geometry.squares import Square, heading
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.modifiers import Edges, switch
from crawler.rules.combat.wounds import the_hardy
from crawler.rules.morale.rout import can_be_routed

_HARMLESS = {"heal", "gold", "calm", "recall", "again", "hush", "stance", "brand", "alarm"}
"""The effects of a hero's relic or talent that keep no monster from doing as it meant."""


class Doubts:
    def __init__(self, scene: Scene, rules: Rules) -> None:
        self._rules = rules
        self.hardy = the_hardy(scene, rules)
        self._most_lost: Counter[str] = Counter()
        self._standing = {it.id for it in scene.heroes if it.side == "hero" and it.helpless != "unconscious"}
        """The heroes who are sure to be alive and conscious. With none, the run may be over."""
        self._heroes, self._monsters = scene.heroes, scene.monsters
        self._followed: set[tuple[str, Trigger, bool]] = set()
        """What befalls a figure only once, and has been followed up."""
        self._late: list[Figure] = []
        """The monsters that may rout once all have acted."""
        self.routes: dict[str, tuple[Square, ...]] = {}
        """The squares on which each monster that has begun its turn may be."""
        self.done: set[str] = set()
        """Those who have gone where they meant to, and struck. To die there fails no intent."""
        self.unsure: set[str] = set()
        """Those whose intents may fail."""
        self.upset: set[str] = set()
        """Those who may be dead or moved."""
        self.moved: set[str] = set()
        self.floored: set[str] = set()
        """Those who may have been made helpless."""
        self.frightened: set[str] = set()
        """Those who may have been routed before their turn."""
        self.barred: set[Square] = set()
        """The squares on which somebody may be standing who is not meant to."""
        self.snares: dict[Square, int] = {}
        """Those that may have been set, with the Body that each costs."""
        self.is_chaos = False
        """Anything may have happened to those who have yet to act."""
        self.spares_nobody = False
        """Even those who have had their turn may have been moved."""

    def is_shaky(self, figure: Figure) -> bool:
        return figure.id in self.upset or figure.id in self.floored

    def may_stray(self, figure: Figure) -> None:
        for doubted in (self.moved, self.upset, self.unsure):
            doubted.add(figure.id)

    def swing(self, attacker: Figure, found: Edges) -> int:
        """The most dice that it may gain on those edges, once somebody may have fallen or been moved."""
        if not (self.upset or self.floored):
            return 0
        counted = {trait for trait, _ in found}
        traits = tuple(trait for trait in attacker.all_traits if trait not in counted)
        gains = [it for _, ability in self._rules.abilities(traits, "attacking") for it in ability.do]
        gains += self._effects(attacker, "sees-death")
        eased = sum(-more for trait, more in found if more < 0 and not attacker.has(trait))
        return eased + sum(max(0, it.most or it.amount) for it in gains)

    def may_lose(self, figure: Figure, body: int) -> None:
        self._most_lost[figure.id] += body
        answers = self._effects(figure, "wounded")
        self.is_chaos |= bool(answers)
        if any(it.effect == "flit" for it in answers):
            self.may_stray(figure)
        if figure.is_monster and 2 * (figure.body - self._most_lost[figure.id]) <= figure.max_body:
            self.may_rout(figure)
        is_mortal = self._most_lost[figure.id] >= figure.body and figure.id not in self.hardy
        if is_mortal and self._is_new(figure, "dies"):
            self._may_die(figure)

    def _may_die(self, figure: Figure) -> None:
        self.upset.add(figure.id)
        if figure.id not in self.done:
            self.unsure.add(figure.id)
        self._may_fall(figure)
        last_acts = self._effects(figure, "dies")
        self.is_chaos |= bool(last_acts or figure.foe or self._rules.leaves.get(figure.kind))
        blast = sum(it.amount for it in last_acts if it.effect == "hurt")
        if figure.is_monster:
            self.may_set_off("kills", figure)
        elif not blast:
            return
        for witness in self._monsters:
            self.may_rout(witness)
            if blast:
                self.may_lose(witness, blast)

    def may_rout(self, monster: Figure, at_once: bool = False) -> None:
        """Wounds and losses test its morale only after all have acted."""
        if can_be_routed(monster) and self._is_new(monster, "routs", at_once):
            if at_once:
                self.frightened.add(monster.id)
                self.may_set_off("routs", monster)
            else:
                self._late.append(monster)

    def all_have_acted(self) -> None:
        """Morale is tested now. The list grows while it is gone through."""
        for monster in self._late:
            self.may_set_off("routs", monster)

    def may_set_off(self, when: Trigger, monster: Figure) -> None:
        """The heroes' abilities that answer what befalls it. Every hero answers a rout, and one all else."""
        rules, answered = self._rules, set[str]()
        for hero in self._heroes:
            found = [it for it in rules.abilities(hero.all_traits, when) if it[0].id not in answered]
            for trait, ability in found:
                if when != "routs" or ability.shared:
                    answered.add(trait.id)
                if monster.is_off_guard or "target-unaware" not in ability.conditions:
                    for effect in ability.do:
                        self._may_work(effect, monster)
            self.is_chaos |= when == "kills" and hero.has(WAITING) and bool(switch(rules, hero, "tireless"))

    def _may_work(self, effect: Effect, other: Figure) -> None:
        is_aimed = effect.whom in ("other", "enemies", "nearest-enemy")
        if effect.effect == "snare":
            self.snares |= dict.fromkeys(self.routes.get(other.id, [other.at]), effect.amount)
        elif is_aimed and effect.effect in ("hurt", "frighten", "afflict", "interrupt"):
            aimed_at = [other] if effect.whom == "other" else self._monsters
            for monster in aimed_at:
                if effect.effect == "hurt":
                    self.may_lose(monster, effect.amount)
                elif effect.effect == "frighten":
                    self.may_rout(monster, at_once=True)
                elif effect.effect == "afflict" or monster.winding:
                    self.floored.add(monster.id)
        elif effect.effect not in _HARMLESS:
            self.is_chaos = self.spares_nobody = True

    def may_be_shoved(self, scene: Scene, hero: Figure, monster: Figure, squares: int) -> None:
        """It may die of what it meets, and hurt any monster that may be behind it."""
        if not self.moved.isdisjoint((hero.id, monster.id)):
            self.is_chaos = True
        (x, y), (dx, dy) = monster.at, heading(hero.at, monster.at)
        behind = {(x + dx * step, y + dy * step) for step in range(1, squares + 1)}
        self.barred |= behind
        self.may_stray(monster)
        self.may_lose(monster, monster.body)
        self.may_set_off("catches", monster)
        for other in scene.monsters:
            if other.id != monster.id and (other.at in behind or other.id in self.moved):
                self.may_lose(other, 1)
        if any(scene.ground.find(square, Fixture) for square in behind):
            self.is_chaos = self.spares_nobody = True

    def may_faint(self, figure: Figure) -> None:
        self.floored.add(figure.id)
        self._may_fall(figure)

    def _may_fall(self, figure: Figure) -> None:
        self._standing.discard(figure.id)
        self.is_chaos |= not self._standing

    def _is_new(self, figure: Figure, what: Trigger, at_once: bool = False) -> bool:
        is_new = (figure.id, what, at_once) not in self._followed
        self._followed.add((figure.id, what, at_once))
        return is_new

    def _effects(self, figure: Figure, when: Trigger) -> list[Effect]:
        return [it for _, ability in self._rules.abilities(figure.all_traits, when) for it in ability.do]

"""What the monsters in sight will do if the round ends now, and what that may cost each hero.

The rules hold a monster to its commitment, so an intent is unsure only if a die or something unseen can
get in its way. One that does as it meant and then dies there has kept to it. Every such doubt is listed
here, and a property test holds the rest to coming true.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from crawler.catalog.cards import Attack
from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import WAITING, Ability, Trigger
from crawler.geometry.squares import Square, distance
from crawler.model.events.reports import Reason
from crawler.model.features import Snare
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.conditions import Bout, Moment, candidates_of, holds
from crawler.rules.abilities.modifiers import edges, switch
from crawler.rules.combat.reach import (
    dice_of,
    enemies_in_reach,
    extra_dice,
    held_attack,
    in_reach,
    is_charge,
    melee_blows,
    provoked_by_shot,
    provoked_by_step,
    struck_for,
    threats,
)
from crawler.rules.engine.turns import as_turn_passes, is_crowded
from crawler.rules.monsters.decide import Commitment, commitments, decide
from crawler.rules.monsters.intent import Action, Intent
from crawler.rules.monsters.windups import caught_by, heavy_attack
from crawler.rules.morale.leadership import commander, obeys
from crawler.rules.morale.rout import can_rally
from crawler.rules.movement.visibility import in_sight
from crawler.rules.rooms.chasm import is_on_brink
from crawler.rules.rooms.kegs import chain_from, is_caught
from crawler.view.doubts import Doubts
from crawler.view.odds import Chances, at_least, attack_chances, costs_body, together
from crawler.view.perils import due_now, floods_now
from crawler.view.view import View

_UNHURT: Chances = (1.0,)
_SETTLED = ("hurt", "heal", "daze", "afflict", "brand", "boon", "grant", "reload", "steal", "noise", "stance")
"""The effects that move nobody, and bring nobody."""


class Foreseen(NamedTuple):
    who: str
    action: Action
    path: tuple[Square, ...]
    """Up to where it acts."""
    to: Square
    """Where it ends, after any backing off."""
    target: str | None
    """The first figure that it attacks."""
    dice: tuple[int, ...]
    """Of each blow."""
    certain: bool
    reason: Reason | None = None
    marked: tuple[Square, ...] = ()
    """The squares on which its wind-up lands."""
    caught: tuple[str, ...] = ()
    """The names of those who stand on them as the round ends."""
    may_rally: bool = False
    """It is routed, and what it would do if it rallied is in nobody's risk."""


class Risk(NamedTuple):
    chances: Chances = _UNHURT
    """Of losing 0, 1, 2, ... Body."""
    hurt: float = 0
    """The chance of any harm: to Body, to Mind, or of being made helpless or branded."""
    dies: float = 0


class Forecast(NamedTuple):
    intents: list[Foreseen]
    """In the order in which they act."""
    risks: dict[str, Risk]
    """For each figure that is in any danger."""

    @property
    def may_rally(self) -> bool:
        return any(intent.may_rally for intent in self.intents)

    def risk(self, figure: Figure) -> Risk:
        return self.risks.get(figure.id, Risk())

    def of(self, monster: Figure) -> Foreseen:
        return next(it for it in self.intents if it.who == monster.id)


def forecast(view: View) -> Forecast:
    return view.kept("forecast", lambda: foresee(view.scene, view.rules))


def after_moving(scene: Scene, hero: Figure, path: Sequence[Square]) -> Scene:
    """The scene with the hero at the end of that path."""
    if not path:
        return scene
    moved = replace(hero, at=path[-1], turn=replace(hero.turn, left=(*hero.turn.left, hero.at, *path[:-1])))
    scene = as_turn_passes(scene, hero.id)
    return replace(scene, figures=scene.figures | {hero.id: moved}, active=hero.id)


def foresee(scene: Scene, rules: Rules) -> Forecast:
    reading = _Reading(as_turn_passes(scene, ""), rules)
    active = scene.figures.get(scene.active or "")
    reading.doubts.is_chaos |= bool(active and is_crowded(scene, active))
    return reading.forecast()


class _Reading:
    """The dungeon's turn, gone through once without dice."""

    def __init__(self, scene: Scene, rules: Rules) -> None:
        self._scene, self._rules = scene, rules
        self._losses: dict[str, Chances] = {}
        self._unharmed: dict[str, float] = {}
        self.doubts = Doubts(scene, rules)
        self._waiting = [hero for hero in scene.heroes if WAITING in hero.turn.stances]
        self._may_be_waiting: list[Figure] = []
        """Those whose held blow was to be drawn by a monster that may never have come."""
        self._lit = in_sight(scene, rules)

    def forecast(self) -> Forecast:
        scene, rules, doubts = self._scene, self._rules, self.doubts
        plans = commitments(scene, rules)
        intents = [self._read(plan) for plan in plans]
        end = plans[-1].scene if plans else scene
        for monster in scene.monsters:
            if all(monster.id != plan.monster.id for plan in plans):
                intents.append(_guess(end, rules, monster))
        self._round_ends(end)
        doubts.all_have_acted()
        strays = self._may_hirelings_stray(len(intents) > len(plans))
        for index, intent in enumerate(intents):
            if strays or doubts.spares_nobody or intent.who in doubts.unsure:
                intents[index] = intent._replace(certain=False)
        return Forecast(intents, {who: self._risk(scene.figures[who]) for who in self._losses})

    def _may_hirelings_stray(self, has_guesses: bool) -> bool:
        """One who is out of command acts before the player sees the board again, and may rout a monster."""
        scene, doubts = self._scene, self.doubts
        if not scene.hirelings:
            return False
        chief = commander(scene)
        if not chief or doubts.is_shaky(chief) or doubts.is_chaos or has_guesses:
            return True
        return any(it.id in doubts.moved or not obeys(scene, self._rules, it) for it in scene.hirelings)

    def _risk(self, figure: Figure) -> Risk:
        chances = self._losses[figure.id]
        if figure.id in self.doubts.hardy and len(chances) > figure.body:
            chances = (*chances[: figure.body - 1], at_least(chances, figure.body - 1))
        return Risk(chances, 1 - self._unharmed[figure.id], at_least(chances, figure.body))

    def _read(self, plan: Commitment) -> Foreseen:
        doubts = self.doubts
        monster, intent, scene = plan
        retreat = intent.then.path if intent.then else ()
        route, end = (*intent.path, *retreat), intent.end(monster.at)
        doubts.routes[monster.id] = (monster.at, *route)
        if monster.is_senseless:
            # If it comes round, it may find its friends dead.
            doubts.may_rout(monster)
        # One that has been floored gets up, and thinks again.
        doubts.is_chaos |= bool(route) and monster.id in doubts.floored
        doubts.is_chaos |= monster.id in doubts.frightened
        may_stray = doubts.is_chaos or end not in self._lit or not doubts.barred.isdisjoint(route)
        if may_stray or monster.id in doubts.floored:
            doubts.may_stray(monster)
        self._walk(scene, monster, intent.path, is_all=intent.action == "move" and not retreat)
        # A blow on the way may have made it bud.
        may_stray |= bool(route and doubts.is_chaos)
        ward = scene.figures.get(intent.target or "")
        target = struck_for(scene, ward) if ward and not monster.winding else ward
        may_miss = bool(ward and ward.id in doubts.upset)
        if ward and target and target is not ward:
            may_miss |= doubts.is_shaky(target)
        dice: tuple[int, ...] = ()
        caught: tuple[str, ...] = ()
        marked = monster.winding.squares if monster.winding else ()
        if intent.action == "land":
            dice = self._land(scene, monster)
            caught = tuple(it.name for it in caught_by(self._scene, monster))
            # Heroes are struck first, but a monster that nobody sees may come before one in sight.
            may_miss |= not (self._lit.issuperset(marked) or (target and not target.is_monster))
        elif target:
            dice = self._attack(scene, monster, intent, target)
        self._walk(scene, replace(monster, at=(monster.at, *intent.path)[-1]), retreat)
        # Its own shot may have dragged a hero to where it stands, and a scout that is hit forgets its errand.
        may_stray |= bool(retreat and doubts.is_chaos) or bool(monster.errand)
        if may_stray:
            doubts.barred.update((monster.at, *route))
        if may_stray or may_miss or intent.action == "leave":
            doubts.may_stray(monster)
        who = target.id if target else None
        return Foreseen(
            monster.id, intent.action, intent.path, end, who, dice, True, intent.reason, marked, caught
        )

    def _walk(self, scene: Scene, monster: Figure, path: tuple[Square, ...], is_all: bool = True) -> None:
        """The free blows, the held blows and the snare that it meets. `is_all` if nothing follows."""
        doubts = self.doubts
        if path and (self._waiting or self._may_be_waiting or monster.fearless):
            self._blows_on_the_way(scene, monster, path)
        if is_all:
            doubts.done.add(monster.id)
        if not path:
            return
        if snare := scene.ground.find(path[-1], Snare):
            self._lose(monster, _surely(snare.body))
            doubts.may_set_off("catches", monster)
        elif body := doubts.snares.get(path[-1]):
            doubts.may_lose(monster, body)
            doubts.may_set_off("catches", monster)

    def _blows_on_the_way(self, scene: Scene, monster: Figure, path: tuple[Square, ...]) -> None:
        doubts = self.doubts
        rules, walker, struck = self._rules, monster, set[str]()
        unsure = self._may_be_waiting[:]
        for square in path:
            for hero in provoked_by_step(scene, rules, walker, square):
                if hero.id not in struck and hero.melee_attacks:
                    struck.add(hero.id)
                    self._blow(scene, hero, walker, hero.melee_attacks[:1])
            walker = replace(walker, at=square)
            for hero in unsure[:]:
                if attack := held_attack(scene, rules, hero, square):
                    unsure.remove(hero)
                    self._may_be_struck(scene, hero, walker, attack)
            for hero in self._waiting[:]:
                if attack := held_attack(scene, rules, hero, square):
                    if monster.id in doubts.upset or doubts.is_shaky(hero):
                        self._may_be_waiting.append(hero)
                    self._waiting.remove(hero)
                    self._blow(scene, hero, walker, [attack])
        for hero in (*self._waiting, *unsure):
            if hero.id in doubts.upset or any(map(doubts.is_shaky, threats(scene, hero))):
                # The hero may be elsewhere by now, or free to shoot.
                self._may_be_struck(scene, hero, walker, max(hero.attacks_left, key=_dice, default=None))

    def _may_be_struck(self, scene: Scene, hero: Figure, monster: Figure, attack: Attack | None) -> None:
        if attack:
            bonus = extra_dice(Bout(scene, self._rules, hero, hero.at, monster, not attack.range))
            self.doubts.may_lose(monster, dice_of(self._rules, attack, False, bonus))

    def _attack(self, scene: Scene, monster: Figure, intent: Intent, target: Figure) -> tuple[int, ...]:
        doubts = self.doubts
        rules, trodden = self._rules, (*monster.turn.left, monster.at, *intent.path)
        attacker = replace(monster, at=trodden[-1], turn=replace(monster.turn, left=trodden[:-1]))
        blows = [intent.shot] if intent.shot else melee_blows(attacker, len(trodden) - 1)
        if intent.shot:
            for hero in provoked_by_shot(scene, rules, attacker):
                self._blow(scene, hero, attacker, hero.melee_attacks[:1])
        charge = not intent.shot and is_charge(trodden, target.at)
        if len(trodden) > 1 and not intent.shot:
            self._ripostes(scene, attacker, target, "approached")
        may_be_gone = target.id in doubts.upset
        dice = self._blow(scene, attacker, target, blows, charge, self._survival(monster))
        if not (intent.then and intent.then.path):
            doubts.done.add(monster.id)
        struck = [target]
        others = [it for it in enemies_in_reach(scene, attacker) if it.id != target.id and not intent.shot]
        if switch(rules, attacker, "cleave"):
            for other in others:
                self._blow(scene, attacker, other, blows[:1], share=self._survival(monster))
            struck += others
        elif may_be_gone or (len(blows) > 1 and target.id in doubts.upset):
            # Blows that are left over go to another.
            for other in others:
                doubts.may_lose(other, sum(dice))
            struck += others
        if (ward := scene.figures[intent.target or ""]) is not target and doubts.is_shaky(target):
            doubts.may_lose(ward, sum(dice))
        for hero in struck:
            self._ripostes(scene, attacker, hero, "is-hit", "is-missed")
            self._after_the_blow(attacker, hero)
        return dice

    def _ripostes(self, scene: Scene, monster: Figure, hero: Figure, *triggers: Trigger) -> None:
        doubts = self.doubts
        for when in triggers:
            for _, ability in self._rules.abilities(hero.all_traits, when):
                if "melee" in ability.conditions and not in_reach(hero.at, monster.at):
                    continue
                for effect in ability.do:
                    if effect.effect == "free-blow":
                        self._may_be_struck(scene, hero, monster, next(iter(hero.melee_attacks), None))
                    elif effect.effect == "hurt" and effect.whom == "other":
                        doubts.may_lose(monster, effect.amount)
                    elif effect.effect == "shove" and effect.whom == "other":
                        doubts.may_be_shoved(scene, hero, monster, effect.amount)
                    else:
                        doubts.may_stray(monster)
                        doubts.spares_nobody = doubts.is_chaos = True

    def _after_the_blow(self, monster: Figure, hero: Figure) -> None:
        doubts = self.doubts
        for _, ability in self._rules.abilities(monster.all_traits, "hits"):
            for effect in ability.do:
                if effect.effect == "push":
                    doubts.may_stray(hero)
                    near = self._scene.ground.board.walkable
                    doubts.barred.update(sq for sq in near if distance(sq, hero.at) <= effect.amount + 1)
                elif effect.effect not in _SETTLED:
                    doubts.may_stray(hero)
                    doubts.is_chaos = True
                elif effect.whom != "self" and effect.effect == "hurt":
                    doubts.may_lose(hero, effect.amount)
                elif effect.whom != "self" and effect.effect in ("afflict", "daze"):
                    doubts.may_faint(hero)

    def _land(self, scene: Scene, monster: Figure) -> tuple[int, ...]:
        attack = heavy_attack(scene, self._rules, monster)
        self.doubts.done.add(monster.id)
        for figure in caught_by(scene, monster):
            chances = attack_chances(self._rules, [attack], figure)
            self._lose(figure, chances, [attack])
            if figure.is_monster and figure.id in self.doubts.floored:
                self.doubts.barred.add(figure.at)
        if self._rules.windups[monster.kind].fatal:
            self._lose(monster, _surely(monster.body))
            self._last_acts(scene, monster)
        return (attack.dice,)

    def _blow(
        self,
        scene: Scene,
        attacker: Figure,
        target: Figure,
        blows: list[Attack],
        charge: bool = False,
        share: float = 1,
    ) -> tuple[int, ...]:
        """`share` is the chance that it is struck at all. Returns the dice."""
        if not blows:
            return ()
        rules, melee = self._rules, not blows[0].range
        bout = Bout(scene, rules, attacker, attacker.at, target, melee, charge)
        bonus = extra_dice(bout, found := edges(bout))
        if swing := self.doubts.swing(attacker, found):
            self.doubts.may_lose(target, swing * len(blows))
        on_brink = melee and is_on_brink(scene.ground, attacker.at, target.at)
        chances = attack_chances(rules, blows, target, charge, bonus, on_brink)
        if share < 1:
            chances = (1 - share + share * chances[0], *(share * chance for chance in chances[1:]))
        self._lose(target, chances, blows)
        if on_brink and target.is_monster:
            self.doubts.may_lose(target, target.body)
        elif on_brink:
            self.doubts.floored.add(target.id)
        return tuple(dice_of(rules, blow, charge, bonus) for blow in blows)

    def _lose(self, figure: Figure, chances: Chances, attacks: Sequence[Attack] = ()) -> None:
        who, wounds = figure.id, not attacks or costs_body(attacks)
        self._unharmed[who] = self._unharmed.get(who, 1) * chances[0]
        self._losses[who] = together(self._losses.get(who, _UNHURT), chances if wounds else _UNHURT)
        if wounds:
            self.doubts.may_lose(figure, len(chances) - 1)
        if any(it.harms == "mind" for it in attacks):
            self.doubts.may_faint(figure)
        elif any(it.inflicts for it in attacks):
            self.doubts.floored.add(who)

    def _survival(self, monster: Figure) -> float:
        return 1 - at_least(self._losses.get(monster.id, _UNHURT), monster.body)

    def _round_ends(self, scene: Scene) -> None:
        """Kegs, magma, and the traits that work as a round ends."""
        rules, ground = self._rules, scene.ground
        kegs = {keg for at in due_now(scene, "kegs") for keg in chain_from(scene, rules, at)}
        for figure in scene.figures.values():
            if floods_now(ground, figure.at):
                # Magma is no wound.
                self.doubts.hardy -= {figure.id}
                self._lose(figure, _surely(figure.body))
            for keg in kegs:
                if is_caught(scene, rules, keg, figure.at) and (rule := ground.rules.get(keg)):
                    self._lose(figure, _surely(rule.number))
            for _, ability in rules.abilities(figure.all_traits, "round-ends"):
                if any(effect.effect == "flit" for effect in ability.do):
                    self.doubts.may_stray(figure)
                if figure.threatens and not ability.warning and holds(ability, Moment(scene, rules, figure)):
                    self._harms_around(scene, figure, ability)

    def _last_acts(self, scene: Scene, monster: Figure) -> None:
        for _, ability in self._rules.abilities(monster.all_traits, "dies"):
            self._harms_around(scene, monster, ability)

    def _harms_around(self, scene: Scene, holder: Figure, ability: Ability) -> None:
        moment = Moment(scene, self._rules, holder)
        for effect in ability.do:
            for figure in candidates_of(moment, effect):
                if effect.effect == "hurt" and effect.whom != "nearest-enemy":
                    amount = effect.amount if effect.lethal else min(effect.amount, figure.body - 1)
                    self._lose(figure, _surely(amount))
                elif effect.effect == "hurt":
                    self.doubts.may_lose(figure, effect.amount)
                elif effect.effect not in _SETTLED and figure is not holder:
                    self.doubts.may_stray(figure)


def _guess(scene: Scene, rules: Rules, monster: Figure) -> Foreseen:
    """For one that decides only as its turn comes."""
    intent = Intent("flee", "flee") if monster.morale == "routed" else decide(scene, rules, monster)
    end, may_rally = intent.end(monster.at), can_rally(rules, monster)
    return Foreseen(
        monster.id,
        intent.action,
        intent.path,
        end,
        intent.target,
        (),
        False,
        intent.reason,
        may_rally=may_rally,
    )


def _dice(attack: Attack) -> int:
    return attack.dice


def _surely(body: int) -> Chances:
    return (*[0.0] * body, 1.0)

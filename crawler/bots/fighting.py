"""A round of a fight."""

from crawler.bots.casting import best_power, free_powers, spur, stakes, stillness
from crawler.bots.dangers import backlash, menace
from crawler.bots.fixtures import room_duties
from crawler.bots.habits import Habits
from crawler.bots.positioning import Doorway, back_off, doorway, hold_door, press_on, way_unharmed
from crawler.bots.recovery import LOW_BODY, invoke, powers
from crawler.geometry.squares import Square, around, beside, distance
from crawler.model import commands as do
from crawler.model.features import Coming, Magma
from crawler.model.figure import Figure
from crawler.orders import manoeuvres
from crawler.orders.attack import AttackPlan, carry_out, plans
from crawler.orders.doors import hold_blows, stand_aside
from crawler.orders.escape import flee_magma, stand_clear
from crawler.orders.explore import frontiers
from crawler.orders.travel import Order, if_allowed, route_toward, step_along
from crawler.rules.abilities.manoeuvres import manoeuvres_of
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.reach import threats
from crawler.rules.rooms.acoustics import is_hushed
from crawler.view.alarm import is_awaited
from crawler.view.forecast import forecast
from crawler.view.legal import allows
from crawler.view.noise_preview import earshot
from crawler.view.odds import at_least
from crawler.view.view import View

PATIENCE = 3
"""Rounds without a wound, after which nobody holds back. After twice as many, nothing bars the way."""
TARGETS = 4
"""Only so many of the nearest monsters are weighed."""
PROVOKING, CARRYING = 1.5, 1
"""What each takes off the worth of an attack."""
DEADLY = 0.1
"""A chance of dying at which a hero keeps out of reach."""
RUINOUS = 5
"""A backlash for which no attack is made."""


class Fighter:
    def __init__(self, view: View, habits: Habits) -> None:
        self._view, self._habits = view, habits
        self._bodies: dict[str, int] = {}
        self._round = self._lull = 0
        self._last_seen: list[Square] = []

    def round(self) -> Order:
        view, scene = self._view, self._view.scene
        self._take_stock()
        if any(distance(sq, hero.at) <= 8 for sq, _ in scene.ground.every(Magma) for hero in scene.heroes):
            yield from flee_magma(view)
            return
        if is_awaited(view):
            yield from self._await()
            return
        way = doorway(view) if self._habits.stance == "doorway" and self._lull < PATIENCE else None
        stake, carries = stakes(view), self._would_carry()
        if self._habits.fights != "all-out":
            yield from room_duties(view)
        # Spells come before friends are in their way. Then those in front make room for those behind.
        for hero in sorted(scene.heroes, key=self._order):
            if not (hero.turn.over or hero.helpless):
                yield from free_powers(view, hero, stake)
                yield from self._quieten(hero, stake)
                if command := self._hush(hero) or best_power(view, hero, stake):
                    yield command
                yield from self._turn(hero, way, stake, carries)
                if hero.turn.acted and (spurred := next(spur(view, hero, stake), None)):
                    command, friend = spurred
                    yield command
                    yield from self._turn(friend, way, stake, carries)
        yield do.EndRound()

    def _order(self, hero: Figure) -> tuple[int, ...]:
        """A silence comes first, and a friend's second turn last. On the unaware, the quiet go first."""
        effects = {it.do[0].effect for _, it in manoeuvres_of(self._view.rules, hero)}
        is_loud = not hero.ranged_attacks and any(monster.unaware for monster in self._view.scene.monsters)
        is_caster = len(powers(hero, "attack")) >= 2
        spurs = "spur" in effects or (bool(powers(hero, "spur")) and stakes(self._view) != "easy")
        return spurs, "hush" not in effects, is_loud, not is_caster, self._gap(hero.at)

    def _await(self) -> Order:
        """Monsters are heard coming. A knocker first gets out of their way."""
        view = self._view
        for door, _ in view.scene.ground.every(Coming):
            for hero in [it for it in view.scene.heroes if it.turn.acted and door in beside(it.at)]:
                yield from stand_aside(view, hero, door)
        if self._habits.din == "mind":
            yield from hold_blows(view)
        else:
            yield do.EndRound()

    def _take_stock(self) -> None:
        scene = self._view.scene
        bodies = {who: figure.body for who, figure in scene.figures.items()}
        wounded = any(body != self._bodies.get(who) for who, body in bodies.items())
        is_same_fight = 0 <= scene.round - self._round <= 1
        self._lull = self._lull + 1 if is_same_fight and not wounded else 0
        self._bodies |= bodies
        self._round = scene.round
        left = [sq for sq in self._last_seen if is_same_fight and not scene.figure_at(sq)]
        self._last_seen = [monster.at for monster in scene.monsters] or left

    def _gap(self, square: Square) -> int:
        return min((distance(square, monster.at) for monster in self._view.scene.monsters), default=0)

    def _would_carry(self) -> bool:
        view = self._view
        minds = self._habits.din == "mind"
        return bool(minds and view.scene.monsters and earshot(view, view.scene.monsters[0].at).ears)

    def _quieten(self, hero: Figure, stake: str) -> Order:
        minds = self._habits.din == "mind" and self._lull < PATIENCE and stake != "last"
        if minds and (plan := stillness(self._view, hero)) and not best_power(self._view, hero, "easy"):
            yield from manoeuvres.carry_out(self._view, hero, plan)

    def _hush(self, hero: Figure) -> do.Command | None:
        """As a fight begins, if a door that would hear may have a dead end behind it."""
        view, silences = self._view, powers(hero, "silence")
        if self._habits.din == "ignore" or not silences or threats(view.scene, hero):
            return None
        if len(monsters := view.scene.monsters) < 3 or any(m.body < m.max_body for m in monsters):
            return None
        ears = earshot(view, monsters[0].at).ears
        is_needed = any(ear.kind == "door" and ear.forecast != "safe" for ear in ears)
        command = invoke(hero, silences[0][0])
        return command if is_needed and allows(view, command) else None

    def _turn(self, hero: Figure, way: Doorway | None, stake: str, carries: bool) -> Order:
        view, habits, patient = self._view, self._habits, self._lull < PATIENCE
        is_low = hero.body <= LOW_BODY or forecast(view).risk(hero).dies > DEADLY
        is_frail = is_low and any(friend.body > max(LOW_BODY, hero.body) for friend in view.scene.heroes)
        kites = habits.stance == "kite" and hero.ranged_attacks
        shy = patient and (kites or (habits.hurt == "withdraw" and is_frail))

        def may_stand(square: Square) -> bool:
            return not (shy and threats(view.scene, hero, square)) and (not way or way.shelters(square))

        options = [plan for plan in self._plans(hero) if not plan.path or may_stand(plan.stand)]
        if habits.hurt == "withdraw" and patient:
            options = [plan for plan in options if not plan.peril]
        plan = max(options, key=lambda plan: self._worth(hero, plan, carries), default=None)
        if plan and (backlash(view, hero, plan) < RUINOUS or not patient):
            yield from step_along(view, hero, plan.path)
            if plan.path and (command := best_power(view, hero, stake)):
                yield command
            yield from carry_out(view, hero, plan._replace(path=()))
        elif hero.can_act:
            yield from self._chores(hero)
        if not hero.movement_left:
            return
        if shy:
            yield from back_off(view, hero)
        elif way:
            yield from hold_door(view, hero, way)
        elif hero.can_act or not patient:
            yield from self._advance(hero)
        if habits.hurt == "withdraw":
            yield from stand_clear(view, hero)
        if habits.din == "mind" and patient:
            yield from if_allowed(view, do.LieInWait(hero.id))

    def _plans(self, hero: Figure) -> list[AttackPlan]:
        reach = hero.movement_left + max((shot.range for shot in hero.ranged_attacks), default=1)
        near = [monster for monster in self._view.scene.monsters if distance(monster.at, hero.at) <= reach]
        near.sort(key=lambda monster: distance(monster.at, hero.at))
        found = plans(self._view, hero, near[:TARGETS]) if near else {}
        return [plan for kinds in found.values() for plan in kinds]

    def _worth(self, hero: Figure, plan: AttackPlan, carries: bool) -> float:
        """The menace that it removes, less what it lays the hero open to."""
        gain = menace(self._view, plan.target) * (plan.worth + at_least(plan.chances, plan.target.body)) / 2
        enemies = threats(self._view.scene, hero, plan.stand)
        if switch(self._view.rules, hero, "cleave") and not plan.attacks[0].range:
            gain += sum(menace(self._view, it) / 3 for it in enemies if it is not plan.target)
        gain -= backlash(self._view, hero, plan)
        worth = gain - PROVOKING * len(plan.provoked) - len(enemies) / hero.body
        is_heard = carries and plan.loud and not is_hushed(self._view.scene, plan.stand)
        return worth - CARRYING if is_heard else worth

    def _chores(self, hero: Figure) -> Order:
        """With nobody to attack."""
        fallen = [friend for friend in self._view.scene.heroes if friend.helpless in ("held", "asleep")]
        if posts := [square for friend in fallen for square in around(friend.at)]:
            yield from step_along(self._view, hero, way_unharmed(self._view, hero, posts) or ())
        aids = [do.Aid(hero.id, friend.id) for friend in fallen]
        yield from if_allowed(self._view, *aids, do.Reload(hero.id))

    def _advance(self, hero: Figure) -> Order:
        view = self._view
        if self._lull >= 2 * PATIENCE:
            yield from press_on(view, hero, self._last_seen)
            if not hero.turn.left and not threats(view.scene, hero):
                yield from press_on(view, hero, frontiers(view, hero)[:1] or [view.scene.entrance])
        elif view.scene.monsters or (self._last_seen and self._lull):
            goals = [monster.at for monster in view.scene.monsters] or self._last_seen
            yield from step_along(view, hero, route_toward(view, hero, goals, careful=True).path)

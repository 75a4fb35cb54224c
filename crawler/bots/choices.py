"""The choices of one hero's turn, each with what the board would then be worth."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from crawler.bots.appraisal import (
    Appraisal,
    appraise,
    din_cost,
    free_blows_cost,
    monster_worth,
    risk_cost,
)
from crawler.bots.dangers import backlash
from crawler.bots.fighting import TARGETS
from crawler.bots.habits import Habits
from crawler.bots.positioning import Doorway
from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import PINNED, WAITING
from crawler.geometry.squares import Square, distance
from crawler.model.commands import LieInWait
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.orders import attack, manoeuvres
from crawler.orders.attack import AttackPlan, plans
from crawler.orders.escape import way_clear
from crawler.orders.manoeuvres import ManoeuvrePlan, manoeuvre_plans, tried_out
from crawler.orders.travel import Order, best_route, if_allowed, step_along
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.attacks import is_quiet_if_it_kills
from crawler.rules.combat.reach import threats
from crawler.rules.movement.routes import NOBODY, Route, Routes
from crawler.rules.movement.visibility import sees
from crawler.rules.noise.alarm import alarm_of
from crawler.rules.rooms.acoustics import is_hushed
from crawler.view.forecast import after_moving, forecast, foresee
from crawler.view.odds import at_least, costs_body
from crawler.view.perils import perils
from crawler.view.simulation import Simulation, simulate
from crawler.view.view import View

ATTACKS, MANOEUVRES = 3, 2
"""So many of the most promising attacks, and uses of each manoeuvre, are tried out."""
FRIENDS_TO_COME = 0.8
"""What is left of a danger for each friend who may yet deal with it."""
AN_ALERTING = 0.35
"""Of an unaware monster, for each friend who could have struck it so."""
A_DEATH = 9
"""What killing a friend costs, in Body, besides all that the friend had."""


class Choice(NamedTuple):
    worth: float
    order: Callable[[], Order]


class Choices:
    def __init__(self, view: View, hero: Figure, habits: Habits, way: Doorway | None) -> None:
        self._view, self._hero, self._habits, self._way = view, hero, habits, way
        self._routes = Routes(view.scene, view.rules, hero, hero.movement_left)
        self._friends = [it for it in view.scene.heroes if it is not hero and it.can_act]
        self._weight = FRIENDS_TO_COME ** len(self._friends)
        self._deadly = perils(view)
        self._boards: dict[tuple[Square, ...], Appraisal] = {}
        self.acted = {it.id for it in view.scene.heroes if it.turn.acted}

    def actions(self) -> Iterator[Choice]:
        view, hero = self._view, self._hero
        near = sorted(view.scene.monsters, key=lambda monster: distance(monster.at, hero.at))[: TARGETS + 1]
        attacks = [plan for kinds in plans(view, hero, near).values() for plan in kinds]
        attacks = [plan for plan in attacks if self._may_stand(plan.stand)]
        gains = [(plan, self._gain(plan)) for plan in attacks]
        for plan, gain in sorted(gains, key=lambda it: (bool(it[0].peril), -it[1]))[:ATTACKS]:
            yield self._attack(plan, gain)
        yield from self._manoeuvres()
        if not (attacks or hero.unloaded) or (self._habits.din == "mind" and not threats(view.scene, hero)):
            yield from self._waits(bool(attacks))

    def moves(self) -> Iterator[Choice]:
        view, hero = self._view, self._hero
        is_safe = forecast(view).risk(hero).hurt == 0 and hero.at not in view.scene.ground.board.doors
        stays = (
            is_safe and self._may_stand(hero.at, True) and (hero.ranged_attacks or threats(view.scene, hero))
        )
        for route in [Route((), NOBODY)] if stays else self._likely_moves():
            worth = self._worth(self._after(route.path), route) if not stays else 0
            yield Choice(worth, partial(step_along, view, hero, route.path))

    def _likely_moves(self) -> list[Route]:
        """Staying; the nearest that is clear; the farthest from any monster; and next to the nearest."""
        scene, hero, stops = self._view.scene, self._hero, self._routes.stops
        allowed = {sq: route for sq, route in stops.items() if self._may_stand(sq, True)} or stops
        foes = [monster.at for monster in scene.monsters]

        def danger(square: Square) -> tuple[int, ...]:
            return square in self._deadly, len(stops[square].provoked), square in scene.ground.board.doors

        def gap(square: Square) -> int:
            return min(distance(square, foe) for foe in foes)

        ranks: list[Callable[[Square], tuple[int, ...]]] = [
            lambda square: (),
            lambda square: (*danger(square), len(threats(scene, hero, square))),
            lambda square: (*danger(square), self._is_blind(square), -min(gap(square), 8)),
            lambda square: (*danger(square), gap(square)),
        ]
        return list({route.path: route for route in (best_route(allowed, rank) for rank in ranks)}.values())

    def _is_blind(self, square: Square) -> bool:
        view = self._view
        return not any(sees(view.scene, view.rules, monster.at, square) for monster in view.scene.monsters)

    def _may_stand(self, square: Square, at_the_end: bool = False) -> bool:
        """The habits of holding doorways and of kiting."""
        hero = self._hero
        if square == hero.at and not at_the_end:
            return True
        if self._habits.stance == "kite":
            return not any(
                distance(square, it.at) <= (3 if at_the_end else 1) for it in self._view.scene.monsters
            )
        return not self._way or self._way.shelters(square)

    def _after(self, path: tuple[Square, ...]) -> Appraisal:
        if path not in self._boards:
            view, scene = self._view, after_moving(self._view.scene, self._hero, path)
            self._boards[path] = appraise(view, scene, foresee(scene, view.rules) if path else forecast(view))
        return self._boards[path]

    def _worth(self, board: Appraisal, route: Route, danger: float | None = None) -> float:
        """A mark under the hero's own feet is dodged now or never, so it counts in full."""
        hero, end = self._hero, (self._hero.at, *route.path)[-1]
        cost = board.monsters + self._weight * (board.danger if danger is None else danger)
        figures = self._view.scene.figures | board.figures
        cost += free_blows_cost(self._view, hero, (figures[who] for who in sorted(route.provoked)))
        if end in self._deadly:
            cost += (1 - self._weight) * 2
        if end in self._view.scene.ground.board.doors:
            cost += 0.15 * (1 + len(self._friends))
        if not hero.ranged_attacks:
            cost += 0.03 * min(distance(end, monster.at) for monster in self._view.scene.monsters)
        return -cost

    def _gain(self, plan: AttackPlan) -> float:
        view, target = self._view, plan.target
        before = monster_worth(view, target)
        if not costs_body(plan.attacks):
            return at_least(plan.chances, 1) * before / 2
        after = sum(
            p * monster_worth(view, target, target.body - lost) for lost, p in enumerate(plan.chances)
        )
        kills, gain = at_least(plan.chances, target.body), before - after
        gain += kills * self._weight * self._after(()).shares.get(target.id, 0)
        if not plan.attacks[0].range and switch(view.rules, self._hero, "cleave"):
            others = [it for it in threats(view.scene, self._hero, plan.stand) if it is not target]
            gain += sum(monster_worth(view, it) / 3 for it in others)
        if plan.loud:
            is_stifled = target.is_off_guard and is_quiet_if_it_kills(plan.attacks[0])
            noise = self._noise_cost(plan.stand, alarm_of(view.rules, plan.attacks[0]))
            gain -= noise * (1 - kills if is_stifled else 1)
        return gain - 0.7 * backlash(view, self._hero, plan)

    def _attack(self, plan: AttackPlan, gain: float) -> Choice:
        view, hero = self._view, self._hero
        route = Route(plan.path, plan.provoked)
        if not (plan.path or hero.turn.left) and hero.at in self._deadly:
            clear = way_clear(view, hero)
            route = Route(clear.path, clear.provoked | plan.provoked)
        board, kills = self._after(route.path), at_least(plan.chances, plan.target.body)
        # The gain has counted the danger that the target is where everybody now stands.
        spared = board.shares.get(plan.target.id, 0) - self._after(()).shares.get(plan.target.id, 0)
        worth = self._worth(board, route, board.danger - kills * spared) + gain
        return Choice(worth, partial(attack.carry_out, view, hero, plan))

    def _noise_cost(self, at: Square, points: int) -> float:
        view = self._view
        if self._habits.din == "ignore" or is_hushed(view.scene, at):
            return 0
        unaware = sum(1 for monster in view.scene.monsters if monster.unaware)
        return din_cost(view, at, points) + AN_ALERTING * max(0, min(len(self._friends), unaware - 1))

    def _manoeuvres(self) -> Iterator[Choice]:
        view, hero = self._view, self._hero
        found = [it for it in manoeuvre_plans(view, hero, self._routes) if self._may_stand(it.stand)]
        hopes = sorted(((self._hope(plan), index) for index, plan in enumerate(found)), reverse=True)
        tried = Counter[str]()
        start = simulate(view, seed=None) if hopes and hopes[0][0] > 0 else None
        for hope, index in hopes:
            plan = found[index]
            if start and hope > 0 and tried[plan.trait.id] < MANOEUVRES:
                tried[plan.trait.id] += 1
                yield self._manoeuvre(start, plan)

    def _hope(self, plan: ManoeuvrePlan) -> float:
        """A first guess at its worth. One with none is not tried out."""
        view, shares = self._view, self._after(()).shares
        target, first = view.scene.figures.get(plan.command.target or ""), plan.ability.do[0].effect
        hope = plan.impact / 2 - len(plan.provoked) - 0.01 * len(plan.path)
        if plan.stand in self._deadly and plan.path:
            hope -= 2
        if first == "hush":
            return self._noise_spared(plan) - 0.3
        if target and target.is_monster:
            is_useless = plan.ability.do[0].trait == PINNED and not (
                forecast(view).of(target).path or target.winding
            )
            return 0 if is_useless else hope + shares.get(target.id, 0) / 2 + 0.2 * len(self._friends) - 0.3
        if first == "spur":
            return hope + (1 if target and threats(view.scene, target) else 0)
        if plan.command.at:
            crossing = [it.who for it in forecast(view).intents if plan.at in it.path]
            return hope + sum(0.5 + shares.get(who, 0) for who in crossing[:1])
        if first == "shove":
            return hope
        if target:
            helped = [target]
        elif len(plan.ability.do) > 1 or plan.ability.loud:
            helped = view.scene.heroes
        else:
            helped = [self._hero]
        return hope + sum(risk_cost(it, forecast(view).risk(it)) for it in helped) - 0.8

    def _noise_spared(self, plan: ManoeuvrePlan) -> float:
        """By a silence there: that of the friends who have yet to strike, and of the monsters."""
        view, reach = self._view, plan.ability.do[0].range
        if self._habits.din == "ignore":
            return 0
        brawlers = [it.to for it in forecast(view).intents if it.action == "attack"]
        blows = [friend for friend in self._friends if not friend.ranged_attacks]
        targets = [monster.at for monster in view.scene.monsters if blows]
        loud = [at for at in (*brawlers, *targets) if not is_hushed(view.scene, at)]
        if not (covered := [at for at in loud if distance(at, plan.stand) <= reach]):
            return 0
        return (len(covered) / len(loud)) ** 2 * din_cost(
            view, covered[0], len(blows) * view.rules.alarm_blow
        )

    def _manoeuvre(self, start: Simulation, plan: ManoeuvrePlan) -> Choice:
        view, hero = self._view, self._hero
        after = tried_out(start, plan)
        route = Route(plan.path, plan.provoked)
        scene = after.view.scene
        if hero.id in scene.figures and not (plan.path or hero.turn.left) and hero.at in perils(after.view):
            clear = way_clear(after.view, scene.figures[hero.id])
            scene = after_moving(scene, scene.figures[hero.id], clear.path)
            route = Route(clear.path, clear.provoked | plan.provoked)
        worth = self._worth(appraise(view, scene, foresee(scene, view.rules)), route) + self._openings(scene)
        if route.path[-1:] and route.path[-1] in self._deadly and route.path[-1] not in perils(after.view):
            worth += (1 - self._weight) * 2
        for friend in view.scene.heroes:
            body_after = scene.figures[friend.id].body if friend.id in scene.figures else -A_DEATH
            worth -= 2 * (friend.body - body_after)
        if plan.ability.loud:
            worth -= self._noise_cost(plan.stand, view.rules.alarm_blow)
        if plan.ability.do[0].effect == "hush":
            worth += self._noise_spared(plan)
        if plan.ability.do[0].effect == "spur":
            worth += 0.35 * max(it.dice for it in scene.figures[plan.command.target or ""].attacks_left)
        return Choice(worth - self._openings(view.scene), partial(manoeuvres.carry_out, view, hero, plan))

    def _openings(self, scene: Scene) -> float:
        """What the friends who have yet to act gain by monsters that are helpless, or off balance."""
        view, gains = self._view, []
        for monster in scene.monsters:
            more = 2 if monster.helpless else 1 if monster.turn.stances or monster.unaware else 0
            if monster.turn.exposed:
                more = 4
            near = (it for it in self._friends if it.ranged_attacks or distance(it.at, monster.at) <= 4)
            if more and any(near) and (monster.helpless or _is_exposed(view.rules, monster)):
                usual, better = (
                    monster_worth(view, monster, monster.body - it) for it in (0.99, 0.99 + more)
                )
                gains.append(
                    usual - better + (0 if better else 0.4 * self._after(()).shares.get(monster.id, 0))
                )
        return sum(sorted(gains, reverse=True)[: len(self._friends)])

    def _waits(self, has_attacks: bool) -> Iterator[Choice]:
        """Where the hero is, or nearer to them: lying in wait there, if it minds the din."""
        view, hero = self._view, self._hero
        routes = [Route((), NOBODY)] if has_attacks and hero.at not in self._deadly else self._likely_moves()
        for route in routes:
            scene = after_moving(view.scene, hero, route.path)
            if self._habits.din == "ignore":
                yield Choice(
                    self._worth(self._after(route.path), route), partial(step_along, view, hero, route.path)
                )
                continue
            moved = scene.figures[hero.id]
            waiting = replace(moved, turn=replace(moved.turn, stances=(*moved.turn.stances, WAITING)))
            scene = replace(scene, figures=scene.figures | {hero.id: waiting})
            worth = self._worth(appraise(view, scene, foresee(scene, view.rules)), route)
            yield Choice(worth - 0.05 * len(self._friends), partial(self._wait_at, route))

    def _wait_at(self, route: Route) -> Order:
        yield from step_along(self._view, self._hero, route.path)
        yield from if_allowed(self._view, LieInWait(self._hero.id))


def _is_exposed(rules: Rules, monster: Figure) -> bool:
    abilities = rules.abilities(monster.all_traits, "attacked")
    return any(it.effect == "dice" and it.amount > 0 for _, ability in abilities for it in ability.do)

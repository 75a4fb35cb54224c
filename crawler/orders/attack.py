"""Closing in and attacking: the safest way to each kind of attack on a target."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from crawler.catalog.cards import Attack
from crawler.geometry.squares import Square, around, reading_order
from crawler.model.commands import EndTurn, LieInWait, Strike
from crawler.model.figure import Figure
from crawler.orders.travel import Order, if_allowed, route_toward, routes_of, step_along
from crawler.rules.abilities.conditions import Bout
from crawler.rules.abilities.foresight import is_braced
from crawler.rules.abilities.modifiers import Edges, edges
from crawler.rules.combat.reach import (
    extra_dice,
    has_shot,
    is_charge,
    melee_blows,
    provoked_by_shot,
    threats,
)
from crawler.rules.movement.routes import Routes
from crawler.rules.noise.verdicts import is_loud
from crawler.rules.rooms.chasm import is_doomed, is_on_brink
from crawler.view.legal import allows
from crawler.view.odds import Chances, attack_chances, costs_body, expected
from crawler.view.perils import peril_of, perils
from crawler.view.view import View


class AttackPlan(NamedTuple):
    target: Figure
    attacks: tuple[Attack, ...]
    path: tuple[Square, ...]
    stand: Square
    provoked: frozenset[str]
    """By the move, by shooting while threatened, and by closing with one who is braced."""
    charge: bool
    chances: Chances
    bonus: int = 0
    """Dice from boons and traits, or lost to a pit."""
    edges: Edges = ()
    """The traits among those."""
    peril: str | None = None
    """What the hero is left standing in, with no move to get out of it."""

    @property
    def loud(self) -> bool:
        return is_loud(self.attacks[0])

    def strike(self, hero: Figure) -> Strike:
        return Strike(hero.id, self.target.id, self.attacks[0].name if self.attacks[0].range else None)

    def bout(self, view: View, hero: Figure, target: Figure | None = None) -> Bout:
        """Against its own target, or another whom the same blow would strike."""
        melee = not self.attacks[0].range
        return Bout(view.scene, view.rules, hero, self.stand, target or self.target, melee, self.charge)

    @property
    def worth(self) -> float:
        """The share of the target's Body that it is expected to take."""
        return _share_taken(self.chances, self.target.body)


@lru_cache(maxsize=1024)
def _share_taken(chances: Chances, body: int) -> float:
    return expected(chances, body) / body


def plans(view: View, hero: Figure, targets: list[Figure]) -> dict[str, list[AttackPlan]]:
    """For each target, the best plan with each weapon that can hit it in this turn, the best first."""
    if not hero.can_act:
        return {target.id: [] for target in targets}
    routes = routes_of(view, hero)
    found, deadly, shots = {}, perils(view), hero.ranged_attacks
    for target in targets:
        kinds = [
            _melee(view, hero, target, routes, deadly),
            *(_shots(view, hero, target, routes, shot, deadly) for shot in shots),
        ]
        if deadly:
            kinds = [[_with_peril(hero, plan, deadly) for plan in kind] for kind in kinds]
        best = [min(kind, key=lambda plan: _rank(view, hero, plan)) for kind in kinds if kind]
        found[target.id] = sorted(best, key=lambda plan: _preference(hero, plan))
    return found


def can_attack(view: View, hero: Figure) -> bool:
    """Whether `plans` would find any, against any monster."""
    if not hero.can_act:
        return False
    scene, stops = view.scene, routes_of(view, hero).stops
    if hero.melee_attacks and any(sq in stops for monster in scene.monsters for sq in around(monster.at)):
        return True
    lines = product(hero.ranged_attacks, scene.monsters, stops)
    return any(has_shot(scene, view.rules, shot, stop, monster.at) for shot, monster, stop in lines)


def carry_out(view: View, hero: Figure, plan: AttackPlan) -> Order:
    yield from step_along(view, hero, plan.path)
    if hero.at == plan.stand:
        yield from if_allowed(view, plan.strike(hero))


def close_in(view: View, hero: Figure, target: Figure) -> Order:
    """As near as the hero gets without provoking, and there the turn ends unless it has brought an attack."""
    yield from step_along(view, hero, route_toward(view, hero, [target.at], careful=True).path)
    is_done = allows(view, EndTurn(hero.id)) and not peril_of(view, hero)
    if is_done and not can_attack(view, hero):
        yield EndTurn(hero.id)


def close_in_and_wait(view: View, hero: Figure, target: Figure) -> Order:
    """As `close_in`, but an action that nothing came of is spent lying in wait."""
    for command in close_in(view, hero, target):
        if isinstance(command, EndTurn):
            yield from if_allowed(view, LieInWait(hero.id))
        yield from if_allowed(view, command)


def has_options(view: View, hero: Figure) -> bool:
    """Whether the hero has anything left to do in this round of a fight."""
    if hero.movement_left or not hero.can_act:
        return bool(hero.movement_left)
    has_power = hero.spells or any(item.power for item in hero.pack)
    return bool(hero.unloaded or has_power) or can_attack(view, hero)


def _with_peril(hero: Figure, plan: AttackPlan, deadly: Mapping[Square, str]) -> AttackPlan:
    """Rule 3.2: one who attacks before moving at all can still walk away."""
    return plan._replace(peril=deadly.get(plan.stand)) if plan.path or hero.turn.left else plan


def _rank(view: View, hero: Figure, plan: AttackPlan) -> tuple[object, ...]:
    """Keep out of peril, provoke the fewest, hit the hardest; then stand by the fewest, and in no doorway."""
    exposure = len(threats(view.scene, hero, plan.stand))
    in_doorway = bool(plan.path) and plan.stand in view.scene.ground.board.doors
    return (
        bool(plan.peril),
        len(plan.provoked),
        -round(plan.worth, 6),
        exposure,
        in_doorway,
        len(plan.path),
        reading_order(plan.stand),
    )


def _preference(hero: Figure, plan: AttackPlan) -> tuple[bool, int, float]:
    """A hero who can shoot is walked into a melee only for a good deal more harm."""
    walks_in = bool(hero.ranged_attacks and plan.path and not plan.attacks[0].range)
    return bool(plan.peril), len(plan.provoked), -plan.worth * (0.55 if walks_in else 1)


def _is_outdone(provoked: frozenset[str], found: list[AttackPlan], deadly: Mapping[Square, str]) -> bool:
    """With no peril about, a plan that provokes more than the last one found is not worth working out."""
    return bool(found) and not deadly and len(provoked) > len(found[-1].provoked)


def _melee(
    view: View, hero: Figure, target: Figure, routes: Routes, deadly: Mapping[Square, str]
) -> list[AttackPlan]:
    scene = view.scene
    found: list[AttackPlan] = []
    squares = [square for square in around(target.at) if square in routes.stops]
    if not squares or not hero.melee_attacks:
        return found
    for square in squares:
        for route in filter(None, (routes.stops[square], routes.charge(square, target.at))):
            trodden = (*hero.turn.left, hero.at, *route.path)
            blows, charge = melee_blows(hero, len(trodden) - 1), is_charge(trodden, target.at)
            bout = Bout(scene, view.rules, hero, square, target, True, charge)
            provoked = route.provoked | {target.id} if is_braced(bout, len(trodden) - 1) else route.provoked
            if _is_outdone(provoked, found, deadly):
                continue
            bonus = extra_dice(bout, traits := edges(bout))
            on_brink = is_on_brink(scene.ground, square, target.at)
            chances = attack_chances(view.rules, blows, target, charge, bonus, on_brink)
            if costs_body(blows) and is_doomed(scene.ground, view.rules, square, target):
                chances = (chances[0], *[0.0] * (target.body - 1), 1 - chances[0])
            found.append(
                AttackPlan(target, tuple(blows), route.path, square, provoked, charge, chances, bonus, traits)
            )
    return found


def _shots(
    view: View, hero: Figure, target: Figure, routes: Routes, shot: Attack, deadly: Mapping[Square, str]
) -> list[AttackPlan]:
    scene = view.scene
    found: list[AttackPlan] = []
    odds: dict[int, Chances] = {}
    for square, route in routes.stops.items():
        provoked = route.provoked
        if _is_outdone(provoked, found, deadly) or not has_shot(scene, view.rules, shot, square, target.at):
            continue
        if enemies := threats(scene, hero, square):
            provoked |= {enemy.id for enemy in provoked_by_shot(scene, view.rules, hero, square)}
        if not _is_outdone(provoked, found, deadly):
            bout = Bout(scene, view.rules, hero, square, target, False)
            bonus = extra_dice(bout, traits := edges(bout))
            chances = odds[bonus] = odds.get(bonus) or attack_chances(view.rules, [shot], target, bonus=bonus)
            found.append(
                AttackPlan(target, (shot,), route.path, square, provoked, False, chances, bonus, traits)
            )
        # Stops come nearest first, so the first that is safe and clear of doors cannot be bettered.
        if not (provoked or enemies or square in deadly or square in scene.ground.board.doors):
            break
    return found

"""Where a hero could go to make each manoeuvre, and what it would do."""

from typing import NamedTuple

from crawler.catalog.traits import IN_SIGHT, Ability, Effect, Trait
from crawler.geometry.squares import Square, around, beside, distance, heading
from crawler.model.commands import Manoeuvre
from crawler.model.events.reports import Impact
from crawler.model.features import Coming, Furnishing
from crawler.model.figure import Figure
from crawler.orders.travel import Order, if_allowed, routes_of, step_along
from crawler.rules.abilities.conditions import Moment, candidates_of
from crawler.rules.abilities.manoeuvres import check_manoeuvre, manoeuvres_of, provokes
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.reach import in_reach, provoked_by_shot
from crawler.rules.combat.shoving import thrown
from crawler.rules.engine.refusal import Refused
from crawler.rules.engine.turns import as_turn_passes
from crawler.rules.movement.routes import Route, Routes
from crawler.view.forecast import after_moving, forecast
from crawler.view.perils import perils
from crawler.view.simulation import Simulation
from crawler.view.view import View


class ManoeuvrePlan(NamedTuple):
    trait: Trait
    ability: Ability
    command: Manoeuvre
    path: tuple[Square, ...]
    stand: Square
    at: Square
    """What it is aimed at."""
    provoked: frozenset[str]
    impact: float
    """Roughly the Body that the room itself costs the monsters."""


def manoeuvre_plans(view: View, hero: Figure, routes: Routes | None = None) -> list[ManoeuvrePlan]:
    """For each thing that it can be aimed at, a plan for each way that it can come out, the best first."""
    if not hero.can_act:
        return []
    routes = routes or routes_of(view, hero)
    deadly = perils(view)

    def safety(square: Square) -> tuple[bool, int, int]:
        route = routes.stops[square]
        is_stuck = square in deadly and bool(route.path or hero.turn.left)
        return is_stuck, len(route.provoked), route.cost

    stands, found = sorted(routes.stops, key=safety), []
    for trait, ability in manoeuvres_of(view.rules, hero):
        for command, at in _aims(view, hero, trait.id, ability):
            tried: set[object] = set()
            for stand in stands:
                if distance(stand, at or stand) > ability.range:
                    continue
                if (variant := _variant(view, ability, stand, at)) not in tried:
                    route = routes.stops[stand]
                    if plan := _plan(view, hero, trait, ability, command, route):
                        tried.add(variant)
                        found.append(plan)
    return sorted(found, key=lambda plan: (safety(plan.stand)[0], len(plan.provoked), -plan.impact))


def carry_out(view: View, hero: Figure, plan: ManoeuvrePlan) -> Order:
    yield from step_along(view, hero, plan.path)
    if hero.at == plan.stand:
        yield from if_allowed(view, plan.command)


def tried_out(start: Simulation, plan: ManoeuvrePlan) -> Simulation:
    """The board after it."""
    after = start.clone()
    after.suppose_moved(plan.command.who, plan.path)
    after.play(plan.command)
    return after


def _aims(
    view: View, hero: Figure, manoeuvre: str, ability: Ability
) -> list[tuple[Manoeuvre, Square | None]]:
    """A square is worth aiming at if a monster means to cross it, or it lies before a door or the hero."""
    scene = view.scene
    if ability.aim == "self":
        return [(Manoeuvre(hero.id, manoeuvre), None)]
    if ability.aim == "square":
        crossed = [square for intent in forecast(view).intents for square in intent.path]
        before_doors = [side for door, _ in scene.ground.every(Coming) for side in beside(door)]
        squares = dict.fromkeys((*crossed, *before_doors) if crossed else (*before_doors, *around(hero.at)))
        return [(Manoeuvre(hero.id, manoeuvre, at=square), square) for square in squares]
    targets = scene.monsters if ability.aim == "monster" else [it for it in scene.heroes if it is not hero]
    return [(Manoeuvre(hero.id, manoeuvre, target.id), target.at) for target in targets]


def _variant(view: View, ability: Ability, stand: Square, at: Square | None) -> object:
    """From squares for which this is the same, the manoeuvre comes out much the same."""
    if ability.do[0].effect == "hush":
        return sum(1 for it in view.scene.monsters if distance(it.at, stand) <= ability.do[0].range)
    if not any(effect.effect in ("shove", "haul", "trade") for effect in ability.do):
        return None
    if at:
        return heading(stand, at)
    return frozenset(it.id for it in view.scene.monsters if in_reach(it.at, stand))


def _plan(
    view: View, hero: Figure, trait: Trait, ability: Ability, command: Manoeuvre, route: Route
) -> ManoeuvrePlan | None:
    rules, scene = view.rules, after_moving(as_turn_passes(view.scene, hero.id), hero, route.path)
    hero, provoked = scene.figures[hero.id], route.provoked
    try:
        _, _, moment = check_manoeuvre(scene, rules, hero, command)
    except Refused:
        return None
    if provokes(ability):
        provoked |= {enemy.id for enemy in provoked_by_shot(scene, rules, hero)}
    impact = sum(_impact(moment, effect, it) for effect in ability.do for it in candidates_of(moment, effect))
    return ManoeuvrePlan(trait, ability, command, route.path, hero.at, moment.at or hero.at, provoked, impact)


def _impact(moment: Moment, effect: Effect, monster: Figure) -> float:
    scene, rules, by = moment.scene, moment.rules, moment.holder.at
    if effect.effect == "hurt" and monster.is_monster:
        return min(effect.amount, monster.body)
    if effect.effect not in ("shove", "haul") or switch(rules, monster, "steadfast"):
        return 0
    is_hauled = effect.effect == "haul"
    way = thrown(scene, rules, by, monster, IN_SIGHT if is_hauled else effect.amount, is_hauled)
    piece = scene.ground.find(way.at, Furnishing)
    harms: dict[Impact | None, int] = {None: 0, "wall": 1, "monster": 2, "pit": rules.pit_body + 1}
    harm = harms.get(way.into, rules.trap_body + 1)
    if piece and way.into == "furniture":
        harm = rules.furniture[piece.kind].harm + (0 if piece.tall else 1)
    is_marked = any(way.to in it.winding.squares for it in scene.monsters if it.winding and it is not monster)
    return min(harm + (2 if is_marked else 0), monster.body + 1)

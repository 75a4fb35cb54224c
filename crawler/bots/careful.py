"""A bot that plays as a sensible person would."""

from crawler.board.squares import beside
from crawler.model import commands as do
from crawler.model.features import Lock, Magma, Pile, Suspicious
from crawler.model.figure import Figure
from crawler.orders import searches
from crawler.orders.assault import carry_out, plans
from crawler.orders.errands import (
    at_door,
    at_thing,
    best_picker,
    disarm,
    flee_magma,
    go_to,
    take_stairs,
    turned_winch,
    unwind,
)
from crawler.orders.explore import door_ahead, explore, frontiers, way_on
from crawler.orders.travel import Order, act, route_toward, step_along, travel
from crawler.view.legal import allows, legal
from crawler.view.view import View


def careful(view: View) -> Order:
    while not view.state.outcome:
        if view.scene.question:
            yield legal(view)[0]
            continue
        idle = True
        for command in _fight_round(view) if view.scene.fighting else _delve(view):
            idle = False
            yield command
        if idle:
            yield from _get_unstuck(view)


def _fight_round(view: View) -> Order:
    number = view.scene.round
    if any(view.scene.ground.every(Magma)):
        yield from flee_magma(view)
        return
    for hero in view.scene.heroes:
        if view.scene.fighting and not view.scene.question and view.scene.round == number:
            yield from _drink(view, hero)
            yield from _fight(view, hero)
    if view.scene.fighting and view.scene.round == number and allows(view, do.EndRound()):
        yield do.EndRound()


def _drink(view: View, hero: Figure) -> Order:
    for owner in [hero] if view.scene.fighting else view.scene.heroes:
        for item in owner.pack:
            heals = item.power and item.power.effect == "heal" and hero.body <= 3
            if heals and allows(view, command := do.Use(owner.id, item.id, hero.id)):
                yield command


def _fight(view: View, hero: Figure) -> Order:
    monsters = view.scene.monsters
    options = [found[0] for found in plans(view, hero, monsters).values() if found]
    if options:
        yield from carry_out(view, hero, max(options, key=lambda plan: plan.worth - len(plan.provoked) / 2))
    elif allows(view, do.Reload(hero.id)):
        yield do.Reload(hero.id)
    elif monsters:
        yield from step_along(
            view, hero, route_toward(view, hero, [m.at for m in monsters], careful=True).path
        )


def _delve(view: View) -> Order:
    leader, ground = max(view.scene.heroes, key=lambda hero: hero.body), view.scene.ground
    for hero in view.scene.heroes:
        yield from _drink(view, hero)
        if hero.unloaded:
            yield from act(view, do.Reload(hero.id))
    if view.scene.fighting or view.state.outcome or any(ground.every(Magma)):
        return
    goal = way_on(view)
    if turned_winch(view):
        yield from unwind(view)
    elif goal and ground.find(goal, Lock):
        yield from go_to(view, leader, list(beside(goal)))
        yield from at_door(view, best_picker(view, leader), leader.at, goal, do.PickLock)
    elif piles := searches.loot(view, leader) or (
        [goal] if goal and ground.find(goal, Pile) and goal != view.scene.entrance else []
    ):
        yield from at_thing(view, leader, piles[0], do.Take)
    elif found := searches.objects(view, leader):
        trapped = ground.find(found[0], Suspicious)
        yield from (
            disarm(view, best_picker(view, leader), found[0])
            if trapped
            else searches.search_object(view, leader, found[0], True)
        )
    elif goal and goal != view.scene.entrance:
        yield from take_stairs(view, leader, goal)
    elif goal or not (ahead := frontiers(view, leader)):
        yield from travel(view, leader, view.scene.entrance)
        yield from [do.Leave()] * allows(view, do.Leave())
    elif (door := door_ahead(view, leader)) == ahead[0] and ground.find(ahead[0], Lock):
        assert door
        yield from at_door(view, best_picker(view, leader), leader.at, door, do.PickLock)
    else:
        yield from explore(view, leader, careful=True)


def _get_unstuck(view: View) -> Order:
    """An order that could not begin has met a trap, or has only to wait."""
    leader = max(view.scene.heroes, key=lambda hero: hero.body)
    for square in beside(leader.at):
        if view.scene.ground.find(square, Suspicious):
            yield from disarm(view, leader, square)
    yield from [do.EndRound()] * allows(view, do.EndRound())

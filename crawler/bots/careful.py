"""A bot that plays as a sensible person would."""

from crawler.board.squares import beside
from crawler.model.commands import AcceptPlacing, EndRound, Leave, PickLock, Reload
from crawler.model.features import Lock
from crawler.model.figure import Figure
from crawler.orders.assault import carry_out, plans
from crawler.orders.errands import act, at_door, best_picker
from crawler.orders.explore import door_ahead, explore, frontiers
from crawler.orders.travel import Order, route_toward, step_along, travel
from crawler.view.legal import allows
from crawler.view.view import View


def careful(view: View) -> Order:
    while not view.state.outcome:
        if view.scene.question:
            yield AcceptPlacing()
        elif view.scene.fighting:
            yield from _fight_round(view)
        else:
            yield from _delve(view)


def _fight_round(view: View) -> Order:
    number = view.scene.round
    for hero in view.scene.heroes:
        if view.scene.fighting and not view.scene.question and view.scene.round == number:
            yield from _fight(view, hero)
    if view.scene.fighting and view.scene.round == number and allows(view, EndRound()):
        yield EndRound()


def _fight(view: View, hero: Figure) -> Order:
    monsters = view.scene.monsters
    options = [found[0] for found in plans(view, hero, monsters).values() if found]
    if options:
        yield from carry_out(view, hero, max(options, key=lambda plan: plan.worth - len(plan.provoked) / 2))
    elif allows(view, Reload(hero.id)):
        yield Reload(hero.id)
    elif monsters:
        yield from step_along(
            view, hero, route_toward(view, hero, [m.at for m in monsters], careful=True).path
        )


def _delve(view: View) -> Order:
    leader = max(view.scene.heroes, key=lambda hero: hero.body)
    for hero in view.scene.heroes:
        if hero.unloaded:
            yield from act(view, Reload(hero.id))
    if view.scene.fighting:
        return
    ahead = frontiers(view, leader)
    door = door_ahead(view, leader)
    if not ahead:
        yield from travel(view, leader, view.scene.entrance)
        yield Leave() if allows(view, Leave()) else EndRound()
    elif door and view.scene.ground.find(door, Lock) and ahead[0] in beside(leader.at):
        yield from at_door(view, best_picker(view, leader), leader.at, door, PickLock)
    else:
        yield from explore(view, leader)

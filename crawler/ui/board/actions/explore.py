"""The keys that move the quest on: explore, and the stairs."""

from functools import partial

from crawler.geometry.squares import Square, beside
from crawler.model import commands as do
from crawler.model.features import Hatch, Lock, Pile, Stairs, Suspicious, Wedge
from crawler.orders.errands import take_stairs, turned_winch, unwind
from crawler.orders.escape import is_flooding
from crawler.orders.explore import door_ahead, frontiers, trap_in_the_way, way_on
from crawler.orders.explore import explore as explore_order
from crawler.orders.searches import nearest_first
from crawler.orders.travel import Order, march_along
from crawler.rules.engine.objectives import carries_prize
from crawler.rules.rooms.kegs import burning
from crawler.ui.board.actions import bump, confirm_hazard, doors
from crawler.ui.board.actions.leave import leave
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import ask
from crawler.ui.board.modes.traps import blocked, deal_with
from crawler.ui.core.menu import Choice
from crawler.view.legal import allows

_WAYS = {
    "down": ("Go down", "There is no coming back to this level"),
    "out": ("Go out", "This wins the quest"),
    "hatch": ("Door in the floor", "It leads elsewhere on this level"),
}


def explore(controller: BoardController) -> None:
    view, hero = controller.view, controller.hero
    if is_flooding(view.scene.ground) and not view.scene.monsters:
        if view.scene.fighting:
            confirm_hazard.flee(controller)
        else:
            controller.give(_wait_for_cooling(controller), stoppable=True)
    elif view.scene.fighting:
        is_fuse = burning(view.scene.ground) and not view.scene.monsters
        controller.complaint = "Not while a fuse burns." if is_fuse else "Not with monsters about."
    elif winch := turned_winch(view):
        wind = partial(controller.give, unwind(view), stoppable=True)
        choices = [Choice("w", "Wind it back", wind, "Until its doors are where they were", squares=[winch])]
        if frontiers(view, hero):
            choices.append(Choice("o", "Explore as it lies", partial(_explore_on, controller)))
        ask(controller, "A room is turned.", *choices)
    else:
        _explore_on(controller)


def _explore_on(controller: BoardController) -> None:
    view, hero, ground = controller.view, controller.hero, controller.view.scene.ground
    if not (ahead := frontiers(view, hero)):
        _nothing_left(controller)
    elif (door := door_ahead(view, hero)) == ahead[0] and ground.find(ahead[0], Lock):
        doors.unlock(controller, ahead[0])
    elif door == ahead[0] and ground.find(ahead[0], Wedge):
        go = partial(controller.give, march_along(view, hero, [door]))
        enter = Choice("o", "Open it", go, squares=[door])
        ask(controller, "Only a wedged door is left.", enter, Choice("", "Leave it"))
    elif door and ground.find(door, Suspicious) and not ground.find(door, Lock):
        deal_with(controller, door)
    else:
        _explore_past_traps(controller)


def _explore_past_traps(controller: BoardController) -> None:
    """A known trap in the way is asked about, and never turns the party round by itself."""
    view, hero, depth = controller.view, controller.hero, controller.view.scene.depth
    traps = view.scene.ground.every(Suspicious)
    faced = {at for at, _ in traps if (depth, at) not in controller.pace.shunned}
    trap = trap_in_the_way(view, hero, faced) if faced and not door_ahead(view, hero) else None
    if not trap or trap not in beside(hero.at):
        order = explore_order(view, hero, controller.pace.careful, faced)
        controller.give(order, stoppable=True, idle=partial(blocked, controller))
    elif trap_in_the_way(view, hero, faced - {trap}) == trap:
        deal_with(controller, trap)
    else:
        deal_with(controller, trap, Choice("g", "Go another way", partial(_shun, controller, trap)))


def _shun(controller: BoardController, trap: Square) -> None:
    controller.pace.shunned.add((controller.view.scene.depth, trap))
    _explore_on(controller)


def _wait_for_cooling(controller: BoardController) -> Order:
    view = controller.view
    while is_flooding(view.scene.ground) and not view.scene.fighting and allows(view, do.EndRound()):
        yield do.EndRound()


def _nothing_left(controller: BoardController) -> None:
    goal = way_on(controller.view)
    if carries_prize(controller.view.state):
        leave(controller)
    elif goal and controller.view.scene.ground.find(goal, Pile):
        bump.loot(controller)
    elif goal:
        descend(controller)
    else:
        controller.complaint = "There is nothing left to explore."


def descend(controller: BoardController) -> None:
    view, hero, ground = controller.view, controller.hero, controller.view.scene.ground
    ways = {at: _WAYS[stairs.way] for at, stairs in ground.every(Stairs) if stairs.way != "up"}
    if hatches := nearest_first(view, hero, [square for square, _ in ground.every(Hatch)], 500):
        ways[hatches[0]] = _WAYS["hatch"]
    if not ways:
        controller.complaint = "The party has found no way down yet."
    elif view.scene.fighting and not view.scene.standoff:
        controller.complaint = "Not with monsters about."
    else:
        choices = []
        for at, (label, note) in ways.items():
            order = take_stairs(view, hero, at, controller.pace.careful)
            go = partial(controller.give, order, stoppable=True, idle=partial(blocked, controller))
            choices.append(Choice("", label, go, note, squares=[at]))
        ask(controller, "The whole party?", *choices)

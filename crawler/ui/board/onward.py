"""The keys that move the quest on: explore, and the stairs."""

from functools import partial

from crawler.board.squares import Square, beside
from crawler.model import commands as do
from crawler.model.features import Hatch, Lock, Pile, Stairs, Suspicious, Wedge
from crawler.orders.errands import take_stairs, turned_winch, unwind
from crawler.orders.escape import is_flooding
from crawler.orders.explore import door_ahead, frontiers, trap_in_the_way, way_on
from crawler.orders.explore import explore as explore_order
from crawler.orders.searches import nearest_first
from crawler.orders.travel import Order, march_along
from crawler.rules.objectives import carries_prize
from crawler.rules.rooms.kegs import burning
from crawler.ui.board import bumping, doorwork, peril
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.board.leaving import leave
from crawler.ui.board.trapwork import blocked, deal_with
from crawler.ui.menu import Choice
from crawler.view.legal import allows


def explore(desk: Desk) -> None:
    view, hero = desk.view, desk.hero
    if is_flooding(view.scene.ground) and not view.scene.monsters:
        desk.give(
            peril.flee(desk) if view.scene.fighting else _wait_for_cooling(desk),
            stoppable=not view.scene.fighting,
        )
    elif view.scene.fighting:
        is_fuse = burning(view.scene.ground) and not view.scene.monsters
        desk.complaint = "Not while a fuse burns." if is_fuse else "Not with monsters about."
    elif winch := turned_winch(view):
        choices = [
            Choice(
                "w",
                "Wind it back",
                partial(desk.give, unwind(view), True),
                "Until its doors are where they were",
            )
        ]
        choices += [Choice("o", "Explore as it lies", partial(_explore_on, desk))] * bool(
            frontiers(view, hero)
        )
        desk.mode = Choosing(desk, "A room is turned.", choices, {"Wind it back": [winch]})
    else:
        _explore_on(desk)


def _explore_on(desk: Desk) -> None:
    view, hero, ground = desk.view, desk.hero, desk.view.scene.ground
    if not (ahead := frontiers(view, hero)):
        _nothing_left(desk)
    elif (door := door_ahead(view, hero)) == ahead[0] and ground.find(ahead[0], Lock):
        doorwork.unlock(desk, ahead[0])
    elif door == ahead[0] and ground.find(ahead[0], Wedge):
        enter = Choice("o", "Open it", partial(desk.give, march_along(view, hero, ahead[:1])))
        choices = [enter, Choice("", "Leave it", desk.rest)]
        desk.mode = Choosing(desk, "Only a wedged door is left.", choices, {enter.label: ahead[:1]})
    elif door and ground.find(door, Suspicious) and not ground.find(door, Lock):
        deal_with(desk, door)
    else:
        _explore_past_traps(desk)


def _explore_past_traps(desk: Desk) -> None:
    """A known trap in the way is asked about, and never turns the party round by itself."""
    view, hero, depth = desk.view, desk.hero, desk.view.scene.depth
    faced = {at for at, _ in view.scene.ground.every(Suspicious) if (depth, at) not in desk.pace.shunned}
    trap = trap_in_the_way(view, hero, faced) if faced and not door_ahead(view, hero) else None
    if not trap or trap not in beside(hero.at):
        order = explore_order(view, hero, desk.pace.careful, faced)
        desk.give(order, stoppable=True, idle=partial(blocked, desk))
    elif trap_in_the_way(view, hero, faced - {trap}) == trap:
        deal_with(desk, trap)
    else:
        deal_with(desk, trap, Choice("g", "Go another way", partial(_shun, desk, trap)))


def _shun(desk: Desk, trap: Square) -> None:
    desk.pace.shunned.add((desk.view.scene.depth, trap))
    _explore_on(desk)


def _wait_for_cooling(desk: Desk) -> Order:
    view = desk.view
    while is_flooding(view.scene.ground) and not view.scene.fighting and allows(view, do.EndRound()):
        yield do.EndRound()


def _nothing_left(desk: Desk) -> None:
    goal = way_on(desk.view)
    if carries_prize(desk.view.state):
        leave(desk)
    elif goal and desk.view.scene.ground.find(goal, Pile):
        bumping.loot(desk)
    elif goal:
        descend(desk)
    else:
        desk.complaint = "There is nothing left to explore."


def descend(desk: Desk) -> None:
    view, hero, ground = desk.view, desk.hero, desk.view.scene.ground
    ways = {
        square: "Go down" if stairs.way == "down" else "Go out"
        for square, stairs in ground.every(Stairs)
        if stairs.way != "up"
    }
    for square in nearest_first(view, hero, [square for square, _ in ground.every(Hatch)], 500)[:1]:
        ways[square] = "Door in the floor"
    if (view.scene.fighting and not view.scene.standoff) or not ways:
        desk.complaint = "Not with monsters about." if ways else "The party has found no way down yet."
        return
    notes = {"Go down": "There is no coming back to this level", "Go out": "This wins the quest"}
    choices = [
        Choice(
            "",
            label,
            partial(
                desk.give,
                take_stairs(view, hero, square, desk.pace.careful),
                True,
                partial(blocked, desk),
            ),
            notes.get(label, "It leads elsewhere on this level"),
        )
        for square, label in ways.items()
    ]
    desk.mode = Choosing(
        desk, "The whole party?", choices, {label: [square] for square, label in ways.items()}
    )

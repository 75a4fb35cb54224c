"""The keys that deal with doors and with friends, each asking "which?" only when there is a choice."""

from collections.abc import Callable
from functools import partial

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Direction, Square, beside, direction_of
from crawler.model.commands import CloseDoor, Command, ForceLock, PickLock, Swap, Unlock, WedgeDoor
from crawler.model.features import Arch, Lock, Overheard, Swung, Wedge
from crawler.model.figure import Figure
from crawler.narration.phrases import compass, counted, d6_odds
from crawler.narration.places import feature_line
from crawler.orders.doors import burst_in
from crawler.orders.errands import and_back, at_door, best_picker, is_deft, pick_until_open
from crawler.orders.travel import Order, act
from crawler.rules.movement.doors import SPIKE, deft_roll, has_key
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import ask
from crawler.ui.board.modes.door import arrive_at, listen_again
from crawler.ui.core.menu import Choice
from crawler.view.doors import heard_at, is_unentered


def doors_to_listen_at(controller: BoardController) -> list[Square]:
    ground = controller.view.scene.ground
    shut = [
        at for at in beside(controller.hero.at) if ground.board[at] is Tile.CLOSED or is_unentered(ground, at)
    ]
    return [door for door in shut if not heard_at(controller.view, door).pressed]


def _errand(
    controller: BoardController, expert: Figure, door: Square, kind: Callable[[str, Direction], Command]
) -> Order:
    """The expert comes forward to do it, and then the leader takes the door again."""
    return and_back(
        controller.view, controller.hero, at_door(controller.view, expert, controller.hero.at, door, kind)
    )


def listen(controller: BoardController) -> None:
    view, hero = controller.view, controller.hero

    if controller.selector.posted_at and not heard_at(view, controller.selector.posted_at).pressed:
        listen_again(controller, controller.selector.posted_at)
    elif doors := doors_to_listen_at(controller):
        _which(controller, "Listen at which door?", doors, partial(listen_again, controller))
    elif any(view.scene.ground.find(square, Overheard) for square in beside(hero.at)):
        controller.complaint = "The party has already listened at this door."
    else:
        controller.complaint = "Stand next to a closed door to listen."


def close(controller: BoardController) -> None:
    """An open door is shut, and a shut one is wedged."""
    ground = controller.view.scene.ground
    if doors := [
        at for at in beside(controller.hero.at) if at in ground.board.doors and not ground.find(at, Arch)
    ]:
        _which(controller, "Which door?", doors, partial(_close_or_wedge, controller))
    else:
        controller.complaint = "Stand next to a door to close or wedge it."


def _close_or_wedge(controller: BoardController, door: Square) -> None:
    view, hero = controller.view, controller.hero
    carriers = [it for it in ([hero] if view.scene.fighting else view.scene.heroes) if it.packed(SPIKE)]
    if view.scene.ground.board[door] is Tile.OPEN:
        command = CloseDoor(hero.id, direction_of(hero.at, door))
        waits = view.scene.ground.find(door, Swung) or hero.turn.over
        controller.give(act(view, command) if waits and not view.scene.fighting else [command])
    elif not carriers:
        controller.complaint = "There is no spike at hand to wedge it with."
    elif view.scene.ground.find(door, Wedge):
        controller.complaint = "That door is already wedged."
    else:
        order = _errand(controller, hero if hero in carriers else carriers[0], door, WedgeDoor)
        note = f"Holds them for {counted(view.rules.wedge_rounds, 'round')}"
        wedge = Choice("c", "Wedge it", partial(controller.give, order), note, squares=[door])
        ask(controller, "The door is shut.", wedge)


def swap(controller: BoardController) -> None:
    hero = controller.hero

    def swap_with(square: Square) -> None:
        controller.give([Swap(hero.id, direction_of(hero.at, square))])

    if friends := [it.at for it in controller.view.scene.heroes if it.at in beside(hero.at)]:
        _which(controller, "Swap with whom?", friends, swap_with)
    else:
        controller.complaint = "There is no friend alongside."


def unlock(controller: BoardController, door: Square) -> None:
    """A deft hero just picks it, out of a fight. Anybody else's odds are put to the player."""
    view, hero, picker = controller.view, controller.hero, best_picker(controller.view, controller.hero)
    arrive = partial(arrive_at, controller, door)
    if has_key(view.scene, hero, door):
        controller.give(act(view, Unlock(hero.id, direction_of(hero.at, door))), then=arrive)
        return
    if (lock := view.scene.ground.find(door, Lock)) and lock.firm:
        controller.complaint = f"{feature_line(view, lock)}."
        return
    if is_deft(picker) and not view.scene.fighting:
        order = and_back(view, hero, pick_until_open(view, picker, hero.at, door))
        controller.give(order, stoppable=True, then=arrive)
        return
    pick = partial(controller.give, _errand(controller, picker, door, PickLock), then=arrive)
    force = partial(controller.give, _errand(controller, hero, door, ForceLock))
    choices = [
        Choice("p", "Pick it", pick, f"{picker.name}, {d6_odds(deft_roll(picker))}, quiet"),
        Choice("f", "Force it", force, f"{hero.name}, {d6_odds(view.rules.force_roll)}, loud", loud_at=door),
    ]
    is_door = door in view.scene.ground.board.doors
    if is_door and not view.scene.fighting:
        burst = partial(controller.give, burst_in(view, hero, door))
        alarm = view.rules.alarm_burst
        choices.append(Choice("r", "Burst in", burst, "No lock holds; loud", loud_at=door, alarm=alarm))
    if is_door and not heard_at(view, door).pressed:
        choices.append(Choice("e", "Listen again", partial(listen, controller)))
    ask(controller, "The door is locked." if is_door else "The chains are locked.", *choices)


def _which(
    controller: BoardController, question: str, squares: list[Square], then: Callable[[Square], None]
) -> None:
    if len(squares) == 1:
        then(squares[0])
        return
    ways = {compass(controller.hero.at, square): square for square in squares}
    choices = [Choice(way[0], f"To the {way}", partial(then, at), squares=[at]) for way, at in ways.items()]
    ask(controller, question, *choices)

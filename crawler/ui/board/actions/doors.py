"""The keys that deal with doors and with friends, each asking "which?" only when there is a choice."""

from collections.abc import Callable
from functools import partial

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Direction, Square, beside, direction_of
from crawler.model.commands import CloseDoor, Command, ForceLock, Listen, PickLock, Swap, WedgeDoor
from crawler.model.features import Overheard, Swung, Wedge
from crawler.model.figure import Figure
from crawler.narration.phrases import compass, counted, d6_odds
from crawler.orders.errands import at_door, best_listener, best_picker, go_to
from crawler.orders.travel import Order, act
from crawler.rules.movement.doors import SPIKE, deft_roll
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import ask
from crawler.ui.core.menu import Choice


def doors_to_listen_at(controller: BoardController) -> list[Square]:
    ground = controller.view.scene.ground
    shut = [square for square in beside(controller.hero.at) if ground.board[square] is Tile.CLOSED]
    return [door for door in shut if not ground.find(door, Overheard)]


def _errand(
    controller: BoardController, expert: Figure, door: Square, kind: Callable[[str, Direction], Command]
) -> Order:
    """The expert comes forward to do it, and then the leader takes the door again."""
    view, leader, post = controller.view, controller.hero, controller.hero.at
    yield from at_door(view, expert, post, door, kind)
    if not view.scene.fighting and leader.id in view.scene.figures:
        yield from go_to(view, leader, [post])


def listen(controller: BoardController) -> None:
    view, hero = controller.view, controller.hero

    def listen_at(door: Square) -> None:
        controller.give(_errand(controller, best_listener(view, hero), door, Listen))

    if doors := doors_to_listen_at(controller):
        _which(controller, "Listen at which door?", doors, listen_at)
    elif any(view.scene.ground.find(square, Overheard) for square in beside(hero.at)):
        controller.complaint = "The party has already listened at this door."
    else:
        controller.complaint = "Stand next to a closed door to listen."


def close(controller: BoardController) -> None:
    """An open door is shut, and a shut one is wedged."""
    if doors := [at for at in beside(controller.hero.at) if at in controller.view.scene.ground.board.doors]:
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
    view, hero, picker = controller.view, controller.hero, best_picker(controller.view, controller.hero)
    pick = partial(controller.give, _errand(controller, picker, door, PickLock))
    force = partial(controller.give, _errand(controller, hero, door, ForceLock))
    choices = [
        Choice("p", "Pick it", pick, f"{picker.name}, {d6_odds(deft_roll(picker))}, quiet"),
        Choice("f", "Force it", force, f"{hero.name}, {d6_odds(view.rules.force_roll)}, loud", loud_at=door),
    ]
    is_door = door in view.scene.ground.board.doors
    if is_door and not view.scene.ground.find(door, Overheard):
        choices.append(Choice("e", "Listen first", partial(listen, controller)))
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

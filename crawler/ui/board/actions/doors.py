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
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.core.menu import Choice


def doors_to_listen_at(controller: BoardController) -> list[Square]:
    ground = controller.view.scene.ground
    return [
        sq
        for sq in beside(controller.hero.at)
        if ground.board[sq] is Tile.CLOSED and not ground.find(sq, Overheard)
    ]


def _errand(
    controller: BoardController, expert: Figure, door: Square, kind: Callable[[str, Direction], Command]
) -> Order:
    """The expert comes forward to do it, and then the leader takes the door again."""
    view, leader, post = controller.view, controller.hero, controller.hero.at
    yield from at_door(view, expert, post, door, kind)
    if not view.scene.fighting and leader.id in view.scene.figures:
        yield from go_to(view, leader, [post])


def listen(controller: BoardController) -> None:
    hero, listener = controller.hero, best_listener(controller.view, controller.hero)
    doors = doors_to_listen_at(controller)
    heard = any(controller.view.scene.ground.find(square, Overheard) for square in beside(hero.at))
    none = (
        "The party has already listened at this door." if heard else "Stand next to a closed door to listen."
    )
    _which(
        controller,
        "Listen at which door?",
        doors,
        none,
        lambda door: controller.give(_errand(controller, listener, door, Listen)),
    )


def close(controller: BoardController) -> None:
    """An open door is shut, and a shut one is wedged."""
    doors = [
        square for square in beside(controller.hero.at) if square in controller.view.scene.ground.board.doors
    ]
    _which(
        controller,
        "Which door?",
        doors,
        "Stand next to a door to close or wedge it.",
        partial(_close_or_wedge, controller),
    )


def _close_or_wedge(controller: BoardController, door: Square) -> None:
    view, hero = controller.view, controller.hero
    carriers = [
        other
        for other in view.scene.heroes
        if other.packed(SPIKE) and (other is hero or not view.scene.fighting)
    ]
    if view.scene.ground.board[door] is Tile.OPEN:
        command = CloseDoor(hero.id, direction_of(hero.at, door))
        waits = view.scene.ground.find(door, Swung) or hero.turn.over
        controller.give(act(view, command) if waits and not view.scene.fighting else [command])
    elif view.scene.ground.find(door, Wedge) or not carriers:
        controller.complaint = (
            "That door is already wedged." if carriers else "There is no spike at hand to wedge it with."
        )
    else:
        order = _errand(controller, hero if hero in carriers else carriers[0], door, WedgeDoor)
        note = f"Holds them for {counted(view.rules.wedge_rounds, 'round')}"
        controller.mode = Choosing(
            controller,
            "The door is shut.",
            [Choice("c", "Wedge it", partial(controller.give, order), note)],
            {"Wedge it": [door]},
        )


def up_to(controller: BoardController, square: Square) -> Order:
    return go_to(controller.view, controller.hero, list(beside(square)), controller.pace.careful)


def swap(controller: BoardController) -> None:
    friends = [hero.at for hero in controller.view.scene.heroes if hero.at in beside(controller.hero.at)]
    _which(
        controller,
        "Swap with whom?",
        friends,
        "There is no friend alongside.",
        partial(_do, controller, Swap),
    )


def unlock(controller: BoardController, door: Square) -> None:
    view, hero, picker = controller.view, controller.hero, best_picker(controller.view, controller.hero)
    pick, force = d6_odds(deft_roll(picker)), d6_odds(view.rules.force_roll)
    choices = [
        Choice(
            "p",
            "Pick it",
            lambda: controller.give(_errand(controller, picker, door, PickLock)),
            f"{picker.name}, {pick}, quiet",
        ),
        Choice(
            "f",
            "Force it",
            lambda: controller.give(_errand(controller, hero, door, ForceLock)),
            f"{hero.name}, {force}, loud",
        ),
    ]
    is_door = door in view.scene.ground.board.doors
    if is_door and not view.scene.ground.find(door, Overheard):
        choices.append(Choice("e", "Listen first", lambda: listen(controller)))
    controller.mode = Choosing(
        controller,
        "The door is locked." if is_door else "The chains are locked.",
        choices,
        noises={"Force it": door},
    )


def _do(controller: BoardController, kind: Callable[..., Command], square: Square) -> None:
    controller.give([kind(controller.hero.id, direction_of(controller.hero.at, square))])


def _which(
    controller: BoardController,
    question: str,
    squares: list[Square],
    none: str,
    act: Callable[[Square], None],
) -> None:
    if not squares:
        controller.complaint = none
    elif len(squares) == 1:
        act(squares[0])
    else:
        ways = {f"To the {compass(controller.hero.at, square)}": square for square in squares}
        choices = [Choice(label[7], label, partial(act, square)) for label, square in ways.items()]
        controller.mode = Choosing(
            controller, question, choices, {label: [square] for label, square in ways.items()}
        )

"""The keys that deal with doors and with friends, each asking "which?" only when there is a choice."""

from collections.abc import Callable
from functools import partial

from crawler.board.grid import Tile
from crawler.board.squares import Direction, Square, beside, direction_of
from crawler.model.commands import CloseDoor, Command, ForceLock, Listen, PickLock, Swap, WedgeDoor
from crawler.model.features import Overheard, Swung, Wedge
from crawler.model.figure import Figure
from crawler.orders.errands import at_door, best_listener, best_picker, go_to
from crawler.orders.travel import Order, act
from crawler.rules.doors import SPIKE, deft_roll
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.menu import Choice
from crawler.words.phrases import compass, counted, d6_odds


def doors_to_listen_at(desk: Desk) -> list[Square]:
    ground = desk.view.scene.ground
    return [
        sq
        for sq in beside(desk.hero.at)
        if ground.board[sq] is Tile.CLOSED and not ground.find(sq, Overheard)
    ]


def _errand(desk: Desk, expert: Figure, door: Square, kind: Callable[[str, Direction], Command]) -> Order:
    """The expert comes forward to do it, and then the leader takes the door again."""
    view, leader, post = desk.view, desk.hero, desk.hero.at
    yield from at_door(view, expert, post, door, kind)
    if not view.scene.fighting and leader.id in view.scene.figures:
        yield from go_to(view, leader, [post])


def listen(desk: Desk) -> None:
    hero, listener = desk.hero, best_listener(desk.view, desk.hero)
    doors = doors_to_listen_at(desk)
    heard = any(desk.view.scene.ground.find(square, Overheard) for square in beside(hero.at))
    none = (
        "The party has already listened at this door." if heard else "Stand next to a closed door to listen."
    )
    _which(
        desk,
        "Listen at which door?",
        doors,
        none,
        lambda door: desk.give(_errand(desk, listener, door, Listen)),
    )


def close(desk: Desk) -> None:
    """An open door is shut, and a shut one is wedged."""
    doors = [square for square in beside(desk.hero.at) if square in desk.view.scene.ground.board.doors]
    _which(
        desk,
        "Which door?",
        doors,
        "Stand next to a door to close or wedge it.",
        partial(_close_or_wedge, desk),
    )


def _close_or_wedge(desk: Desk, door: Square) -> None:
    view, hero = desk.view, desk.hero
    carriers = [
        other
        for other in view.scene.heroes
        if other.packed(SPIKE) and (other is hero or not view.scene.fighting)
    ]
    if view.scene.ground.board[door] is Tile.OPEN:
        command = CloseDoor(hero.id, direction_of(hero.at, door))
        waits = view.scene.ground.find(door, Swung) or hero.turn.over
        desk.give(act(view, command) if waits and not view.scene.fighting else [command])
    elif view.scene.ground.find(door, Wedge) or not carriers:
        desk.complaint = (
            "That door is already wedged." if carriers else "There is no spike at hand to wedge it with."
        )
    else:
        order = _errand(desk, hero if hero in carriers else carriers[0], door, WedgeDoor)
        note = f"Holds them for {counted(view.rules.wedge_rounds, 'round')}"
        desk.mode = Choosing(
            desk,
            "The door is shut.",
            [Choice("c", "Wedge it", partial(desk.give, order), note)],
            {"Wedge it": [door]},
        )


def up_to(desk: Desk, square: Square) -> Order:
    return go_to(desk.view, desk.hero, list(beside(square)), desk.pace.careful)


def swap(desk: Desk) -> None:
    friends = [hero.at for hero in desk.view.scene.heroes if hero.at in beside(desk.hero.at)]
    _which(desk, "Swap with whom?", friends, "There is no friend alongside.", partial(_do, desk, Swap))


def unlock(desk: Desk, door: Square) -> None:
    view, hero, picker = desk.view, desk.hero, best_picker(desk.view, desk.hero)
    pick, force = d6_odds(deft_roll(picker)), d6_odds(view.rules.force_roll)
    choices = [
        Choice(
            "p",
            "Pick it",
            lambda: desk.give(_errand(desk, picker, door, PickLock)),
            f"{picker.name}, {pick}, quiet",
        ),
        Choice(
            "f",
            "Force it",
            lambda: desk.give(_errand(desk, hero, door, ForceLock)),
            f"{hero.name}, {force}, loud",
        ),
    ]
    is_door = door in view.scene.ground.board.doors
    if is_door and not view.scene.ground.find(door, Overheard):
        choices.append(Choice("e", "Listen first", lambda: listen(desk)))
    desk.mode = Choosing(
        desk,
        "The door is locked." if is_door else "The chains are locked.",
        choices,
        noises={"Force it": door},
    )


def _do(desk: Desk, kind: Callable[..., Command], square: Square) -> None:
    desk.give([kind(desk.hero.id, direction_of(desk.hero.at, square))])


def _which(
    desk: Desk, question: str, squares: list[Square], none: str, act: Callable[[Square], None]
) -> None:
    if not squares:
        desk.complaint = none
    elif len(squares) == 1:
        act(squares[0])
    else:
        ways = {f"To the {compass(desk.hero.at, square)}": square for square in squares}
        choices = [Choice(label[7], label, partial(act, square)) for label, square in ways.items()]
        desk.mode = Choosing(desk, question, choices, {label: [square] for label, square in ways.items()})

"""The keys that deal with doors and with friends, each asking "which?" only when there is a choice."""

from collections.abc import Callable
from functools import partial

from crawler.board.grid import Tile
from crawler.board.squares import Square, beside, direction_of
from crawler.model.commands import CloseDoor, Command, ForceLock, Listen, PickLock, Swap
from crawler.model.features import Overheard
from crawler.orders.errands import at_door, best_listener, best_picker
from crawler.rules.doors import deft_roll
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.menu import Choice
from crawler.words.phrases import compass, percent


def doors_to_listen_at(desk: Desk) -> list[Square]:
    ground = desk.view.scene.ground
    return [
        sq
        for sq in beside(desk.hero.at)
        if ground.board[sq] is Tile.CLOSED and not ground.find(sq, Overheard)
    ]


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
        lambda door: desk.give(at_door(desk.view, listener, hero.at, door, Listen)),
    )


def close(desk: Desk) -> None:
    doors = [square for square in beside(desk.hero.at) if desk.view.scene.ground.board[square] is Tile.OPEN]
    _which(
        desk,
        "Close which door?",
        doors,
        "Stand next to an open door to close it.",
        partial(_do, desk, CloseDoor),
    )


def swap(desk: Desk) -> None:
    friends = [hero.at for hero in desk.view.scene.heroes if hero.at in beside(desk.hero.at)]
    _which(desk, "Swap with whom?", friends, "There is no friend alongside.", partial(_do, desk, Swap))


def unlock(desk: Desk, door: Square) -> None:
    view, hero, picker = desk.view, desk.hero, best_picker(desk.view, desk.hero)
    pick, force = (percent((7 - needed) / 6) for needed in (deft_roll(picker), view.rules.force_roll))
    choices = [
        Choice(
            "p",
            "Pick it",
            lambda: desk.give(at_door(view, picker, hero.at, door, PickLock)),
            f"{picker.name}, {pick}, quiet",
        ),
        Choice(
            "f",
            "Force it",
            lambda: desk.give(at_door(view, hero, hero.at, door, ForceLock)),
            f"{hero.name}, {force}, loud",
        ),
    ]
    if not view.scene.ground.find(door, Overheard):
        choices.append(Choice("e", "Listen first", lambda: listen(desk)))
    desk.mode = Choosing(desk, "The door is locked.", choices, noises={"Force it": door})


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

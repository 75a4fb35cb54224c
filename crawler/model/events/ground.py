"""Events that change the ground. The party learns of the change when it next sees the square."""

from typing import assert_never

from crawler.board.grid import Tile
from crawler.board.squares import Square
from crawler.model.events.base import About, Happening
from crawler.model.features import Lock, Overheard, Pile, Swung
from crawler.model.ground import Ground


class DoorOpened(About, frozen=True, tag="door_opened"):
    at: Square


class DoorClosed(About, frozen=True, tag="door_closed"):
    at: Square


class Burst(Happening, frozen=True, tag="burst"):
    """A door is thrown open from behind, locked or not."""

    at: Square


class LockTried(About, frozen=True, tag="lock_tried"):
    at: Square
    forced: bool
    roll: int
    needed: int


class Listened(About, frozen=True, tag="listened"):
    at: Square
    roll: int
    needed: int
    heard: Overheard


class Piled(Happening, frozen=True, tag="piled"):
    """What now lies on a square."""

    at: Square
    pile: Pile | None


GroundEvent = DoorOpened | DoorClosed | Burst | LockTried | Listened | Piled


def apply_ground_event(ground: Ground, event: GroundEvent) -> None:
    match event:
        case DoorOpened() | Burst():
            ground.board.set_tile(event.at, Tile.OPEN)
            ground.remove(event.at, Lock)
            ground.remove(event.at, Overheard)
            ground.put(event.at, Swung())
        case DoorClosed():
            ground.board.set_tile(event.at, Tile.CLOSED)
        case LockTried():
            if event.roll >= event.needed:
                ground.remove(event.at, Lock)
        case Listened():
            ground.put(event.at, event.heard)
        case Piled(at, pile):
            if pile:
                ground.put(at, pile)
            else:
                ground.remove(at, Pile)
        case _:
            assert_never(event)

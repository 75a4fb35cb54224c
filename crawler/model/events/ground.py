"""Events that change the ground. The party learns of the change when it next sees the square."""

from typing import assert_never

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.model.events.base import EventBase, SubjectEvent
from crawler.model.features import Feature, Lock, Overheard, Suspicious, Swung, Trap, Wedge
from crawler.model.ground import Ground


class DoorOpened(SubjectEvent, frozen=True, tag="door_opened"):
    at: Square


class DoorClosed(SubjectEvent, frozen=True, tag="door_closed"):
    at: Square


class DoorBurst(EventBase, frozen=True, tag="door_burst"):
    """A door is thrown open from behind, locked or not."""

    at: Square


class LockTried(SubjectEvent, frozen=True, tag="lock_tried"):
    at: Square
    forced: bool
    roll: int
    needed: int


class Listened(SubjectEvent, frozen=True, tag="listened"):
    at: Square
    roll: int
    needed: int
    heard: Overheard


class Furnished(EventBase, frozen=True, tag="furnished"):
    """The features of a square are now these. A report beside this says why."""

    at: Square
    features: tuple[Feature, ...]


class Retiled(EventBase, frozen=True, tag="retiled"):
    at: Square
    tile: Tile


GroundEvent = DoorOpened | DoorClosed | DoorBurst | LockTried | Listened | Furnished | Retiled


def apply_ground_event(ground: Ground, event: GroundEvent) -> None:
    match event:
        case DoorOpened() | DoorBurst():
            ground.board.set_tile(event.at, Tile.OPEN)
            ground.remove(event.at, Lock, Overheard, Wedge, Trap, Suspicious)
            ground.put(event.at, Swung())
        case DoorClosed():
            ground.board.set_tile(event.at, Tile.CLOSED)
        case LockTried():
            if event.roll >= event.needed:
                ground.remove(event.at, Lock)
        case Listened():
            ground.put(event.at, event.heard)
        case Furnished():
            ground.set_features(event.at, event.features)
        case Retiled():
            ground.board.set_tile(event.at, event.tile)
        case _:
            assert_never(event)

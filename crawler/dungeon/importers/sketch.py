"""A foreign dungeon on our squares, as its file has it: nothing in it has yet been made to fit."""

from dataclasses import dataclass, field
from typing import NamedTuple

from crawler.dungeon.importers.report import Report
from crawler.dungeon.importers.stand_ins import DoorKind
from crawler.geometry.squares import Square
from crawler.model.level import ARCHWAY

ROOM, CORRIDOR, SECRET = ".", ",", "S"
DOOR_GLYPHS: dict[DoorKind, str] = {"closed": "+", "locked": "+", "secret": SECRET, "archway": ARCHWAY}


class Unfit(Exception):
    """Why no quest can be made of a file."""


class Thing(NamedTuple):
    kind: str
    at: Square
    name: str = ""
    """What its own file calls it."""
    size: Square = (1, 1)


class Room(NamedTuple):
    at: Square
    name: str
    text: str = ""
    is_flooded: bool = False


@dataclass
class Sketch:
    name: str
    text: str
    report: Report
    tiles: dict[Square, str] = field(default_factory=dict)
    """The glyphs of a quest's map, without the rock. None lies in the first row or column."""
    entrance: Square | None = None
    exit: Square | None = None
    monsters: list[Thing] = field(default_factory=list)
    furniture: list[Thing] = field(default_factory=list)
    traps: list[Thing] = field(default_factory=list)
    locked: list[Square] = field(default_factory=list)
    hatches: list[tuple[Square, Square]] = field(default_factory=list)
    notes: list[tuple[Square, str]] = field(default_factory=list)
    general_note: str = ""
    """What is about no one square."""
    remarks: list[str] = field(default_factory=list)
    """Text that has no place in play, and is kept as comments."""
    rooms: list[Room] = field(default_factory=list)
    calls: list[Square] = field(default_factory=list)
    """The squares that bring a wandering monster."""
    wandering: tuple[str, int] | None = None
    """Its kind, and how many come."""


def door_in_words(kind: DoorKind) -> str:
    return "an archway" if kind == "archway" else f"a {kind} door"

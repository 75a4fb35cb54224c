"""The keys of a quest file. docs/quests.md describes them."""

from typing import Annotated, TypeVar

from msgspec import Meta

from crawler.board.squares import Square
from crawler.catalog.cards import Body, Bonus, Entry, Name, Prose, Speed

FORMAT = 1
MAX_MONSTERS = 500

T = TypeVar("T")
Several = Annotated[tuple[T, ...], Meta(max_length=5000)]


class Thing(Entry, frozen=True):
    kind: str
    at: Square


class Someone(Thing, frozen=True):
    name: Name | None = None
    body: Body | None = None
    speed: Speed | None = None
    listen: Bonus | None = None


class Note(Entry, frozen=True):
    at: Square
    name: Name
    text: Prose = ""


class Aim(Entry, frozen=True):
    slay: str


class QuestFile(Entry, frozen=True):
    format: int
    start: Square
    map: str
    name: Name = "A quest"
    text: Prose = ""
    theme: str | None = None
    objective: Aim | None = None
    explored: Several[Square] = ()
    heroes: Several[Someone] = ()
    monsters: Annotated[tuple[Someone, ...], Meta(max_length=MAX_MONSTERS)] = ()
    encounters: Several[Square] = ()
    furniture: Several[Thing] = ()
    locked: Several[Square] = ()
    rooms: Several[Note] = ()

"""What all events share."""

from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class EventBase(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class SubjectEvent(EventBase, frozen=True):
    """An event about one figure. The party perceives it only while that figure is in sight."""

    who: str


def less_one(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """Without the first that equals it."""
    index = things.index(thing)
    return things[:index] + things[index + 1 :]

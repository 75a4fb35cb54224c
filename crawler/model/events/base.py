"""What all events share."""

from msgspec import Struct


class EventBase(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class SubjectEvent(EventBase, frozen=True):
    """An event about one figure. The party perceives it only while that figure is in sight."""

    who: str

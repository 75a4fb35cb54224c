"""Reports of the rules that rooms have of their own."""

from typing import Literal

from crawler.catalog.rooms import RoomRule
from crawler.geometry.squares import Square
from crawler.model.events.base import EventBase

RoomStir = Literal[
    "asleep", "challenged", "gong-run", "gong-raised", "gong-struck", "answered",
    "alarm-set", "alarm-rang", "alarm-stopped", "blessed", "fuse-lit", "keg-burst", "banner-torn",
    "ward-broken", "last-ward-broken", "fell", "clung",
]  # fmt: skip


class RuleLearned(EventBase, frozen=True, tag="rule_learned"):
    """The party has its first sight of a room that has a rule."""

    rule: RoomRule


class RoomStirred(EventBase, frozen=True, tag="room_stirred"):
    what: RoomStir
    at: Square
    name: str = ""
    """Of whoever does it or suffers it; nothing if the party cannot see who."""


RoomReport = RuleLearned | RoomStirred

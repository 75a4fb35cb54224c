"""What a quest is won by."""

from typing import Literal

from msgspec import Struct

ObjectiveKind = Literal["clear", "slay", "steal", "rescue", "escape", "task"]


class Objective(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: ObjectiveKind = "clear"
    target: str = ""
    """Whom or what it is about, by name; or the whole of a task."""
    depth: int = 1
    """The level on which it lies."""

"""What a monster means to do with its turn."""

from typing import Literal, NamedTuple

from crawler.catalog.cards import Attack
from crawler.geometry.squares import Square
from crawler.model.events.reports import Reason

Action = Literal[
    "attack", "shoot", "reload", "move", "batter", "raise-mallet", "gong", "flee", "leave", "wait", "land"
]


class Intent(NamedTuple):
    """It walks the path, and then acts."""

    action: Action
    reason: Reason | None
    path: tuple[Square, ...] = ()
    target: str | None = None
    shot: Attack | None = None
    at: Square | None = None
    """The door that it batters, or the gong that it is making for."""
    halts: bool = False
    """It was only passing through, and has stopped to fight."""
    then: "Intent | None" = None
    """How it backs off, after a shot or a reload."""

    def end(self, start: Square) -> Square:
        return (start, *self.path, *(self.then.path if self.then else ()))[-1]

"""The part of a run that has a public face.

The rules keep a true `State`. The view keeps another, in which the ground is the party's chart and the
only monsters are those in sight; so a check or a preview that reads a `State` can run on either.
"""

from typing import Literal

from msgspec import Struct, field

from crawler.board.squares import Square
from crawler.model.figure import Figure, Turn
from crawler.model.ground import Ground, blank_chart

Outcome = Literal["won", "lost", "left"]


Aim = Literal["clear", "slay", "steal", "rescue", "escape"]


class Objective(Struct, frozen=True, omit_defaults=True):
    kind: Aim = "clear"
    target: str = ""
    """Whom or what it is about, by name."""
    depth: int = 1
    """The level on which it lies."""


class Member(Struct, omit_defaults=True):
    """A hero of the roster, who outlives their figure."""

    kind: str
    name: str
    kills: tuple[str, ...] = ()
    killed_by: str = ""


class Placing(Struct, frozen=True, tag="placing", tag_field="type"):
    """Where shall these unaware monsters stand? `offer` has a square for each of them."""

    monsters: tuple[Figure, ...]
    squares: tuple[Square, ...]
    offer: tuple[Square, ...]


class Leaping(Struct, frozen=True, tag="leaping", tag_field="type"):
    """A block is coming down on this hero: back, or ahead?"""

    who: str
    back: Square | None
    ahead: Square | None


Question = Placing | Leaping
TableEntry = tuple[int, int]
"""The faces of the two dice: the table, and the entry in it."""


class Checkpoint(Struct, frozen=True):
    """All that a step can change without rolling, revealing or making a noise."""

    heroes: tuple[tuple[str, Square, Turn], ...]
    active: str | None
    trail: tuple[Square, ...]


class Scene(Struct):
    """One level of a delve."""

    depth: int = 0
    round: int = 0
    entrance: Square = (0, 0)
    leadership: int = 1
    ground: Ground = field(default_factory=blank_chart)
    figures: dict[str, Figure] = field(default_factory=dict)
    """Heroes in the party's order, and monsters in the order in which they were placed."""
    active: str | None = None
    """The hero whose turn has begun and not ended."""
    fighting: bool = False
    question: Question | None = None
    trail: tuple[Square, ...] = ()
    """The squares that the leader of a march has left, the latest first."""
    checkpoints: tuple[Checkpoint, ...] = ()
    checked: set[Square] = field(default_factory=set)
    """The floor and the objects that have been searched for traps."""

    @property
    def heroes(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.side != "monster"]

    @property
    def monsters(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.side == "monster"]

    def enemies_of(self, figure: Figure) -> list[Figure]:
        return self.heroes if figure.is_monster else self.monsters

    def figure_at(self, square: Square, besides: Figure | None = None) -> Figure | None:
        for figure in self.figures.values():
            if figure.at == square and figure is not besides:
                return figure
        return None

    def is_free(self, square: Square) -> bool:
        return square in self.ground.board.walkable and self.figure_at(square) is None


class State(Struct):
    title: str = ""
    theme: str = ""
    objective: Objective = Objective()
    roster: dict[str, Member] = field(default_factory=dict)
    scene: Scene = field(default_factory=Scene)
    outcome: Outcome | None = None
    crossed_off: tuple[TableEntry, ...] = ()
    held_over: tuple[TableEntry, ...] = ()

    @property
    def gold(self) -> int:
        """What the living carry."""
        return sum(hero.gold for hero in self.scene.heroes)

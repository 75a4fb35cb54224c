"""The cards that change a run's rules: relics, routes and ordeals."""

from typing import Annotated, Literal

from msgspec import Meta, field

from crawler.catalog.cards import Card, Gold, Id, Prose
from crawler.catalog.traits import Trait

Build = Literal["silence", "alarm", "shoving", "traps", "fear"]
RuleChanges = dict[str, int | float | str | tuple[str, ...]]
"""Keys of rules.toml, with the values that they take."""
GENTLEST, HARDEST = -1, 10


class Relic(Trait, frozen=True):
    """Every hero has it as a trait until the quest ends."""

    text: Prose = ""
    build: Build | None = None
    rules: RuleChanges = field(default_factory=dict)
    does: Prose = ""
    """What its `rules` come to, in words."""


class Route(Card, frozen=True):
    """A way down: a level with a known danger, and a known prize at its start."""

    danger: Prose
    rules: RuleChanges = field(default_factory=dict)
    traits: tuple[Id, ...] = ()
    """For every monster on the level."""
    relic: bool = False
    gold: Gold = 0
    items: tuple[Id, ...] = ()


class Ordeal(Card, frozen=True):
    step: Annotated[int, Meta(ge=GENTLEST, le=HARDEST)]
    text: Prose
    rules: RuleChanges = field(default_factory=dict)

    def holds_at(self, ordeal: int) -> bool:
        """A step above 0 holds at all higher ones too."""
        return 0 < self.step <= ordeal or self.step == ordeal

"""What a campaign keeps from one quest to the next. None of it is secret."""

from typing import Literal

from msgspec import Struct, field

from crawler.catalog.campaign import Hazard, Passage, QuestOffer, Talent, Town
from crawler.catalog.cards import Item
from crawler.model.figure import Figure
from crawler.model.objective import Objective


class Brief(Struct, frozen=True, forbid_unknown_fields=True):
    """What a quest file asks, and what it pays."""

    objective: Objective
    gold: int = 0
    items: tuple[str, ...] = ()


class Visit(Struct, frozen=True, forbid_unknown_fields=True):
    """A town as the party finds it."""

    town: Town
    news: Passage
    """The chapter of the story that begins here."""
    offers: tuple[QuestOffer, ...]
    stock: tuple[Item, ...] = ()
    """An entry for each one that is for sale."""
    candidates: tuple[Figure, ...] = ()
    """The heroes and hirelings in its tavern."""
    briefs: dict[str, Brief] = field(default_factory=dict)
    """For each offer that names a quest file, by that name."""


class QuestResult(Struct, frozen=True, forbid_unknown_fields=True):
    errand: QuestOffer
    won: bool


class Campaign(Struct, forbid_unknown_fields=True):
    story: str
    name: str
    chapters: int
    purse: int = 0
    visit: Visit | None = None
    """While the party is in town."""
    errand: QuestOffer | None = None
    """From setting out until the quest is over."""
    hazards: tuple[Hazard, ...] = ()
    """Those met so far. None comes twice."""
    forewarned: bool = False
    """Word of the party has gone ahead to this quest's dungeon."""
    deeds: tuple[QuestResult, ...] = ()
    ending: Passage | None = None

    @property
    def setbacks(self) -> int:
        return sum(not deed.won for deed in self.deeds)


class TalentQuestion(Struct, frozen=True, tag="advancing", tag_field="type", forbid_unknown_fields=True):
    """This hero has gained a level: which talent?"""

    who: str
    talents: tuple[Talent, ...]


class HazardQuestion(Struct, frozen=True, tag="waylaid", tag_field="type", forbid_unknown_fields=True):
    """A hazard lies ahead: face it, or pay the toll if it has one?"""

    hazard: Hazard
    toll: int
    foes: tuple[str, ...] = ()
    """Those that a fight would be against."""


class Interlude(Struct, frozen=True, tag="interlude", tag_field="type", forbid_unknown_fields=True):
    """A pause to read, before the party goes on."""

    passage: Passage
    to: Literal["dungeon", "town"]


CampaignQuestion = TalentQuestion | HazardQuestion | Interlude

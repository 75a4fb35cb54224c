"""The part of a run that has a public face.

The rules keep a true `State`. The view keeps another, in which the ground is the party's chart and the
only monsters are those in sight; so a check or a preview that reads a `State` can run on either.
"""

from typing import Literal

from msgspec import Struct, field

from crawler.catalog.catalog import OwnCards
from crawler.geometry.squares import Square, distance
from crawler.model.campaign import Campaign, CampaignQuestion
from crawler.model.figure import Figure, Side, Turn
from crawler.model.ground import Ground, blank_chart
from crawler.model.objective import Objective

Outcome = Literal["won", "lost", "left"]
Parting = Literal["deserted", "dismissed", "unpaid"]


class Member(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A hero or hireling of the roster, who outlives their figure."""

    kind: str
    name: str
    kills: tuple[str, ...] = ()
    killed_by: str = ""
    side: Side = "hero"
    gone: Parting | None = None
    quests: int = 0
    """Those of a campaign that they have completed."""
    talents: tuple[str, ...] = ()


class PlacingQuestion(Struct, frozen=True, tag="placing", tag_field="type", forbid_unknown_fields=True):
    """Where shall these unaware monsters stand? `offer` has a square for each of them."""

    monsters: tuple[Figure, ...]
    squares: tuple[Square, ...]
    offer: tuple[Square, ...]


class LeapQuestion(Struct, frozen=True, tag="leaping", tag_field="type", forbid_unknown_fields=True):
    """A block is coming down on this hero: back, or ahead?"""

    who: str
    back: Square | None
    ahead: Square | None


Question = PlacingQuestion | LeapQuestion | CampaignQuestion
TableEntry = tuple[int, int]
"""The faces of the two dice: the table, and the entry in it."""


class Checkpoint(Struct, frozen=True, forbid_unknown_fields=True):
    """All that a step can change without rolling, revealing or making a noise."""

    heroes: tuple[tuple[str, Square, Turn], ...]
    active: str | None
    trail: tuple[Square, ...]


class Scene(Struct, forbid_unknown_fields=True):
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
    outdoors: bool = False
    rank: int = 0
    """By how many levels its monsters are fiercer than their cards."""
    standoff: bool = False
    """In a fight: no monster has a way to the party."""

    alarm: int = 0
    alarm_steps: int = 0
    """The steps of the alarm's track that have had their effect."""
    far_side: Square | None = None
    """Out of doors: the edge of the field at which the monsters came on."""
    searched: set[Square] = field(default_factory=set)
    """The floor of the rooms that have been searched in general."""

    @property
    def way_off(self) -> Square:
        """Where a routed monster runs when nothing is unexplored."""
        return self.far_side or self.entrance

    @property
    def heroes(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.side != "monster"]

    @property
    def hirelings(self) -> list[Figure]:
        """They are among the `heroes` too."""
        return [figure for figure in self.figures.values() if figure.side == "hireling"]

    @property
    def monsters(self) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.side == "monster"]

    def enemies_of(self, figure: Figure) -> list[Figure]:
        return self.heroes if figure.is_monster else self.monsters

    def nearest_hero(self, square: Square) -> Figure:
        return min(self.heroes, key=lambda hero: distance(hero.at, square))

    def figure_at(self, square: Square, besides: Figure | None = None) -> Figure | None:
        for figure in self.figures.values():
            if figure.at == square and figure is not besides:
                return figure
        return None

    def is_free(self, square: Square) -> bool:
        return square in self.ground.board.walkable and self.figure_at(square) is None


class State(Struct, forbid_unknown_fields=True):
    title: str = ""
    theme: str = ""
    objective: Objective = Objective()
    roster: dict[str, Member] = field(default_factory=dict)
    scene: Scene = field(default_factory=Scene)
    outcome: Outcome | None = None
    crossed_off: tuple[TableEntry, ...] = ()
    held_over: tuple[TableEntry, ...] = ()
    company: tuple[str, ...] = ()
    """Those of the roster who set out on this quest, the fallen among them."""
    met: tuple[str, ...] = ()
    """Each kind of monster that the party has seen, in order."""
    campaign: Campaign | None = None
    relics: tuple[str, ...] = ()
    """Those claimed in this quest."""
    route: str = ""
    """By which the party came down to this level."""
    own: OwnCards | None = None
    """In a campaign: the cards and rules of the quest file that is being played."""

    @property
    def party_size(self) -> int:
        """The heroes who set out, without their hirelings."""
        return sum(self.roster[who].side == "hero" for who in self.company)

    @property
    def is_between_quests(self) -> bool:
        """The party is in town or on the road, or the campaign has a question for it."""
        if not self.campaign:
            return False
        return bool(self.campaign.visit) or isinstance(self.scene.question, CampaignQuestion)

    def meet(self, kind: str) -> None:
        if kind not in self.met:
            self.met += (kind,)

    @property
    def gold(self) -> int:
        """What the living carry."""
        return sum(hero.gold for hero in self.scene.heroes)

"""All that a player, a bot or a replay can ask of the rules. The tags are the names on disk and in JSON."""

from typing import Literal

from msgspec import Struct

from crawler.geometry.squares import Direction, Square

Pause = Literal["rest", "study", "press"]
"""What the party does on the stairs."""


class _Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="do"):
    pass


class HeroCommand(_Command, frozen=True):
    who: str


class Directed(HeroCommand, frozen=True):
    """A command about the square beside the hero."""

    dir: Direction


class Aimed(HeroCommand, frozen=True):
    """A command about a square in the hero's reach."""

    at: Square


class Step(Directed, frozen=True, tag="step"):
    pass


class March(Directed, frozen=True, tag="march"):
    pass


class Swap(Directed, frozen=True, tag="swap"):
    pass


class CloseDoor(Directed, frozen=True, tag="close"):
    pass


class Listen(Directed, frozen=True, tag="listen"):
    pass


class Knock(Directed, frozen=True, tag="knock"):
    pass


class Burst(Directed, frozen=True, tag="burst"):
    pass


class PickLock(Directed, frozen=True, tag="pick_lock"):
    pass


class ForceLock(Directed, frozen=True, tag="force_lock"):
    pass


class Unlock(Directed, frozen=True, tag="unlock"):
    """With its key."""


class WedgeDoor(Directed, frozen=True, tag="wedge"):
    pass


class Jump(Directed, frozen=True, tag="jump"):
    pass


class Disarm(Aimed, frozen=True, tag="disarm"):
    pass


class SearchTreasure(Aimed, frozen=True, tag="search_treasure"):
    """An object, or one square of a patch that a clue has marked."""


class SearchRoom(HeroCommand, frozen=True, tag="search_room"):
    """The one in which the hero stands, in general."""


class SearchDoors(Directed, frozen=True, tag="search_doors"):
    """The wall in direction `dir`, walking `along` it."""

    along: Direction


class SearchTraps(HeroCommand, frozen=True, tag="search_traps"):
    at: Square | None = None
    """An object or a door. Without one: the floor of the area."""


class Take(Aimed, frozen=True, tag="take"):
    pass


class Work(Aimed, frozen=True, tag="work"):
    """A winch, or the fixture of a room's rule: a gong, an alarm, a shrine, a keg or a banner."""


class Drink(Aimed, frozen=True, tag="drink"):
    """From a fountain. A potion is used."""


class Give(HeroCommand, frozen=True, tag="give"):
    item: str
    to: str


class Equip(HeroCommand, frozen=True, tag="equip"):
    item: str


class Use(HeroCommand, frozen=True, tag="use"):
    item: str
    target: str | None = None
    at: Square | None = None


class Cast(HeroCommand, frozen=True, tag="cast"):
    spell: str
    target: str | None = None
    at: Square | None = None


class Aid(HeroCommand, frozen=True, tag="aid"):
    """Free a friend who is held, or wake one who is asleep."""

    target: str


class TakeStairs(HeroCommand, frozen=True, tag="stairs"):
    """The stairs down, the way out or the door in the floor on which the hero stands, for the whole party."""

    route: str | None = None
    """One of those that the stairs offer. Without one, the first."""
    pause: Pause = "rest"


class Claim(Aimed, frozen=True, tag="claim"):
    relic: str | None = None
    """Without one the party turns them all down, and may still come back."""


class Strike(HeroCommand, frozen=True, tag="attack"):
    target: str
    using: str | None = None
    """The name of a ranged attack. Without one: melee if the target is in reach, else the best shot."""


class Manoeuvre(HeroCommand, frozen=True, tag="manoeuvre"):
    manoeuvre: str
    target: str | None = None
    at: Square | None = None


class LieInWait(HeroCommand, frozen=True, tag="lie_in_wait"):
    pass


class Reload(HeroCommand, frozen=True, tag="reload"):
    pass


class EndTurn(HeroCommand, frozen=True, tag="end_turn"):
    pass


class EndRound(_Command, frozen=True, tag="end_round"):
    pass


class Undo(_Command, frozen=True, tag="undo"):
    pass


class Leave(_Command, frozen=True, tag="leave"):
    pass


class AcceptPlacing(_Command, frozen=True, tag="accept"):
    pass


class Place(_Command, frozen=True, tag="place"):
    who: str
    at: Square


class Leap(_Command, frozen=True, tag="leap"):
    to: Literal["back", "ahead"]


class Buy(HeroCommand, frozen=True, tag="buy"):
    item: str


class Sell(HeroCommand, frozen=True, tag="sell"):
    item: str


class Hire(HeroCommand, frozen=True, tag="hire"):
    """A hero or a hireling who waits in the tavern."""


class Dismiss(HeroCommand, frozen=True, tag="dismiss"):
    pass


class Raise(HeroCommand, frozen=True, tag="raise"):
    pass


class SetOut(_Command, frozen=True, tag="set_out"):
    quest: int
    """Its place among those on offer, from 0."""


class Retire(_Command, frozen=True, tag="retire"):
    """Give the campaign up, in a town."""


class Learn(_Command, frozen=True, tag="learn"):
    talent: str


class PayToll(_Command, frozen=True, tag="pay_toll"):
    pass


class GoOn(_Command, frozen=True, tag="go_on"):
    """Face a hazard, or go on after a passage of the story."""


CampaignCommand = Buy | Sell | Hire | Dismiss | Raise | SetOut | Retire | Learn | PayToll | GoOn
Answer = AcceptPlacing | Place | Leap | Learn | PayToll | GoOn
HeroOrder = (
    Step | March | Swap | Jump | TakeStairs | CloseDoor | Listen | PickLock | ForceLock | WedgeDoor
    | SearchTreasure | SearchDoors | SearchTraps | Disarm | Work | Drink
    | Take | Give | Equip | Use | Cast | Aid | Strike | Reload | EndTurn
    | Knock | Burst | Manoeuvre | LieInWait | Claim | Unlock | SearchRoom
)  # fmt: skip
BoardCommand = HeroOrder | EndRound | Undo | Leave | AcceptPlacing | Place | Leap
Command = BoardCommand | CampaignCommand

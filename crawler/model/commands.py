"""All that a player, a bot or a replay can ask of the rules. The tags are the names on disk and in JSON."""

from msgspec import Struct

from crawler.board.squares import Direction, Square


class _Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="do"):
    pass


class HeroCommand(_Command, frozen=True):
    who: str


class Directed(HeroCommand, frozen=True):
    """A command about the square beside the hero."""

    dir: Direction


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


class PickLock(Directed, frozen=True, tag="pick_lock"):
    pass


class ForceLock(Directed, frozen=True, tag="force_lock"):
    pass


class Strike(HeroCommand, frozen=True, tag="attack"):
    target: str
    using: str | None = None
    """The name of a ranged attack. Without one: melee if the target is in reach, else the best shot."""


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


Answer = AcceptPlacing | Place
HeroOrder = Step | March | Swap | CloseDoor | Listen | PickLock | ForceLock | Strike | Reload | EndTurn
Command = HeroOrder | EndRound | Undo | Leave | Answer

"""Events that change what a figure is or has."""

from copy import copy
from typing import Literal, assert_never

from msgspec.structs import replace

from crawler.catalog.cards import Boon, Item
from crawler.geometry.squares import Square
from crawler.model.events.base import EventBase, SubjectEvent, less_one
from crawler.model.figure import Condition, Figure, Turn, Winding
from crawler.model.state import Member, State

Source = Literal["stash", "table", "floor", "body", "friend", "gift", "theft"]
MoraleCause = Literal["wounds", "losses", "fear"]


class Joined(EventBase, frozen=True, tag="joined"):
    figure: Figure


class Wounded(SubjectEvent, frozen=True, tag="wounded"):
    lost: int
    body: int


class Died(SubjectEvent, frozen=True, tag="died"):
    cause: str
    """Who or what did it, by name."""
    by: str | None = None


class Expended(SubjectEvent, frozen=True, tag="expended"):
    """One use of a limited attack or trait, or a firearm's load."""

    name: str


class Reloaded(SubjectEvent, frozen=True, tag="reloaded"):
    attack: str


class Ruined(SubjectEvent, frozen=True, tag="ruined"):
    item: Item


class Healed(SubjectEvent, frozen=True, tag="healed"):
    body: int
    mind: int


class Dazed(SubjectEvent, frozen=True, tag="dazed"):
    mind: int


class Weakened(SubjectEvent, frozen=True, tag="weakened"):
    max_body: int


class Afflicted(SubjectEvent, frozen=True, tag="afflicted"):
    condition: Condition


class Recovered(SubjectEvent, frozen=True, tag="recovered"):
    condition: Condition


class Steadied(SubjectEvent, frozen=True, tag="steadied"):
    """It has had a turn since it was helpless."""


class BoonsChanged(SubjectEvent, frozen=True, tag="boons_changed"):
    """Its boons, and the brands among them, are now these."""

    boons: tuple[Boon, ...]


class Gained(SubjectEvent, frozen=True, tag="gained"):
    items: tuple[Item, ...]
    gold: int
    source: Source


class Pooled(SubjectEvent, frozen=True, tag="pooled"):
    """The gold that the hero carried goes into a campaign's purse."""


class PartedWith(SubjectEvent, frozen=True, tag="parted_with"):
    """An item leaves the pack: used up, given to a friend, or stolen."""

    item: Item
    to: str | None = None


class Equipped(SubjectEvent, frozen=True, tag="equipped"):
    """What was in that slot goes into the pack."""

    item: Item


class SpellSpent(SubjectEvent, frozen=True, tag="spell_spent"):
    spell: str


class MoraleChecked(SubjectEvent, frozen=True, tag="morale_checked"):
    why: MoraleCause
    total: int
    needed: int
    bonus: int | None = None
    """What the total adds to its d20."""


class Routed(SubjectEvent, frozen=True, tag="routed"):
    pass


class RallyChecked(SubjectEvent, frozen=True, tag="rally_checked"):
    total: int
    needed: int
    bonus: int | None = None
    """What the total adds to its d20."""


class Halted(SubjectEvent, frozen=True, tag="halted"):
    """One of a passing warband stops to fight."""


class Spurred(SubjectEvent, frozen=True, tag="spurred"):
    """It has a fresh turn in this round."""


class TraitFired(SubjectEvent, frozen=True, tag="trait_fired"):
    """The events that follow carry what comes of it."""

    trait: str
    other: str = ""
    """Whom or what it works on, by name."""
    warning: bool = False
    """It will work in the next round."""


class TraitGained(SubjectEvent, frozen=True, tag="trait_gained"):
    """It is the figure's own until the quest ends."""

    trait: str


class StancesChanged(SubjectEvent, frozen=True, tag="stances_changed"):
    stances: tuple[str, ...]


class Guarded(SubjectEvent, frozen=True, tag="guarded"):
    by: str


class Alerted(SubjectEvent, frozen=True, tag="alerted"):
    """It is no longer unaware, and forgets any errand."""


class Sent(SubjectEvent, frozen=True, tag="sent"):
    """A scout's errand is now this."""

    errand: tuple[Square, ...]


class WoundUp(SubjectEvent, frozen=True, tag="wound_up"):
    attack: str
    squares: tuple[Square, ...]


class Unwound(SubjectEvent, frozen=True, tag="unwound"):
    """Its wind-up lands, or is interrupted. Either takes its turn."""

    landed: bool
    rest: int


class Exposed(SubjectEvent, frozen=True, tag="exposed"):
    rounds: int


class Recalled(SubjectEvent, frozen=True, tag="recalled"):
    """Spells that were spent can be cast again."""

    spells: tuple[Item, ...]


FigureEvent = (
    Joined | Wounded | Died | Healed | Dazed | Weakened | Afflicted | Recovered | Steadied | BoonsChanged
    | Expended | Reloaded | Ruined | Gained | Pooled | PartedWith | Equipped | SpellSpent
    | MoraleChecked | Routed | RallyChecked | Halted | Spurred | TraitFired | TraitGained
    | StancesChanged | Guarded | Alerted | Sent | WoundUp | Unwound | Exposed | Recalled
)  # fmt: skip


def apply_figure_event(state: State, event: FigureEvent) -> None:
    scene = state.scene
    if isinstance(event, Joined):
        scene.figures[event.figure.id] = copy(event.figure)
        state.roster[event.figure.id] = Member(event.figure.kind, event.figure.name, side=event.figure.side)
        state.company += (event.figure.id,)
        return
    figure = scene.figures[event.who]
    match event:
        case Wounded():
            figure.body, figure.turn = event.body, replace(figure.turn, wounded=True)
        case Died(who, cause, by):
            del scene.figures[who]
            scene.active = None if scene.active == who else scene.active
            if who in state.roster:
                state.roster[who].killed_by = cause
            elif by in state.roster:
                state.roster[by].kills += (figure.kind,)
        case Expended():
            figure.used += (event.name,)
        case Reloaded():
            figure.used = tuple(name for name in figure.used if name != event.attack)
        case Ruined():
            figure.worn = tuple(item for item in figure.worn if item != event.item)
        case Healed():
            figure.body, figure.mind = event.body, event.mind
        case Dazed():
            figure.mind = event.mind
        case Weakened():
            figure.max_body, figure.body = event.max_body, min(figure.body, event.max_body)
        case Afflicted():
            figure.helpless, figure.shaken = event.condition, True
        case Recovered():
            figure.helpless = None
        case Steadied():
            figure.shaken = False
        case BoonsChanged():
            figure.boons = event.boons
        case Gained():
            figure.pack, figure.gold = figure.pack + event.items, figure.gold + event.gold
        case Pooled():
            figure.gold = 0
        case PartedWith():
            figure.pack = _less(figure.pack, event.item.id)
        case Equipped(item=item):
            old = tuple(worn for worn in figure.worn if worn.slot == item.slot)
            figure.worn = (*(worn for worn in figure.worn if worn.slot != item.slot), item)
            figure.pack = _less(figure.pack, item.id) + old
        case SpellSpent():
            figure.spells = _less(figure.spells, event.spell)
        case MoraleChecked():
            figure.morale = "tested"
        case Routed():
            figure.morale, figure.bound_for = "routed", None
        case RallyChecked():
            figure.morale = "tested" if event.total >= event.needed else "routed"
        case Halted():
            figure.bound_for = None
        case Spurred():
            figure.turn = Turn(
                wounded=figure.turn.wounded, stances=figure.turn.stances, guard=figure.turn.guard
            )
        case TraitGained():
            figure.traits += (event.trait,)
        case StancesChanged():
            figure.turn = replace(figure.turn, stances=event.stances)
        case Guarded():
            figure.turn = replace(figure.turn, guard=event.by)
        case Alerted():
            figure.unaware, figure.errand = False, ()
        case Sent():
            figure.errand = event.errand
        case WoundUp():
            figure.winding = Winding(figure.at, event.squares)
        case Unwound():
            figure.winding, figure.turn = None, replace(figure.turn, acted=True, resting=1 + event.rest)
        case Exposed():
            figure.turn = replace(figure.turn, exposed=event.rounds)
        case Recalled():
            figure.spells += event.spells
        case TraitFired():
            pass
        case _:
            assert_never(event)


def _less(items: tuple[Item, ...], item_id: str) -> tuple[Item, ...]:
    return less_one(items, next(item for item in items if item.id == item_id))

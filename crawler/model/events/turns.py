"""Events that move the quest, the round and the figures along."""

from typing import Literal, assert_never

from msgspec.structs import replace

from crawler.catalog.rule_settings import AlarmStep
from crawler.geometry.squares import Square
from crawler.model.events.base import EventBase, SubjectEvent, less_one
from crawler.model.features import Swung
from crawler.model.figure import Figure, Turn
from crawler.model.objective import Objective
from crawler.model.state import Checkpoint, Outcome, Question, Scene, State, TableEntry

Aftermath = Literal["quiet", "woken", "lurking"]
AlarmCause = Literal["noise", "knock", "escape", "time", "relic"]

MAX_CHECKPOINTS = 40
CROSSED_TABLES = (1, 2)
"""Treasures and events come up once a quest."""


class Began(EventBase, frozen=True, tag="began"):
    title: str
    text: str
    theme: str
    objective: Objective


class Entered(EventBase, frozen=True, tag="entered"):
    """The party comes to a level."""

    depth: int
    entrance: Square
    leadership: int
    outdoors: bool = False
    rank: int = 0
    far_side: Square | None = None


class Ended(EventBase, frozen=True, tag="ended"):
    outcome: Outcome


class RoundBegan(EventBase, frozen=True, tag="round_began"):
    round: int


class FightBegan(EventBase, frozen=True, tag="fight_began"):
    pass


class FightEnded(EventBase, frozen=True, tag="fight_ended"):
    leaves: Aftermath | None = None


class StandoffChanged(EventBase, frozen=True, tag="standoff_changed"):
    standoff: bool


class Asked(EventBase, frozen=True, tag="asked"):
    question: Question


class Answered(EventBase, frozen=True, tag="answered"):
    pass


class TurnBegan(SubjectEvent, frozen=True, tag="turn_began"):
    pass


class TurnEnded(SubjectEvent, frozen=True, tag="turn_ended"):
    pass


class Acted(SubjectEvent, frozen=True, tag="acted"):
    pass


class OpportunityTaken(SubjectEvent, frozen=True, tag="opportunity_taken"):
    """The figure takes its one opportunity attack of the round."""


class Rushed(SubjectEvent, frozen=True, tag="rushed"):
    """The hero has so many steps, and no action, before the monsters act."""

    steps: int
    may_act: bool = False


class AlarmRaised(EventBase, frozen=True, tag="alarm_raised"):
    points: int
    cause: AlarmCause


class AlarmStepped(EventBase, frozen=True, tag="alarm_stepped"):
    brings: AlarmStep


class Stepped(SubjectEvent, frozen=True, tag="stepped"):
    to: Square
    cost: int


class Shifted(SubjectEvent, frozen=True, tag="shifted"):
    """The figure is put on a square without stepping there."""

    to: Square
    why: Literal["crowded", "leap", "moved"] = "moved"


class MovementSpent(SubjectEvent, frozen=True, tag="movement_spent"):
    """Movement goes on something other than a step."""

    cost: int


class TrapsSought(SubjectEvent, frozen=True, tag="traps_sought"):
    squares: tuple[Square, ...]
    found: int
    target: str = ""
    """The object, by name; nothing for the floor."""


class RoomSearched(SubjectEvent, frozen=True, tag="room_searched"):
    squares: tuple[Square, ...]


class Unchecked(EventBase, frozen=True, tag="unchecked"):
    """What a search for traps said of these squares holds no longer."""

    squares: tuple[Square, ...]


class TableRolled(SubjectEvent, frozen=True, tag="table_rolled"):
    """`rolls` is empty when a result that was held over happens at last."""

    rolls: tuple[int, ...]
    entry: TableEntry
    text: str
    held: bool = False


class Marched(EventBase, frozen=True, tag="marched"):
    trail: tuple[Square, ...]


class Checkpointed(EventBase, frozen=True, tag="checkpointed"):
    """What follows can be undone, for as long as only `REVERSIBLE` events do."""


class Undone(EventBase, frozen=True, tag="undone"):
    pass


TurnEvent = (
    Began | Entered | Ended | RoundBegan | FightBegan | FightEnded | Asked | Answered
    | TurnBegan | TurnEnded | Acted | OpportunityTaken | Stepped | Shifted | Marched | Checkpointed | Undone
    | MovementSpent | TrapsSought | Unchecked | TableRolled | StandoffChanged
    | Rushed | AlarmRaised | AlarmStepped | RoomSearched
)  # fmt: skip

REVERSIBLE = (TurnBegan, TurnEnded, Stepped, Shifted, Marched, Checkpointed, Undone)


def apply_turn_event(state: State, event: TurnEvent) -> None:
    scene = state.scene
    match event:
        case Stepped():
            figure = scene.figures[event.who]
            turn = figure.turn
            figure.turn = replace(turn, spent=turn.spent + event.cost, left=(*turn.left, figure.at))
            figure.at = event.to
        case Checkpointed():
            heroes = tuple([(hero.id, hero.at, hero.turn) for hero in scene.heroes])
            latest = Checkpoint(heroes, scene.active, scene.trail)
            scene.checkpoints = (*scene.checkpoints[1 - MAX_CHECKPOINTS :], latest)
        case Marched(trail):
            scene.trail, scene.active = trail, None
        case RoundBegan(number):
            scene.round, scene.active = number, None
            for figure in scene.figures.values():
                figure.turn = figure.turn.following()
            scene.ground.remove_every(Swung)
        case TurnBegan(who):
            scene.active, scene.trail = who, ()
        case TurnEnded(who):
            _note(scene.figures[who], over=True)
            scene.active = None if scene.active == who else scene.active
        case Acted(who):
            _note(scene.figures[who], acted=True, halted=bool(scene.figures[who].turn.left))
        case OpportunityTaken(who):
            _note(scene.figures[who], took_opportunity=True)
        case Rushed(who, steps, may_act):
            hero, scene.active = scene.figures[who], None
            hero.turn = Turn(
                spent=max(0, hero.movement_score - steps), acted=not may_act, stances=hero.turn.stances
            )
        case AlarmRaised(points):
            scene.alarm += points
        case AlarmStepped():
            scene.alarm_steps += 1
        case Shifted(who, to):
            scene.figures[who].at = to
        case MovementSpent(who, cost):
            _note(scene.figures[who], spent=scene.figures[who].turn.spent + cost)
        case TrapsSought():
            scene.checked.update(event.squares)
        case RoomSearched():
            scene.searched.update(event.squares)
        case Unchecked():
            scene.checked.difference_update(event.squares)
        case TableRolled():
            _note_result(state, event)
        case Undone():
            latest, scene.checkpoints = scene.checkpoints[-1], scene.checkpoints[:-1]
            scene.active, scene.trail = latest.active, latest.trail
            for who, at, turn in latest.heroes:
                scene.figures[who].at, scene.figures[who].turn = at, turn
        case FightBegan() | FightEnded():
            scene.fighting = isinstance(event, FightBegan)
        case StandoffChanged(standoff):
            scene.standoff = standoff
        case Asked(question):
            scene.question = question
        case Answered():
            scene.question = None
        case Began():
            state.title, state.theme, state.objective = event.title, event.theme, event.objective
            state.crossed_off = state.held_over = ()
        case Entered(depth, entrance, leadership, outdoors, rank, far_side):
            heroes_by_id = {hero.id: hero for hero in scene.heroes}
            state.scene = Scene(depth, scene.round, entrance, leadership, figures=heroes_by_id)
            state.scene.outdoors, state.scene.rank, state.scene.far_side = outdoors, rank, far_side
        case Ended(outcome):
            state.outcome = outcome
        case _:
            assert_never(event)


def _note(figure: Figure, **done: object) -> None:
    figure.turn = replace(figure.turn, **done)


def _note_result(state: State, event: TableRolled) -> None:
    if not event.rolls:
        state.held_over = less_one(state.held_over, event.entry)
    elif event.entry[0] in CROSSED_TABLES:
        state.crossed_off += (event.entry,)
    if event.held:
        state.held_over += (event.entry,)

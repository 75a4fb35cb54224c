"""The coach: which of a quest's lessons is due. It follows percepts, and keeps nothing else."""

from collections.abc import Iterable

from crawler.catalog.traits import WAITING
from crawler.dungeon.quest import Quest
from crawler.dungeon.quest_file.lessons import Cue, Lesson, Moment
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, beside
from crawler.model.events import figures, ground, reports, turns
from crawler.model.features import Suspicious
from crawler.model.figure import Figure
from crawler.model.state import PlacingQuestion
from crawler.view.alarm import is_awaited
from crawler.view.doors import hides_something
from crawler.view.percepts import Percept
from crawler.view.view import View

_CUES: dict[type, Cue] = {
    figures.WoundUp: "windup",
    turns.AlarmRaised: "alarm",
    turns.Rushed: "burst",
    reports.Woken: "woken",
    reports.ClueFound: "clue",
    reports.TrapSprung: "sprung",
    turns.RoundBegan: "round",
    turns.FightEnded: "quiet",
}
_HEROES_CUES: dict[type, Cue] = {
    turns.Stepped: "step",
    ground.DoorOpened: "open",
    reports.Attacked: "attack",
    reports.Invoked: "cast",
    reports.Knocked: "knock",
    reports.Manoeuvred: "manoeuvre",
    reports.Searched: "search",
    figures.Wounded: "wound",
    figures.Gained: "loot",
    figures.Equipped: "equip",
}


def cue_of(view: View, percept: Percept) -> Cue | None:
    match percept:
        case reports.ListenChecked(aware=aware):
            return "ambush" if aware else "surprise"
        case ground.Listened(heard=heard) if heard.pressed:
            # Coming to a door listens by itself, and that would finish a lesson before it was read.
            return "listen"
        case figures.StancesChanged(stances=stances) if WAITING in stances:
            return "wait"
        case reports.Searched(found="door" | "hatch"):
            return "secret"
        case reports.Searched(found="stash"):
            return "find"
        case figures.Gained(source="friend"):
            return None
        case reports.Tested(test="disarm", passed=True):
            return "disarm"
        case turns.TrapsSought(found=found) if found:
            return "suspicion"
    if type(percept) in _HEROES_CUES and getattr(percept, "who", None) in view.state.roster:
        return _HEROES_CUES[type(percept)]
    return _CUES.get(type(percept))


def moments(view: View, leader: Figure) -> set[Moment]:
    scene, board = view.scene, view.scene.ground.board
    if scene.question or view.state.outcome:
        return {"placing"} if isinstance(scene.question, PlacingQuestion) else set()
    found: set[Moment] = {"fight" if scene.fighting else "march"}
    if is_awaited(view):
        found.add("coming")
    if any(monster.winding for monster in scene.monsters):
        found.add("windup")
    if scene.fighting:
        return found
    for side in beside(leader.at):
        if board[side] is Tile.CLOSED and hides_something(board, side):
            found.add("door")
        if scene.ground.find(side, Suspicious):
            found.add("trap")
    return found


class Coach:
    def __init__(self, quest: Quest) -> None:
        self.lessons = quest.lessons
        areas = quest.level.areas if quest.level else ()
        self._places = {
            at: {square for area in areas if at in area.squares for square in area.squares}
            for at in {lesson.at for lesson in self.lessons if lesson.at}
        }
        self._reached: set[Square | None] = {None}
        self._begun: set[int] = set()
        self._finished: set[int] = set()

    def hear(self, view: View, percepts: Iterable[Percept]) -> None:
        if not self.lessons:
            return
        for percept in percepts:
            if square := _comes_to(view, percept):
                self._reached.update(at for at in self._places if self._is_at(square, at))
            cue = cue_of(view, percept)
            for index, lesson in enumerate(self.lessons):
                if index in self._begun and cue in lesson.until:
                    self._finished.add(index)
                elif lesson.at in self._reached and lesson.when in (None, cue):
                    self._begun.add(index)

    def lesson(self, view: View, leader: Figure) -> Lesson | None:
        """The first that has begun, is not finished, and fits the place and the moment."""
        due = [self.lessons[index] for index in sorted(self._begun - self._finished)]
        now = moments(view, leader) if due else set()
        for lesson in due:
            if lesson.during in now and (
                "march" not in now or not lesson.at or self._is_at(leader.at, lesson.at)
            ):
                return lesson
        return None

    def _is_at(self, square: Square, at: Square) -> bool:
        """A doorway counts for both its sides."""
        return not self._places[at].isdisjoint((square, *beside(square)))


def _comes_to(view: View, percept: Percept) -> Square | None:
    if isinstance(percept, turns.Stepped | turns.Shifted) and percept.who in view.state.roster:
        return percept.to
    return percept.figure.at if isinstance(percept, figures.Joined) else None

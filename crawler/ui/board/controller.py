"""The player's side of a run: the order under way, and the mode that waits for a key when there is none."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import chain

from crawler.dungeon.quest_file.lessons import Lesson
from crawler.model.commands import Command, EndTurn, LieInWait, Reload, Step
from crawler.model.events.reports import TrapSprung, Woken
from crawler.model.events.turns import Asked, FightBegan, Stepped
from crawler.model.figure import Figure
from crawler.model.state import State
from crawler.narration.log import Log, Paragraph
from crawler.narration.phrases import listed
from crawler.narration.sentence import Sentence
from crawler.orders.doors import hold_blows
from crawler.orders.travel import FOR_A_NEW_ACTION
from crawler.rules.engine.refusal import Refused
from crawler.runs.replay.position import percepts_of
from crawler.runs.session import Session
from crawler.ui.board.animator import Animator
from crawler.ui.board.hero_selector import HeroSelector
from crawler.ui.board.knocks import Knocks
from crawler.ui.board.mode import Mode
from crawler.ui.board.pace import Pace
from crawler.ui.board.resuming import log_backwards, recall, recall_knocks, recall_lurkers
from crawler.view.coach import Coach
from crawler.view.legal import allows, refusal
from crawler.view.percepts import Appeared, Percept
from crawler.view.view import View

STRIDE = 0.02
"""Seconds between the steps of an order. Its first, and whatever moves nobody, are shown at once."""

_ALARMS = (FightBegan, Appeared, Woken, Asked, TrapSprung)

FollowUp = Callable[[], object] | None


class Navigate(Enum):
    """Where the player can ask to go. If a key leads straight there, the value is that key's action."""

    HELP = "help"
    LOG = "log"
    BESTIARY = "bestiary"
    HERO_CARDS = "hero-cards"
    TITLE = "title"
    ONWARD = "onward"
    """The board is over: to the run's ending, or to what comes next in a campaign."""
    QUIT = "quit"


@dataclass
class _OrderUnderWay:
    commands: Iterator[Command]
    is_stoppable: bool = False
    follow_up: FollowUp = None
    follow_up_once_begun: FollowUp = None
    steps: int = 0
    halt: str = ""
    """Why it stopped short, if it comes to nothing more."""
    excuse: str = ""
    """Why it has given no command, while it has given none."""


class BoardController:
    def __init__(
        self, session: Session, resting_mode: Callable[["BoardController"], Mode], ascii_only: bool
    ) -> None:
        self.session, self.view, self.ascii_only = session, session.view, ascii_only
        self.complaint = ""
        """Why the latest key did nothing."""
        self.alarmed = False
        """Something has happened that keys typed ahead were not meant for."""
        self._navigation: Navigate | None = None
        self.log = Log()
        self.coach = Coach(session.quest)
        self.lesson: Lesson | None = None
        """It changes only when the board comes to rest."""
        self.selector = HeroSelector(self.view, recall(session.past, self.log) if session.past else None)
        self.knocks = Knocks(self.view, self.log)
        if session.past:
            recall_lurkers(session.past, self.view)
            recall_knocks(session.past, self.knocks)
            self.coach.hear(self.view, (percept for _, percept in percepts_of(session.past)))
        self._recalled = len(self.log.paragraphs)
        self.coach.hear(self.view, session.opening)
        shown = View(State(), self.view.catalog) if session.opening else self.view.copy()
        self.animator = Animator(shown, self.log)
        self.animator.feed(session.opening)
        self._resting_mode = resting_mode
        self._order = _OrderUnderWay(iter(()))
        self.pace = Pace(self.view, self.log)
        self.mode: Mode | None = None
        """None while an order or an animation runs."""
        self.hurry()
        for notice in session.notices:
            self.log.add(Sentence(notice, "alarm"))

    @property
    def chosen(self) -> str:
        return self.selector.chosen

    @property
    def hero(self) -> Figure:
        return self.selector.hero

    def choose_hero(self, hero: Figure) -> None:
        self.selector.chosen = hero.id
        self.rest()

    def navigate(self, to: Navigate) -> None:
        self._navigation = to

    def take_navigation(self) -> Navigate | None:
        """Where the player has asked to go since this was last called."""
        asked, self._navigation = self._navigation, None
        return asked

    def give(
        self, order: Iterable[Command], stoppable: bool = False, idle: FollowUp = None, then: FollowUp = None
    ) -> None:
        """A key pressed meanwhile stops a stoppable order, and hurries any other.

        Afterwards, if the party is out of contact: `idle` if it gave no command at all, or else `then`.
        """
        self._order, self.mode = _OrderUnderWay(iter(order), stoppable, idle, then), None
        hero = self.view.scene.figures.get(self.chosen)
        if hero and self.view.scene.fighting and not hero.can_act:
            self._order.excuse = refusal(self.view, LieInWait(hero.id)) or ""

    def rest(self) -> None:
        self.mode = self._resting_mode(self)
        hero = self.view.scene.figures.get(self.chosen)
        self.lesson = self.coach.lesson(self.view, hero) if hero else None

    def tick(self) -> float | None:
        """Go on until there is something to see, and say for how long; None when it is the player's move."""
        while (pause := self.animator.advance()) is None and self.mode is None:
            if (command := next(self._order.commands, None)) is None:
                self._finish_order()
            elif self._play(command) and self._order.steps > 1:
                return self.animator.advance() or STRIDE
        return pause

    def hurry(self) -> bool:
        """Skip to the player's move. True if that stopped an order short."""
        if stopped := self._order.is_stoppable:
            self._order = _OrderUnderWay(iter(()))
        while self.tick() is not None:
            pass
        return stopped

    def log_backwards(self) -> Iterator[Paragraph]:
        return chain(reversed(self.log.paragraphs[self._recalled :]), log_backwards(self.session.past))

    def _play(self, command: Command) -> bool:
        """True if it moved anybody."""
        was_fighting, self._order.excuse = self.view.scene.fighting, ""
        try:
            percepts = self.session.play(command)
        except Refused as refused:
            self.complaint, self._order.commands = str(refused), iter(())
            return False
        self.selector.hear(percepts)
        self.animator.feed(percepts)
        self.coach.hear(self.view, percepts)
        self.alarmed |= any(isinstance(p, _ALARMS) and not self._was_asked_for(p) for p in percepts)
        self.pace.hear(percepts)
        self.knocks.hear(percepts)
        if was_fighting:
            self._note_halt(command, percepts)
        elif command is FOR_A_NEW_ACTION and self.view.scene.fighting and not self._order.is_stoppable:
            self._order.halt = "That was not done: the monsters came first."
        self._order.follow_up = self._order.follow_up_once_begun
        if is_step := any(isinstance(percept, Stepped) for percept in percepts):
            self._order.steps += 1
        return is_step

    def _note_halt(self, command: Command, percepts: list[Percept]) -> None:
        """A monster that comes into sight may stop a walk in a fight, and with it what was to follow."""
        if not isinstance(command, Step | LieInWait | EndTurn):
            self._order.halt = ""
        elif isinstance(command, Step) and (
            seen := [p.figure.name for p in percepts if isinstance(p, Appeared)]
        ):
            name, come = self.view.state.roster[command.who].name, "comes" if len(seen) == 1 else "come"
            self._order.halt = f"{name} stops: {listed(seen)} {come} into sight."

    def _was_asked_for(self, percept: object) -> bool:
        """Monsters that the player has just placed are no surprise."""
        return self.animator.view.scene.question is not None and isinstance(percept, Appeared | Asked)

    def _finish_order(self) -> None:
        """Pass the turn on, and do what needs no asking or else wait for a key."""
        view, scene, follow_up = self.view, self.view.scene, self._order.follow_up
        self.complaint = self.complaint or self._order.halt or self._order.excuse
        self._order = _OrderUnderWay(iter(()))
        self.pace.advise()
        self.knocks.tell()
        chores: Iterable[Command] = []
        if not self.selector.pass_on():
            # If nobody could do anything all round, rounds must not run on unwatched.
            if any(hero.turn.over or hero.turn.acted or hero.turn.spent for hero in scene.heroes):
                chores = hold_blows(view)
        elif not scene.fighting:
            chores = [Reload(it.id) for it in scene.heroes if it.unloaded and allows(view, Reload(it.id))]
        if chores:
            self.give(chores)
            return
        self.rest()
        if follow_up and not (scene.fighting or scene.question or view.state.outcome):
            follow_up()

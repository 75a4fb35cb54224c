"""The player's side of a run: which hero takes orders, the order under way, and what a key means just now."""

from collections.abc import Callable, Iterable, Iterator

from crawler.dungeon.lessons import Lesson
from crawler.dungeon.trapping import FLOOR_TRAPS
from crawler.model.commands import Command, EndRound, EndTurn, Reload
from crawler.model.events.reports import TrapSprung, Woken
from crawler.model.events.turns import Asked, FightBegan
from crawler.model.figure import Figure
from crawler.model.state import Leaping, State
from crawler.orders.assault import has_options, plans
from crawler.rules.refusal import Refused
from crawler.rules.turns import is_crowded
from crawler.runs.playback import percepts_of
from crawler.runs.session import Session
from crawler.ui.board.mode import Mode
from crawler.ui.board.recalling import log_of, recall
from crawler.ui.board.stage import Stage
from crawler.ui.keys import key_for
from crawler.view.coach import Coach
from crawler.view.legal import allows
from crawler.view.percepts import Appeared
from crawler.view.view import View
from crawler.words.log import Log
from crawler.words.sentence import Sentence

STRIDE = 0.02
"""Seconds between the commands of an order."""

_ALARMS = (FightBegan, Appeared, Woken, Asked, TrapSprung)

Sequel = Callable[[], object] | None


class Desk:
    def __init__(self, session: Session, resting_mode: Callable[["Desk"], Mode], ascii_only: bool) -> None:
        self.session, self.view, self.ascii_only = session, session.view, ascii_only
        self.leader = self.chosen = next((hero.id for hero in self.view.scene.heroes), "")
        self.complaint = ""
        """Why the latest key did nothing."""
        self.alarmed = False
        """Something has happened that keys typed ahead were not meant for."""
        self.wish = ""
        """The screen that the player has asked for."""
        self.log = Log()
        self.coach = Coach(session.setup.quest)
        self.lesson: Lesson | None = None
        """It changes only when the board comes to rest."""
        if session.past:
            self.leader = recall(session.past, self.log) or self.leader
            self.coach.hear(self.view, (percept for _, percept in percepts_of(session.past)))
        self._recalled = len(self.log.paragraphs)
        self.coach.hear(self.view, session.opening)
        self.stage = Stage(
            View(State(), self.view.catalog) if session.opening else self.view.copy(), self.log
        )
        self.stage.feed(session.opening)
        self._resting_mode, self._round = resting_mode, 0
        self._strikers: dict[str, bool] = {}
        self._order: Iterator[Command] | None = None
        self._stoppable, self._strides = False, 0
        self._sequels: tuple[Sequel, Sequel] = None, None
        self._stumbled, self.careful = False, True
        """The pace at which the party marches."""
        self.mode: Mode | None = None
        """None while an order or an animation runs."""
        self.hurry()
        for notice in session.notices:
            self.log.add(Sentence(notice, "alarm"))

    @property
    def hero(self) -> Figure:
        return self.view.scene.figures[self.chosen]

    def give(
        self, order: Iterable[Command], stoppable: bool = False, idle: Sequel = None, then: Sequel = None
    ) -> None:
        """A key pressed meanwhile stops a stoppable order, and hurries any other.

        Afterwards, if the party is out of contact: `idle` if it gave no command at all, or else `then`.
        """
        self._sequels = idle, then
        self._order, self._stoppable, self._strides, self.mode = iter(order), stoppable, 0, None

    def rest(self) -> None:
        self.mode = self._resting_mode(self)
        hero = self.view.scene.figures.get(self.chosen)
        self.lesson = self.coach.lesson(self.view, hero) if hero else None

    def tick(self) -> float | None:
        """Go on until there is something to see, and say for how long; None when it is the player's move."""
        while (pause := self.stage.advance()) is None and self.mode is None:
            command = next(self._order, None) if self._order else None
            if command is None:
                self._order, sequel, self._sequels = None, self._sequels[bool(self._strides)], (None, None)
                self._settle()
                if (
                    sequel
                    and self.mode
                    and not (self.view.scene.fighting or self.view.scene.question or self.view.state.outcome)
                ):
                    sequel()
            elif self._play(command) and self._strides > 1:
                return self.stage.advance() or STRIDE
        return pause

    def hurry(self) -> bool:
        """Skip to the player's move. True if that stopped an order short."""
        if stopped := bool(self._stoppable and self._order):
            self._order, self._sequels = None, (None, None)
        while self.tick() is not None:
            pass
        return stopped

    def choose_next(self, turn: int = 1, among: Callable[[Figure], object] | None = None) -> bool:
        """Point at the next hero for whom this holds, coming round to the present one last."""
        roster, figures = self.view.state.company, self.view.scene.figures
        start = roster.index(self.chosen)
        for offset in range(1, len(roster) + 1):
            hero = figures.get(roster[(start + offset * turn) % len(roster)])
            if hero and (among is None or among(hero)):
                self.chosen = hero.id
                return True
        return False

    def can_strike(self, hero: Figure) -> bool:
        """Whether the hero has an attack to make in this turn. The hints ask often, and a plan is dear."""
        if hero.id not in self._strikers:
            self._strikers[hero.id] = any(plans(self.view, hero, self.view.scene.monsters).values())
        return self._strikers[hero.id]

    def whole_log(self) -> Log:
        whole = log_of(self.session.past)
        whole.paragraphs += self.log.paragraphs[self._recalled :]
        return whole

    def _play(self, command: Command) -> bool:
        try:
            percepts = self.session.play(command)
        except Refused as refused:
            self.complaint, self._order = str(refused), None
            return False
        self._strikers.clear()
        self.stage.feed(percepts)
        self.coach.hear(self.view, percepts)
        self.alarmed |= any(isinstance(p, _ALARMS) and not self._was_asked_for(p) for p in percepts)
        if (
            any(isinstance(p, TrapSprung) and p.kind in FLOOR_TRAPS for p in percepts)
            and not self.view.scene.fighting
        ):
            self._stumbled = not self.careful
        self._strides += 1
        return True

    def _was_asked_for(self, percept: object) -> bool:
        """Monsters that the player has just placed are no surprise."""
        return self.stage.view.scene.question is not None and isinstance(percept, Appeared | Asked)

    def _settle(self) -> None:
        """When an order is done: pass the turn on, do what needs no asking, and wait for a key."""
        view, scene = self.view, self.view.scene
        if scene.heroes and self.leader not in scene.figures:
            self.leader = scene.heroes[0].id
        if not scene.fighting or scene.round != self._round or self.chosen not in scene.figures:
            self.chosen = (scene.fighting and scene.active) or self.leader
        is_new_round, self._round = scene.round != self._round, scene.round
        if self._stumbled and not (scene.question or view.state.outcome):
            self._stumbled = False
            self.log.add(
                Sentence(f"A careful pace finds such traps first: {key_for('pace')} turns it on.", "faint")
            )
        if isinstance(scene.question, Leaping):
            self.chosen = scene.question.who
        if view.state.outcome or scene.question:
            self.rest()
        elif not scene.fighting and scene.active and is_crowded(scene, scene.figures[scene.active]):
            # Contact ended while a hero was passing a friend, and nobody can march until they part.
            self.give([EndTurn(scene.active) if allows(view, EndTurn(scene.active)) else EndRound()])
        elif not scene.fighting:
            reloads = [
                Reload(hero.id) for hero in scene.heroes if hero.unloaded and allows(view, Reload(hero.id))
            ]
            self.give(reloads) if reloads else self.rest()
        elif self._find_a_hero(is_new_round):
            self.rest()
        elif any(hero.turn.over or hero.turn.acted or hero.turn.spent for hero in scene.heroes):
            self.give([EndRound()])
        else:
            # Nobody could do anything all round. Rounds must not run on unwatched.
            self.rest()

    def _find_a_hero(self, is_new_round: bool) -> bool:
        """One with something left to do. Those with a blow go first: it may clear the way for others."""
        goes_on = has_options(self.view, self.hero)
        if goes_on and (not is_new_round or self.view.scene.active or self.can_strike(self.hero)):
            return True
        return (
            self.choose_next(among=self.can_strike)
            or goes_on
            or self.choose_next(among=lambda hero: has_options(self.view, hero))
        )

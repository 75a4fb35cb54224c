"""A run being played: commands go in, and percepts come out once the events are saved."""

from crawler.dungeon.quest import Setup
from crawler.model.commands import Command
from crawler.model.events import Event
from crawler.model.run import Run
from crawler.rules.checking import check
from crawler.rules.game import Game
from crawler.rules.opening import begin
from crawler.rules.playing import play
from crawler.runs.entries import Entry
from crawler.runs.journal import Journal
from crawler.runs.recording import Recording
from crawler.runs.slots import Slot
from crawler.view.percepts import Percept, perceive
from crawler.view.view import view_of


class Session:
    """Begins a new run, or goes on with one that is given. Without a journal nothing is saved."""

    def __init__(self, setup: Setup, journal: Journal | None = None, run: Run | None = None) -> None:
        self.setup = setup
        self.journal = journal
        self.slot: Slot | None = None
        self.past: Recording | None = None
        """What was played before, if the run was resumed."""
        self.notices: list[str] = []
        """What the player must be told about the run's file."""
        self._game = Game(setup, run)
        self._game.listener = self._hear
        self._events: list[Event] = []
        self._percepts: list[Percept] = []
        self.view = view_of(self._game.run, setup.catalog)
        self.opening = [] if run else self._turn(None)

    def play(self, command: Command) -> list[Percept]:
        """Raises `Refused`, and changes nothing, if the view does not allow the command."""
        check(self.view.state, self.view.rules, command)
        return self._turn(command)

    @property
    def trouble(self) -> str | None:
        """Why the latest turns are not in the file yet."""
        return self.journal.trouble if self.journal else None

    def close(self) -> None:
        if self.journal:
            self.journal.close()
        if self.slot:
            self.slot.release()

    def _turn(self, command: Command | None) -> list[Percept]:
        self._events, self._percepts = [], []
        if command:
            play(self._game, command)
        else:
            begin(self._game)
        if self.journal:
            self.journal.write(Entry(command, tuple(self._events)), self._game.run)
        return self._percepts

    def _hear(self, event: Event) -> None:
        self._events.append(event)
        for percept in perceive(self._game.run, event):
            self.view.update(percept)
            self._percepts.append(percept)

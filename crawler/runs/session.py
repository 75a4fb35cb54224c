"""A run being played: commands go in, and percepts come out once the events are saved."""

import contextlib

from crawler.catalog.errors import FileError
from crawler.catalog.relics import HARDEST
from crawler.dungeon.quest import Quest, Setup
from crawler.model.commands import Command
from crawler.model.events import Event
from crawler.model.run import Run
from crawler.rules.engine.execute import new_game, open_run, play
from crawler.rules.engine.validate import check
from crawler.runs.folders import player
from crawler.runs.format.entries import TurnRecord
from crawler.runs.format.recording import Recording
from crawler.runs.format.writer import RunWriter
from crawler.runs.replay.live import Broadcast, LiveGame
from crawler.runs.saves.slots import Slot
from crawler.runs.scores.archive import file_away
from crawler.runs.scores.leagues import ORDINARY, Terms, in_force
from crawler.runs.scores.ranking import Score
from crawler.view.percepts import Percept, perceive
from crawler.view.view import view_of


class Session:
    """Begins a new run, or goes on with one that is given.

    Without a writer nothing is saved, and without a slot nothing is scored.
    """

    def __init__(
        self, setup: Setup, writer: RunWriter | None = None, run: Run | None = None, slot: Slot | None = None
    ) -> None:
        self.setup = setup
        self.writer = writer
        self.slot = slot
        if writer and slot:
            writer.claim = slot.claim
        self.score: Score | None = None
        """Once the run is over and filed away."""
        self.past: Recording | None = None
        """What was played before, if the run was resumed."""
        self.notices: list[str] = []
        """What the player must be told about the run's file."""
        self._game = new_game(setup, run)
        self._game.listener = self._hear
        self.events: list[Event] = []
        """Those of the latest turn, secret ones too. They are for measuring a run, never for its player."""
        self._percepts: list[Percept] = []
        self.view = view_of(self._game.run, setup.catalog)
        self.opening = [] if run else self._turn(None)
        self._broadcast: Broadcast | None = None
        if writer and slot:
            state, token = self.view.state, writer.header.token
            party = tuple(hero.name for hero in state.scene.heroes if hero.side == "hero")
            title = state.campaign.name if state.campaign else state.title
            self._broadcast = Broadcast(LiveGame(player(), title, party, str(slot.path), token))

    def play(self, command: Command) -> list[Percept]:
        """Raises `Refused`, and changes nothing, if the view does not allow the command."""
        check(self.view.state, self.view.rules, command)
        return self._turn(command)

    @property
    def quest(self) -> Quest:
        """The one under way."""
        return self._game.quest

    @property
    def trouble(self) -> str | None:
        """Why the latest turns are not in the file yet."""
        return self.writer.trouble if self.writer else None

    @property
    def terms(self) -> Terms:
        return in_force(self.writer.header.terms, self.writer.header.player) if self.writer else ORDINARY

    @property
    def next_ordeal(self) -> int | None:
        """The step that a win offers. A practice offers none."""
        ordeal = self.setup.catalog.settings.ordeal
        if self.view.state.outcome != "won" or self.terms.practice or ordeal == HARDEST:
            return None
        return ordeal + 1

    def save(self) -> None:
        """Try again whatever could not be written. Every turn does this by itself."""
        if self.writer:
            self.writer.flush()
            self._file_away()

    def catch_up(self) -> None:
        """Make all that has been saved so far the past."""
        with contextlib.suppress(FileError):
            if self.writer:
                self.past = Recording(self.writer.path)

    def hand_over(self) -> None:
        """A campaign passes between town and board. Whichever takes it over does so as if it were resumed."""
        self.catch_up()
        self.opening, self.notices = [], []

    def close(self) -> None:
        if self.trouble or self._game.run.outcome:
            self.save()
        if self.writer:
            self.writer.close()
        if self._broadcast:
            self._broadcast.end()
        if self.slot:
            self.slot.release()

    def _turn(self, command: Command | None) -> list[Percept]:
        self.events, self._percepts = [], []
        if command:
            play(self._game, command)
        else:
            open_run(self._game)
        if self.writer:
            self.writer.write(TurnRecord(command, tuple(self.events)), self._game.run)
            self._file_away()
        return self._percepts

    def _file_away(self) -> None:
        if self._game.run.outcome and self.slot and not self.score and not self.trouble:
            # If this fails the run is still in its slot, from which it is filed when that is next looked at.
            with contextlib.suppress(OSError, FileError):
                self.score = file_away(Recording(self.slot.path), self._game.run)

    def _hear(self, event: Event) -> None:
        self.events.append(event)
        for percept in perceive(self._game.run, event):
            self.view.update(percept)
            self._percepts.append(percept)

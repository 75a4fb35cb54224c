"""Going through a recorded run as the party perceived it: straight on, a turn at a time, or by jumps."""

from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path

from crawler.model.run import Run
from crawler.narration.log import Log
from crawler.runs.format.limits import blaming
from crawler.runs.format.recording import Recording
from crawler.runs.format.writer import SNAPSHOT_EVERY
from crawler.runs.replay.live import LiveGame
from crawler.runs.replay.reveal import RevealedLevel, unveil
from crawler.view.percepts import Percept, perceive
from crawler.view.view import View, view_of

RECALLED_TURNS = 30


class Replay:
    """Until a run is over, a replay tells no more than its party knows: else it would be a way to cheat."""

    def __init__(self, path: Path, live: LiveGame | None = None) -> None:
        self.live = live
        """If it is another player's game, which may be followed only while it is on the air."""
        self.recording = Recording(path)
        self.catalog = self.recording.header.setup.catalog
        self.outcome = self.recording.run_after(len(self.recording)).outcome
        self.shown = 0
        """How many turns lie behind, the opening among them."""
        self._run = Run()

    @property
    def at_end(self) -> bool:
        return self.shown >= len(self.recording)

    @property
    def off_air(self) -> bool:
        return self.live is not None and not self.live.is_on()

    def catch_up(self) -> bool:
        """True if turns have been added to the run since it was last read."""
        return not self.off_air and self.recording.catch_up()

    def step(self) -> list[Percept]:
        """What the party perceived of the next turn."""
        percepts = list(_perceived(self.recording, self._run, self.shown))
        self.shown += 1
        self.outcome = self.outcome or self._run.outcome
        return percepts

    def seek(self, turns: int) -> tuple[View, Log]:
        """Go to just after so many turns. The log has what led there, with the last turn as its news."""
        turns = max(1, min(turns, len(self.recording)))
        self.shown = max(0, turns - RECALLED_TURNS)
        self._run = self.recording.run_after(self.shown)
        view, log = view_of(self._run, self.catalog), Log()
        while self.shown < turns:
            log.mark_read()
            for percept in self.step():
                log.hear(view, percept)
                view.update(percept)
        return view, log

    def start_of_round(self, number: int) -> int:
        """How many turns lead up to that round, or to the end if the run never got there."""
        turns = range(len(self.recording))
        return min(len(turns), 1 + bisect_left(turns, number, key=lambda t: self.recording.bookmark(t).round))

    def next_fight(self, way: int = 1) -> int | None:
        """How many turns lead up to the next fight's beginning, or with -1 to the one before."""
        turns = range(self.shown, len(self.recording)) if way > 0 else range(self.shown - 2, -1, -1)
        return next((turn + 1 for turn in turns if self.recording.bookmark(turn).fight), None)

    def last_turn(self) -> tuple[View, list[Percept]]:
        """What the party perceived of the turn last shown, with the view from before it."""
        run = self.recording.run_after(self.shown - 1)
        return view_of(run, self.catalog), list(_perceived(self.recording, run, self.shown - 1))

    def next_stage(self, way: int = 1) -> int | None:
        """How many turns lead up to a campaign's next town or quest. With -1, to this one or the last."""
        recording = self.recording
        wanted = _stage(self._run) + 1 if way > 0 else _stage(recording.run_after(max(1, self.shown - 1)))
        # The run is quick to find at a snapshot, so those are searched first.
        marks = range(SNAPSHOT_EVERY, len(recording), SNAPSHOT_EVERY)
        start = SNAPSHOT_EVERY * bisect_left(marks, wanted, key=lambda at: _stage(recording.run_after(at)))
        run = recording.run_after(start)
        for turn in range(start, len(recording)):
            list(recording.unfold(run, turn))
            if _stage(run) >= wanted:
                return turn + 1 if turn + 1 != self.shown else None
        return None

    def unveiled(self) -> RevealedLevel | None:
        return unveil(self._run, self.catalog) if self.outcome and not self._run.is_between_quests else None


def _stage(run: Run) -> int:
    """It rises on setting out for a quest, and on coming to the next town."""
    if not (campaign := run.campaign):
        return 0
    in_town = 2 * len(campaign.deeds)
    if campaign.ending:
        in_town += 2
    if campaign.errand:
        return in_town + 1
    # On the way home the quest is already among the deeds.
    return in_town if campaign.visit else in_town - 1


def percepts_of(
    recording: Recording, first_turn: int = 0, end: int | None = None
) -> Iterator[tuple[View, Percept]]:
    """Each percept from that turn on and before the turn `end`, with the view from just before it."""
    run = recording.run_after(first_turn)
    with blaming(recording.path):
        view = view_of(run, recording.header.setup.catalog)
        for turn in range(first_turn, len(recording) if end is None else end):
            for percept in _perceived(recording, run, turn):
                yield view, percept
                view.update(percept)


def _perceived(recording: Recording, run: Run, turn: int) -> Iterator[Percept]:
    """The turn is applied to the run meanwhile."""
    return (percept for event in recording.unfold(run, turn) for percept in perceive(run, event))

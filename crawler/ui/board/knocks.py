"""The knocks that nobody has answered."""

from collections.abc import Sequence

from crawler.geometry.squares import Square
from crawler.model.events.figures import Sent
from crawler.model.events.reports import Knocked, Muffled, Stirred
from crawler.model.events.turns import AlarmRaised, Entered
from crawler.narration.log import Log
from crawler.narration.sentence import Sentence
from crawler.view.doors import heard_at
from crawler.view.percepts import Percept
from crawler.view.view import View


class Knocks:
    """Monsters that hear a knock give themselves away, so a silence tells of an empty room."""

    def __init__(self, view: View, log: Log) -> None:
        self._view, self._log = view, log
        self._doors: set[Square] = set()
        """Those on this level at which a knock has sounded."""
        self._is_silence_untold = False

    def went_unanswered(self, door: Square) -> bool:
        return door in self._doors and heard_at(self._view, door).occupied is None

    def remember(self, percept: Percept) -> None:
        match percept:
            case Entered():
                self._doors.clear()
            case Knocked(at=door):
                self._doors.add(door)
            case Muffled(at=door):
                self._doors.discard(door)

    def hear(self, percepts: Sequence[Percept]) -> None:
        """Those of one command. A rattle counts as a knock."""
        for percept in percepts:
            self.remember(percept)
        if any(map(_is_knock, percepts)):
            self._is_silence_untold = not any(isinstance(it, Stirred | Sent | Muffled) for it in percepts)

    def tell(self) -> None:
        """Once the knock itself has been told."""
        if self._is_silence_untold:
            self._is_silence_untold = False
            self._log.add(Sentence("Nobody answers.", "noise"))


def _is_knock(percept: Percept) -> bool:
    return isinstance(percept, Knocked) or (isinstance(percept, AlarmRaised) and percept.cause == "knock")

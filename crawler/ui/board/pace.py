"""The pace at which the party marches."""

from collections.abc import Iterable

from crawler.dungeon.dealing.traps import FLOOR_TRAPS
from crawler.geometry.squares import Square
from crawler.model.events.reports import TrapSprung
from crawler.narration.log import Log
from crawler.narration.sentence import Sentence
from crawler.ui.core.keys import key_for
from crawler.view.percepts import Percept
from crawler.view.view import View


class Pace:
    def __init__(self, view: View, log: Log) -> None:
        self._view, self._log = view, log
        self.careful = True
        self.shunned: set[tuple[int, Square]] = set()
        """The depth and square of each trap that the player has chosen to go round."""
        self.passed: set[tuple[int, Square]] = set()
        """Likewise of each reliquary that exploring need not go to again."""
        self.reachable: set[tuple[int, Square]] = set()
        """And of each to which a way has been found."""
        self._stumbled = False

    def change(self) -> None:
        self.careful = not self.careful
        how = "carefully, searching for traps as it goes" if self.careful else "briskly, without searching"
        self._log.add(Sentence(f"The party will march {how}.", "faint"))

    def hear(self, percepts: Iterable[Percept]) -> None:
        if not (self.careful or self._view.scene.fighting):
            self._stumbled |= any(isinstance(p, TrapSprung) and p.kind in FLOOR_TRAPS for p in percepts)

    def advise(self) -> None:
        """Once all that a trap did to a brisk party has been told."""
        if self._stumbled and not (self._view.scene.question or self._view.state.outcome):
            self._stumbled = False
            tip = f"A careful pace finds such traps first: {key_for('pace')} turns it on."
            self._log.add(Sentence(tip, "faint"))

"""A whole run in text: the board's dialogue and, in a campaign, the town's, each in its turn."""

from crawler.narration.ordeals import ordeal_lines
from crawler.runs.session import Session
from crawler.ui.text.dialogue import Dialogue
from crawler.ui.text.town import TownTalk


class TextSession:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._talk = self._talk_for_now()
        self._is_abandoned = False

    @property
    def over(self) -> bool:
        """Turns that are not on disk are given up only when the player has been asked."""
        return self._is_abandoned or (self._talk.over and not self._session.trouble)

    def begin(self) -> list[str]:
        ordeal = ordeal_lines(self._session.view.catalog)
        return self._carried_on(["Earshot. Type help for the commands.", *ordeal, *self._talk.begin()])

    def answer(self, line: str) -> list[str]:
        words = line.lower().split()
        if not self._talk.over:
            lines = self._carried_on(self._talk.answer(line))
        elif words == ["back"] and not self._session.view.state.outcome:
            self._talk.over = False
            return self._talk.answer("")
        else:
            self._is_abandoned, lines = words == ["lose"], []
        if self._talk.over:
            self._session.save()
        return [*lines, self._unsaved()] if self._talk.over and not self.over else lines

    def _unsaved(self) -> str:
        back = "" if self._session.view.state.outcome else " back to play on,"
        return (
            f"Your last turns are not saved: {self._session.trouble}. "
            f"Type retry to try again and leave if it works,{back} or lose to leave without them."
        )

    def _carried_on(self, lines: list[str]) -> list[str]:
        while self._talk.is_done and not self._talk.over:
            self._session.hand_over()
            self._talk = self._talk_for_now()
            # The last board has already told what was won on it.
            lines = [*lines, *(line for line in self._talk.begin() if line not in lines)]
        return lines

    def _talk_for_now(self) -> Dialogue | TownTalk:
        state = self._session.view.state
        is_in_town = state.is_between_quests and not state.outcome
        return TownTalk(self._session) if is_in_town else Dialogue(self._session)

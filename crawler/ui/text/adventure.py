"""A whole run in text: the board's dialogue and, in a campaign, the town's, each in its turn."""

from crawler.runs.handing_over import hand_over
from crawler.runs.session import Session
from crawler.ui.text.dialogue import Dialogue
from crawler.ui.text.town import TownTalk


class Adventure:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._talk = self._talk_for_now()

    @property
    def over(self) -> bool:
        return self._talk.over

    def begin(self) -> list[str]:
        return self._carried_on(["Earshot. Type help for the commands.", *self._talk.begin()])

    def answer(self, line: str) -> list[str]:
        return self._carried_on(self._talk.answer(line))

    def _carried_on(self, lines: list[str]) -> list[str]:
        while self._talk.is_done and not self._talk.over:
            hand_over(self._session)
            self._talk = self._talk_for_now()
            # The last board has already told what was won on it.
            lines = [*lines, *(line for line in self._talk.begin() if line not in lines)]
        return lines

    def _talk_for_now(self) -> Dialogue | TownTalk:
        state = self._session.view.state
        return (TownTalk if state.is_between_quests and not state.outcome else Dialogue)(self._session)

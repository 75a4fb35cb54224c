"""The log: sentences gathered into paragraphs."""

from crawler.model.events.ground import DoorClosed, DoorOpened, Listened
from crawler.model.events.reports import ListenChecked, Searched, Stirred
from crawler.model.events.rooms import RoomStirred
from crawler.model.events.turns import Asked, RoundBegan, TrapsSought
from crawler.narration.events import narrate
from crawler.narration.sentence import Sentence, Tone
from crawler.view.percepts import Appeared, Percept
from crawler.view.view import View

Paragraph = tuple[Sentence, ...]


def story_of(paragraph: Paragraph) -> Paragraph:
    """Without its dice and reasons."""
    return tuple(it._replace(text=it.story or it.text) for it in paragraph if it.story != "")


def without(paragraphs: list[Paragraph], *tones: Tone) -> list[Paragraph]:
    kept = (tuple(sentence for sentence in each if sentence.tone not in tones) for each in paragraphs)
    return [paragraph for paragraph in kept if paragraph]


def _is_a_meeting(percept: Percept) -> bool:
    if isinstance(percept, RoomStirred):
        return percept.what in ("asleep", "challenged")
    return isinstance(percept, ListenChecked)


class Log:
    def __init__(self) -> None:
        self.paragraphs: list[Paragraph] = []
        self.read = 0
        """How many paragraphs came before the player's latest key."""
        self.news = 0
        """Where the paragraphs begin that the last key to bring any brought."""
        self._unseen: int | None = None
        """The paragraph that has told of monsters, until one of them is seen or the round is over."""

    def hear(self, view: View, percept: Percept) -> None:
        self._watch_for_monsters(percept)
        # At a careful pace the floor is searched in every room, and the map shows how far.
        is_routine = isinstance(percept, TrapsSought) and not (percept.found or percept.target)
        if is_routine or not (sentence := narrate(view, percept)):
            return
        # One march may pass several empty rooms. The whole log keeps each roll.
        if isinstance(percept, Listened) and not percept.heard.occupied and self._is_unread(sentence):
            sentence = sentence._replace(story="")
        # A wall is searched and magma spreads over several rounds, and once is enough to say so.
        goes_on = (isinstance(percept, Searched) and percept.found == "nothing") or (
            isinstance(percept, Stirred) and percept.what == "magma-floods"
        )
        # The same goes for the two leaves of a double door.
        goes_on = goes_on or isinstance(percept, DoorClosed | DoorOpened)
        if not (goes_on and len(self.paragraphs) > self.read and self.paragraphs[-1][-1] == sentence):
            self.add(sentence)
        if _is_a_meeting(percept):
            self._unseen = len(self.paragraphs) - 1

    def _is_unread(self, sentence: Sentence) -> bool:
        return any(
            it.story == sentence.story for paragraph in self.paragraphs[self.read :] for it in paragraph
        )

    def _watch_for_monsters(self, percept: Percept) -> None:
        """Those at the far end of a long passage are met before they can be seen."""
        if self._unseen is not None and isinstance(percept, Appeared | Asked | RoundBegan):
            if isinstance(percept, RoundBegan):
                told = self.paragraphs[self._unseen]
                self.paragraphs[self._unseen] += (Sentence("None of them is in sight yet.", told[-1].tone),)
            self._unseen = None

    def add(self, sentence: Sentence) -> None:
        if (
            sentence.about
            and len(self.paragraphs) > self.read
            and sentence.about in ("+", self.paragraphs[-1][0].about)
        ):
            self.paragraphs[-1] += (sentence,)
        else:
            self.news = max(self.news, self.read)
            self.paragraphs.append((sentence,))

    def has_bad_news(self, first: int) -> bool:
        """Among what is unread, from that paragraph on."""
        unread = self.paragraphs[max(first, self.read) :]
        return any(sentence.tone in ("bad", "alarm") for paragraph in unread for sentence in paragraph)

    def mark_read(self) -> None:
        self.read = len(self.paragraphs)

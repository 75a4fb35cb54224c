"""The log: sentences gathered into paragraphs."""

from crawler.model.events.reports import Searched, Stirred
from crawler.model.events.turns import TrapsSought
from crawler.narration.events import narrate
from crawler.narration.sentence import Sentence, Tone
from crawler.view.percepts import Percept
from crawler.view.view import View

Paragraph = tuple[Sentence, ...]


def story_of(paragraph: Paragraph) -> Paragraph:
    """Without its dice and reasons."""
    return tuple(it._replace(text=it.story or it.text) for it in paragraph if it.story != "")


def without(paragraphs: list[Paragraph], *tones: Tone) -> list[Paragraph]:
    kept = (tuple(sentence for sentence in each if sentence.tone not in tones) for each in paragraphs)
    return [paragraph for paragraph in kept if paragraph]


class Log:
    def __init__(self) -> None:
        self.paragraphs: list[Paragraph] = []
        self.read = 0
        """How many paragraphs came before the player's latest key."""
        self.news = 0
        """Where the paragraphs begin that the last key to bring any brought."""

    def hear(self, view: View, percept: Percept) -> None:
        # At a careful pace the floor is searched in every room, and the map shows how far.
        is_routine = isinstance(percept, TrapsSought) and not (percept.found or percept.target)
        if is_routine or not (sentence := narrate(view, percept)):
            return
        # A wall is searched and magma spreads over several rounds, and once is enough to say so.
        goes_on = (isinstance(percept, Searched) and percept.found == "nothing") or (
            isinstance(percept, Stirred) and percept.what == "magma-floods"
        )
        if not (goes_on and len(self.paragraphs) > self.read and self.paragraphs[-1][-1] == sentence):
            self.add(sentence)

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

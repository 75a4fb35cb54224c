"""The log: sentences gathered into paragraphs."""

from crawler.view.percepts import Percept
from crawler.view.view import View
from crawler.words.narration import narrate
from crawler.words.sentence import Sentence

Paragraph = tuple[Sentence, ...]


class Log:
    def __init__(self) -> None:
        self.paragraphs: list[Paragraph] = []
        self.read = 0
        """How many paragraphs came before the player's latest key."""
        self.news = 0
        """Where the paragraphs begin that the last key to bring any brought."""

    def hear(self, view: View, percept: Percept) -> None:
        if sentence := narrate(view, percept):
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

    def mark_read(self) -> None:
        self.read = len(self.paragraphs)

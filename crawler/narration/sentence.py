"""A sentence of the log."""

from typing import Literal, NamedTuple

Tone = Literal["plain", "faint", "good", "bad", "alarm", "noise", "story", "told"]
"""`told` is for a quest's own words, which are never left out as scenery may be."""


class Sentence(NamedTuple):
    text: str
    tone: Tone = "plain"
    about: str | None = None
    """Sentences in a row about the same figure's doings make one paragraph. "+" joins any."""
    story: str | None = None
    """What the board's few lines say instead, without dice or reasons. If it is empty, they leave it out."""


def with_roll(words: str, roll: str, tone: Tone = "plain", about: str | None = None) -> Sentence:
    """The words have no full stop. The roll is only for the whole log."""
    return Sentence(f"{words} {roll}.", tone, about, f"{words}.")

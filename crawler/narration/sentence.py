"""A sentence of the log."""

from typing import Literal, NamedTuple

Tone = Literal["plain", "faint", "good", "bad", "alarm", "noise", "story"]


class Sentence(NamedTuple):
    text: str
    tone: Tone = "plain"
    about: str | None = None
    """Sentences in a row about the same figure's doings make one paragraph. "+" joins any."""

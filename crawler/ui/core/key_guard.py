"""Telling an answer to what is on the screen from a key that was typed ahead, held down or pasted.

A terminal does not say when a key is let go, so a doubtful key is kept back for a moment. If it comes alone
it was meant. That is also why a script that waits to see a question can answer it at once.
"""

from typing import Literal, NamedTuple

REACTION = 0.3
"""Seconds in which nobody has read what has just been shown."""
REPEAT_DELAY, REPEAT, STUTTER = 0.75, 0.1, 0.25
"""The longest that a held key takes to begin repeating, between repeats, and between them on a bad line."""
STREAK = 3
"""A key that has come again so many times, each within `REPEAT`, is held."""
RUSH, WORD = 0.015, 4
"""So many different letters, each within so many seconds of the last, are a word that no fingers typed."""
DOUBLE_CLICK = 0.5
"""Seconds within which a second click belongs to the first, and not to what the first has brought up."""
CLICK = "click"
"""A click's name among the keys."""

Risk = Literal["repeat", "surprise", "harm"]
"""The last key would act if it repeated; something unforeseen has happened; an answer cannot be undone."""
Verdict = Literal["play", "drop", "wait"]


class Stroke(NamedTuple):
    key: str
    at: float


class KeyGuard:
    def __init__(self, minds_pace: bool) -> None:
        """Unless it minds their pace, it drops only keys that came before there was anything to see."""
        self._minds_pace = minds_pace
        self._risk: Risk | None = None
        self._since = 0.0
        self.last = self._cause = Stroke("", 0.0)
        self._was_dropped = False
        self._repeats = 0
        self._rushed: set[str] = set()

    def expect(self, risk: Risk, now: float) -> None:
        """Be on guard until a key is played. A repeat is the least of the risks, and displaces no other."""
        if risk != "repeat" or not self._risk:
            self._risk, self._since, self._cause = risk, now, self.last

    def stand_down(self) -> None:
        self._risk = None

    def judge(self, stroke: Stroke, following: Stroke | None, now: float) -> Verdict:
        """After "wait", ask again when another key comes, or in `REPEAT` seconds."""
        gap, is_same = stroke.at - self.last.at, stroke.key == self.last.key
        is_held = is_same and self._repeats >= STREAK and gap < STUTTER
        is_letter = len(stroke.key) == 1 and stroke.key.isalpha()
        rushed = self._rushed | {stroke.key} if is_letter and gap < RUSH else {stroke.key}
        verdict = self._verdict(stroke, following, now, is_held, len(rushed) >= WORD)
        if verdict == "wait":
            return verdict
        self._repeats = self._repeats + 1 if is_same and gap < REPEAT else 0
        self.last, self._rushed, self._was_dropped = stroke, rushed, verdict == "drop"
        if verdict == "play":
            self.stand_down()
        elif stroke.key == self._cause.key:
            self._cause = stroke
        return verdict

    def judge_click(self, at: float) -> Verdict:
        """A doubtful click is never kept back, since it was aimed at what was there before."""
        age = at - self._since
        is_double = self.last.key == CLICK and at - self.last.at < DOUBLE_CLICK
        is_early = age < {"harm": DOUBLE_CLICK, "surprise": REACTION}.get(self._risk or "", 0)
        is_dropped = bool(self._risk) and (is_early or is_double if self._minds_pace else age < 0)
        self.last, self._was_dropped = Stroke(CLICK, at), is_dropped
        if is_dropped:
            return "drop"
        self.stand_down()
        return "play"

    def _verdict(
        self, stroke: Stroke, following: Stroke | None, now: float, is_held: bool, is_rushed: bool
    ) -> Verdict:
        age = stroke.at - self._since
        if self._risk in ("surprise", "harm") and age < 0:
            return "drop"
        if not (self._risk and self._minds_pace):
            return "play"
        if self._risk == "surprise" and age < REACTION:
            return "drop"
        trails = self._was_dropped and stroke.at - self.last.at < REPEAT
        may_repeat = stroke.key == self._cause.key and stroke.at - self._cause.at < REPEAT_DELAY
        is_hasty = self._risk == "harm" and (age < REACTION or trails)
        if not (may_repeat or is_hasty):
            return "play"
        if trails or is_held or (is_hasty and is_rushed):
            return "drop"
        if not following:
            return "wait" if now - stroke.at < REPEAT else "play"
        is_alone = following.at - stroke.at > STUTTER or not (is_hasty or following.key == stroke.key)
        return "play" if is_alone else "drop"

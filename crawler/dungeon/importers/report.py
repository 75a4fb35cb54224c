"""All that an import has stood in for, guessed or left out."""

from collections import Counter, defaultdict

from crawler.catalog.errors import plain

MOST_NAMED = 12
"""In one line of the report."""


class Report:
    def __init__(self) -> None:
        self._listed: dict[str, Counter[str]] = defaultdict(Counter)
        self._said: list[str] = []

    def stand_in(self, foreign: str, ours: str) -> None:
        if foreign.lower() != ours.lower():
            self.add("Stood in for", f"{foreign} as {ours}")

    def add(self, heading: str, thing: str) -> None:
        self._listed[heading][plain(thing[:80])] += 1

    def say(self, sentence: str) -> None:
        self._said.append(plain(sentence))

    def lines(self) -> list[str]:
        lines = list(self._said)
        for heading, counts in self._listed.items():
            things = [f"{thing} (x{count})" if count > 1 else thing for thing, count in counts.items()]
            for first in range(0, len(things), MOST_NAMED):
                lines.append(f"{heading}: {', '.join(things[first : first + MOST_NAMED])}.")
        return lines

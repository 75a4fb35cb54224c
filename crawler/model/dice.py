"""Our own dice, so that a seed gives the same run on every version of Python."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Literal, TypeVar

from crawler.catalog.errors import UsageError, plain, quoted

T = TypeVar("T")

Face = Literal["skull", "white", "black"]
SKULL: Face = "skull"
BLACK_SHIELD: Face = "black"
COMBAT_DIE: tuple[Face, ...] = (SKULL, SKULL, SKULL, "white", "white", BLACK_SHIELD)

MAX_SEED = 2**64 - 1
MAX_SEED_LENGTH = 100


def _digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "big")


def parse_seed(text: str) -> int:
    """A whole number is its own seed; a word stands for one, whatever its letter case."""
    word = plain(text).strip().casefold()
    if not word or len(word) > MAX_SEED_LENGTH:
        raise UsageError(f"a seed is a whole number or a word of up to {MAX_SEED_LENGTH} letters")
    digits = word[1:] if word[0] in "+-" else word
    if not (digits.isascii() and digits.isdigit()):
        return _digest(word)
    if not 0 <= int(word) <= MAX_SEED:
        raise UsageError(f"the seed {quoted(word)} is not between 0 and {MAX_SEED}")
    return int(word)


class Dice:
    """SplitMix64. Each key names a stream of its own, and `position` is all the state that it has."""

    def __init__(self, *key: str | int, position: int = 0) -> None:
        self._origin = _digest("/".join(map(str, key)))
        self.position = position

    def below(self, limit: int) -> int:
        self.position += 1
        z = (self._origin + self.position * 0x9E3779B97F4A7C15) & MAX_SEED
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MAX_SEED
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MAX_SEED
        return ((z ^ (z >> 31)) * limit) >> 64

    def roll(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def combat(self, count: int) -> tuple[Face, ...]:
        return tuple(COMBAT_DIE[self.roll() - 1] for _ in range(count))

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def chance(self, share: float) -> bool:
        return self.below(10_000) < round(share * 10_000)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        order = list(things)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order

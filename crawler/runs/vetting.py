"""A good checksum proves that a record is as it was written, but not that the game wrote it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from crawler.board.grid import MAX_SIDE
from crawler.catalog.catalog import Catalog
from crawler.catalog.faults import BadFile, quoted
from crawler.model.run import Run

NONSENSE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)
UNREADABLE = (*NONSENSE, AssertionError, StopIteration, RuntimeError)
"""What such a record can make the game raise."""

MAX_FIGURES, MAX_NAME, MAX_NUMBER = 5000, 1000, 99_999


def fault_in(path: Path, place: str, error: BaseException) -> BadFile:
    cause = str(error)[:200] if isinstance(error, ValueError) else repr(error)[:200]
    return BadFile(path, place, f"makes no sense to this Earshot: {cause}")


@contextmanager
def blaming(path: Path, place: str = "") -> Iterator[None]:
    """Whatever goes wrong in here is a fault in that file."""
    try:
        yield
    except UNREADABLE as error:
        raise fault_in(path, place, error) from None


def vet(run: Run, catalog: Catalog) -> None:
    """Raise ValueError for a run that could not be shown, or whose numbers would stall the rules."""
    figures = run.scene.figures
    if not run.roster or not (run.scene.heroes or run.outcome):
        raise ValueError("there is no party")
    if run.theme not in catalog.themes:
        raise ValueError(f"the theme {quoted(run.theme)} is not in its content")
    if len(figures) + len(run.roster) > MAX_FIGURES:
        raise ValueError(f"there are more than {MAX_FIGURES} figures")
    names = [run.title, run.objective.target]
    for member in run.roster.values():
        names += (member.name, member.killed_by)
    for who, figure in figures.items():
        names.append(figure.name)
        numbers = (figure.body, figure.speed, figure.turn.spent, 100 * figure.toughness)
        if who != figure.id or all(
            figure.kind not in deck for deck in (catalog.monsters, catalog.heroes, catalog.hirelings)
        ):
            raise ValueError(f"{quoted(who)} is not in its content")
        if not all(0 <= part <= MAX_SIDE for part in figure.at):
            raise ValueError(f"{quoted(who)} is off the board")
        if not 0 < figure.max_body <= MAX_NUMBER or max(map(abs, numbers)) > MAX_NUMBER:
            raise ValueError(f"{quoted(who)} has numbers that no card allows")
    if max(map(len, names)) > MAX_NAME:
        raise ValueError(f"a name is longer than {MAX_NAME} letters")


class Allowance:
    """The work that one file may ask for: a fixed sum, and more for every record and event that it holds.

    An honest file earns more than it spends. One of small records that are each a great labour runs out.
    """

    def __init__(self) -> None:
        self._bytes, self._seconds = 16 * 1024 * 1024, 3.0

    def inflated(self, before: int, after: int) -> None:
        self._bytes += 4096 + 16 * before - after
        if self._bytes < 0:
            raise ValueError("its records inflate far more than a run's do")

    def applied(self, seconds: float) -> None:
        # No one event counts for much, since the process may have been suspended in the middle of it.
        self._seconds += 0.0002 - min(seconds, 0.3)
        if self._seconds < 0:
            raise ValueError("its events take far longer to apply than a run's do")

"""A good checksum proves that a record is as it was written, but not that the game wrote it."""

from collections.abc import Iterator, Sequence, Sized
from contextlib import contextmanager
from pathlib import Path

from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import FileError, quoted
from crawler.geometry.grid import MAX_SIDE
from crawler.model.events import Event
from crawler.model.events.secrets import Dealt, Explored, Restored
from crawler.model.run import Run

UNREADABLE = (ValueError, LookupError, ArithmeticError, AssertionError, StopIteration, RecursionError)
"""What a well-typed record of nonsense can make the game raise. Any other error is the game's own."""

MAX_FIGURES, MAX_NAME, MAX_NUMBER = 5000, 1000, 99_999
WORK_AN_EVENT_EARNS = 200


def fault_in(path: Path, place: str, error: BaseException) -> FileError:
    cause = str(error)[:200] if isinstance(error, ValueError) else repr(error)[:200]
    return FileError(path, place, f"makes no sense to this Earshot: {cause}")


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
    decks = (catalog.monsters, catalog.heroes, catalog.hirelings)
    for who, figure in figures.items():
        names.append(figure.name)
        numbers = (figure.body, figure.speed, figure.turn.spent, 100 * figure.toughness)
        if who != figure.id or not any(figure.kind in deck for deck in decks):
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
    Work is counted, not timed, so a file is as good on a slow machine. A unit takes about a microsecond.
    """

    def __init__(self) -> None:
        self._bytes, self._work = 16 * 1024 * 1024, 3_000_000
        self._turns_paid: set[int] = set()

    def inflated(self, before: int, after: int) -> None:
        self._bytes += 4096 + 16 * before - after
        if self._bytes < 0:
            raise ValueError("its records inflate far more than a run's do")

    def spend(self, work: int) -> None:
        self._work -= work
        if self._work < 0:
            raise ValueError("its events ask for far more work than a run's do")

    def pay_for(self, turn: int, events: Sequence[Event], run: Run) -> Iterator[Event]:
        """Each event, once it is paid for and before it is applied. A turn is paid for only once."""
        if turn in self._turns_paid:
            yield from events
            return
        # Any event may walk or copy one of the run's lists, which the others in its turn may have grown.
        each = (_size(run) + len(events)) // 10 - WORK_AN_EVENT_EARNS
        for event in events:
            self.spend(each + 3 * _squares_set(run, event))
            yield event
        self._turns_paid.add(turn)


def _size(run: Run) -> int:
    scene, secrets = run.scene, run.secrets
    lists: list[Sized] = [secrets.deck, secrets.waiting, secrets.roused, secrets.groups, secrets.fugitives]
    lists += [scene.ground.features, run.met, run.company, run.crossed_off, run.held_over]
    for figure in scene.figures.values():
        lists += [figure.pack, figure.used, figure.turn.left]
    return sum(map(len, lists)) + len(lists)


def _squares_set(run: Run, event: Event) -> int:
    if isinstance(event, Dealt):
        return sum(map(len, event.level.rows))
    if isinstance(event, Explored):
        return len(run.secrets.areas[event.area].squares)
    return 2 * len(event.run.scene.ground.board.tiles) if isinstance(event, Restored) else 0

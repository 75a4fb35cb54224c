"""Rules 9.1 to 9.3: rolling on the search tables."""

from collections.abc import Callable, Collection

from crawler.geometry.squares import Square
from crawler.model.events.turns import TableRolled
from crawler.model.figure import Figure
from crawler.model.state import TableEntry
from crawler.rules.engine.game import Game
from crawler.rules.search.results import consequence

TABLES = ("treasure", "event", "wandering monster", "trap", "nothing", "nothing")
"""By the face of the first die."""
WANDERING = 3


def entry_for(
    first: int, second: int, reroll: Callable[[], int], crossed_off: Collection[TableEntry]
) -> TableEntry:
    """On a crossed-off entry the first die is rolled again; on another, it is the wandering monster."""
    if (first, second) in crossed_off:
        first = reroll()
    if (first, second) in crossed_off:
        first = WANDERING
    return first, second


def roll_on_tables(game: Game, hero: Figure, at: Square) -> None:
    """The hero has searched the object at that square, or the room from it."""
    rolls = [game.dice.roll(), game.dice.roll()]

    def reroll() -> int:
        rolls.append(game.dice.roll())
        return rolls[-1]

    entry = entry_for(rolls[0], rolls[1], reroll, game.run.crossed_off)
    if TABLES[entry[0] - 1] == "nothing":
        game.emit(TableRolled(hero.id, tuple(rolls), entry, ""))
    else:
        _resolve(game, hero, at, entry, tuple(rolls))


def release_held_over(game: Game, hero: Figure, at: Square, entries: tuple[TableEntry, ...]) -> None:
    """Those results of earlier searches that can happen at this one."""
    for entry in entries:
        if game.in_play(hero):
            _resolve(game, hero, at, entry, ())


def _resolve(game: Game, hero: Figure, at: Square, entry: TableEntry, rolls: tuple[int, ...]) -> None:
    result = game.tables.result(*entry)
    if happen := consequence(game, hero, at, result):
        game.emit(TableRolled(hero.id, rolls, entry, result.text))
        happen()
    elif rolls:
        game.emit(TableRolled(hero.id, rolls, entry, "", held=True))

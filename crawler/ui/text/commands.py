"""The words that can be typed, and reading what follows them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from crawler.catalog.errors import plain, unknown
from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.ui.core.keys import BINDINGS
from crawler.ui.text.bearings import square_at

T = TypeVar("T")


class Word(NamedTuple):
    name: str
    short: str
    help: str


_OWN = (
    Word("north", "n", "step, or so many steps: north 3. Into a door or a thing asks what to do"),
    Word("south", "s", ""),
    Word("east", "e", ""),
    Word("west", "w", ""),
    Word("look", "l", "tell everything that is here"),
    Word("examine", "x", "tell more of a thing from a list, or by bearing: examine 3 north 2 east"),
    Word("travel", "t", "go to a place from a list, or by bearing: travel 3n 2e"),
    Word("noise", "", "who would hear a noise here, or at a bearing"),
    Word("party", "", "how each hero is, and where; the relics, and the danger of the route"),
    Word("hero", "h", "give orders to the next hero, or to one by name"),
    Word("manoeuvre", "", "list the ways to make the hero's manoeuvres; or type one's name, such as shove"),
    Word("ease", "", "at a door: ease it open, with the fittest hero or one by name: ease ranger"),
    Word("burst", "", "at a door: burst in"),
    Word("knock", "", "at a door: draw them out"),
    Word("positions", "", "at a door: take positions, and then move heroes one by one"),
    Word("place", "", "move a monster that you are placing: place 2 at 3n 2e"),
    Word("aim", "", "aim a spell or a throw at a square: aim 3n 2e"),
    Word("ok", "", "accept a placing or an aim"),
    Word("back", "b", "back out of a list"),
    Word("log", "m", "read the last 20 entries of the log, or more: log 100"),
    Word("records", "", "your best ordeals, winning streaks and killers, for each hero"),
    Word("rules", "", "how to play"),
    Word("help", "?", "this list"),
    Word("quit", "q", "quit; the run is always saved"),
)
_SHORT = {"explore": "o", "attack": "a", "done": "d", "undo": "u", "loot": "g", "pack": "i", "cast": "z"}
_NOT_TYPED = {"zoom-in", "zoom-out", "level", "weapon", "next", "confirm", *(word.name for word in _OWN)}
WORDS = (
    *(
        Word(b.action, _SHORT.get(b.action, ""), b.help)
        for b in BINDINGS
        if b.help and b.action not in _NOT_TYPED
    ),
    *_OWN,
)
_SYNONYMS = {
    "go": "travel",
    "take": "loot",
    "claim": "loot",
    "wedge": "close",
    "stairs": "descend",
    "use": "cast",
    "next": "hero",
    "ea": "east",
    "eas": "east",
    "hold": "done",
    "draw": "knock",
    "maneuver": "manoeuvre",
}


class Unclear(Exception):
    """What was typed cannot be done, and why."""


def name_of(typed: str) -> str:
    """A word may be cut as short as keeps it from being another."""
    exact = {form: word.name for word in WORDS for form in (word.name, word.short)} | _SYNONYMS
    names = [exact[typed]] if typed in exact else [word.name for word in WORDS if word.name.startswith(typed)]
    if len(names) > 1:
        raise Unclear(f"That could be {' or '.join(names)}.")
    if not names:
        cause = unknown("command", typed, [word.name for word in WORDS]).partition("; choose")[0]
        raise Unclear(f"{cause.rstrip('?')}{'?' if cause.endswith('?') else '.'} Type help for the list.")
    return names[0]


def help_lines(words: Iterable[Word]) -> list[str]:
    forms = {it: f"{it.name}, or {it.short}" if it.short else it.name for it in words}
    return [f"{form}: {it.help or 'likewise'}." for it, form in forms.items()]


def parts_of(line: str) -> tuple[str, str]:
    """The first word, and the rest."""
    word, _, rest = " ".join(plain(line).lower().split()).partition(" ")
    return word, rest


def numbered(choices: Sequence[T], number: str) -> T:
    by_number = {str(place): choice for place, choice in enumerate(choices, 1)}
    if number not in by_number:
        raise Unclear(f"Choose from 1 to {len(choices)}." if choices else "There is no list to choose from.")
    return by_number[number]


def heroes_named(heroes: Sequence[Figure], name: str) -> list[str]:
    """The ids of those whose name begins so."""
    if not (named := [hero.id for hero in heroes if hero.name.lower().startswith(name)]):
        raise Unclear(unknown("hero", name, [hero.name.lower() for hero in heroes]))
    return named


def square_in(words: str, start: Square) -> Square:
    if square := square_at(start, words):
        return square
    raise Unclear("Give a bearing, such as 3 north 2 east, or 3n 2e.")


def count_in(words: str, default: int) -> int:
    if words and not (words.isdecimal() and len(words) < 6 and int(words)):
        raise Unclear("Give a number from 1 to 99999, or none.")
    return int(words or default)

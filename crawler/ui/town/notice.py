"""What a place has to tell and to offer, with no word of how it is shown."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from crawler.model.commands import Command
from crawler.model.figure import Figure
from crawler.narration.sentence import Sentence
from crawler.ui.core.results import Go
from crawler.view.view import View


class Heading(NamedTuple):
    text: str


class Fact(NamedTuple):
    label: str
    value: str


class Change(NamedTuple):
    label: str
    before: str
    after: str
    gain: float
    """Above 0 if it is for the better."""


Detail = Heading | Sentence | Fact | Change
GAP = Sentence("")

Place = Callable[[View, Figure], "Notice"]
"""The figure is the member of the company who is being fitted out."""


def says(words: str) -> Callable[[], list[Detail]]:
    """For an option of which there is just this to tell."""
    return lambda: [Sentence(words)]


class Option(NamedTuple):
    label: str
    verb: str
    """What taking it does, for the hint line."""
    then: Place | tuple[Command, ...] | Go
    about: Callable[[], Sequence[Detail]] = tuple
    key: str = ""
    aside: str = ""
    price: int | None = None
    is_better: bool = False
    sight: str = ""
    """The building that stands for it in the picture."""
    member: str = ""
    """Who is fitted out once it is taken."""


class Notice(NamedTuple):
    heading: str
    prose: Sequence[Detail]
    options: Sequence[Option]
    picture: Literal["", "town", "hills"] = ""
    sight: str = ""
    """The building that is lit in the picture, unless the option has its own."""
    members: Sequence[Figure] = ()
    """Those who can be fitted out here, one at a time."""
    other_side: Option | None = None
    """A place that is taken in exchange for this one, as selling is for buying."""
    if_empty: str = ""
    is_passage: bool = False
    """It is there to be read, with the latest news, and its one option goes on."""
    is_weighed: bool = False
    """Its few options are to be compared, so all are told at once where they fit."""
    is_question: bool = False
    """A command given here closes it."""

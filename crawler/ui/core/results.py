"""What a screen can ask for in answer to a key. ui/navigator.py decides what each leads to."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from crawler.ui.core.rows import Row

if TYPE_CHECKING:  # The title is painted before any of these is loaded.
    from crawler.catalog.campaign import Story
    from crawler.dungeon.quest import Quest, Setup
    from crawler.narration.log import Paragraph
    from crawler.runs.replay.position import Replay
    from crawler.runs.saves.slots import Slot
    from crawler.runs.scores.leagues import Terms
    from crawler.runs.scores.ranking import Score


class Go(Enum):
    BACK = auto()
    """To the screen that this one was laid over."""
    ONWARD = auto()
    """From a board or a town that is done with, to whatever comes next in the run."""
    TITLE = auto()
    QUIT = auto()
    TUTORIAL = auto()
    DAILY = auto()
    CAMPAIGNS = auto()
    QUESTS = auto()
    SAVES = auto()
    LIVE_GAMES = auto()
    REPLAYS = auto()
    RECORDS = auto()
    SETTINGS = auto()
    HELP = auto()
    GUIDE = auto()
    """In place of the one page of help."""
    CARDS = auto()


class ChooseParty(NamedTuple):
    """For a dealt delve, unless a quest or a story is given."""

    party: tuple[str, ...] = ()
    quest: Quest | None = None
    story: Story | None = None
    ordeal: int | None = None
    """Without it, the one that the rules have."""


class ChooseOrdeal(NamedTuple):
    pointed_at: int
    take: Callable[[int], None]


class Play(NamedTuple):
    setup: Setup
    terms: Terms | None = None
    slot: Slot | None = None
    """The one to resume. Without it the run begins in a fresh one."""


class TakeOver(NamedTuple):
    replay: Replay


class Watch(NamedTuple):
    run: Path | Replay


class ReviewRun(NamedTuple):
    run: Path | Replay


class ShowScores(NamedTuple):
    pointed_at: Score | None = None


class ReadReport(NamedTuple):
    score: Score


class ReadLog(NamedTuple):
    latest_first: Iterator[Paragraph]


class Page(NamedTuple):
    """Text to be read, which scrolls."""

    heading: str
    lay_out: Callable[[int], list[Row]]
    """Its rows, at a given width."""
    offers_cards: bool = False


class Revealing(NamedTuple):
    """What follows shows the dungeon of that seed, which may cost a ranked try at the daily delve."""

    seed: int
    then: Result


class Agreed(NamedTuple):
    """From a question: close it, and go on with what it held up."""

    then: Result


Result = (
    Go
    | ChooseParty
    | ChooseOrdeal
    | Play
    | TakeOver
    | Watch
    | ReviewRun
    | ShowScores
    | ReadReport
    | ReadLog
    | Page
    | Revealing
    | Agreed
)

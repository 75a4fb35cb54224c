"""What one turn brought that the party must be told between quests."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from crawler.model.events.campaign import Arrived, CampaignBegan, Concluded
from crawler.model.events.turns import Began
from crawler.view.percepts import Percept
from crawler.view.view import View
from crawler.words.log import Log, Paragraph, without


class Tidings(NamedTuple):
    news: tuple[Paragraph, ...] = ()
    """Without the story's own passages, which each place tells for itself."""
    occasion: Literal["", "opening", "arrival", "fight"] = ""


def tidings_of(turn: Iterable[tuple[View, Percept]]) -> Tidings:
    """Each percept comes with the view from just before it."""
    log, tidings = Log(), Tidings()
    for view, percept in turn:
        if isinstance(percept, Concluded):
            # The last blows were seen on the board.
            log = Log()
        elif isinstance(percept, Began):
            # The next board tells the rest, but would not show the roll that failed to avoid it.
            return Tidings(_news(log), "fight" if _news(log) else "")
        elif isinstance(percept, CampaignBegan | Arrived) and not tidings.occasion:
            tidings = Tidings(occasion="arrival" if isinstance(percept, Arrived) else "opening")
        log.hear(view, percept)
    return tidings._replace(news=_news(log))


def unfolding(view: View, percepts: Iterable[Percept]) -> Iterator[tuple[View, Percept]]:
    """The view is brought up to date as they are gone through."""
    for percept in percepts:
        yield view, percept
        view.update(percept)


def _news(log: Log) -> tuple[Paragraph, ...]:
    return tuple(without(log.paragraphs, "story", "noise"))

"""What one turn brought that the party must be told between quests."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from crawler.model.events.campaign import Arrived, CampaignBegan, Concluded
from crawler.model.events.turns import Began
from crawler.narration.log import Log, Paragraph, without
from crawler.view.percepts import Percept
from crawler.view.view import View


class TurnSummary(NamedTuple):
    news: tuple[Paragraph, ...] = ()
    """Without the story's own passages, which each place tells for itself."""
    occasion: Literal["", "opening", "arrival", "fight"] = ""


def summary_of(turn: Iterable[tuple[View, Percept]]) -> TurnSummary:
    """Each percept comes with the view from just before it."""
    log, summary = Log(), TurnSummary()
    for view, percept in turn:
        if isinstance(percept, Concluded):
            # The last blows were seen on the board.
            log = Log()
        elif isinstance(percept, Began):
            # The next board tells the rest, but would not show the roll that failed to avoid it.
            return TurnSummary(_news(log), "fight" if _news(log) else "")
        elif isinstance(percept, CampaignBegan | Arrived) and not summary.occasion:
            summary = TurnSummary(occasion="arrival" if isinstance(percept, Arrived) else "opening")
        log.hear(view, percept)
    return summary._replace(news=_news(log))


def unfolding(view: View, percepts: Iterable[Percept]) -> Iterator[tuple[View, Percept]]:
    """The view is brought up to date as they are gone through."""
    for percept in percepts:
        yield view, percept
        view.update(percept)


def _news(log: Log) -> tuple[Paragraph, ...]:
    return tuple(without(log.paragraphs, "story", "noise"))

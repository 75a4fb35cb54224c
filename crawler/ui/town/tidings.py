"""What one turn brought that the party must be told between quests."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from crawler.model.events.campaign import Arrived, CampaignBegan, Concluded
from crawler.view.percepts import Percept
from crawler.view.view import View
from crawler.words.log import Log, Paragraph
from crawler.words.sentence import Sentence


class Tidings(NamedTuple):
    news: tuple[Paragraph, ...] = ()
    """Without the story's own passages, which each place tells for itself."""
    occasion: Literal["", "opening", "arrival"] = ""


def tidings_of(turn: Iterable[tuple[View, Percept]]) -> Tidings:
    """Each percept comes with the view from just before it."""
    log, tidings = Log(), Tidings()
    for view, percept in turn:
        if isinstance(percept, Concluded):
            # The last blows were seen on the board.
            log = Log()
        elif isinstance(percept, CampaignBegan | Arrived) and not tidings.occasion:
            tidings = Tidings(occasion="arrival" if isinstance(percept, Arrived) else "opening")
        log.hear(view, percept)
    kept = (tuple(filter(_is_news, paragraph)) for paragraph in log.paragraphs)
    return tidings._replace(news=tuple(filter(None, kept)))


def unfolding(view: View, percepts: Iterable[Percept]) -> Iterator[tuple[View, Percept]]:
    """The view is brought up to date as they are gone through."""
    for percept in percepts:
        yield view, percept
        view.update(percept)


def _is_news(sentence: Sentence) -> bool:
    return sentence.tone not in ("story", "noise")

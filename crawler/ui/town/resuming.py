"""Taking a campaign up between quests: after a board, or on resuming."""

from collections.abc import Iterator

from crawler.model.state import State
from crawler.narration.log import Paragraph
from crawler.narration.sentence import Sentence
from crawler.runs.replay.position import percepts_of
from crawler.runs.session import Session
from crawler.ui.board.resuming import log_backwards
from crawler.ui.town.controller import TownController
from crawler.ui.town.turn_summary import summary_of, unfolding
from crawler.view.percepts import Percept
from crawler.view.view import View


def town_controller(session: Session) -> TownController:
    """The news of the latest turn is told again, since it may never have been read."""
    summary = summary_of(_latest_turn(session))
    notices = tuple((Sentence(notice, "alarm"),) for notice in session.notices)
    return TownController(session.view, summary._replace(news=summary.news + notices), session)


def _latest_turn(session: Session) -> Iterator[tuple[View, Percept]]:
    if session.opening:
        yield from unfolding(View(State(), session.view.catalog), session.opening)
    elif session.past and not session.trouble:
        yield from percepts_of(session.past, len(session.past) - 1)


def log_so_far(session: Session) -> Iterator[Paragraph]:
    """The latest first."""
    session.catch_up()
    return log_backwards(session.past)

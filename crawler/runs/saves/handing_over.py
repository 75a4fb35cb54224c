"""A campaign passes between town and board. Whichever takes it over does so as if it were resumed."""

import contextlib

from crawler.catalog.errors import FileError
from crawler.runs.format.recording import Recording
from crawler.runs.session import Session


def catch_up(session: Session) -> None:
    """Make all that has been saved so far the session's past."""
    with contextlib.suppress(FileError):
        if session.writer:
            session.past = Recording(session.writer.path)


def hand_over(session: Session) -> None:
    catch_up(session)
    session.opening, session.notices = [], []

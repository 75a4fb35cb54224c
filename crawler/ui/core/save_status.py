"""What the player is told of the run's file, on the screens and in text."""

from crawler.runs.folders import player
from crawler.runs.session import Session
from crawler.ui.core.rows import Row, text
from crawler.ui.core.style import Ink


def warning(session: Session) -> str:
    """Nothing, while all is saved."""
    if not session.trouble:
        return ""
    return f"Not saved: {session.trouble}. Play goes on, and saving is tried at every turn."


def unsaved_row(session: Session, width: int) -> Row:
    """The red line that takes the place of the status line. Empty while all is saved."""
    words = warning(session)
    return text(f" {words}".ljust(width), Ink("black", "red")) if words else ()


def farewell(session: Session, command: str) -> str:
    """For a run that has been closed, and the command that would open it again."""
    if session.trouble:
        return f"The last turns could not be saved: {session.trouble}."
    again = "Connect again to continue it." if player() else f"{command} continues it."
    return "" if session.view.state.outcome else f"Your run is saved. {again}"

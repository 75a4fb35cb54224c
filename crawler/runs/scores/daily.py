"""The daily delve: one seed and one party for everyone, from midnight to midnight UTC."""

from crawler.catalog.errors import UsageError
from crawler.catalog.loading import standard_catalog
from crawler.dungeon.quest import Setup, set_up
from crawler.runs.folders import player
from crawler.runs.saves.resuming import open_slot, tidy
from crawler.runs.scores.archive import mended_scores
from crawler.runs.scores.daily_seeds import daily_seed
from crawler.runs.scores.daily_tries import claim, daily_slot, is_given_up, is_ranked, other_name
from crawler.runs.scores.leagues import Terms
from crawler.runs.scores.ranking import Score
from crawler.runs.session import Session


def daily_setup(date: str) -> Setup:
    return set_up(daily_seed(date), standard_catalog())


def daily_score(date: str) -> Score | None:
    """This player's, if they have finished that day's ranked try."""
    tries, _ = mended_scores(f"daily-{date}-")
    return next((score for score in tries if (score.league, score.player) == ("daily", player())), None)


def why_practice(date: str) -> str:
    """Nothing, if this player's try is ranked."""
    if daily_score(date):
        return "you have had your try"
    if is_given_up(date, player()):
        return "you have seen its dungeon"
    return "" if is_ranked(date) else "your key has had its try"


def open_daily(date: str) -> Session:
    slot = daily_slot(date)
    tidy(slot)
    try:
        claim(date)
    except OSError as error:
        raise UsageError(
            f"Your try at the daily delve cannot be noted: {error.strerror or 'busy'}."
        ) from None
    reason = why_practice(date)
    # A practice would be a rehearsal for the try that is under way.
    if name := other_name(date):
        raise UsageError(f"Your key has one try at the daily delve, and it is under way as '{name}'.")
    session = open_slot(slot, lambda: daily_setup(date), Terms(daily=date, practice=bool(reason)))
    if reason:
        session.notices.append(f"This daily delve is a practice, with no score: {reason}.")
    return session

"""The daily delve: one seed and one party for everyone, from midnight to midnight UTC."""

from datetime import UTC, datetime

from crawler.dungeon.quest import Setup, set_up
from crawler.model.dice import parse_seed
from crawler.runs.folders import player
from crawler.runs.resuming import open_slot, tidy
from crawler.runs.scores import Score, scores
from crawler.runs.session import Session
from crawler.runs.slots import Slot
from crawler.runs.terms import Terms, standard_catalog


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def daily_setup(date: str) -> Setup:
    return set_up(parse_seed(f"daily-{date}"), standard_catalog())


def daily_slot(date: str) -> Slot:
    return Slot(f"daily-{date}")


def daily_score(date: str) -> Score | None:
    """This player's, if they have finished that day's delve."""
    tries = scores(f"daily-{date}-")
    return next((score for score in tries if (score.league, score.player) == ("daily", player())), None)


def open_daily(date: str) -> Session:
    """Only a player's first try of the day is scored."""
    slot = daily_slot(date)
    tidy(slot)
    terms = Terms(daily=date, practice=daily_score(date) is not None)
    return open_slot(slot, lambda: daily_setup(date), terms)

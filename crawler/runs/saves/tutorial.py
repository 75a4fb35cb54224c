"""The tutorial: a quest file of ours, played as practice in a slot of its own."""

from crawler.catalog.loading import standard_catalog
from crawler.dungeon.quest import Setup, random_seed, set_up
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from crawler.runs.scores.leagues import Terms, tutorial_quest
from crawler.runs.session import Session


def tutorial_setup(seed: int) -> Setup:
    return set_up(seed, standard_catalog(), quest=tutorial_quest())


def open_tutorial() -> Session:
    """Where it was left, or afresh if it was finished."""
    return open_slot(Slot("tutorial"), lambda: tutorial_setup(random_seed()), Terms(practice=True))

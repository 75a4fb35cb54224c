"""The small campaign of tests/campaigns.py, in a slot and on the screen."""

from crawler.bots.campaigning import campaigning
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from tests.campaigns import small_campaign
from tests.ui.board.table import Table

EASY = "cards_per_hero=0 foe_body_per_hero=0 foe_body_per_level=0 floor_traps=0 trapped_doors=0"
FOUR = ("knight", "ranger", "dwarf", "marshal")


def setup_of(**more):
    return small_campaign(**more).session.setup


def journey(size=(80, 24), ascii_only=False, **more):
    return Table(size=size, ascii_only=ascii_only, setup=setup_of(**more))


def visit(game, size=(80, 24)):
    """The screen for a game that a test has meddled with, which has no file."""
    table = journey(size)
    table.session.close()
    game.session.opening = []
    table.session = table.app.navigator.session = game.session
    return table


def played_until(has_come, **more):
    """The bot's play, saved and closed, in the slot that `journey` resumes."""
    session = open_slot(Slot("test"), lambda: setup_of(**{"party": FOUR, "rules": EASY} | more))
    for command in campaigning(session.view):
        session.play(command)
        if has_come(session.view.state):
            session.close()
            return session
    raise AssertionError("the campaign ended first")


def flat(screen):
    return " ".join(screen.split())

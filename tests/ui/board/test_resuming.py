"""What the board recalls of a run that is opened again."""

from crawler.catalog.loading import standard_catalog
from crawler.dungeon.quest import set_up
from crawler.model.commands import EndRound
from crawler.runs.format.recording import Recording
from crawler.runs.format.writer import SNAPSHOT_EVERY
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from tests.ui.board.actions.test_doors import EMPTY_ROOM, ROOMS
from tests.ui.board.player import Player, drawn_quest


def opened(keys=""):
    catalog = standard_catalog()
    quest = drawn_quest(ROOMS, EMPTY_ROOM + keys, catalog)
    return open_slot(Slot("delve"), lambda: set_up(1, catalog, quest=quest))


def test_a_knock_that_nobody_answered_is_not_offered_again():
    session = opened()
    Player(session).press("o", "d")
    session.close()
    session = opened()
    assert "Nobody answered the knock." in Player(session).press("o")
    session.close()


def test_a_long_run_is_not_read_through(monkeypatch):
    session = opened("[rules]\nwander_chance = 0")
    for _ in range(6 * SNAPSHOT_EVERY):
        session.play(EndRound())
    session.close()
    session, read, unfold = opened(), set(), Recording.unfold
    monkeypatch.setattr(Recording, "unfold", lambda it, run, turn: read.add(turn) or unfold(it, run, turn))
    Player(session)
    session.close()
    assert min(read) >= 3 * SNAPSHOT_EVERY

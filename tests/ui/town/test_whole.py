"""A campaign from its opening to its victory. The bot gives the board's orders, and keys do the rest."""

from crawler.bots.careful import careful
from crawler.runs.format.recording import Recording
from crawler.runs.replay.verifying import verify
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from crawler.ui.board.screen import BoardScreen
from crawler.ui.text.session import TextSession
from tests.campaigns import hazard
from tests.ui.board.table import played
from tests.ui.town.journey import EASY, FOUR, journey, setup_of

TERMS = {"party": FOUR, "rules": EASY, "hazard": hazard("fight", gold=40)}


@played
async def test_on_the_screen():
    async with journey(**TERMS) as table:
        boards, last_words = set(), []
        while not table.session.view.state.outcome:
            if isinstance(screen := table.app.top, BoardScreen):
                boards.add(table.session.view.state.title)
                screen.controller.give(careful(table.session.view))
                screen.controller.hurry()
                screen.controller.alarmed = False
                last_words += [note.text for note in screen.controller.mode.panel() or ()]
            await table.press("enter")
        assert len(boards) == 4 and "The campaign was won: 3 of 3 quests" in table.screen
        assert set(last_words[:-1]) == {"The road lies ahead.", "The quest was won."}
        assert last_words[-1] == "The quest was won."
    verify(Recording(table.session.score.replay))


def test_in_text_mode():
    session = open_slot(Slot("text"), lambda: setup_of(**TERMS))
    talk = TextSession(session)
    said = talk.begin()
    while not talk.over:
        if session.view.state.is_between_quests:
            said += talk.answer("1")
        else:
            talk._talk._controller.give(careful(session.view))
            said += talk.answer("")
    session.close()
    told = "\n".join(said)
    assert told.count("The reward is 500 gold") == 1 and told.count("Spearman takes a wage") == 2
    assert "Knight learns" in told and "You take the ninth bell down" in told and "campaign was won" in told

"""The whole log, which is read from its end."""

import pytest

from crawler.narration.log import Log
from crawler.narration.sentence import Sentence
from crawler.runs.format.recording import Recording
from crawler.runs.replay.position import percepts_of
from crawler.ui.board import resuming
from crawler.ui.screens.page import LogScreen
from tests.ui.board.player import letters
from tests.ui.town.journey import played_until


def test_it_fetches_no_more_than_it_shows_and_stops_at_either_end():
    numbers = iter(range(100, 0, -1))
    page = LogScreen((Sentence(f"Entry {number}."),) for number in numbers)

    def scrolled(rows, width=40):
        page.scrolled += rows
        shown, place = page.window(width, 3)
        return [letters(row) for row in shown], place

    assert scrolled(5) == (["Entry 98.", "Entry 99.", "Entry 100."], "the latest")
    assert scrolled(-2, width=30) == (["Entry 96.", "Entry 97.", "Entry 98."], "2 lines back")
    assert numbers.__length_hint__() == 94
    assert scrolled(-500) == (["Entry 1.", "Entry 2.", "Entry 3."], "the beginning")
    assert scrolled(1)[0][0] == "Entry 2."


@pytest.mark.parametrize("stride", [7, 250])
def test_told_backwards_in_parts_it_has_every_sentence_in_order(stride, monkeypatch):
    past, whole = Recording(played_until(lambda state: state.campaign.deeds).writer.path), Log()
    for view, percept in percepts_of(past):
        whole.hear(view, percept)
    monkeypatch.setattr(resuming, "SNAPSHOT_EVERY", stride)
    told = reversed(list(resuming.log_backwards(past)))
    assert len(past) > 14
    assert sentences_of(told) == sentences_of(whole.paragraphs)


def sentences_of(paragraphs):
    """Whether the short log repeats a listen depends on where a part begins."""
    return [it._replace(story=None) if " listens " in it.text else it for it in sum(paragraphs, ())]

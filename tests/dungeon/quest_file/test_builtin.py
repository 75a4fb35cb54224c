from itertools import islice
from pathlib import Path

import pytest

from crawler.bots.careful import careful
from crawler.bots.habits import CAREFUL, RECKLESS
from crawler.dungeon.quest import set_up
from crawler.dungeon.quest_file.builtin import find_quest, shipped_quests
from crawler.dungeon.quest_file.reader import read_quest
from crawler.model.events.reports import Woken
from crawler.runs.session import Session
from tests.calls import DEAD_END, call, write


@pytest.mark.parametrize("name", ["the-tithe-cellar", "tithe-cellar", "The Tithe Cellar"])
def test_a_shipped_quest_is_found_by_its_name(name):
    assert call("bot", "--quest", name).objects[0]["view"]["title"] == "The Tithe Cellar"


def test_a_file_of_that_name_comes_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "tithe-cellar", DEAD_END)
    assert call("bot", "--quest", "tithe-cellar").objects[0]["view"]["title"] == "A dead end"


def test_a_misspelt_name_is_corrected_but_a_missing_file_is_not_replaced():
    status, _, err = call("bot", "--quest", "tithe-celar")
    assert (status, "did you mean 'the-tithe-cellar'?" in err) == (1, True)
    assert call("bot", "--quest", "the-tithe-cellar.toml").status == 1


@pytest.mark.parametrize("quest", shipped_quests(), ids=lambda quest: quest.path.stem)
def test_check_is_silent_on_a_shipped_quest(quest):
    status, out, err = call("check", quest.path)
    assert (status, err) == (0, "")
    assert quest.title in out and quest.blurb


@pytest.mark.parametrize("quest", shipped_quests(), ids=lambda quest: quest.path.stem)
def test_the_careful_bot_can_win_it_and_is_never_stuck(quest, catalog):
    for seed in range(8):
        session = Session(set_up(seed, catalog, (), read_quest(quest.path, catalog)))
        for command in islice(careful(session.view), 3000):
            session.play(command)
        assert session.view.state.outcome, f"stuck on seed {seed}"
        if session.view.state.outcome == "won":
            return
    pytest.fail("it never won")


def test_in_the_great_silence_care_lets_the_cells_sleep_and_recklessness_wakes_them(catalog):
    quest = read_quest(find_quest(Path("great-silence")), catalog)

    def wakes_the_prior(habits, seed):
        session = Session(set_up(seed, catalog, (), quest))
        for command in islice(careful(session.view, habits), 3000):
            session.play(command)
            if any(isinstance(event, Woken) and event.at == (22, 3) for event in session.events):
                return True
        return False

    with_care, without = (sum(wakes_the_prior(it, seed) for seed in range(4)) for it in (CAREFUL, RECKLESS))
    assert with_care < without


def test_a_shut_door_keeps_the_choir_from_waking_the_cells():
    def woken(*flags):
        doors = ("--open", "10,6", "--open", "31,6", *flags)
        areas = call("noise", "great-silence", "--at", "32,6", "--json", *doors).objects[0]["areas"]
        return sum(area["wakes"] and area["name"].endswith("cell") for area in areas)

    assert (woken("--open", "24,6"), woken("--shut", "24,6")) == (5, 0)

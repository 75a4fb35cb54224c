import pytest

from crawler.dungeon.quest_shelf import shipped_quests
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

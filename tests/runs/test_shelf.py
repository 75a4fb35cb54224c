"""Where quests are found, and a story that names them."""

import shutil

import pytest

from crawler.catalog.loading import load_catalog
from crawler.dungeon.quest import set_up_campaign
from crawler.model import commands as do
from crawler.runs.folders import home
from crawler.runs.shelf import Shelf
from crawler.ui.core.keys import Press
from crawler.ui.screens.quest_picker import QuestsScreen
from tests.boards import Tabletop
from tests.calls import DEAD_END, KNIGHT, call, lines, write
from tests.dungeon.importers.foreign import CELLAR, one_page, scribed

WON_AT_ONCE = """objective.task = "Arrive"
triggers = [{ when = "entered", at = [7, 1], do = [{ effect = "win" }] }]
reward.gold = 77
rules.sight = 4
cards.monsters.orc = { like = "orc", body = 41 }
cards.monsters.imp = { like = "goblin" }
"""
STORY = """[mine]
name = "Mine"
chapters = [{ quests = [{ file = "First.toml" }] }, { quests = [{ file = "halls", town = "lastlight" }] }]
"""


@pytest.fixture
def story_folder(tmp_path):
    write(tmp_path / "mine/stories.toml", STORY)
    write(tmp_path / "mine/rules.toml", "hazard_chance = 0")
    write(tmp_path / "mine/quests/first.toml", DEAD_END + WON_AT_ONCE.replace("[7, 1]", "[5, 1]"))
    write(tmp_path / "mine/quests/pack/halls.json", one_page())
    return tmp_path / "mine"


def test_the_title_lists_the_players_folder_and_a_hosts_and_names_no_path(tmp_path, monkeypatch, catalog):
    monkeypatch.setenv("CRAWLER_QUESTS", str(tmp_path / "host"))
    write(home() / "quests/pack/halls.json", one_page())
    write(tmp_path / "host/broken.toml", "format = 1")
    screen = QuestsScreen(catalog, Shelf())
    halls, broken = screen.items[-2:]
    assert screen.choose(halls, Press("confirm", "")).quest.title == "Halls of the Test"
    assert screen.choose(broken, Press("confirm", "")) is None and screen.fault.startswith("broken.toml: ")
    assert call("bot", "--quest", "Halls").objects[0]["view"]["title"] == "Halls of the Test"


def test_a_rule_that_is_set_by_hand_beats_the_quests(story_folder):
    catalog = load_catalog((), ["sight=9"])
    own = [
        Shelf((), rules).read(story_folder / "quests/first.toml", catalog).cards
        for rules in ((), ["sight=9"])
    ]
    assert [cards.over(catalog).rules.sight for cards in own] == [4, 9]


def test_a_rule_that_is_set_by_hand_beats_an_imports(tmp_path):
    path, catalog = write(tmp_path / "cellar.xml", scribed(CELLAR)), load_catalog((), ["patrol_share=2"])
    own = [Shelf((), rules).read(path, catalog).cards for rules in ((), ["patrol_share=2"])]
    assert [cards.over(catalog).rules.patrol_share for cards in own] == [0, 2]


def test_a_quests_rules_and_cards_hold_only_while_it_is_played(story_folder):
    catalog = load_catalog([story_folder])
    quests = Shelf([story_folder]).quests_of(catalog.stories["mine"], catalog)
    game = Tabletop(set_up_campaign(1, catalog, ("knight",), "mine", quests))
    view, usual = game.view, (catalog.rules.sight, catalog.monsters["orc"].body)
    purse = view.state.campaign.purse
    game.play(do.SetOut(0))
    assert (view.state.title, view.rules.sight, game.game.catalog.monsters["orc"].body) == (
        "A dead end",
        4,
        41,
    )
    game.march("K", "nww")
    game.play(do.GoOn())
    assert (view.rules.sight, view.catalog.monsters["orc"].body) == usual and "imp" in view.catalog.monsters
    assert (view.state.campaign.purse - purse, view.state.campaign.visit.town.id) == (77, "market-hollow")
    assert [offer.name for offer in view.state.campaign.visit.offers] == ["Halls of the Test"]


def test_a_saved_campaign_needs_its_folder_no_longer(story_folder):
    assert call("check", "--strict", story_folder)[::2] == (0, "")
    call("bot", "--content", story_folder, "--campaign", "mine", "--slot", "a")
    shutil.rmtree(story_folder)
    *_, last = call("bot", "--slot", "a", stdin=lines({"do": "set_out", "quest": 0})).objects
    assert last["view"]["objective"]["target"] == "Arrive"
    assert call("replay", home() / "runs/a.run", "--verify").status == 0


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("stories.toml", STORY.replace("First", "Frist"), "chapters[0].quests[0].file: unknown quest file"),
        ("stories.toml", STORY.replace('.toml"', '.toml", depth = 2'), "its file says that"),
        ("quests/first.toml", DEAD_END + KNIGHT + WON_AT_ONCE, "a campaign brings its own party"),
    ],
    ids=["missing", "dealt", "party"],
)
def test_a_story_is_checked_with_its_files(story_folder, file, text, cause):
    write(story_folder / file, text)
    status, _, err = call("check", story_folder)
    assert status == 1 and cause in err

"""What the title screen offers, by real key presses at 80x24."""

from crawler.dungeon.quest_file.builtin import shipped_quests
from crawler.model.commands import Leave
from crawler.runs.saves.tutorial import open_tutorial
from crawler.ui.screens.title.layout import LoadingTitle
from tests.runs.played import saved
from tests.ui.apps import game, press, sync
from tests.ui.board.player import letters


@sync
async def test_a_new_player_is_pointed_at_the_tutorial_and_an_old_one_is_not():
    async with game() as pilot:
        assert "▸t Tutorial" in await press(pilot)
        await press(pilot, "enter")
        assert pilot.app.navigator.session.setup.quest.lessons
    pilot.app.navigator.close_session()
    async with game() as pilot:
        assert "▸c Continue" in (title := await press(pilot)) and " t Tutorial" in title


@sync
async def test_the_title_is_whole_on_a_server_with_a_saved_run_and_a_fault(monkeypatch):
    monkeypatch.setenv("CRAWLER_PLAYER", "ann")
    (saved().parent / "junk.run").write_text("junk")
    async with game() as pilot:
        title = await press(pilot)
        for words in (
            "Continue",
            "New delve",
            "Daily delve",
            "Campaign",
            "Quests",
            "Tutorial",
            "Watch live games  ",
        ):
            assert words in title
        assert "q Quit" in title and "is not an Earshot run" in " ".join(title.split())


@sync
async def test_the_campaign_begins_with_the_chosen_party():
    async with game() as pilot:
        assert "The Weir" in await press(pilot, "a")
        assert "The Ninth Bell: who goes?" in await press(pilot, "enter")
        assert "chapter 1 of" in await press(pilot, "space", "enter")
        assert pilot.app.navigator.session.setup.party == ("dwarf", "ranger", "wizard")


@sync
async def test_each_of_our_quests_is_listed_and_can_be_begun():
    async with game() as pilot:
        shelf = await press(pilot, "u")
        assert all(quest.title in shelf for quest in shipped_quests())
        await press(pilot, "enter")
        if not pilot.app.navigator.session:
            await press(pilot, "enter")
        assert pilot.app.navigator.session.setup.quest.title == shipped_quests()[0].title


@sync
async def test_the_tutorial_leads_on_to_a_first_delve():
    (session := open_tutorial()).play(Leave())
    session.opening = []
    async with game(session=session) as pilot:
        assert "▸n On to a first delve" in await press(pilot, "enter")
        assert "Who goes down?" in await press(pilot, "enter")


def test_the_title_lists_each_game_once_while_it_is_loading():
    title = "\n".join(map(letters, LoadingTitle().draw(80, 24)))
    games = ("t Tutorial", "n New delve", "d Daily delve", "a Campaign", "u Quests")
    assert [title.count(game) for game in games] == [1] * len(games)

"""Every page, by the mouse alone."""

from crawler.runs.scores.ranking import Score, post
from crawler.ui.core.key_guard import KeyGuard
from crawler.ui.core.menu import Choice, Menu
from crawler.ui.core.mouse import Entry, Mouse, target_in
from crawler.ui.core.settings import load_settings
from tests.runs.played import saved, start
from tests.ui.apps import game, mouse, press, sync, where
from tests.ui.town.journey import journey


@sync
async def test_from_the_title_to_the_board():
    async with game() as pilot:
        app = pilot.app
        assert "▸n New delve" in mouse(app, "move", "freshly dealt")
        assert "Who goes down?" in mouse(app, "click", "New delve")
        assert "Hook:" in mouse(app, "move", "Dwarf")
        mouse(app, "click", "[2]")
        mouse(app, "click", "Fury")
        assert "round 1" in mouse(app, "click", "Begin")
        assert app.navigator.session.setup.party == ("knight", "ranger", "wizard", "fury")
    app.navigator.close_session()


@sync
async def test_pages_scroll_hints_are_keys_and_the_right_button_goes_back():
    async with game() as pilot:
        app = pilot.app
        assert "every turn is saved" in mouse(app, "click", "How to play")
        assert " 1-21 of" in mouse(app, "click", "every key, sign and rule")
        assert " 4-24 of" in mouse(app, "wheel-down", (5, 5))
        assert " 3-23 of" in mouse(app, "click", "↑")
        assert " 23-43 of" in mouse(app, "click", "→ page")
        assert "is listening" in mouse(app, "right-click", (5, 5))
        mouse(app, "click", "Settings")
        assert "Mouse: off" in mouse(app, "click", "Mouse: on") and not load_settings().mouse
        assert "is listening" in mouse(app, "click", "esc back")


@sync
async def test_a_row_of_a_list_carries_its_own_buttons_and_a_question_keeps_its_row():
    first, second = saved("first"), saved("second")
    post(Score("gone", 9000, league="campaign", title="The Saga"))
    async with game() as pilot:
        app = pilot.app
        mouse(app, "click", "Saved runs")
        lines = mouse(app, "move", "first").split("\n")
        (row,) = (row for row, line in enumerate(lines) if "▸ first" in line)
        patient, app.guard = app.guard, KeyGuard(minds_pace=True)
        assert "Delete 'first'" in mouse(app, "click", (lines[row].index("delete"), row))
        app.queue(Mouse("click", *where(app, "y delete it"), app.guard.last.at + 0.2))
        app.play_keys()
        assert first.exists()
        app.guard = patient
        assert "▸ first" in mouse(app, "move", "second")
        mouse(app, "click", "y delete it")
        assert second.exists() and not first.exists()
        await press(pilot, "escape", "h")
        assert "[daily]" in mouse(app, "click", " daily ")


@sync
async def test_the_ending():
    (session := start(commands=None)).opening = []
    async with game(session=session) as pilot:
        await press(pilot, "enter")
        assert "▸s This seed" in mouse(pilot.app, "wheel-down", (0, 0))
        assert "[standard]" in mouse(pilot.app, "click", "High scores")


@sync
async def test_a_building_is_entered_and_a_thing_bought_for_the_hero_who_was_clicked():
    async with journey() as table:
        app = table.app
        mouse(app, "click", "▸")
        assert "▸s Smith" in mouse(app, "move", "smith")
        assert "Smith: buying" in mouse(app, "click", "smith")
        assert "[Ranger]" in mouse(app, "click", (74, 1))
        ware = app.top.controller.notice.options[1]
        purse = table.session.view.state.campaign.purse
        mouse(app, "click", (5, 4))
        assert table.session.view.state.campaign.purse == purse - ware.price


def test_no_choice_of_a_long_menu_slides_from_under_the_mouse():
    menu = Menu([Choice("", f"Spell {number}", note="What it does. " * 3) for number in range(20)])
    menu.point(Entry(1))
    for row in (0, 5, 3, 6, 1):
        menu.point(target_in(menu.rows(20, 10), 4, row))
        assert target_in(menu.rows(20, 10), 4, row) == Entry(menu.index) == Entry(row)

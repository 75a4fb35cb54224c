"""A town's places, by real key presses."""

import re

from textual import events

from crawler.model import commands as do
from crawler.model.events.figures import Gained
from tests.campaigns import small_campaign
from tests.ui.board.table import played
from tests.ui.town.journey import FOUR, flat, journey, visit


@played
async def test_the_story_opens_and_the_square_has_only_what_the_town_has():
    async with journey() as table:
        assert "The party has 1000 gold between them" in table.screen
        await table.press("enter")
        table.matches("town")
    game = small_campaign()
    game.complete(1)
    async with visit(game) as table:
        assert "a Apothecary" in table.screen
        assert not re.search("(?i)smith|stable|tavern|temple", await table.press("s", "e", "t", "p"))


@played
async def test_a_quest_is_told_in_full_and_leads_to_its_board():
    async with journey() as table:
        told = flat(await table.press("enter", "g", "down"))
        for words in ("Slay Mother Marrow", "Crypt, 1 floor", "3; the party's is 1", "Hamlet: apothecary"):
            assert words in told
        assert "Other  depth 1 · round 1" in await table.press("enter")


@played
async def test_a_shop_shows_what_an_item_does_to_that_hero_and_then_does_it():
    async with journey() as table:
        assert re.search(r"Save, on foot +4\+\n", await table.press("enter", "s"))
        assert re.search(r"heavy blow +50% → 38% +better", table.screen) and "Plate armour ↑" in table.screen
        assert re.search(r"Save, on foot +6\+ → 5\+ +better", await table.press("right"))
        assert re.search(r"Stealth +\+7 → \+5 +worse", table.screen)
        table.matches("smith")
        assert "Ranger buys plate armour for 900 gold" in await table.press("enter")
        assert "enter buy" not in table.screen
        assert "That costs 101 gold, and the purse holds 100" in flat(await table.press("enter"))
        assert "Leather armour" in await table.press("s")
        assert "Ranger sells leather armour" in await table.press("enter")
        assert table.session.view.state.campaign.purse > 100
        assert "Sell what Ranger is using?" in await table.press("enter")
        assert "Ranger sells a longbow" in await table.press("enter", "enter", "y")
        assert "▸s Smith" in await table.press("escape")


@played
async def test_a_mount_counts_on_the_road_and_is_traded_in():
    async with journey() as table:
        assert re.search(r"Save, mounted +- → 3\+ +better", await table.press("enter", "e"))
        assert "It costs 300, less 30 for the hill pony" in await table.press("enter")
        assert re.search(r"Movement +7 → 12 +better", table.screen)
        assert re.search(r"Save, mounted +3\+ → 2\+", await table.press("down"))


@played
async def test_gear_is_handed_over_and_put_on_with_one_key():
    game = small_campaign()
    items = game.view.catalog.items
    game.game.emit(Gained("knight-1", (items["shield"], items["iron-cap"]), 0, "gift"))
    async with visit(game) as table:
        assert "enter equip Ranger" in await table.press("i")
        await table.press("enter", "enter")
        assert {"shield", "iron-cap"} <= {item.id for item in game["R"].worn}
        assert "Knight hands a healing draught to Ranger" in await table.press("enter")


@played
async def test_the_packs_open_on_a_hero_whom_the_first_thing_suits():
    game = small_campaign(("knight", "wizard"))
    game.game.emit(Gained("knight-1", (game.view.catalog.items["leather"],), 0, "gift"))
    async with visit(game) as table:
        assert "▸ Leather armour ↑" in await table.press("i") and "enter equip Wizard" in table.screen


@played
async def test_a_swap_shows_what_it_does_to_both_heroes():
    async with journey() as table:
        assert "s swap gear" in await table.press("enter", "i", "right")
        told = flat((await table.press("s", "down")).replace("│", ""))
        assert re.search(r"Ranger, with heavy armour .* better .* Knight, with leather armour .* worse", told)
        assert "Knight hands heavy armour to Ranger, for leather armour." in await table.press("enter")


@played
async def test_the_tavern_names_wage_and_commander_and_dismissing_asks_first():
    async with journey(party=("knight", "marshal")) as table:
        await table.press("enter", "t", "up", "up")
        told = flat(table.screen.replace("│", " "))
        assert "60 gold now, and after each quest" in told and "Marshal (Charisma 7)" in told
        assert "+5 to morale" in told and "none commands" not in told
        assert "takes a wage of 60 gold" in await table.press("enter")
        assert "Dismiss Spearman?" in await table.press("enter")
        await table.press("enter")
        assert len(table.scene.hirelings) == 2
        assert "Spearman is paid off" in await table.press("enter", "y")
        assert "Tavern" in table.screen and len(table.scene.hirelings) == 1


@played
async def test_the_temple_tells_its_price_and_what_is_lost():
    game = small_campaign()
    game.complete()
    game.set_out()
    game.slay("R")
    game.win()
    async with visit(game) as table:
        assert "Ranger: killed by the test" in table.screen
        assert "The level brings 1 Body" in await table.press("enter", "enter")
        assert re.search("Tavern +heroes wait .* Temple +raises the dead", flat(await table.press("enter")))
        await table.press("p")
        table.matches("temple")
        assert "The temple asks 1000 gold for Ranger" in await table.press("enter")
        assert game["R"].level == 2


@played
async def test_the_tavern_warns_that_the_last_place_is_the_dead_heros():
    game = small_campaign(FOUR)
    game.set_out()
    game.slay("R")
    game.win()
    game.go_home()
    async with visit(game) as table:
        told = (line.partition("│")[2] for line in (await table.press("t")).split("\n"))
        assert "leaves no room to raise Ranger" in flat(" ".join(told))


@played
async def test_wages_levels_and_talents_are_all_seen_on_coming_home():
    game = small_campaign(("marshal",), "starting_gold=0")
    game.set_out(1)
    game.win()
    async with visit(game) as table:
        assert "Other is won" in table.screen
        home = await table.press("enter")
        assert "Marshal is now of level 2" in home and "Spearman cannot be paid, and goes" in home
        told = await table.press("enter")
        table.matches("talents")
        assert re.search(r"Body +7 → 9 ", told) and re.search(r"Movement +7 → 8 ", told)
        assert "Knit, once a quest: heals" in told
        assert "Marshal learns" in await table.press("enter")


@played
async def test_no_talent_is_picked_by_an_enter_that_was_meant_for_the_story():
    game = small_campaign(("marshal",))
    game.set_out(1)
    game.win()
    async with visit(game) as table:
        for event in [events.Key("enter", None) for _ in range(5)]:
            table.app.post_message(event)
        await table.pilot.pause()
        assert "Choose a talent" in table.screen


@played
async def test_retiring_asks_first_and_ends_in_the_campaigns_league():
    async with journey() as table:
        assert "Retire?" in await table.press("enter", "r")
        await table.press("enter")
        assert not table.session.view.state.outcome
        ending = await table.press("r", "y")
        assert "A   Q U I E T   L I F E" in ending and "0 points · number 1 of 1, campaign" in ending
        assert "who goes?" in await table.press("enter")


@played
async def test_the_longest_seed_is_whole_on_the_last_screen():
    async with journey(seed=2**64 - 1) as table:
        assert f"seed {2**64 - 1}" in await table.press("enter", "r", "y")


@played
async def test_the_log_the_bestiary_and_the_menu_are_in_reach():
    async with journey() as table:
        await table.press("enter", "a", "enter")
        assert "Knight buys a healing draught" in await table.press("m")
        assert "met nothing yet" in await table.press("escape", "b")
        assert "fit out another hero" in await table.press("escape", "?")
        assert "Fleeing one costs 25% of the purse" in flat(await table.press("right"))
        assert "Title screen" in await table.press("escape", "escape", "escape")
        assert "chapter 1 of 3, in City" in flat(await table.press("t"))


@played
async def test_a_large_terminal_has_the_picture_and_the_company_beside_a_shop():
    game = small_campaign()
    game.play(do.Buy("knight-1", "pony"))
    async with visit(game, (160, 50)) as table:
        shop = await table.press("s")
        assert " apothecary " in shop and "shield and hill pony" in shop

from itertools import product

import pytest

from crawler.geometry.grid import Tile
from crawler.model.features import Suspicious, Trap, Wedge
from tests.ui.board.table import Table, played, seed_rolling

VAULT = """
    #############
    #.....#.....#
    #.....#.....#
    #...../.....#
    #.....#.....#
    #.....#.....#
    ###+#####S###
    #.....#.....#
    #############
"""
PARTY = """
    start = [10, 3]
    heroes = [{ kind = "knight", at = [4, 2], body = 50 }, { kind = "dwarf", at = [3, 2], body = 50 }]
"""
CHEST = PARTY + '    furniture = [{ kind = "chest", at = [5, 1] }]\n'
PASSAGE = """
    ##########
    #,,,,,,,,+.
    ##########
"""
FILE = 'start = [1, 1]\nheroes = [{ kind = "dwarf", at = [2, 1], body = 50 }]\n'
SPEAR = 'traps = [{ kind = "spear", at = [5, 1] }]'


@pytest.mark.parametrize(("first", "second"), list(product(range(1, 5), range(1, 7))))
@played
async def test_each_entry_of_the_tables_is_told_on_the_screen(first, second, catalog):
    async with Table(VAULT, CHEST, seed=seed_rolling(first, second)) as table:
        screen = await table.press("s", "enter")
        assert catalog.tables["standard"].result(first, second).text in " ".join(screen.split())
        assert f"Rolled {first} and {second} on two d6" in table.log


@played
async def test_the_odds_shown_before_a_search_shift_as_entries_are_crossed_off():
    two = PARTY + '    furniture = [{ kind = "chest", at = [5, 1] }, { kind = "chest", at = [4, 1] }]'
    async with Table(VAULT, two, seed=seed_rolling(1, 1)) as table:
        assert "treasure 17%" in " ".join((await table.press("s")).split())
        table.matches("searching")
        after = " ".join((await table.press("enter", "s")).split())
        assert "treasure 14%" in after and "monster 18%" in after


@played
async def test_one_order_sweeps_a_wall_and_finds_its_door():
    async with Table(VAULT, PARTY.replace("[4, 2]", "[11, 1]").replace("[3, 2]", "[10, 1]")) as table:
        screen = await table.press("s", "s")
        assert table.scene.ground.board[9, 6] is Tile.CLOSED and "▓▓" in screen


@played
async def test_a_clue_marks_a_patch_that_one_order_searches():
    keys = (
        PARTY
        + """
    caches = [{ at = [1, 5], gold = 75 }]
    clues = [{ at = [1, 4], patch = [[1, 4], [1, 5], [2, 5]] }]
    """
    )
    async with Table(VAULT, keys) as table:
        assert "a clue points here" in table.screen
        screen = await table.press("s", "enter")
        assert table["knight"].gold == 75 and "a clue points here" not in screen


@played
async def test_exploring_has_a_deft_hero_disarm_a_trap_that_is_in_the_way_and_goes_on():
    async with Table(PASSAGE, FILE + SPEAR, seed=seed_rolling(6)) as table:
        await table.press("o")
        assert "disarms the trap" in table.log and not table.scene.ground.find((5, 1), Trap | Suspicious)
        assert table["dwarf"].at[0] > 5


@played
async def test_exploring_asks_about_a_trap_when_the_odds_are_poor():
    async with Table(PASSAGE, FILE.replace("dwarf", "knight") + SPEAR, seed=seed_rolling(6)) as table:
        assert "Disarm it" in await table.press("o")
        assert table.scene.ground.find((5, 1), Suspicious) and table["knight"].at == (4, 1)
        table.matches("trap")
        await table.press("enter")
        assert "disarms the trap" in table.log


@played
async def test_exploring_goes_round_a_trap_and_keeps_it_for_a_monster():
    wide = "\n##########\n#........+.\n#........#\n##########\n"
    async with Table(wide, FILE + SPEAR) as table:
        await table.press("o")
        assert table.scene.ground.find((5, 1), Suspicious) and table["dwarf"].at[0] > 5
        assert "it may do for a monster" in table.log


@played
async def test_a_deft_hero_picks_a_lock_unasked_until_it_gives():
    async with Table(PASSAGE, FILE + "locked = [[9, 1]]", seed=seed_rolling(1, 6)) as table:
        await table.press("o")
        assert "but it holds" in table.log and "Dwarf picks the lock" in table.log


@played
async def test_a_falling_block_asks_which_way_to_leap():
    async with Table(PASSAGE, FILE + 'traps = [{ kind = "falling-block", at = [5, 1] }]') as table:
        assert "The block is falling!" in await table.press("p", "o")
        assert "The block is falling!" in await table.press("escape")
        await table.press("enter")
        assert table["dwarf"].at == (4, 1) and (5, 1) not in table.scene.ground.board.walkable
        assert "A careful pace finds such traps first: p turns it on." in table.log


@played
async def test_one_key_loots_and_the_pack_says_who_should_wear_it():
    async with Table(VAULT, PARTY + '    piles = [{ at = [1, 5], items = ["plate"], gold = 10 }]') as table:
        assert "i better gear" in await table.press("g")
        assert "better for Dwarf" in await table.press("i")
        table.matches("pack")
        sheets = await table.press("x") + await table.press("pagedown")
        assert "Shove: drives" in sheets
        assert "The company" in sheets and "Chainmail: light armour; movement -1" in sheets
        await table.press("escape")
        await table.press("enter", "enter")
        assert "plate" in [item.id for item in table["dwarf"].worn]


@played
async def test_the_hero_with_a_spike_is_sent_to_wedge_a_door():
    async with Table(VAULT, PARTY) as table:
        await table.press("left", "down", "down", "down", "c", "enter")
        assert table.scene.ground.find((3, 6), Wedge) and "Dwarf drives a spike" in table.log


@played
async def test_a_prize_is_fetched_and_carried_out_by_two_keys_and_a_yes():
    async with Table(VAULT, PARTY + '    objective = { steal = "saints-jaw", at = [1, 5] }') as table:
        assert "o carry it out" in await table.press("g")
        await table.press("<", "enter")
        assert table.session.view.state.outcome == "won"


@played
async def test_one_key_runs_from_magma_and_waits_for_it_to_cool():
    async with Table(VAULT, CHEST, seed=seed_rolling(4, 4), rules=["wander_chance=0"]) as table:
        assert "o run for the door" in await table.press("s", "enter")
        await table.press("o", "o", "o")
        assert "darkens and sets" in table.log and len(table.scene.heroes) == 2


@played
async def test_a_turned_room_is_wound_back_with_one_choice():
    async with Table(VAULT, CHEST, seed=seed_rolling(2, 2), rules=["wander_chance=0"]) as table:
        await table.press("s", "enter")
        assert table.scene.ground.board[6, 3] is Tile.ROCK
        await table.press("o", "enter")
        assert table.scene.ground.board[6, 3] is Tile.CLOSED

from crawler.ui.core.keys import press_of
from tests.ui.board.player import Player, staged
from tests.ui.board.table import Table, played

ROOMS = """
    ###################
    #.....#.....#.....#
    #.....+.....+.....#
    #.....#.....#.....#
    ###################
"""
PARTY = """start = [2, 2]
heroes = [{ kind = "knight", at = [3, 2] }, { kind = "ranger", at = [2, 2], listen = 99 }]
"""
DEAF_ORC = PARTY + 'monsters = [{ kind = "orc", at = [15, 2], listen = -99, body = 9 }]'


@played
async def test_a_dealt_delve_opens_on_a_whole_board():
    async with Table(seed=7) as table:
        status, *_, hints = table.screen.split("\n")
        assert "round 1" in status and "▸K" in table.screen and "arrows march" in hints


@played
async def test_arrows_letters_and_the_keypad_all_march():
    async with Table(ROOMS, PARTY) as table:
        for key, square in (("right", (4, 2)), ("k", (4, 1)), ("6", (5, 1)), ("2", (5, 2)), ("h", (4, 2))):
            await table.press(key)
            assert table["knight"].at == square
        assert table["ranger"].at == (5, 2)


@played
async def test_a_refused_step_says_why_and_undo_takes_one_back():
    async with Table(ROOMS, PARTY) as table:
        assert "There is a wall in the way." in await table.press("up", "up")
        await table.press("u")
        assert (table["knight"].at, table["ranger"].at) == ((3, 2), (2, 2))
        assert "can be taken back" in await table.press("u")


@played
async def test_explore_opens_an_empty_room_and_stops_at_the_door_of_monsters():
    async with Table(ROOMS, DEAF_ORC) as table:
        assert "Burst in" in await table.press("o")
        assert table["knight"].at == (11, 2) and not table.scene.fighting


@played
async def test_the_best_ears_listen_and_the_door_keeps_the_answer():
    async with Table(ROOMS, DEAF_ORC) as table:
        screen = await table.press("o", "escape")
        assert "Ranger listens" in table.log and "in a dead end" in table.log and "▸K" in screen
        assert "will wake" in await table.press("x", "left", "up")
        table.matches("looking")


@played
async def test_travel_goes_to_the_next_place_or_to_the_cursor():
    async with Table(ROOMS, PARTY) as table:
        await table.press("t", "enter")
        assert table["knight"].at == (5, 2)
        await table.press("t", "left", "left", "left", "left", "left", "up", "enter")
        assert table["knight"].at == (1, 1)


@played
async def test_a_locked_door_offers_both_ways_with_their_odds():
    async with Table(ROOMS, PARTY + "locked = [[6, 2]]", rules=["force_roll=1"]) as table:
        screen = await table.press("o", "down")
        assert "Knight, 17%, quiet" in screen and "Loud" in screen
        await table.press("f")
        assert "breaks the lock" in table.log


@played
async def test_each_loud_way_past_a_lock_shows_what_it_adds_to_the_alarm():
    rules = ["alarm_blast=4", "alarm_burst=9"]
    async with Table(ROOMS, PARTY + "locked = [[6, 2]]", rules=rules) as table:
        assert "alarm up to +4" in await table.press("o", "down")
        assert "alarm up to +9" in await table.press("down")


@played
async def test_unaware_monsters_are_placed_with_one_key_or_by_hand():
    async with Table(ROOMS, DEAF_ORC) as table:
        await table.press("o", "n")
        table.matches("placing")
        (x, y), *_ = table.scene.question.offer
        await table.press("right", "enter")
        assert table["orc"].at == (x + 1, y) and table.scene.question is None


@played
async def test_a_run_stopped_at_a_question_resumes_there_with_its_log():
    async with Table(ROOMS, DEAF_ORC) as table:
        await table.press("o", "n")
        state, log = table.session.view.state, table.log
    async with Table(ROOMS, DEAF_ORC) as table:
        assert (table.session.view.state, table.log) == (state, log) and "accept this placing" in table.screen


@played
async def test_leaving_walks_home_and_asks_first():
    async with Table(ROOMS, PARTY) as table:
        assert "Give up the quest" in await table.press("o", "o", "escape", "<")
        await table.press("enter")
        assert table.session.view.state.outcome is None
        await table.press("<", "y")
        assert table.session.view.state.outcome == "left"


@played
async def test_help_and_the_log_open_over_the_board_and_close_again():
    async with Table(ROOMS, PARTY) as table:
        board = table.screen
        page = await table.press("?")
        assert "every turn is saved" in page and "With 5 Body or more" in page and "…" not in page
        assert await table.press("o") == board
        await table.press("?", "?")
        table.matches("help")
        assert "The log" in await table.press("escape", "m")
        assert await table.press("escape") == board


@played
async def test_a_small_terminal_gets_a_message_and_loses_nothing():
    async with Table(ROOMS, PARTY) as table:
        board = table.screen
        await table.pilot.resize_terminal(60, 20)
        assert "too small" in await table.press("right")
        await table.pilot.resize_terminal(80, 24)
        assert table.screen == board
        await table.pilot.resize_terminal(160, 50)
        assert len(table.screen.split("\n")) == 50 and "round 1" in table.screen


@played
async def test_names_are_shown_as_text():
    keys = (
        'name = "[bold]\\u001b[2J{x} 地下"\n'
        + PARTY
        + 'monsters = [{ kind = "orc", at = [5, 1], name = "[/red]{who}" }]'
    )
    async with Table(ROOMS, keys) as table:
        screen = await table.press(".")
        assert "[bold][2J{x} 地下" in screen and "[/red]{who}" in screen and "\x1b" not in screen


def test_a_careful_step_is_shown_at_once_even_when_it_has_to_wait_a_round_and_search():
    keys = """
        start = [1, 1]
        heroes = [{ kind = "knight", at = [2, 1] }]
        objective = { escape = [6, 2] }
    """
    player = Player(staged("\n########\n#..+...#\n#..#...#\n########\n", keys))
    player.press("left", "right", "right")
    player.face.press(press_of("right", None))
    assert player.controller.tick() is None
    assert player.view.scene.round == 2 and player.view.scene.heroes[0].at == (4, 1)


def test_a_door_in_the_floor_that_has_not_been_used_is_offered_first():
    cells = "#############\n#...#...#...#\n#...#...#...#\n#############\n"
    ends = "{ at = [3, 1], to = [5, 1], secret = false }, { at = [7, 2], to = [9, 1], secret = false }"
    keys = f'start = [1, 1]\nmonsters = [{{ kind = "orc", at = [11, 2] }}]\nhatches = [{ends}]'
    player = Player(staged(cells, keys))
    player.press("o", "enter", "o")
    labels = [choice.label for choice in player.controller.mode.menu.choices]
    assert labels == ["Door in the floor", "Search the walls", "Back through the floor", "Not now"]

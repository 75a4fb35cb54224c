from textual import events

from crawler.model.events.reports import Attacked
from crawler.runs.format.recording import Recording
from crawler.ui.core.keys import press_of
from tests.ui.board.table import Table, played, seed_rolling

HALL = """
    #################
    #...#.......#...#
    #...+.......+...#
    #...#.......#...#
    #################
"""
DUEL = """
    start = [5, 2]
    heroes = [{ kind = "knight", at = [5, 2], body = 99 }, { kind = "ranger", at = [5, 1], body = 99 }]
    monsters = [
      { kind = "zombie", at = [9, 2], body = 99, speed = 0 },
      { kind = "zombie", at = [2, 2], body = 99 },
    ]
"""


def attacks(table):
    recording = Recording(table.session.writer.path)
    every = (event for turn in range(len(recording)) for event in recording.entry(turn).events)
    return [event for event in every if isinstance(event, Attacked)]


@played
async def test_aiming_shows_the_odds_the_path_and_who_would_hear():
    async with Table(HALL, DUEL) as table:
        screen = await table.press("a")
        assert "charge" in screen and "you wound it" in screen and "W door" in screen and "((" in screen
        table.matches("aiming")
        await table.press("escape")
        assert table["knight"].at == (5, 2) and not attacks(table)


@played
async def test_two_keys_close_in_and_attack_and_the_turn_passes_on():
    async with Table(HALL, DUEL) as table:
        screen = await table.press("a", "enter")
        assert table["knight"].at == (8, 2) and attacks(table)[0].charge and "▸R" in screen
        assert "Quiet" in await table.press("a")
        assert "Loud" in await table.press("f")


@played
async def test_the_log_says_why_a_door_bursts_open():
    async with Table(HALL, DUEL, rules=["warning_rounds=0"]) as table:
        await table.press("a", "enter", "space")
        assert "A door bursts open" in table.log and "They heard Knight's sword: a dead end" in table.log
        assert table.scene.round == 2
        table.matches("woken")


@played
async def test_walking_into_a_monster_previews_first_and_attacks_on_the_second_press():
    async with Table(HALL, DUEL) as table:
        assert "you wound it" in await table.press("right", "right", "right", "right")
        assert not attacks(table)
        await table.press("right")
        assert [attack.who for attack in attacks(table)] == ["knight-1"]


@played
async def test_steps_that_would_provoke_are_marked():
    async with Table(HALL, DUEL) as table:
        assert "×" not in table.screen
        assert "×" in await table.press("right", "right", "right")


@played
async def test_keys_typed_ahead_are_dropped_when_a_monster_appears():
    keys = """
        start = [5, 2]
        heroes = [{ kind = "knight", at = [5, 2], body = 99 }]
        monsters = [{ kind = "zombie", at = [2, 2], listen = 99, speed = 0 }]
    """
    async with Table(HALL, keys) as table:
        for event in [events.Key(key, None) for key in ("left", "n", "right", "right", "right")]:
            table.app.post_message(event)
        await table.pilot.pause()
        assert table["knight"].at == (4, 2) and table.scene.fighting


@played
async def test_any_key_ends_an_animation_and_the_attack_is_still_made():
    async with Table(HALL, DUEL, animations=True) as table:
        screen = table.app.top
        for key in ("a", "enter"):
            screen.press(press_of(key, key))
        assert screen.controller.mode is None and not attacks(table)
        screen.press(press_of("f9", None))
        assert screen.controller.mode and len(attacks(table)) == 1


@played
async def test_a_spell_is_chosen_aimed_with_its_odds_and_spent():
    keys = """
        start = [5, 2]
        heroes = [{ kind = "wizard", at = [5, 2] }]
        monsters = [{ kind = "orc", at = [9, 2], body = 99 }, { kind = "orc", at = [10, 2], body = 99 }]
    """
    async with Table(HALL, keys) as table:
        spells = len(table["wizard"].spells)
        await table.press("z")
        table.matches("spells")
        screen = await table.press("down", "enter")
        assert "on Orc " in screen and "on Orc 2" in screen and "Loud" in screen
        await table.press("enter")
        assert len(table["wizard"].spells) == spells - 1 and len(attacks(table)) == 2


@played
async def test_the_last_board_stays_up_until_the_player_goes_on():
    keys = """
        start = [5, 2]
        heroes = [{ kind = "wizard", at = [5, 2], body = 1 }]
        monsters = [{ kind = "ogre", at = [6, 2], body = 99 }]
    """
    async with Table(HALL, keys) as table:
        while not table.session.view.state.outcome:
            screen = await table.press(".", "y")
        assert "Wizard dies." in screen and "enter go on" in screen
        assert "killed by Ogre" in await table.press("enter")


@played
async def test_a_fight_is_whole_in_ascii():
    async with Table(HALL, DUEL, ascii_only=True) as table:
        assert (await table.press("a")).isascii()
        table.matches("aiming-ascii")


@played
async def test_travel_first_offers_the_door_that_a_fugitive_fled_by():
    keys = """
        start = [5, 2]
        heroes = [{ kind = "knight", at = [5, 2], body = 99 }]
        monsters = [{ kind = "orc", at = [6, 2], body = 4 }, { kind = "zombie", at = [2, 2] }]
    """
    rules = ["morale_target=99", "noise=off"]
    async with Table(HALL, keys, seed=seed_rolling(1, 1, 4, 1, 1), rules=rules) as table:
        assert "t follow the trail" in await table.press("a", "enter", ".")
        await table.press("t", "enter")
        assert table["knight"].at == (11, 2)


@played
async def test_the_party_can_march_when_contact_ends_as_one_hero_passes_another():
    keys = """
        start = [1, 1]
        explored = [[3, 2]]
        heroes = [{ kind = "knight", at = [3, 1] }, { kind = "ranger", at = [2, 1] }]
        monsters = [{ kind = "zombie", at = [3, 4], speed = 0 }]
    """
    async with Table("\n######\n#,,,,+.\n###,##\n###,#\n###,#\n#####\n", keys) as table:
        await table.press("left")
        assert table["knight"].at != table["ranger"].at

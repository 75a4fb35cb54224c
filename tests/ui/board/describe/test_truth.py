"""The board and the text mode say nothing false, and hide nothing that matters."""

import pytest

from crawler.catalog.rooms import RoomRule
from crawler.model.features import Fixture, Hatch, Magma, Pile, Pit, Stairs, Suspicious
from crawler.model.level import Spawn
from crawler.narration.figures import gains_and_losses
from crawler.narration.phrases import percent
from crawler.orders.equip import benefit, wearing
from crawler.rules.encounters.spawning import hero_of
from crawler.runs.scores.ranking import tally
from crawler.ui.board.bestiary import bestiary_rows
from crawler.ui.board.describe.glyphs import square_glyph
from crawler.ui.board.mouse import BoardMouse
from crawler.ui.core.mouse import Tab
from crawler.ui.text.dialogue import Dialogue
from crawler.ui.text.surroundings import bestiary_lines
from crawler.view.forecast import forecast
from crawler.view.perils import blast
from tests.ui.board.player import Player, letters, staged
from tests.ui.board.table import seed_rolling
from tests.ui.board.test_rooms import inside, panel

HALL = """
    ##############
    #............#
    #............#
    #............#
    ##############
"""
STORE = """
    start = [1, 2]
    heroes = [{ kind = "knight", at = [7, 2] }]
    rooms = [{ at = [2, 2], name = "Store", rule = { kind = "kegs" } }]
"""
KEG = STORE + '    furniture = [{ kind = "keg", at = [8, 2] }]\n'
ZOMBIE = '    monsters = [{ kind = "zombie", at = [10, 2], speed = 0, body = 20 }]\n'
LIGHT = ("right", "down", "enter")
CHASM = """
    start = [1, 2]
    heroes = [{ kind = "knight", at = [6, 2] }]
    furniture = [
        { kind = "chasm", at = [9, 1] }, { kind = "chasm", at = [9, 2] }, { kind = "chasm", at = [9, 3] },
    ]
    objective = { escape = [7, 2] }
"""


def hero(player):
    return player.view.scene.heroes[0]


def by_a_lit_keg():
    """The keg bursts when this round ends, and the knight is out of its blast."""
    player = Player(staged(HALL, KEG + ZOMBIE))
    player.press(*LIGHT, "left", "left", "left", ".")
    assert hero(player).at == (4, 2)
    return player


def test_an_attack_that_ends_in_a_blast_is_asked_about_once():
    player = by_a_lit_keg()
    assert "That leaves Knight in the blast!" in panel(player.press("a"))
    assert "Do it anyway" in player.press("enter")
    player.press("escape")
    assert hero(player).at == (4, 2)
    player.press("a", "enter", "y")
    assert player.view.scene.round == 3


def test_a_last_step_into_a_blast_can_be_taken_back():
    player = Player(staged(HALL, KEG))
    player.press(*LIGHT, "left", "left", "left", ".", "left", "left", *["right"] * 5)
    assert (hero(player).movement_left, player.view.scene.round) == (0, 2)
    player.press("u", "u")
    assert hero(player).at == (5, 2)


def test_an_attack_is_made_from_outside_the_blast_if_it_can_be():
    player = Player(staged(HALL, KEG + ZOMBIE.replace("[10, 2]", "[6, 1]")))
    player.press(*LIGHT, "down", "left", "left", ".", "a", "enter")
    assert hero(player).at[0] == 5 and "loses 3 Body" not in player.log.partition("Zombie loses")[0]


def test_moving_another_hero_warns_of_a_friend_who_would_be_left_in_the_blast():
    player = Player(staged(HALL, KEG.replace("[7, 2] }", '[7, 2] }, { kind = "dwarf", at = [1, 1] }')))
    assert "Any order to Dwarf ends Knight's turn, in the blast!" in player.press(*LIGHT, ".", "left", "tab")


def test_a_burning_fuse_is_not_blamed_on_monsters():
    assert "Not while a fuse burns." in Player(staged(HALL, KEG)).press(*LIGHT, "o")


def test_the_blast_shown_takes_in_the_kegs_that_it_sets_off():
    two = '    furniture = [{ kind = "keg", at = [8, 2] }, { kind = "keg", at = [6, 1] }]\n'
    player = Player(staged(HALL, STORE + two))
    assert (4, 2) in blast(player.view, (8, 2))
    assert "Knight is in the blast!" in player.press(*LIGHT, "left", "left", "left", ".", ".")


def test_the_text_mode_tells_of_a_lit_keg_and_of_who_stands_in_its_blast():
    dialogue = Dialogue(staged(HALL, KEG))
    assert " ".join(dialogue.begin()).count("Powder:") == 1
    said = " ".join(line for typed in ("east", "2", "wait") for line in dialogue.answer(typed))
    assert "It bursts when this round ends" in said and "Knight is in the blast!" in said


def test_the_odds_beside_a_ghoul_count_both_its_blows():
    keys = """
        start = [1, 2]
        heroes = [{ kind = "knight", at = [2, 2] }]
        monsters = [{ kind = "ghoul", at = [4, 2] }]
    """
    player = Player(staged(HALL, keys))
    ahead, knight = forecast(player.view), hero(player)
    both = percent(ahead.risk(knight).hurt)
    assert len(ahead.intents[0].dice) == 2
    assert f"Knight is hurt {both}" in " ".join(Dialogue(staged(HALL, keys)).begin())
    assert f"{both} " in panel(player.screen) + " "


def test_a_keg_s_kills_are_scored():
    zombies = ", ".join(f'{{ kind = "zombie", at = [10, {y}], speed = 0 }}' for y in (1, 2))
    player = Player(staged(HALL, f"{KEG}    monsters = [{zombies}]"))
    player.press(*LIGHT, "left", "left", "left", ".", ".")
    state = player.view.state
    assert state.roster["knight-1"].kills == ("zombie", "zombie")
    assert sum(tally(state, player.view.catalog).values()) == 1120


@pytest.mark.parametrize("kind", ["zombie", "orc-archer"])
def test_a_monster_with_no_way_to_the_party_does_not_bar_the_way_out(kind):
    player = Player(staged(HALL, f'{CHASM}    monsters = [{{ kind = "{kind}", at = [12, 2] }}]'))
    assert "> way out" in player.press("right")
    player.press(">", "enter")
    assert player.view.state.outcome == "won"


def test_one_that_has_a_way_does():
    player = Player(staged(HALL, CHASM + '    monsters = [{ kind = "zombie", at = [1, 1] }]'))
    assert "Not with monsters about." in player.press("right", ">")


def test_a_trap_from_the_tables_is_explained_after_a_check_that_found_none():
    keys = 'start = [1, 2]\nheroes = [{ kind = "knight", at = [2, 2] }]\nobjective = { escape = [9, 2] }\n'
    player = Player(staged(HALL, keys + 'furniture = [{ kind = "altar", at = [3, 2] }]', seed_rolling(4, 2)))
    player.press("s", "enter")
    assert "none, but a search can still go wrong" in player.log
    assert "trap, which no check could have found" in player.log


def test_a_result_that_is_held_over_is_told_without_its_dice():
    keys = 'start = [1, 2]\nheroes = [{ kind = "knight", at = [2, 2] }]\nobjective = { escape = [9, 2] }\n'
    player = Player(staged(HALL, keys + 'furniture = [{ kind = "altar", at = [3, 2] }]', seed_rolling(2, 6)))
    screen = " ".join(player.press("s", "enter").split())
    assert "Nothing here, but a later search holds a surprise." in screen
    assert "two d6" not in screen


def test_the_likeliest_object_is_offered_first():
    keys = """
        start = [1, 2]
        objective = { escape = [9, 2] }
        heroes = [{ kind = "knight", at = [2, 2] }]
        furniture = [{ kind = "cot", at = [3, 1] }, { kind = "chest", at = [6, 1] }]
    """
    player = Player(staged(HALL, keys))
    assert "s search chest" in player.screen
    screen = panel(player.press("s"))
    assert screen.index("Chest") < screen.index("Cot")


def test_the_bestiary_has_the_numbers_of_the_board():
    keys = """
        start = [1, 2]
        heroes = [{ kind = "knight", at = [2, 2] }, { kind = "dwarf", at = [2, 1] }]
        monsters = [{ kind = "the-ringer", at = [9, 2] }]
    """
    view = Player(staged(HALL, keys)).view
    (ringer,) = view.scene.monsters
    assert ringer.max_body > view.catalog.monsters["the-ringer"].body
    for _ in ("in sight", "out of sight"):
        assert f"Body {ringer.max_body} " in letters(bestiary_rows(view, 78)[0])
        assert f"Body {ringer.max_body}," in bestiary_lines(view)[0]
        view.scene.figures.pop(ringer.id, None)


def test_a_door_is_named_from_where_the_party_stands():
    picture = "\n#########\n#.......#\n#.......#\n#.......#\n#.......#\n##+######\n##.######\n#########\n"
    keys = """
        start = [7, 4]
        heroes = [{ kind = "knight", at = [7, 4] }]
        monsters = [{ kind = "zombie", at = [2, 1], speed = 0 }]
    """
    screen = Player(staged(picture, keys)).press("a")
    assert "W door" in screen and "S door" not in screen


def test_whatever_is_called_better_gear_shows_a_gain(catalog):
    view = inside("echo").view
    for card in catalog.heroes.values():
        wearer = hero_of(card, catalog, Spawn(card.id, (0, 0)))
        for item in catalog.items.values():
            if not item.is_stabled and benefit(view, wearer, item) > 0.01:
                assert gains_and_losses(view, wearer, wearing(wearer, item))[0], (card.id, item.id)


@pytest.mark.parametrize(
    ("features", "chars"),
    [
        ((Pile(gold=5), Pit()), "($"),
        ((Pile(gold=5), Stairs("down")), ">$"),
        ((Pile(body="Knight"), Hatch((0, 0), True)), "[%"),
        ((Pile(gold=5), Suspicious()), "$^"),
        ((Magma("glow"), Stairs("out")), "~>"),
        ((Magma("crack"), Suspicious()), "~^"),
    ],
)
def test_what_can_hurt_and_where_to_go_are_not_hidden_by_what_shares_their_square(features, chars):
    view = inside("echo").view
    view.scene.ground.set_features((5, 2), features)
    assert square_glyph(view, (5, 2), False).chars == chars


def test_nor_by_a_blast_or_a_figure():
    player = Player(staged(HALL, KEG + "    objective = { escape = [6, 2] }"))
    player.controller.animator.view.scene.ground.put((9, 1), Pit())
    assert "(!" in player.press(*LIGHT)
    assert "K>" in player.press("left")


def test_exploring_asks_about_a_trap_instead_of_turning_round():
    picture = "\n" + "#" * 30 + "\n.+" + "," * 26 + "+.\n" + "#" * 30 + "\n"
    keys = """
        start = [21, 1]
        heroes = [{ kind = "knight", at = [22, 1] }]
        traps = [{ kind = "spear", at = [25, 1] }]
    """
    player = Player(staged(picture, keys))
    for _ in range(4):
        if "Disarm it" not in player.screen:
            player.press("o")
    assert hero(player).at == (24, 1) and "Go another way" in player.screen
    player.press("g")
    assert hero(player).at[0] <= 2


def test_a_gong_stops_counting_when_its_runner_is_stopped():
    keys = f"""
        start = [1, 2]
        heroes = [{{ kind = "knight", at = [5, 2] }}]
        rooms = [{{ at = [2, 2], name = "Hall", rule = {{ kind = "gong" }} }}]
        furniture = [{{ kind = "{RoomRule("gong").furniture}", at = [11, 1] }}]
        monsters = [{{ kind = "goblin", at = [10, 2] }}]
    """
    player = Player(staged(HALL, keys))
    assert "gong: 1 round" in player.press(".")
    player.press("a", "enter")
    assert "gong: 1 round" not in player.screen
    assert not player.view.scene.ground.find((11, 1), Fixture).due


def test_choosing_another_hero_warns_that_one_who_has_moved_would_lose_their_action():
    keys = """
        start = [1, 1]
        heroes = [{ kind = "knight", at = [3, 2] }, { kind = "dwarf", at = [1, 1] }]
        monsters = [{ kind = "zombie", at = [10, 2] }]
    """
    player, warning = Player(staged(HALL, keys)), "Any order to Dwarf forfeits Knight's action."
    assert "Any order" not in player.press("tab") + player.press("tab")
    assert warning in player.press("right", "tab")
    assert "Any order" not in player.press("tab")
    BoardMouse(player.face).click(Tab("dwarf-1"))
    assert warning in player.screen

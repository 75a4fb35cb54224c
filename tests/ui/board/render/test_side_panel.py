"""What the side panel and the hints say that the log does not keep in view."""

import pytest

from crawler.dungeon.quest import set_up
from crawler.model.features import Fixture
from crawler.runs.session import Session
from crawler.ui.board.describe.glyphs import square_glyph
from crawler.ui.core.rows import bar
from crawler.ui.core.style import PLAIN, Look
from tests.ui.board.player import Player, staged
from tests.ui.board.test_rooms import ROOM, inside, panel

HALL = """
    ############
    #...#......#
    #...+......#
    #...#......#
    ############
"""


def facing(hero, *monsters, more=""):
    """The hero stands at 2, 2, and each monster is a kind and a square."""
    placed = ", ".join(f'{{ kind = "{kind}", at = {list(at)}, body = 40 }}' for kind, at in monsters)
    keys = f"""
        start = [1, 1]
        heroes = [{{ kind = "{hero}", at = [2, 2], body = 60 }}]
        monsters = [{placed}]
        {more}
    """
    return Player(staged(ROOM, keys))


def test_a_monster_that_has_given_warning_is_marked_in_the_list_and_in_the_aim():
    player = facing("knight", ("grub", (8, 3)))
    assert "ripe!" not in player.screen
    assert "ripe!" in panel(player.press("."))
    assert "About to ripen!" in panel(player.press("a"))


def test_a_monster_at_the_gong_is_marked():
    gong = """
        rooms = [{ at = [1, 1], name = "Room", rule = { kind = "gong" } }]
        furniture = [{ kind = "gong", at = [8, 1] }]
    """
    player = facing("knight", ("orc", (7, 3)), more=gong)
    assert "gong!" in panel(player.press("."))
    assert "Gong" not in panel(player.press(".")) and "strikes the gong" in player.log


def test_the_aim_says_whom_a_cleaving_blow_strikes_too():
    player = facing("fury", ("orc", (3, 2)), ("goblin", (3, 1)), ("zombie", (8, 3)))
    said = panel(player.press("right"))
    assert "Cleaves Goblin too" in said and "Zombie too" not in said


def test_the_aim_says_which_traits_change_the_dice():
    assert "Dice: first blood +2" in panel(facing("cutpurse", ("orc", (3, 2))).press("a"))


def test_looking_from_the_aim_begins_at_the_target():
    player = facing("ranger", ("orc", (4, 2)), ("zombie", (8, 3)))
    player.press("a", "tab")
    target = player.controller.mode.subject
    player.press("x")
    assert player.controller.mode.cursor == target.at


def test_a_spell_is_chosen_by_its_letter_and_a_long_list_says_that_there_is_more():
    player = facing("wizard", ("orc", (6, 2)), ("goblin", (7, 2)))
    player.size = 80, 20
    said = panel(player.press("z"))
    assert "1/10" in said and "c Drowse" in said
    assert "enter cast" in player.press("c") and "Drowse" in panel(player.screen)


def test_a_monster_to_be_placed_shows_its_traits_and_on_request_its_card():
    keys = """
        start = [1, 1]
        heroes = [{ kind = "knight", at = [3, 2] }]
        monsters = [{ kind = "grub", at = [8, 2], listen = -30 }]
    """
    player = Player(staged(HALL, keys))
    assert "ripens" in panel(player.press("right", "n"))
    assert "becomes something worse" in panel(player.press("x"))
    assert "Unawares!" in player.press("escape")


def test_a_ticking_alarm_is_the_first_hint_and_the_first_thing_to_search():
    player = inside("alarm")
    assert "arrows march  s stop the" in player.press("left")
    screen = player.press("s", "enter")
    assert player.view.scene.ground.find((3, 2), Fixture).spent
    assert "Alarm." not in panel(screen) and "s stop" not in screen


def test_new_gear_is_offered_with_the_numbers_that_it_changes():
    keys = """
        start = [1, 1]
        objective = { escape = [8, 3] }
        heroes = [{ kind = "wizard", at = [2, 2] }]
        piles = [{ at = [3, 2], items = ["longsword"] }]
    """
    said = panel(Player(staged(ROOM, keys)).press("g", "i", "enter"))
    assert "melee wounds" in said and "%→" in said and "instead of the" in said


@pytest.mark.parametrize(
    ("body", "most", "lost", "drawn"),
    [(9, 9, 0, "■■■■■■■■"), (8, 9, 0, "■■■■■■■·"), (8, 9, 1, "■■■■■■■×"), (1, 99, 0, "■·······")],
)
def test_a_bar_is_full_only_for_the_unhurt(body, most, lost, drawn):
    assert "".join(char for char, _ in bar(body, most, 8, PLAIN, lost)) == drawn


def test_in_ascii_a_clue_on_a_wall_does_not_look_like_a_heap_of_bones():
    more = """
        objective = { escape = [8, 3] }
        clues = [{ kind = "draught", at = [3, 1], patch = [[3, 0]] }]
        piles = []
    """
    player = facing("knight", more=more)
    assert Look(0, True).spell(square_glyph(player.view, (3, 0), True).chars) == "#?"


def test_a_hurt_hero_is_healed_from_a_friends_pack_in_two_keys():
    keys = """
        start = [1, 1]
        objective = { escape = [8, 3] }
        heroes = [{ kind = "dwarf", at = [2, 2] }, { kind = "knight", at = [1, 2] }]
        traps = [{ kind = "pit", at = [3, 2] }]
    """
    players = (Player(staged(ROOM, keys, seed)) for seed in range(20))
    player = next(
        it
        for it in players
        if it.press("p", "right") and it.controller.hero.body < it.controller.hero.max_body
    )
    assert "Heal Dwarf With Knight's healing draught" in panel(player.press("z"))
    player.press("enter")
    assert "Dwarf regains" in player.log


def test_what_cannot_be_used_says_why():
    said = panel(facing("knight", more="objective = { escape = [8, 3] }").press("z", "up"))
    assert "(Healing draught) Knight is not hurt." in said


def test_a_card_that_is_too_long_for_the_panel_is_told_in_brief_and_failing_that_ends_in_a_mark():
    player = facing("wizard", more="objective = { escape = [8, 3] }")
    assert "Unmind" in panel(player.press("x")) and "go there" not in player.screen
    player.size = 80, 19
    assert panel(player.screen).endswith("10 spells")
    player.size = 80, 15
    assert panel(player.screen).endswith("…")


def test_the_pack_says_all_that_a_thing_does_on_the_smallest_screen(catalog):
    player = Player(Session(set_up(1, catalog)))
    player.press("i")
    for _ in player.controller.mode.sheet().things:
        left = " ".join(line.partition("│")[0] for line in player.press("down").split("\n"))
        assert player.controller.mode.sheet().current.about in " ".join(left.split())


def test_an_empty_pack_offers_nothing_to_choose():
    screen = facing("fury", more="objective = { escape = [8, 3] }").press("i")
    assert screen.endswith("\n x worn gear and spells  esc back")


def test_a_spell_on_the_mind_says_who_has_none():
    assert "on Zombie immune" in panel(facing("wizard", ("zombie", (6, 2))).press("z", "c"))


def test_a_blow_that_would_kill_its_maker_is_offered_last_and_says_so():
    keys = """
        start = [1, 1]
        heroes = [{ kind = "knight", at = [2, 2], body = 1 }]
        monsters = [{ kind = "burr-beetle", at = [3, 2], body = 1 }, { kind = "orc", at = [3, 1], body = 40 }]
    """
    player = Player(staged(ROOM, keys))
    assert "could kill you" not in player.press("a") and player.controller.mode.subject.kind == "orc"
    assert "That could kill you!" in player.press("tab")


def test_a_cleaving_blow_warns_of_the_thorns_of_all_whom_it_strikes():
    player = facing("fury", ("orc", (3, 2)), ("burr-beetle", (3, 1)))
    assert "A hit on Burr beetle costs you" in player.press("right")
    assert "A hit costs you" in player.press("tab")


def test_the_hint_to_heal_opens_the_list_on_the_cure_and_goes_when_that_is_spent():
    keys = """
        start = [1, 1]
        objective = { escape = [8, 3] }
        heroes = [{ kind = "wizard", at = [2, 2], body = 4 }]
        traps = [{ kind = "pit", at = [3, 2] }]
    """
    players = (Player(staged(ROOM, keys, seed)) for seed in range(40))
    player = next(it for it in players if "z heal" in it.press("p", "right"))
    assert "▸f Knit" in player.press("z")
    assert "z heal" not in player.press("enter", "enter") and "Wizard regains" in player.log


def test_of_more_monsters_than_fit_the_one_about_to_strike_is_listed():
    hall = "\n".join(["", "#" * 20, *["#" + "." * 18 + "#"] * 5, "#" * 20, ""])
    far = [f'{{ kind = "zombie", at = [{x}, {y}] }}' for x in range(15, 19) for y in range(1, 6)]
    keys = f"""
        start = [1, 1]
        heroes = [{{ kind = "knight", at = [2, 2] }}]
        monsters = [{", ".join(far)}, {{ kind = "orc", at = [3, 2] }}]
    """
    side = panel(Player(staged(hall, keys)).screen)
    assert "hits Knight" in side and " more" in side

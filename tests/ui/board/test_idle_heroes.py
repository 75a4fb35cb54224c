"""The attack key, when some heroes have no blow."""

from tests.ui.board.player import Player, staged

DOORWAY = """
    ##################
    ##############...#
    #,,,,,,,,,,,,/...#
    ##############...#
    ##################
"""


def fight(heroes, monsters):
    def entries(figures, more):
        return ", ".join(f'{{ kind = "{kind}", at = {list(at)}, {more} }}' for kind, at in figures)

    keys = f"""
        start = [1, 2]
        heroes = [{entries(heroes, "body = 99")}]
        monsters = [{entries(monsters, "body = 99, speed = 0")}]
    """
    return Player(staged(DOORWAY, keys))


WALL = [("zombie", (14, y)) for y in (1, 2, 3)]


def test_heroes_who_are_shut_out_cost_one_key_between_them():
    player = fight([("knight", (12, 2)), ("dwarf", (11, 2)), ("dwarf", (10, 2))], WALL)
    player.press("a", "enter")
    assert player.controller.chosen != "knight-1"
    player.press("a", "enter")
    assert player.view.scene.round == 2


def test_all_who_are_too_far_close_in_together():
    player = fight([("knight", (1, 2)), ("dwarf", (2, 2)), ("dwarf", (3, 2))], WALL)
    assert "Nobody has a blow left." in player.press("a")
    player.press("enter")
    assert player.view.scene.round == 2 and min(hero.at[0] for hero in player.view.scene.heroes) >= 6


def test_the_hero_in_the_doorway_is_offered_a_swap_so_that_a_friend_strikes_too():
    player = fight([("knight", (13, 2)), ("dwarf", (12, 2))], WALL)
    assert "Swap Dwarf in" in player.press("a", "enter", "a")
    player.press("enter", "a", "enter")
    assert "Knight attacks" in player.log and "Dwarf attacks" in player.log and player.view.scene.round == 2


def test_a_round_opens_on_a_hero_who_has_a_blow():
    player = fight([("knight", (1, 2)), ("dwarf", (13, 2))], WALL)
    assert "▸D" in player.screen and "▸D" in player.press(".")


def test_an_empty_gun_is_loaded_before_the_round_is_let_go():
    player = fight([("gunner", (5, 2))], WALL)
    player.press("a", "enter", ".")
    assert "Gunner reloads" in player.press("a")
    player.press("enter")
    assert not player.view.scene.figures["gunner-1"].unloaded

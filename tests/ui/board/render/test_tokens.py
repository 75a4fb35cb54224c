"""Figures are told apart, and what their tokens say can be read."""

from msgspec.structs import replace

from crawler.catalog.traits import AMBUSHING, STARTLED
from crawler.ui.board.describe.glyphs import figure_glyph
from crawler.ui.board.render.map.tokens import flag_of
from crawler.ui.board.render.map.viewport import LARGE
from tests.ui.board.player import Player, staged

ROOM = """
    ############
    #..........#
    #..........#
    #..........#
    ############
"""


def facing(hero, *monsters):
    placed = ", ".join(f'{{ kind = "{kind}", at = {list(at)} }}' for kind, at in monsters)
    keys = f'start = [1, 1]\nheroes = [{{ kind = "{hero}", at = [2, 2] }}]\nmonsters = [{placed}]'
    return Player(staged(ROOM, keys))


def test_the_flags_of_neighbours_are_whole_words():
    player = facing("knight", ("orc", (7, 2)), ("orc", (8, 2)))
    player.size, player.face.camera.chosen = (160, 50), LARGE
    for monster in player.controller.animator.view.scene.monsters:
        monster.turn = replace(monster.turn, stances=(AMBUSHING,))
    assert "AmbushAmbush" in player.screen


def test_no_stance_of_the_box_is_cut_short(catalog):
    effects = [it for trait in catalog.rules.traits.values() for each in trait.abilities for it in each.do]
    stances = {AMBUSHING, STARTLED, *(it.trait for it in effects if it.effect == "stance")}
    assert [it for it in stances if flag_of(catalog.rules.traits[it].name).endswith(".")] == []
    assert flag_of("spellbound") == "Spell."


def test_a_monster_never_has_the_letter_of_one_of_the_company():
    for hero, letters in {"ranger": "Rr", "knight": "KR"}.items():
        view = facing(hero, ("outrider", (8, 2))).view
        assert "".join(figure_glyph(view, it).chars[0] for it in view.scene.figures.values()) == letters

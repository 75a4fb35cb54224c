"""Nothing that matters scrolls away unseen."""

import re

import pytest

from crawler.ui.board.render.log_rows import LEAST_ROWS
from tests.ui.board.player import Player, staged

HALL = "\n".join(["#" * 13, *["#" + "." * 11 + "#"] * 9, "#" * 13])
ARCHER = """
    [cards.monsters.archer]
    name = "Archer"
    glyph = "a"
    body = 1
    toughness = 1
    speed = 0
    attacks = [{ name = "bow", dice = DICE, range = 20 }, { name = "fist", dice = 1 }]
"""


def shot_at(archers, dice):
    squares = [[x, y] for x in (11, 10, 9) for y in range(1, 10)][:archers]
    monsters = ", ".join(f'{{ kind = "archer", at = {square} }}' for square in squares)
    keys = (
        f'start = [1, 1]\nheroes = [{{ kind = "knight", at = [1, 5], body = 999 }}]\nmonsters = [{monsters}]'
    )
    return Player(staged(HALL, keys + ARCHER.replace("DICE", str(dice))))


def told(screen):
    """The log's words, on one line."""
    return " ".join(" ".join(screen.split("\n")[-1 - LEAST_ROWS : -1]).split())


@pytest.mark.parametrize(("archers", "dice"), [(1, 9), (4, 9), (7, 3), (12, 2), (12, 9), (27, 9)])
def test_every_wound_of_a_turn_is_shown_before_a_key_does_anything(archers, dice):
    player = shot_at(archers, dice)
    pages = [player.press(".")]
    while "any key reads on" in pages[-1]:
        pages.append(player.press("."))
    wounds = [s.story for paragraph in player.controller.log.paragraphs for s in paragraph if s.tone == "bad"]
    shown = " ".join(map(told, pages))
    assert wounds and player.view.scene.round == 2
    assert [wound for wound in wounds if wound not in shown] == []
    assert len(pages) > 1 or archers < 27


def test_a_long_turn_is_told_in_brief_and_says_so():
    assert "In brief" not in shot_at(1, 3).press(".")
    player = shot_at(16, 1)
    screen = player.press(".")
    assert "In brief: m tells all" in screen and "no skull" in player.log and "misses" not in screen
    assert "In brief" not in player.press("x")


def test_a_wound_is_crossed_out_on_the_bar_until_the_next_key():
    player = shot_at(9, 9)
    player.size = 120, 36
    assert re.search(r"Knight +■+×", player.press("."))
    assert not re.search(r"Knight +■+×", player.press("x"))


def test_a_refusal_leaves_the_hints_in_view():
    *_, line, _, _, _, _, hints = shot_at(1, 1).press("left").split("\n")
    assert "wall in the way" in line and "? keys" in hints


def test_a_key_that_does_nothing_leaves_the_news_in_view():
    player = shot_at(4, 9)
    assert player.press(".") == player.press("enter", "f9")


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_the_map_does_not_move_for_the_log(size):
    player = shot_at(27, 9)
    player.size = size
    before, viewport = player.screen, player.face.camera.viewport
    after = player.press(".")
    assert player.face.camera.viewport == viewport
    assert ["│" in line for line in before.split("\n")] == ["│" in line for line in after.split("\n")]


def test_the_board_tells_the_story_and_the_whole_log_has_the_dice_and_the_reasons():
    player = shot_at(1, 9)
    story = told(player.press("."))
    assert "Archer" in story and "dice" not in story and "on 9 dice" in player.log

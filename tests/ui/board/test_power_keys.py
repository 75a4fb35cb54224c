"""A spell's letter and number are its own for the whole run."""

from crawler.catalog.loading import standard_catalog
from crawler.dungeon.quest import set_up
from crawler.ui.board.modes.power_keys import key_of, numbers_of
from crawler.ui.core.keys import YES
from crawler.ui.text.dialogue import Dialogue
from tests.ui.board.player import Player, staged

HALL = """
    ############
    #..........#
    #..........#
    ############
"""
PARTY = """
    start = [1, 1]
    heroes = [{ kind = "wizard", at = [2, 2], body = 99 }, { kind = "knight", at = [2, 1], body = 99 }]
"""
FIGHT = PARTY + 'monsters = [{ kind = "orc", at = [9, 2], body = 99, speed = 0 }]'


def listed(player):
    player.press("z")
    choices = player.controller.mode.menu.choices
    player.press("escape")
    return {(choice.label.strip("()"), choice.key, choice.number) for choice in choices}


def test_spending_a_spell_moves_no_other_and_its_letter_then_does_nothing():
    player = Player(staged(HALL, FIGHT))
    before = listed(player)
    assert {("Star Lance", "a", 1), ("Hush", "d", 4)} < before
    player.press("z", "a", "enter", ".")
    assert listed(player) == before - {("Star Lance", "a", 1)}
    assert "Cast or use what?" in player.press("z", "a")


def test_the_keys_are_the_same_out_of_a_fight():
    fighting = listed(Player(staged(HALL, FIGHT)))
    marching = listed(Player(staged(HALL, PARTY + "objective = { escape = [9, 1] }")))
    assert fighting < marching and len({number for _, _, number in marching}) == len(marching)


def test_a_number_in_text_mode_stays_with_its_spell():
    talk = Dialogue(staged(HALL, FIGHT))
    talk.begin()
    for line in ("cast 1", "1", "wait"):
        talk.answer(line)
    assert any(line.startswith("4. Hush") for line in talk.answer("cast"))
    assert "There is no 1 in this list now" in talk.answer("1")[0]
    assert "Hush" in " ".join(talk.answer("4"))


def test_every_card_of_the_box_has_a_key_of_its_own():
    keys = [key_of(number) for number in numbers_of(set_up(1, standard_catalog())).values()]
    assert all(keys) and len(set(keys)) == len(keys) and YES not in keys

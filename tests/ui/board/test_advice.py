"""From an aimed attack, a manoeuvre's key opens on what the player was looking at."""

from tests.ui.board.player import Player, staged
from tests.ui.board.test_tactics import CARDS, HALL, said


def knight_among(monsters):
    keys = f"""
    start = [1, 1]
    heroes = [{{ kind = "knight", at = [2, 2], body = 40 }}]
    monsters = [{monsters}]
    """
    return Player(staged(HALL, keys + CARDS))


def test_it_opens_on_the_use_that_was_advised_though_another_is_worth_more():
    """To kill the pair, the knight would have to give the nearest a free blow."""
    player = knight_among(
        '{ kind = "brute", at = [2, 1], body = 1 }, '
        '{ kind = "brute", at = [6, 3], body = 1 }, { kind = "brute", at = [7, 3], body = 1 }'
    )
    player.press("a", "right")
    assert "Shove kills Brute, surely" in said(player)
    player.press("d")
    assert player.controller.mode.upshot.killed == ["brute-1"]


def test_with_no_advice_it_opens_on_the_aimed_target():
    player = knight_among('{ kind = "brute", at = [4, 1] }, { kind = "brute", at = [5, 3] }')
    for turns in ([], ["right"]):
        player.press("a", *turns)
        aimed = player.controller.mode.subject
        player.press("d")
        assert player.controller.mode.subject is aimed
        player.press("escape")

"""One key finishes the routed, by blows that cost nothing."""

from tests.ui.board.player import Player, staged
from tests.ui.board.test_tactics import CARDS, HALL, hints

CELL = """
    #########
    #.......#
    #.......#
    #########
"""


def chasing(picture, hero, *morales):
    monsters = ", ".join(
        f'{{ kind = "brute", at = [6, {y}], body = 1, speed = 0 }}' for y, _ in enumerate(morales, 1)
    )
    keys = f'start = [1, 1]\nheroes = [{{ kind = "{hero}", at = [2, 2] }}]\nmonsters = [{monsters}]\n'
    session = staged(picture, keys + CARDS.replace("toughness = 2", "toughness = 0"))
    for scene in (session.view.scene, session._game.scene):
        for monster, morale in zip(scene.monsters, morales, strict=True):
            monster.morale = morale
    return Player(session)


def test_one_key_finishes_the_routed():
    player = chasing(CELL, "knight", "routed")
    assert hints(player)["explore"] == "finish them"
    player.press("o")
    assert not player.view.scene.monsters and "Brute dies" in player.log


def test_not_while_any_monster_still_fights():
    player = chasing(CELL, "knight", "routed", "untested")
    assert "explore" not in hints(player) and "Not with monsters about" in player.press("o")


def test_no_blow_is_struck_that_would_be_heard():
    assert "explore" not in hints(chasing(HALL, "knight", "routed"))
    assert "explore" in hints(chasing(HALL, "ranger", "routed"))

"""A preview or a hint leads into nothing that it hid, and a key that does nothing says why."""

from crawler.narration.tactics import intent_line
from crawler.ui.board.describe.upshots import danger_changes
from crawler.view.forecast import Forecast, forecast
from tests.boards import board
from tests.ui.board.describe.test_warnings import CARDS, HALL, alter, fight, panel
from tests.ui.board.player import Player, staged
from tests.ui.board.table import seed_rolling


def test_a_fall_in_danger_is_not_sure_while_a_routed_monster_may_rally():
    game = board("#oK...g#")
    game["g"].morale = game.view.scene.figures["goblin-1"].morale = "routed"
    fleeing = forecast(game.view).of(game["g"])
    (line,) = danger_changes(game.view, Forecast([fleeing], {}))
    assert line.text.endswith("→ 0%, unless one rallies") and line.tone != "good"


def test_a_monster_that_never_rallies_is_no_threat_once_routed():
    for traits, may_rally in ((), True), (("thief",), False):
        player = fight(("orc", (3, 2)))
        loot = player.view.catalog.items["healing-draught"]
        alter(player, "orc-1", morale="routed", traits=traits, pack=(loot,))
        player.view.forget()
        assert forecast(player.view).may_rally == may_rally
        assert ("rallied, wounds you" in panel(player.press("a"))) == may_rally


def test_ending_the_round_lets_a_warband_pass():
    player = Player(staged_warband())
    assert ". let them pass" in player.press("s", "enter")
    player.press(".", ".")
    assert "tramps on by" in player.log and "lies in wait" not in player.log


def staged_warband():
    picture = """
        #################
        #.#...........#.#
        #.+...........+.#
        #.#...........#.#
        ###...........###
          #...........#
          #############
    """
    keys = """
        start = [4, 5]
        objective = { escape = [15, 1] }
        heroes = [{ kind = "ranger", at = [8, 5] }]
        furniture = [{ kind = "altar", at = [9, 5] }]
    """
    return staged(picture, keys, seed_rolling(2, 1))


def test_a_preview_names_whom_the_wind_up_would_catch_afterwards():
    keys = """
        start = [2, 2]
        heroes = [{ kind = "cutpurse", at = [4, 2], body = 40 }]
        monsters = [{ kind = "ogre", at = [5, 2], body = 40 }, { kind = "goblin", at = [3, 2], body = 40 }]
    """
    player = Player(staged(HALL, keys))
    player.press(".", "f")
    view, sidling = player.view, player.controller.mode
    ogre = view.scene.figures["ogre-1"]
    assert sidling.point_at(view.scene.figures["goblin-1"].at)
    assert intent_line(view, forecast(view).of(ogre)) == "overhead smash on Cutpurse, 5 dice"
    assert intent_line(view, sidling.forecast().of(ogre)) == "overhead smash on Goblin, 5 dice"


def test_a_hero_who_has_acted_is_told_why_a_lock_is_not_forced():
    keys = """
        start = [2, 2]
        heroes = [{ kind = "knight", at = [9, 2], body = 40 }]
        monsters = [{ kind = "brute", at = [8, 2] }]
        locked = [[10, 2]]
    """
    player = Player(staged(HALL, keys + CARDS))
    assert "Force it" in player.press("a", "enter", "right")
    assert "already acted" in player.press("f")


def test_a_manoeuvre_that_a_monster_is_wise_to_says_so():
    player = fight(("brute", (7, 2)), hero="nun")
    player.press("d", "d", ".")
    assert "Brute is wise to that, after the last round." in player.press("d")


def test_exploring_opens_no_door_unasked_while_a_hero_is_badly_hurt():
    keys = """
        start = [2, 2]
        objective = { escape = [13, 1] }
        heroes = [{ kind = "knight", at = [2, 2], listen = 99 }]
    """
    hale, hurt = Player(staged(HALL, keys)), Player(staged(HALL, keys))
    alter(hurt, "knight-1", body=2)
    hale.press("o")
    assert "Knight is badly hurt! Any door may be trapped." in panel(hurt.press("o", "o"))
    assert (11, 2) in hale.view.scene.ground.board.walkable
    assert (11, 2) not in hurt.view.scene.ground.board.walkable
    hurt.press("enter")
    assert (11, 2) in hurt.view.scene.ground.board.walkable

"""What a shove, a hit or a death brings about is shown before it is done, and no more than is known."""

import re

import pytest
from msgspec.structs import replace

from crawler.catalog.rooms import RoomRule
from crawler.geometry.grid import Tile
from crawler.model.events.figures import Exposed, Wounded
from crawler.model.events.ground import DoorClosed, Listened
from crawler.model.events.reports import Stirred
from crawler.model.events.secrets import Escaped, LostSight
from crawler.model.features import Overheard
from crawler.narration.log import Log, story_of
from crawler.narration.rooms import rule_sentence
from crawler.narration.traits import trait_rule
from crawler.orders.manoeuvres import manoeuvre_plans
from crawler.orders.upshots import upshot_of
from crawler.ui.board.describe.aftermath import kill_odds, reaction_lines
from crawler.ui.board.describe.figures import monster_line, ward_lines
from crawler.ui.board.describe.upshots import result_lines
from crawler.ui.text.speech import speak
from crawler.view.odds import at_least
from crawler.view.percepts import Appeared
from tests.boards import board, content
from tests.rules.rooms.test_wards import lair
from tests.ui.board.player import Player, staged

CORNER = """
    #######
    #K.*..#
    #.o...#
    #.....#
    #######
"""


def shove_from_the_corner(game):
    plans = manoeuvre_plans(game.view, game.view.scene.figures["knight-1"])
    plan = next(it for it in plans if it.trait.id == "shove" and not it.path)
    return plan, [line.text for line in result_lines(game.view, upshot_of(game.view, plan))]


def forget(game, *squares):
    board = game.view.scene.ground.board
    for square in squares:
        board.set_tile(square, Tile.ROCK)
        del board.tiles[square]
    game.view.forget()


def test_a_shove_into_a_wall_that_has_been_seen_surely_hurts():
    plan, lines = shove_from_the_corner(board(CORNER, o={"body": 1}))
    assert plan.impact == 1 and lines == ["Orc crashes into the wall and dies."]


@pytest.mark.parametrize("unseen", [[(4, 4)], [(3, 3)], [(3, 2), (2, 3)]])
def test_an_unseen_square_is_not_taken_for_a_wall(unseen):
    game = board(CORNER, o={"body": 1})
    forget(game, *unseen)
    plan, lines = shove_from_the_corner(game)
    assert plan.impact == 0 and lines == ["Orc goes toward unseen ground, and may hit something."]


HALL = """
    #########
    #.......#
    #.......#
    #.......#
    #########
"""
CARDS = """
    [cards.monsters.dummy]
    name = "Dummy"
    glyph = "b"
    body = 3
    toughness = 1
    mind = 1
    speed = 0
    fearless = true
    attacks = [{ name = "fist", dice = 1 }]
    [cards.monsters.puff]
    like = "dummy"
    body = 1
    traits = ["spores"]
"""


def fight(heroes, monster):
    monsters = f'monsters = [{{ kind = "{monster}", at = [7, 2] }}]'
    return Player(
        staged(HALL, f"start = [1, 1]\n    heroes = [{heroes}]\n    {monsters}\n{CARDS}".replace("    ", ""))
    )


def aim(player, *traits):
    hero = player.controller.hero
    hero.traits += traits
    player.view.forget()
    player.press("a")
    return hero, speak(player.controller.mode.panel())


def test_the_chance_of_a_kill_counts_a_relics_shove_and_the_panel_names_the_relic():
    player = fight('{ kind = "ranger", at = [1, 2] }', "dummy")
    hero, said = aim(player, "gale-feather", "gamekeepers-bag")
    shot = next(plan for plan in player.controller.mode.ways if plan.attacks[0].range)
    assert kill_odds(player.view, hero, shot).chance == pytest.approx(at_least(shot.chances, 2))
    assert at_least(shot.chances, 2) > at_least(shot.chances, 3)
    assert "On a kill, Gamekeeper's Bag: sets a snare" in said
    assert "On a hit, Gale Feather: drives the target back" in speak(
        [reaction_lines(player.view, hero, shot)]
    )
    forget(player, (8, 2))
    assert kill_odds(player.view, hero, shot)[:2] == ("kill, at least", at_least(shot.chances, 3))


def test_the_panel_of_a_spell_says_whom_a_death_would_put_to_sleep():
    player = fight('{ kind = "wizard", at = [1, 2] }, { kind = "knight", at = [6, 1] }', "puff")
    player.press("z", "a")
    assert " dies: Knight asleep." in speak(player.controller.mode.panel())


def test_the_panel_says_whom_a_death_would_put_to_sleep():
    player = fight('{ kind = "ranger", at = [1, 2] }, { kind = "knight", at = [6, 1] }', "puff")
    assert "If it dies: Knight asleep." in aim(player)[1]


def test_a_friend_who_is_woken_is_not_said_to_act_again():
    game = board("#######\n#K.o.D#\n#######")
    view = game.view
    plan = manoeuvre_plans(view, view.scene.figures["knight-1"])[0]
    upshot = upshot_of(view, plan)
    view.scene.figures["dwarf-1"].helpless = "asleep"
    assert "Dwarf: no longer asleep." in [line.text for line in result_lines(view, upshot)]


def test_a_foe_that_is_exposed_is_not_called_warded_and_wards_say_that_they_heal():
    game = lair()
    foe = game.view.scene.figures["orc-1"]
    assert speak(ward_lines(game.view, foe)) == "Wards heal it 4 Body a round."
    assert "warded" in monster_line(game.view, foe).traits
    assert "heals 4 Body a round" in rule_sentence(RoomRule("ward"), game.catalog)
    game.view.update(Exposed(foe.id, 1))
    assert not ward_lines(game.view, foe)
    assert {"warded", "composed"}.isdisjoint(monster_line(game.view, foe).traits)


def test_a_monster_that_has_gone_out_of_sight_is_flagged_until_it_is_seen_or_gone():
    player = fight('{ kind = "knight", at = [1, 2] }', "dummy")
    dummy = player.view.scene.monsters[0]

    def shown(percept):
        for view in player.view, player.controller.animator.view:
            view.update(percept)
        player.controller.rest()
        return player.screen

    screen = shown(LostSight(dummy.id))
    assert "Out of sight: Dummy" in screen and "?    ?" in screen
    assert "Out of sight" not in shown(Appeared(dummy, order=1))
    shown(LostSight(dummy.id))
    assert "Out of sight" not in shown(Escaped(dummy.id, dummy.name, ()))


def told(view, *percepts):
    log = Log()
    for percept in percepts:
        log.hear(view, percept)
        view.update(percept)
    return [sentence.text for paragraph in log.paragraphs for sentence in paragraph]


def test_the_log_does_not_repeat_itself():
    view = board(CORNER).view
    knight, orc = view.scene.figures["knight-1"], replace(view.scene.figures["orc-1"], morale="returned")
    hangs_on = Stirred("hangs-on", knight.at, "Knight")
    said = told(view, hangs_on, Wounded(knight.id, 8, 1), hangs_on)
    assert (said[0], said[-1]) == (
        "Knight hangs on at 1 Body, but only for this round.",
        "Knight hangs on through that too.",
    )
    assert told(view, DoorClosed(orc.id, (6, 1)), DoorClosed(orc.id, (6, 2))) == ["Orc shuts the door."]
    gone, back = LostSight(orc.id), Appeared(orc)
    said = told(view, gone, Escaped(orc.id, "Orc", ()), back, gone, back)
    assert sum("It is the same Orc" in it for it in said) == 1


def test_a_march_past_several_empty_rooms_says_so_once_and_keeps_each_roll():
    view, log = board(CORNER).view, Log()
    for roll, occupied in ((12, False), (15, False), (13, True), (14, True)):
        log.hear(view, Listened("knight-1", (6, 1), roll, 10, Overheard(occupied)))
    stories = [sentence.text for paragraph in log.paragraphs for sentence in story_of(paragraph)]
    assert ["nobody" in story for story in stories] == [True, False, False]
    assert len(log.paragraphs) == 4


@pytest.mark.parametrize("trait", ["guard", "on-guard", "dig-in", "dug-in", "shoves", "stalker"])
def test_no_card_calls_a_hero_it(trait):
    assert not re.search(r"\bit\b", trait_rule(content().rules, trait))
